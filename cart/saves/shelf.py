"""Storage that does not fail: two copies of everything, and patience with a full disk."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import TypeVar

from cart.host.storage import Storage
from cart.rules.record import BadRecord, NewerFormat

T = TypeVar("T")

SPARE = ".bak"
SPARE_STEPS = 180  # Second copies are written at most this often, which nearly halves the writing.


class Shelf:
    """What cannot be written yet waits in memory, and is read from there, until `retry` can."""

    def __init__(self, storage: Storage, tell: Callable[[str], None]) -> None:
        self.storage = storage
        self.tell = tell
        self._waiting: dict[str, tuple[str, str]] = {}  # The text, and a name to be written first.
        self._untried = False  # Whether any of that was only put off.
        self._spares: dict[str, str] = {}
        self._until_spares = 0
        self._newer: set[str] = set()
        self._unseen: set[str] = set()  # Reading failed, so there may be something there.
        self._damaged: set[str] = set()  # Still to be set aside.
        self._failing: set[str] = set()
        self._warned = False

    @property
    def behind(self) -> bool:
        """Whether anything is in memory only."""
        return bool(self._waiting or self._failing)

    def copies(self, name: str) -> Iterator[tuple[str, str]]:
        """Each copy's file name and text, best first. `reject` those that will not do."""
        if name in self._waiting:
            yield name, self._waiting[name][0]
            return
        self._unseen.discard(name)
        for file in (name, name + SPARE):
            if name in self._newer or file in self._damaged:
                continue
            try:
                text = self.storage.read(file)
            except UnicodeError:
                self.reject(file, BadRecord("it is not text"))
            except OSError as error:
                if file == name:
                    self._unseen.add(name)
                    self._warn(error)
            else:
                if text is not None:
                    yield file, text

    def reject(self, file: str, error: BadRecord) -> None:
        """Make sure that a copy which cannot be used is never overwritten, and say so."""
        if isinstance(error, NewerFormat):
            self._newer.add(file.removesuffix(SPARE))
            self.tell(f"{file} is from a newer Quartet. It is left as it is, and not saved over.")
            return
        self.tell(f"{file} was damaged and is set aside: {error}.")
        self._damaged.add(file)
        with suppress(OSError):
            self._set_aside(file)

    def load(self, name: str, parse: Callable[[str], T]) -> T | None:
        """The first copy that `parse` accepts."""
        for file, text in self.copies(name):
            try:
                return parse(text)
            except BadRecord as error:
                self.reject(file, error)
        return None

    def save(self, name: str, text: str, after: str = "", now: bool = True) -> None:
        """Write `text`, now or at the next `step`, but not while the document `after` waits."""
        self._waiting[name] = (text, after)
        self._untried = True
        if now:
            self.retry()

    def step(self) -> None:
        """A frame's share of the writing: what was put off, or else one second copy."""
        self._until_spares -= 1
        if self._untried:
            self.retry()
        elif self._spares and self._until_spares <= 0:
            self._write_spare()
            self._until_spares = 0 if self._spares else SPARE_STEPS

    def retry(self) -> None:
        self._untried = False
        for name, (text, after) in sorted(self._waiting.items(), key=lambda item: item[1][1]):
            if (after not in self._waiting or after in self._newer) and self.write(name, text):
                del self._waiting[name]

    def write(self, name: str, text: str) -> bool:
        """Write now, or not at all. The player hears when that first fails, and when it mends."""
        if name in self._newer:
            return False
        try:
            if name in self._unseen and name in self.storage.names():
                self._damaged.add(name)
            self._set_aside(name)
            self._unseen.discard(name)
            self.storage.write(name, text)
        except OSError as error:
            self.failed(name, error)
            return False
        self._spares[name + SPARE] = text
        self._failing.discard(name)
        if self._warned and not self._failing:
            self._warned = False
            self.tell("Saving works again.")
        return True

    def write_spares(self) -> None:
        while self._spares:
            self._write_spare()

    def failed(self, name: str, error: OSError) -> None:
        self._failing.add(name)
        self._warn(error)

    def _write_spare(self) -> None:
        file, text = self._spares.popitem()
        with suppress(OSError):  # With no room for a spare, the old one stays.
            self._set_aside(file)
            self.storage.write(file, text)

    def _warn(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            self.tell(f"Nothing is being saved: {error.strerror or error}. You can play on.")

    def _set_aside(self, file: str) -> None:
        if file in self._damaged:
            taken = self.storage.names()
            if file in taken:
                names = (f"{file}.damaged-{number}" for number in count(1))
                self.storage.rename(file, next(name for name in names if name not in taken))
            self._damaged.remove(file)
