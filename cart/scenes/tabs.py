"""A row of tabs, one for each game."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

import pyxel

from cart.console.colours import INK, Ramp
from cart.console.events import Act, Event
from cart.console.layout import Box, row
from cart.console.widgets import Button
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.scenes.page import Page
from cart.views import LOOKS

TABS = row(47, *[1] * len(SPECS), margin=4, gap=2)

Choose = Callable[[Spec[Any]], None]


class Tab(Button):
    """The tab of one game. It is drawn in that game's colours, whichever world the page has."""

    def __init__(self, box: Box, spec: Spec[Any], is_chosen: bool, choose: Choose) -> None:
        super().__init__(box, spec.title, partial(choose, spec))
        self.is_chosen, self._home = is_chosen, LOOKS[spec.name].world

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        super().draw(self._home.accent if self.is_chosen else self._home.plain, sunk)
        if self.is_chosen:
            x, y = self.box.x + self.box.w // 2, self.box.y + self.box.h - 1
            pyxel.tri(x - 5, y, x + 5, y, x, y + 5, INK)
            pyxel.tri(x - 4, y - 1, x + 4, y - 1, x, y + 3, self._home.accent.shadow)


class TabbedPage(Page):
    """A page that shows one game at a time, `spec`, under a row of tabs."""

    spec: Spec[Any]

    @abstractmethod
    def choose(self, spec: Spec[Any]) -> None:
        """Switch the page to the game `spec`, whose tab the player has picked. Set `self.spec`."""

    def tabs(self) -> list[Button]:
        """Return a tab for each game. `buttons` must put these before all its other buttons."""
        specs = SPECS.values()
        return [Tab(box, spec, spec is self.spec, self.choose) for box, spec in zip(TABS, specs)]

    def handle(self, event: Event) -> None:
        if event.act is Act.MOVE:
            self.move_focus(event)
        else:
            super().handle(event)

    def move_focus(self, event: Event) -> None:
        """Move the focus for an arrow key.

        Moving along the tabs switches game, and coming from another row lands on the chosen tab.
        """
        self.panel.handle(event)
        if self.panel.focus < len(TABS):
            specs = list(SPECS.values())
            if event.way in "LR":
                self.choose(specs[self.panel.focus])
            else:
                self.panel.focus = specs.index(self.spec)
