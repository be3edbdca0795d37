"""A row of tabs, one for each game."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pyxel

from cart.console.colours import INK, Ramp
from cart.console.events import Event
from cart.console.layout import Box, row
from cart.console.widgets import Button, Panel
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.views import LOOKS

TABS = row(47, *[1] * len(SPECS), margin=4, gap=2)

Choose = Callable[[Spec[Any]], None]


class Tab(Button):
    """It is made of its own game's stuff, whichever world the page is in."""

    def __init__(self, box: Box, spec: Spec[Any], is_chosen: bool, choose: Choose) -> None:
        super().__init__(box, spec.title, partial(choose, spec))
        self._is_chosen, self._home = is_chosen, LOOKS[spec.name].world

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        super().draw(self._home.accent if self._is_chosen else self._home.plain, sunk)
        if self._is_chosen:
            x, y = self.box.x + self.box.w // 2, self.box.y + self.box.h - 1
            pyxel.tri(x - 5, y, x + 5, y, x, y + 5, INK)
            pyxel.tri(x - 4, y - 1, x + 4, y - 1, x, y + 3, self._home.accent.shadow)


def tabs(chosen: Spec[Any], choose: Choose) -> list[Button]:
    """They must be a panel's first buttons."""
    return [Tab(box, spec, spec is chosen, choose) for box, spec in zip(TABS, SPECS.values())]


def move_focus(panel: Panel, event: Event, chosen: Spec[Any], choose: Choose) -> None:
    """Among the tabs, the focus is always on the chosen one."""
    panel.handle(event)
    if panel.focus < len(TABS):
        specs = list(SPECS.values())
        if event.way in "LR":
            choose(specs[panel.focus])
        else:
            panel.focus = specs.index(chosen)
