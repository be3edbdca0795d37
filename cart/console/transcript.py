"""The words of a screen, taken down while it is drawn, so that a screen reader can be given them.

Nothing is taken down unless `current` is set, so other players pay one test for each line of text.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Drawn(NamedTuple):
    text: str  # All of it, in the player's language, however it was wrapped or cut to fit.
    y: int
    is_title: bool


class Transcript:
    def __init__(self) -> None:
        self.words: dict[object, list[Drawn]] = {None: []}  # By their owner: a button, or none.
        self._owner: object = None
        self._wholes: dict[str, str] = {}  # By each line that a text was broken into.

    def note_parts(self, parts: Iterable[str], whole: str) -> None:
        """If any of `parts` is drawn, it stands for `whole`."""
        self._wholes |= dict.fromkeys(parts, self._wholes.get(whole, whole))

    def add(self, text: str, y: float, is_title: bool = False) -> None:
        whole = self._wholes.get(text) or self._wholes.get(text.removesuffix("…"), text)
        words = self.words.setdefault(self._owner, [])
        is_continued = bool(words) and words[-1].text == whole and not whole.isdigit()
        if whole and not is_continued:
            words.append(Drawn(whole, int(y), is_title))

    @contextmanager
    def owned_by(self, owner: object) -> Iterator[None]:
        """What is drawn within this belongs to `owner`, and not to the screen."""
        outer, self._owner = self._owner, owner
        self.words.setdefault(owner, [])
        try:
            yield
        finally:
            self._owner = outer


current: Transcript | None = None


@contextmanager
def taking() -> Iterator[Transcript]:
    """Take down all that is drawn within this."""
    global current
    current = Transcript()
    try:
        yield current
    finally:
        current = None
