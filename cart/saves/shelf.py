"""Storage that does not fail: two copies of everything, and patience with a full disk."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import TypeVar

from cart.host.storage import Storage
from cart.rules.record import BadRecord, NewerFormat

T = TypeVar("T")

SPARE = ".bak"


class Shelf:
    """What cannot be written yet waits in memory, and is read from there, until `retry` can."""

    def __init__(self, storage: Storage, tell: Callable[[str], None]) -> None:
        self.storage = storage
        self.tell = tell
        self._waiting: dict[str, str] = {}
        self._untouchable: set[str] = set()  # Newer than we are, or there but unreadable.
        self._damaged: set[str] = set()  # Still to be set aside.
        self._failing = False

    def copies(self, name: str) -> Iterator[tuple[str, str]]:
        """Each copy's file name and text, best first. `reject` those that will not do."""
        if name in self._waiting:
            yield name, self._waiting[name]
            return
        for file in (name, name + SPARE):
            if name in self._untouchable or file in self._damaged:
                continue
            try:
                text = self.storage.read(file)
            except UnicodeError:
                self.reject(file, BadRecord("it is not text"))
            except OSError as error:
                self._untouchable.add(name)
                self.failed(error)
            else:
                if text is not None:
                    yield file, text

    def reject(self, file: str, error: BadRecord) -> None:
        """Make sure that a copy which cannot be used is never overwritten, and say so."""
        if isinstance(error, NewerFormat):
            self._untouchable.add(file.removesuffix(SPARE))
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

    def save(self, name: str, text: str) -> None:
        self._waiting[name] = text
        self.retry()

    def retry(self) -> None:
        """Write what is waiting, oldest first: a game is kept before its slot is reused."""
        try:
            for name, text in list(self._waiting.items()):
                if self.write(name, text):
                    del self._waiting[name]
        except OSError as error:
            self.failed(error)

    def write(self, name: str, text: str) -> bool:
        """Write now, or raise `OSError`. False if `name` must be left alone."""
        if name in self._untouchable:
            return False
        self._set_aside(name)
        self.storage.write(name, text)
        with suppress(OSError):  # It is saved; with no room for the spare, the old spare stays.
            self._set_aside(name + SPARE)
            self.storage.write(name + SPARE, text)
        if self._failing and self._waiting.keys() <= {name, *self._untouchable}:
            self._failing = False
            self.tell("Saving works again.")
        return True

    def failed(self, error: OSError) -> None:
        if not self._failing:
            self._failing = True
            self.tell(f"Nothing is being saved: {error.strerror or error}. You can play on.")

    def _set_aside(self, file: str) -> None:
        if file in self._damaged:
            taken = self.storage.names()
            if file in taken:
                names = (f"{file}.damaged-{number}" for number in count(1))
                self.storage.rename(file, next(name for name in names if name not in taken))
            self._damaged.remove(file)
