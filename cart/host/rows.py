"""The tables of a database file, and reading what SQLite can of one that may be damaged."""

import errno
import sqlite3
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from cart.host.store import FORMAT, Busy, Document
from cart.rules.phrase import Phrase

APPLICATION_ID = int.from_bytes(b"Qrtt")
# Each version of a document gets a higher revision: the time in microseconds, unless the clock has
# gone back. A deleted document keeps an empty row, so that other windows and files learn of it.
# The checksum is there because SQLite itself would not notice a changed letter.
DOCUMENTS = """CREATE TABLE documents (
    revision INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    summary TEXT NOT NULL,
    body TEXT NOT NULL,
    checksum INTEGER NOT NULL
)"""
# What a file includes: each run of Quartet that has written to it, with its last revision, and
# each file that has been merged into it. The latest run comes last. Format 3 had no such table.
SOURCES = "CREATE TABLE sources (name BLOB NOT NULL UNIQUE, revision INTEGER NOT NULL)"
IMPLAUSIBLE_FORMAT = 100  # From here on, it is damage rather than a newer Quartet.
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
ROWS_PER_PAUSE = 100


class Row(NamedTuple):
    """One row of the `documents` table. An empty `body` marks a document that was deleted."""

    revision: int
    key: bytes
    summary: bytes
    body: bytes
    checksum: int

    @classmethod
    def of(cls, revision: int, key: str, document: Document | None) -> "Row":
        """The row that stores `document` under `key`, with its checksum. None marks a deletion."""
        summary, body = document or ("", "")
        row = cls(revision, key.encode(), summary.encode(), body.encode(), 0)
        return row._replace(checksum=row._true_checksum())

    def _true_checksum(self) -> int:
        return zlib.crc32(self.body, zlib.crc32(b"%d %s %s" % self[:3]))

    @property
    def is_sound(self) -> bool:
        """Whether the row matches its checksum, and so is undamaged."""
        try:
            return self._true_checksum() == self.checksum
        except TypeError:  # Damage can change a column's type.
            return False

    @property
    def document(self) -> Document | None:
        return Document(self.summary.decode(), self.body.decode()) if self.body else None


class Write(NamedTuple):
    """One write to a database: the random id of a run of Quartet, and the revision that it wrote.

    A file that includes a write also has all that came before it.
    """

    run: bytes
    revision: int


class Header(NamedTuple):
    """What an SQLite file's first bytes say: whether it is Quartet's, and in which format."""

    is_ours: bool
    format: int

    @classmethod
    def of(cls, path: Path) -> "Header":
        """Read the header of the SQLite file `path`. Raises `OSError`."""
        with path.open("rb") as file:
            head = file.read(72)
        return cls(int.from_bytes(head[68:72]) == APPLICATION_ID, int.from_bytes(head[60:64]))

    @property
    def is_newer(self) -> bool:
        """Whether a later Quartet wrote the file, which must then be left as it is."""
        return FORMAT < self.format < IMPLAUSIBLE_FORMAT


def connect(path: Path) -> sqlite3.Connection:
    """Open the SQLite file `path`, with text read as bytes and no automatic transactions."""
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.text_factory = bytes  # Until the checksum has shown that it is text.
    connection.execute("PRAGMA fullfsync = ON")  # Or macOS leaves a commit in the disk's cache.
    return connection


def create(path: Path, rows: list[Row]) -> None:
    """Write a new database file that has these rows."""
    pragmas = f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {FORMAT}"
    with closing(connect(path)) as connection:
        connection.executescript(";".join(["BEGIN", DOCUMENTS, SOURCES, *pragmas]))
        insert(connection, rows)
        connection.commit()


def insert(connection: sqlite3.Connection, rows: list[Row]) -> None:
    """Add `rows` to the `documents` table, in place of any with their keys, without a commit."""
    texts = ", ".join(["CAST(? AS TEXT)"] * 3)
    connection.executemany(f"REPLACE INTO documents VALUES (?, {texts}, ?)", rows)


def last_write(connection: sqlite3.Connection) -> Write | None:
    """The latest write that the open database records.

    None for a file of format 3, one to which nothing has been written, or a damaged one.
    """
    query = "SELECT name, revision FROM sources WHERE revision ORDER BY rowid DESC LIMIT 1"
    for run, revision in readable(connection, query):
        if type(run) is bytes and type(revision) is int:
            return Write(run, revision)
    return None


def includes(connection: sqlite3.Connection, write: Write) -> bool:
    """Whether the open database has `write`, and so everything that was written before it."""
    query = "SELECT 1 FROM sources WHERE name = ? AND revision >= ?"
    return any(readable(connection, query, *write))


def is_damage(error: Exception) -> bool:
    """Whether an error of SQLite's comes from the file's content, rather than from the system."""
    return not isinstance(error, sqlite3.Error) or error.sqlite_errorcode & 0xFF in DAMAGE


def as_os_error(error: sqlite3.Error) -> OSError:
    """The `OSError` that stands for SQLite's `error`. It is `Busy` if the file was locked."""
    code = error.sqlite_errorcode & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return Busy(errno.EBUSY, Phrase("another program is using the database"))
    return OSError(errno.ENOSPC if code == sqlite3.SQLITE_FULL else errno.EIO, str(error))


def readable(connection: sqlite3.Connection, query: str, *values: object) -> Iterator[Any]:
    """The rows of `query`, up to any damage. Raises `OSError` for any other trouble."""
    try:
        yield from connection.execute(query, values)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise as_os_error(error) from None
    except (MemoryError, UnicodeDecodeError):  # A damaged length, or a damaged name in a message.
        return


class Salvage:
    """Reads what it can of a damaged database. Iterate it for each sound row, or None to pause."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.share = 0.0  # How much of the file has been read.
        self.keys: set[bytes] | None = None  # The keys that it should have, if its index is whole.

    def __iter__(self) -> Iterator[Row | None]:
        try:
            connection = connect(self._path)
        except sqlite3.Error as error:
            raise as_os_error(error) from None
        with closing(connection):
            connection.execute("PRAGMA writable_schema = ON")  # So a file that is cut short opens.
            revisions = yield from self._revisions(connection)
            # Rows are asked for singly, so that a damaged one hides no other.
            query = "SELECT * FROM documents WHERE revision = ?"
            for count, revision in enumerate(revisions):
                self.share = count / len(revisions)
                for values in readable(connection, query, revision):
                    if len(values) == len(Row._fields) and (row := Row(*values)).is_sound:
                        yield row

    def _revisions(self, connection: sqlite3.Connection) -> Generator[None, None, list[int]]:
        """List the revisions of all the rows that can be found, with pauses, and set `keys`.

        SQLite stops at damage, so the index and the table are each read from both ends.
        """
        keys: dict[int, bytes] = {}
        for order in ("key", "key DESC", "revision", "revision DESC"):
            query = f"SELECT revision, key FROM documents ORDER BY {order}"
            for count, row in enumerate(readable(connection, query)):
                if type(row[0]) is int and type(row[1]) is bytes:
                    keys.setdefault(*row)
                if count % ROWS_PER_PAUSE == 0:
                    yield None
        if any(readable(connection, "SELECT count(key) FROM documents")):  # The index is whole.
            self.keys = set(keys.values())
        return sorted(keys)
