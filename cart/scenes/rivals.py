"""The ladder of opponents: choosing one, and being offered the next."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cart.ai.advice import LEVELS
from cart.console import paint, text
from cart.console.colours import Ramp
from cart.console.layout import Box, row
from cart.console.widgets import Button
from cart.play import words
from cart.play.gomoku import SIDE
from cart.play.result import Verdict
from cart.play.spec import Spec
from cart.scenes.options import choices
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.views import VIEWS

GRID_Y, ROW_PITCH = 84, 50


class RivalButton(Button):
    """A portrait and a name, over a few words."""

    def __init__(
        self, box: Box, rival: str, label: str, about: str, press: Callable[[], object]
    ) -> None:
        super().__init__(box, label, press)
        self._rival, self.about, self.is_beaten = rival, about, False

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        middle = y + h // 2 - 1 + sunk
        paint.sprite(f"face_{self._rival}", x + 18, middle)
        text.write(x + 35, middle - 9, self.label, ramp.text)
        text.write(x + 35, middle + 2, text.shorten(self.about, w - 39), ramp.text)
        if self.is_beaten:
            paint.sprite("tick", x + w - 10, y + 10 + sunk)


class RivalOffer(RivalButton):
    def __init__(self, box: Box, spec: Spec[Any], rival: str, press: Callable[[], object]) -> None:
        assert spec.rivals
        label = f"Play {spec.rivals.names[rival]}"
        super().__init__(box, rival, label, "The next opponent is waiting", press)


class Rivals(Page):
    """Choosing an opponent begins the game."""

    def __init__(self, shell: Shell, spec: Spec[Any], new_game: Callable[[], None]) -> None:
        assert spec.rivals
        self._prefix, self._rivals, self._new_game = f"{spec.name}.", spec.rivals, new_game
        self._scores = shell.library.scores_against(spec.rivals, spec.name)
        super().__init__(shell, "Opponent", VIEWS[spec.name].world, "From the weakest up")
        chosen = spec.rivals.read(shell.settings.values, self._prefix)
        self.panel.focus = 1 + list(spec.rivals.names).index(chosen)

    def _play(self, rival: str) -> None:
        self.shell.settings.values[self._prefix + self._rivals.key] = rival
        self._new_game()

    def buttons(self) -> list[Button]:
        side = SIDE._replace(
            moot_when={k: v for k, v in SIDE.moot_when.items() if k != self._rivals.key}
        )
        buttons = choices(self.shell, [side], self.shell.settings.values, self._prefix)
        for place, (rival, name) in enumerate(self._rivals.names.items()):
            box = row(GRID_Y + place // 2 * ROW_PITCH, 1, 1, margin=4, gap=2)[place % 2]
            score = self._scores[rival]
            about = words.score(score).capitalize() or (
                "Not met yet" if rival in LEVELS else "At one board"
            )
            button = RivalButton(
                box._replace(h=ROW_PITCH - 3), rival, name, about, partial(self._play, rival)
            )
            button.is_beaten = score[Verdict.WON] > 0
            buttons.append(button)
        return [*buttons, self.back_button()]
