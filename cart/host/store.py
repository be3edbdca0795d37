"""What the library asks of a database, and of the place where earlier releases kept their files."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from cart.rules.phrase import Phrase

FORMAT = 4
NEWER = Phrase("your games are from a newer Quartet, and are left as they are")
SUMMARIES_AT_A_TIME = 40  # The library reads so many in about a millisecond.


class Document(NamedTuple):
    """What the store keeps under one key, such as a game or the settings."""

    summary: str  # A short text that is read at the start, for lists such as History; or "".
    body: str


class Change(NamedTuple):
    """A request to replace the document under `key`. None stands for no document."""

    key: str
    old: Document | None  # What its writer believes to be stored.
    new: Document | None


class OtherFile(NamedTuple):
    """The contents of another database: a snapshot, a sync tool's copy, or an opened file."""

    name: str  # "" for the data folder's own snapshots and damaged files, which are read as one.
    documents: Mapping[str, Document]  # Those that the store lacks, or has in another version.
    summaries: Mapping[str, str]  # Of all its documents, by key.
    older: frozenset[str] = frozenset()  # The keys that the store has written more lately.
    lost: frozenset[str] | None = frozenset()  # Keys lost to damage; None if that cannot be told.


class Stale(Exception):
    """Another window has changed a document since its writer read it."""


class Busy(OSError):
    """Another program is using the database. It is worth trying again soon."""


def cause_of(error: OSError) -> str:
    """Words for the player on what caused `error`: Quartet's own phrase, or else the system's."""
    return error.strerror or str(error)


class Store(Protocol):
    """A database of documents by key. Reading and writing may raise `OSError`."""

    on_replaced: Callable[[Phrase], None]
    """Called, with any words for the player, when the store is no longer the one that was read."""

    @property
    def is_ready(self) -> bool:
        """Whether the store has opened, or failed to. No other method may be called until then."""

    def get(self, key: str) -> Document | None: ...

    def summaries(self, after: Any) -> tuple[list[tuple[str, str]], Any]:
        """List the next few documents that were written or deleted `after` a place in the store.

        Returns (their (key, summary) pairs, the place to pass next time). Pass None to start.
        """

    def put(self, changes: Sequence[Change]) -> Generator[None, None, None]:
        """Make all of the changes or none, pausing until they are on the disk. Raises `Stale`.

        It also catches up with other windows, even if there is no change to make.
        """

    def wait(self) -> bool:
        """Block until any `put` under way has ended. False if this platform cannot block."""

    def journal(self, key: str, change: Change | None) -> None:
        """Keep a spare copy of the unsaved `change` to `key`, or with None, forget that copy.

        It is for platforms on which the program may be closed before its `put` has ended.
        """

    def take_journal(self) -> list[Change]:
        """Remove and return the unsaved changes that earlier windows have kept with `journal`."""

    def has_other_files(self) -> bool:
        """Whether snapshots or conflict copies may have what the store lacks. It is quick."""

    def read_other_files(self) -> Generator[float, None, list[OtherFile]]:
        """Find saved games that this store lacks, in Quartet's other files in the data folder.

        Those are its own snapshots and a sync tool's conflict copies. Call it at the start, and
        merge what it returns. Games that were deleted here are left out. It pauses with the
        share of the work that is done.
        """

    def note_other_files_merged(self) -> None:
        """Record that all from `read_other_files` is saved, so those files are not read again."""

    def snapshot(self) -> None:
        """Keep a copy of the store against damage, if the platform needs one. It never raises."""


class OldFiles(Protocol):
    """The files in which the first two releases kept games, by names such as `games/abc.json`.

    Any method may raise `OSError`.
    """

    def names(self) -> list[str]: ...

    def read(self, name: str) -> str:
        """The text of the file `name`. Raises `FileNotFoundError` if another window moved it."""

    def put_away(self, names: Sequence[str]) -> Iterator[None]:
        """Move the files `names`, in order and with pauses, to where they are safe but not read."""
