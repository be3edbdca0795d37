"""What the library asks of a database, and of the place where earlier releases kept their files."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from cart.rules.phrase import Phrase

FORMAT = 4
NEWER = Phrase("your games are from a newer Quartet, and are left as they are")
SUMMARIES_AT_A_TIME = 40  # The library reads so many in about a millisecond.


class Document(NamedTuple):
    summary: str  # What lists need to know of it; "" if it is in none.
    body: str


class Change(NamedTuple):
    """None stands for no document."""

    key: str
    old: Document | None  # What its writer believes to be stored.
    new: Document | None


class OtherFile(NamedTuple):
    """What another database has: a snapshot, a sync tool's conflict copy, or one that is opened."""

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
    """A phrase if the error is Quartet's own, and else the system's words."""
    return error.strerror or str(error)


class Store(Protocol):
    """Documents by key. Reading and writing may raise `OSError`."""

    on_replaced: Callable[[Phrase], None]
    """Called, with any words for the player, when the store is no longer the one that was read."""

    @property
    def is_ready(self) -> bool:
        """Whether it has opened, or failed to. Nothing else may be asked before."""

    def get(self, key: str) -> Document | None: ...

    def summaries(self, after: Any) -> tuple[list[tuple[str, str]], Any]:
        """The keys and summaries of the next few documents that were written, or deleted.

        With them comes the place to go on `after`, which is None at the start.
        """

    def put(self, changes: Sequence[Change]) -> Generator[None, None, None]:
        """Make all of the changes or none, pausing until they are on the disk. Raises `Stale`.

        It also catches up with other windows, even if there is no change to make.
        """

    def wait(self) -> bool:
        """Wait for the `put` that is under way. False if nothing can wait here."""

    def journal(self, key: str, change: Change | None) -> None:
        """Keep a change that is still to be `put`, if that could be cut short; or forget it."""

    def take_journal(self) -> list[Change]:
        """The changes that earlier windows have left so."""

    def has_other_files(self) -> bool:
        """Whether snapshots or conflict copies may have what the store lacks. It is quick."""

    def read_other_files(self) -> Generator[float, None, list[OtherFile]]:
        """What those files have, less what was deleted later. It pauses with the share done."""

    def note_other_files_merged(self) -> None:
        """All that `read_other_files` gave has been saved, so it need not be read again."""

    def snapshot(self) -> None:
        """Keep a copy against damage, where that is for Quartet to do. It never raises."""


class OldFiles(Protocol):
    """The named texts of formats 1 and 2, such as `games/abc.json`. Each may raise `OSError`."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> str:
        """Raises `FileNotFoundError` if another window has put it away."""

    def put_away(self, names: Sequence[str]) -> Iterator[None]:
        """Move them, in order, to where they are not read again and never overwritten."""
