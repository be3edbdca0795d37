"""Storage that does not fail: two copies of everything, and patience with a full disk."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import TypeVar

from cart.host.storage import Busy, Storage
from cart.rules.document import BadRecord, NewerFormat

T = TypeVar("T")

SPARE = ".bak"
SPARE_STEPS = 180  # Frames between rounds of second copies. Waiting nearly halves the writing.


class Shelf:
    """Documents are written by jobs, which are run again until they get through.

    A job may run long after the change that called for it, and another window may have saved
    meanwhile. So each one reads its document before it writes.
    """

    def __init__(self, storage: Storage, tell: Callable[[str], None]) -> None:
        self.storage = storage
        self.tell = tell
        self._jobs: dict[str, Callable[[], None]] = {}
        self._untried = False  # Whether any of those was only put off.
        self._spares: dict[str, str] = {}
        self._until_spares = 0
        self._newer: set[str] = set()
        self._unread: dict[str, OSError] = {}  # Reading failed, so there may be something there.
        self._damaged: set[str] = set()  # Still to be set aside.
        self._failing: set[str] = set()
        self._read_errors: set[int | None] = set()  # Those that the player has been told of.

    # Reading.

    def copies(self, name: str) -> Iterator[tuple[str, str]]:
        """Each copy's file name and text, best first. `reject` those that will not do."""
        self._unread.pop(name, None)
        for file in (name, name + SPARE):
            if name in self._newer or file in self._damaged:
                continue
            try:
                text = self.storage.read(file)
            except OSError as error:
                if file == name:
                    self._unread[name] = error
                    self._cannot_read(name, error)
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
        self._unread.pop(file, None)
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

    def _cannot_read(self, name: str, error: OSError) -> None:
        if error.errno not in self._read_errors:
            self._read_errors.add(error.errno)
            self.tell(f"{name} cannot be read or saved: {error.strerror or error}.")

    # Running jobs.

    @property
    def behind(self) -> bool:
        """Whether anything is in memory only."""
        return bool(self._jobs)

    def attempt(self, name: str, job: Callable[[], None], now: bool = True) -> None:
        """Run `job`, now or at the next `step`. It replaces any job that waits under `name`."""
        self._jobs[name] = job
        if now:
            self._run(name)
        else:
            self._untried = True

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
        for name in list(self._jobs):
            self._run(name)

    def _run(self, name: str) -> None:
        """The player hears when saving first fails, and when it mends."""
        try:
            self._jobs[name]()
            del self._jobs[name]
        except Busy:
            return  # Another window is saving; ours goes next time.
        except NewerFormat:
            pass  # The player knows, and the disk is not at fault.
        except OSError as error:
            if not self._failing:
                self.tell(f"Nothing is being saved: {error.strerror or error}. You can play on.")
            self._failing.add(name)
            return
        if self._failing == {name}:
            self.tell("Saving works again.")
        self._failing.discard(name)

    # Writing, for jobs.

    def check(self, name: str) -> None:
        """Raise `NewerFormat` or `OSError` if the last reading forbids writing over `name`."""
        if name in self._newer:
            raise NewerFormat(name)
        if name in self._unread:
            raise self._unread[name]

    def write(self, name: str, text: str) -> None:
        self.check(name)
        self._set_aside(name)
        self.storage.write(name, text)
        self._spares[name + SPARE] = text

    def write_spares(self) -> None:
        while self._spares:
            self._write_spare()

    def _write_spare(self) -> None:
        file, text = self._spares.popitem()
        with suppress(OSError):  # With no room for a spare, the old one stays.
            self._set_aside(file)
            self.storage.write(file, text)

    def _set_aside(self, file: str) -> None:
        if file in self._damaged:
            taken = self.storage.names()
            if file in taken:
                names = (f"{file}.damaged-{number}" for number in count(1))
                self.storage.rename(file, next(name for name in names if name not in taken))
            self._damaged.remove(file)
