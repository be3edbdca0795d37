"""What a screen reader says unasked: each change once, and in fast play only the latest move."""

from typing import Any

from cart.console import text
from cart.rules.phrase import Phrase
from cart.views.described import SPOKEN

QUIET_FRAMES = 12  # Speech waits until nothing has happened for this long.
LONGEST_WAIT_FRAMES = 120  # Speech is never put off for longer than this.
STOPS = tuple(".!?…:。！？")


def _with_stop(letters: str) -> str:
    """Return `letters` with a full stop added if it has none, so that speech pauses there."""
    return letters if letters.endswith(STOPS) else f"{letters}."


class Speech:
    """Gathers what is to be said, and lets it out once the screen has been quiet for a moment."""

    def __init__(self) -> None:
        self._moves: list[str] = []
        self._others: dict[str, None] = {}  # Other text to say. A dict serves as an ordered set.
        self._notices: list[str] = []  # These are never dropped.
        self._quiet = self._waited = 0

    def tell_move(self, game: Any, change: Any) -> None:
        """Queue words for the move just played in `game`, in place of all waiting but notices.

        `change` is what the game's `push` returned. In a game for two, the move before it is kept,
        and is said first.
        """
        if words := SPOKEN[game.name].change(game, change):
            answered = self._moves[-1:] if hasattr(game, "to_move") else []
            self._moves, self._others, self._quiet = [*answered, text.letters(words)], {}, 0

    def tell_notice(self, words: Phrase) -> None:
        """Queue a notice, which is said even if the screen changes or moves follow."""
        self._notices.append(text.letters(words))

    def tell(self, words: Phrase) -> None:
        """Translate `words` and queue them to be said."""
        self.say(text.letters(words))

    def say(self, letters: str) -> None:
        """Queue text that is already in the player's language, unless the same is waiting."""
        self._others[_with_stop(letters)] = None
        self._quiet = 0

    def forget(self) -> None:
        """Drop all that waits to be said except notices, as when the screen has changed."""
        self._moves, self._others = [], {}

    def due(self) -> str:
        """Count a frame, and return the text to say now, or "" if nothing is due yet."""
        if not (waiting := [*self._moves, *self._others, *self._notices]):
            return ""
        self._quiet, self._waited = self._quiet + 1, self._waited + 1
        if self._quiet < QUIET_FRAMES and self._waited < LONGEST_WAIT_FRAMES:
            return ""
        self.forget()
        self._waited, self._notices = 0, []
        return " ".join(map(_with_stop, waiting))
