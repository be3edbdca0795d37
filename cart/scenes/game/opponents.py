"""The ladder of opponents, from which one is chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cart.console.layout import row
from cart.console.widgets import Button, PortraitButton
from cart.play import words
from cart.play.result import Verdict
from cart.play.seats import AT_ONE_BOARD, BY_LINK
from cart.play.spec import Spec
from cart.rules.phrase import Phrase
from cart.scenes.page import Page
from cart.scenes.settings import choices
from cart.scenes.shell import Shell
from cart.views import LOOKS

GRID_Y, ROW_PITCH = 82, 40
PEOPLE = {AT_ONE_BOARD: Phrase("At one board"), BY_LINK: Phrase("Far away: you send each move")}


class Opponents(Page):
    """The page for choosing an opponent and a side.

    The choices are written into `values`, and `then` is called once an opponent is picked.
    """

    def __init__(
        self, shell: Shell, spec: Spec[Any], values: dict[str, Any], then: Callable[[], None]
    ) -> None:
        assert spec.seats
        self._seats, self._values, self._prefix, self._then = (
            spec.seats,
            values,
            f"{spec.name}.",
            then,
        )
        opponents = spec.seats.opponents
        self._scores = shell.library.past.scores_against(opponents, spec.name)
        super().__init__(
            shell, Phrase("Opponent"), LOOKS[spec.name].world, Phrase("From the weakest up")
        )
        self.panel.focus = 1 + list(opponents.names).index(opponents.read(values, self._prefix))

    def _choose(self, opponent: str) -> None:
        """Store the picked `opponent` in the options, and call the page's `then`."""
        self._values[self._prefix + self._seats.opponents.key] = opponent
        self._then()

    def buttons(self) -> list[Button]:
        side, opponents = self._seats.side, self._seats.opponents
        side = side._replace(
            moot_when={k: v for k, v in side.moot_when.items() if k != opponents.key}
        )
        buttons = choices(self.shell, [side], self._values, self._prefix)
        for place, (opponent, name) in enumerate(opponents.names.items()):
            shares = [1] * min(len(opponents.names) - place // 2 * 2, 2)
            box = row(GRID_Y + place // 2 * ROW_PITCH, *shares, margin=4, gap=2)[place % 2]
            score = self._scores[opponent]
            unmet = PEOPLE.get(opponent, Phrase("Not met yet"))
            about, choose = words.score(score) or unmet, partial(self._choose, opponent)
            button = PortraitButton(
                box._replace(h=ROW_PITCH - 2), f"face_{opponent}", name, about, choose
            )
            button.is_ticked = score[Verdict.WON] > 0
            buttons.append(button)
        return [*buttons, self.back_button()]
