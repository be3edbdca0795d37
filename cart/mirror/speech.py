"""What a screen reader is told unasked: each change once, and only the latest of fast play."""

from typing import Any

from cart.console import text
from cart.mirror.board import SPOKEN
from cart.rules.phrase import Phrase

QUIET_FRAMES = 12  # Speech waits until nothing has happened for so long,
LONGEST_WAIT_FRAMES = 120  # or has been put off for so long.
STOPS = tuple(".!?…:。！？")


def _with_stop(letters: str) -> str:
    """With a full stop at the end, at which speech pauses."""
    return letters if letters.endswith(STOPS) else f"{letters}."


class Speech:
    """Gathers what is to be said, and lets it out once the screen has been quiet for a moment."""

    def __init__(self) -> None:
        self._moves: list[str] = []
        self._others: dict[str, None] = {}  # In order.
        self._notices: list[str] = []  # These are never dropped.
        self._quiet = self._waited = 0

    def tell_move(self, game: Any, change: Any) -> None:
        """Say the move that `game` has just had, in place of what still waits to be said.

        In a game for two, the move that it answers is said first.
        """
        if words := SPOKEN[game.name].change(game, change):
            answered = self._moves[-1:] if hasattr(game, "to_move") else []
            self._moves, self._others, self._quiet = [*answered, text.letters(words)], {}, 0

    def tell_notice(self, words: Phrase) -> None:
        self._notices.append(text.letters(words))

    def tell(self, words: Phrase) -> None:
        self.say(text.letters(words))

    def say(self, letters: str) -> None:
        self._others[_with_stop(letters)] = None
        self._quiet = 0

    def forget(self) -> None:
        """The screen has changed, so what waited is of no more use."""
        self._moves, self._others = [], {}

    def due(self) -> str:
        """A frame passes. Returns what is to be said now, which is mostly nothing."""
        if not (waiting := [*self._moves, *self._others, *self._notices]):
            return ""
        self._quiet, self._waited = self._quiet + 1, self._waited + 1
        if self._quiet < QUIET_FRAMES and self._waited < LONGEST_WAIT_FRAMES:
            return ""
        self.forget()
        self._waited, self._notices = 0, []
        return " ".join(map(_with_stop, waiting))
