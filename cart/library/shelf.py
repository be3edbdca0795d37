"""Storage that does not fail: two copies of everything, and patience with a full disk."""

import errno
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import TypeVar

from cart.host.storage import Busy, Storage
from cart.rules.document import BadRecord, NewerFormat

T = TypeVar("T")

SPARE = ".bak"
SPARE_STEPS = 180  # Frames between rounds of second copies. Waiting nearly halves the writing.
BUSY_TRIES = 6  # A file that stays busy for more tries than this is a failure to tell of.


class NotYet(Exception):
    """A job must wait for others. It is tried again like one that failed, but nobody is told."""


class Shelf:
    """Documents are written by jobs, one a frame, which are run again until they get through.

    A job may run long after the change that called for it, and another window may have saved
    meanwhile. So each one runs under the storage's lock, and reads before it writes.
    """

    def __init__(self, storage: Storage, tell: Callable[[str], None]) -> None:
        self.storage = storage
        self.tell = tell
        self.make_room: Callable[[], bool] = lambda: False  # True if it has freed any.
        self._jobs: dict[str, Callable[[], None]] = {}
        self._due: list[str] = []  # The jobs to try next. The others wait for `retry`.
        self._spares: dict[str, str] = {}
        self._until_spares = 0
        self._newer: set[str] = set()
        self._unread: dict[str, OSError] = {}  # Reading failed, so there may be something there.
        self._damaged: set[str] = set()  # Still to be set aside.
        self._rejected: set[str] = set()  # Names with a damaged copy, and not written since.
        self._failing: set[str] = set()
        self._busy = Counter[str]()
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
                    self.cannot_read(name, error)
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
        self._rejected.add(file.removesuffix(SPARE))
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

    def is_lost(self, name: str) -> bool:
        """Whether damage has left it no copy."""
        is_gone = name in self._rejected and not any(self.copies(name))
        return is_gone and name not in self._newer and name not in self._unread

    @property
    def has_failed_to_read(self) -> bool:
        return bool(self._read_errors)

    def cannot_read(self, name: str, error: OSError) -> None:
        if error.errno not in self._read_errors:
            self._read_errors.add(error.errno)
            self.tell(f"{name} cannot be read or saved: {error.strerror or error}.")

    # Running jobs.

    @property
    def behind(self) -> bool:
        """Whether anything is in memory only."""
        return bool(self._jobs)

    def plan(self, name: str, job: Callable[[], None]) -> None:
        """Have `job` run soon. It replaces any job that waits under `name`."""
        self._jobs[name] = job
        if name not in self._due:
            self._due.append(name)

    def step(self) -> None:
        """A frame's share of the writing: one job, or else one second copy."""
        self._until_spares -= 1
        if self._due:
            self._run(self._due.pop(0))
        elif self._spares and self._until_spares <= 0:
            self._write_spare()
            self._until_spares = 0 if self._spares else SPARE_STEPS

    def retry(self) -> None:
        """Give the jobs that have failed another turn."""
        self._due = list(dict.fromkeys([*self._due, *self._jobs]))

    def catch_up(self) -> Iterator[None]:
        """Run the jobs that are due, pausing after each."""
        while self._due:
            self._run(self._due.pop(0))
            yield None

    def flush(self) -> None:
        """Write all that can be written, now."""
        for _ in range(BUSY_TRIES):
            self.retry()
            for _ in self.catch_up():
                pass
            if not self._busy:
                break
        while self._spares:
            self._write_spare()

    def _run(self, name: str) -> None:
        """The player hears when saving first fails, and when it mends."""
        job = self._jobs[name]
        try:
            with self.storage.lock():
                job()
        except (NotYet, NewerFormat):
            pass  # The disk is not at fault, and the player knows of a newer format.
        except OSError as error:
            if error.errno == errno.ENOSPC and self.make_room():
                self._due.insert(0, name)
            elif isinstance(error, Busy) and self._busy[name] < BUSY_TRIES:
                self._busy[name] += 1
            else:
                if not self._failing:
                    self.tell(
                        f"Nothing is being saved: {error.strerror or error}. You can play on."
                    )
                self._failing.add(name)
            return
        else:
            if name not in self._due:  # A job may have planned its own sequel.
                del self._jobs[name]
        self._busy.pop(name, None)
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
        self._rejected.discard(name)

    def remove(self, name: str) -> None:
        """Both copies. The second goes first, or a kill could bring an older one back."""
        self.check(name)
        self._spares.pop(name + SPARE, None)
        for file in (name + SPARE, name):
            self._set_aside(file)
            self.storage.remove(file)

    def _write_spare(self) -> None:
        file, text = self._spares.popitem()
        with suppress(OSError):  # With no room for a spare, the old one stays.
            self._set_aside(file)
            if self.storage.read(file.removesuffix(SPARE)) is not None:  # Else it was deleted.
                self.storage.write(file, text)

    def _set_aside(self, file: str) -> None:
        if file in self._damaged:
            if self.storage.read(file) is not None:
                names = (f"{file}.damaged-{number}" for number in count(1))
                self.storage.rename(file, next(n for n in names if self.storage.read(n) is None))
            self._damaged.remove(file)
