"""The words of a screen, recorded while it is drawn, so that a screen reader can be given them.

Nothing is recorded unless `current` is set, so other players pay one test for each line of text.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Drawn(NamedTuple):
    """One piece of text that was drawn on the screen."""

    text: str  # The whole text in the player's language, however it was wrapped or cut to fit.
    y: int
    is_title: bool


class Transcript:
    """All the text that was drawn in one frame, grouped by the thing that it was drawn on."""

    def __init__(self) -> None:
        # By owner, such as a button or a table. The screen's own text is under None.
        self.words: dict[object, list[Drawn]] = {None: []}
        self._owner: object = None
        self._wholes: dict[str, str] = {}  # For each wrapped or cut line, the text it came from.

    def note_parts(self, parts: Iterable[str], whole: str) -> None:
        """Note that `whole` was wrapped or cut into `parts`, so that drawing one records it all."""
        self._wholes |= dict.fromkeys(parts, self._wholes.get(whole, whole))

    def add(self, text: str, y: float, is_title: bool = False) -> None:
        """Record that `text` was drawn at `y`. The lines of a wrapped text are recorded as one."""
        whole = self._wholes.get(text) or self._wholes.get(text.removesuffix("…"), text)
        words = self.words.setdefault(self._owner, [])
        is_continued = bool(words) and words[-1].text == whole and not whole.isdigit()
        if whole and not is_continued:
            words.append(Drawn(whole, int(y), is_title))

    @contextmanager
    def owned_by(self, owner: object) -> Iterator[None]:
        """Record text that is drawn inside this context under `owner`, not as the screen's own."""
        outer, self._owner = self._owner, owner
        self.words.setdefault(owner, [])
        try:
            yield
        finally:
            self._owner = outer


current: Transcript | None = None


@contextmanager
def taking() -> Iterator[Transcript]:
    """Record all text that is drawn inside this context in a new transcript, and yield that."""
    global current
    current = Transcript()
    try:
        yield current
    finally:
        current = None
