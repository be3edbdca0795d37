"""The store on the desktop: one SQLite file, and the snapshots and conflict copies beside it."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from cart.host import rows
from cart.host.commits import Commit
from cart.host.folder import draft_beside, replace_durably, unused
from cart.host.rows import Header, Row, Write
from cart.host.store import (
    FORMAT,
    NEWER,
    SUMMARIES_AT_A_TIME,
    Busy,
    Change,
    Document,
    OtherFile,
    Stale,
)
from cart.rules.phrase import NOTHING, Phrase

T = TypeVar("T")

FIRST_FORMAT = 3  # Earlier ones had no database.
# How long to wait for another program's lock. A write is tried again later, so its frame need
# hardly wait. What cannot be read would seem not to be there.
WRITING_PATIENCE_MS, READING_PATIENCE_MS = 50, 3000
SNAPSHOTS = 3
DAMAGED, REPLACED = "quartet-damaged", "quartet-replaced"  # How the names of such files begin.


class Damaged(Exception):
    """The database file is damaged, in a way that SQLite itself does not report."""


def _select(connection: sqlite3.Connection, where: str, value: object) -> list[Row]:
    """The rows that meet the SQL condition `where`, with `value` for its `?`. Raises `Damaged`."""
    found = connection.execute(f"SELECT * FROM documents WHERE {where}", (value,)).fetchall()
    if not all(len(values) == len(Row._fields) and Row(*values).is_sound for values in found):
        raise Damaged
    return [Row(*values) for values in found]


def _row(key: bytes, connection: sqlite3.Connection) -> Row | None:
    """The row of the document with `key`, or None if there is none. Raises `Damaged`."""
    found = _select(connection, "key = CAST(? AS TEXT)", key)
    if found and found[0].key != key:  # The index has led to another row.
        raise Damaged
    return found[0] if found else None


def _rows_after(revision: int, connection: sqlite3.Connection) -> list[Row]:
    """The next few rows that were written after `revision`, oldest first. Raises `Damaged`.

    Each is looked up in the index of keys too, since damage there could otherwise hide it.
    """
    found = _select(
        connection, f"revision > ? ORDER BY revision LIMIT {SUMMARIES_AT_A_TIME}", revision
    )
    query = "SELECT revision FROM documents WHERE key = CAST(? AS TEXT)"
    if any(connection.execute(query, (row.key,)).fetchall() != [(row.revision,)] for row in found):
        raise Damaged
    return found


def _get(key: str, connection: sqlite3.Connection) -> Document | None:
    """The document that is stored under `key`; None if there is none, or it has been deleted."""
    return row.document if (row := _row(key.encode(), connection)) else None


def _as_it_is(path: Path) -> Write:
    """An entry for a database's `sources` table, to say that the file `path` is merged into it.

    It has the file's name, size and time, so it no longer matches once that file changes.
    """
    status = path.stat()
    return Write(b"%s %d %d" % (os.fsencode(path.name), status.st_size, status.st_mtime_ns), 0)


def _last_write_in(path: Path) -> Write | None:
    """The latest write that the database file `path` records; None if that cannot be read."""
    with suppress(sqlite3.Error), closing(rows.connect(path)) as connection:
        return rows.last_write(connection)
    return None


class Database:
    """The desktop's `Store`: the SQLite file `quartet.db` in `folder`, with its daily snapshots.

    It keeps SQLite's rollback journal, so the one file is whole between any two saves.

    A sync tool may put another file in its place at any time. What this run has written since the
    last snapshot is therefore kept in memory too, and is then saved beside the snapshots. The file
    is open only during a transaction, since Windows lets nobody replace or rename an open one.
    """

    is_ready = True

    def __init__(self, folder: Path) -> None:
        self.path, self._snapshots = folder / "quartet.db", folder / "snapshots"
        self.on_replaced: Callable[[Phrase], None] = lambda words: None
        self.commits_in_background = False
        self._commit: Commit | None = None
        self._is_held = False  # Whether another program's lock stopped the last use.
        self._run = os.urandom(8)
        self._last_write: Write | None = None  # The latest that this window has seen, by any.
        self._since_snapshot: dict[bytes, Row] = {}
        self._files_read: list[Write] = []  # What `read_other_files` last read.
        self._keys_deleted: list[str] = []  # The documents that were deleted in those files.

    def get(self, key: str) -> Document | None:
        return self._use(partial(_get, key))

    def summaries(self, after: Any) -> tuple[list[tuple[str, str]], Any]:
        found = self._use(partial(_rows_after, after or 0)) or []
        pairs = [(row.key.decode(), row.summary.decode()) for row in found]
        return pairs, found[-1].revision if found else after

    def put(self, changes: Sequence[Change]) -> Generator[None, None, None]:
        def write(connection: sqlite3.Connection) -> tuple[list[Row], Commit]:
            """Check and insert the changes, and begin their commit. Raises `Stale`."""
            if any(_get(change.key, connection) != change.old for change in changes):
                raise Stale
            written = self._insert(connection, [(key, new) for key, _, new in changes])
            self._commit = Commit(connection, self.commits_in_background)
            return written, self._commit

        if changes and (begun := self._use(write, is_writing=True)):
            written, commit = begun
            while not commit.is_done:
                yield None
            if commit.error:
                raise rows.as_os_error(commit.error)
            self._last_write = Write(self._run, written[-1].revision)
            self._since_snapshot.update((row.key, row) for row in written)

    def _insert(
        self, connection: sqlite3.Connection, documents: list[tuple[str, Document | None]]
    ) -> list[Row]:
        """Write (key, document) pairs under new revisions, uncommitted, and return their rows.

        A document of None marks its key as deleted.
        """
        (latest,) = connection.execute("SELECT max(revision) FROM documents").fetchone()
        first = max((latest or 0) + 1, time.time_ns() // 1000)
        written = [Row.of(revision, *each) for revision, each in enumerate(documents, first)]
        rows.insert(connection, written)
        for row in written[-1:]:
            connection.execute("REPLACE INTO sources VALUES (?, ?)", (self._run, row.revision))
        return written

    def wait(self) -> bool:
        if self._commit:
            self._commit.wait()
            self._commit = None
        return True

    def journal(self, key: str, change: Change | None) -> None:
        """Do nothing: on the desktop, the program waits for its last `put` before it ends."""

    def take_journal(self) -> list[Change]:
        return []

    # Snapshots, conflict copies and damaged files.

    def has_other_files(self) -> bool:
        return bool(self._unmerged())

    def read_other_files(self) -> Generator[float, None, list[OtherFile]]:
        from cart.host.other_files import compare  # Most starts do without it.

        paths = self._unmerged()
        self._files_read = [*map(_as_it_is, paths)]
        own = [p for p in paths if p.parent == self._snapshots or p.name.startswith(DAMAGED)]
        foreign = [path for path in paths if path not in own]
        files, self._keys_deleted = yield from compare(
            own, foreign, lambda key: self._use(partial(_row, key))
        )
        return files

    def note_other_files_merged(self) -> None:
        def write(connection: sqlite3.Connection) -> None:
            """Record the files that were read as merged, with the deletions found in them."""
            unknown = [key for key in self._keys_deleted if not _row(key.encode(), connection)]
            self._insert(connection, [(key, None) for key in unknown])
            connection.executemany("REPLACE INTO sources VALUES (?, ?)", self._files_read)
            connection.commit()

        self._use(write, is_writing=True)

    def _unmerged(self) -> list[Path]:
        """The other Quartet databases in the data folder that may have something this one lacks."""
        beside = (path for path in self.path.parent.glob("quartet*") if path != self.path)
        found = []
        for path in sorted([*beside, *self._snapshots.glob("quartet*")]):
            with suppress(OSError):  # Such as a folder of that name.
                header, is_damaged = Header.of(path), path.name.startswith(DAMAGED)
                is_database = header.is_ours or (is_damaged and path.suffix == ".db")
                if is_database and not (header.is_newer and header.is_ours):
                    found.append(path)
        return [path for path in found if not self._includes(path)]

    def _includes(self, path: Path) -> bool:
        """Whether the database is known to have everything that the file `path` has."""

        def has(write: Write | None) -> bool:
            return bool(write and self._use(lambda ours: rows.includes(ours, write)))

        return has(_as_it_is(path)) or has(_last_write_in(path))

    def snapshot(self) -> None:
        """Copy the database to today's snapshot, if it is sound and has changed since the last.

        It waits until any other files have been merged, and it never raises.
        """

        def check(connection: sqlite3.Connection) -> bool:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
                raise Damaged
            return True

        with suppress(OSError, sqlite3.Error):
            latest = self._use(rows.last_write)
            is_new = latest and latest not in map(_last_write_in, self._snapshots.glob("quartet*"))
            if is_new and not self.has_other_files() and self._use(check):
                self._copy_to_snapshots()

    def _copy_to_snapshots(self) -> None:
        """Write today's snapshot, and delete all but the last few.

        An old one is deleted only if the database has all that it has.
        """
        today = self._snapshots / time.strftime("quartet-%Y-%m-%d.db")
        if today.exists() and Header.of(today).is_newer:
            return
        self._snapshots.mkdir(exist_ok=True)
        for unfinished in self._snapshots.glob(".quartet-*"):  # A kill has left it.
            unfinished.unlink()
        with draft_beside(today) as draft, closing(rows.connect(self.path)) as connection:
            connection.execute("VACUUM INTO ?", (str(draft),))
            replace_durably(draft, today)
        self._since_snapshot.clear()
        dated = sorted(
            path for path in self._snapshots.glob("quartet-????-??-??.db") if path != today
        )
        for old in [*dated[: 1 - SNAPSHOTS], *self._snapshots.glob(f"{REPLACED}-*.db")]:
            if self._includes(old):
                old.unlink()

    # Transactions.

    def _use(self, work: Callable[[sqlite3.Connection], T], is_writing: bool = False) -> T | None:
        """Run `work` in a transaction and return its result; None if there is no database yet.

        A damaged file is set aside, and `work` is tried once more. Raises `OSError`.
        """
        self.wait()
        for is_last_try in (False, True):
            try:
                return self._transact(work, is_writing)
            except (sqlite3.Error, Damaged, UnicodeDecodeError) as error:  # The last, in a message.
                if isinstance(error, sqlite3.Error) and not rows.is_damage(error):
                    self._is_held = isinstance(refusal := rows.as_os_error(error), Busy)
                    raise refusal from None
            if not is_last_try:
                self._set_aside()
        raise OSError(errno.EIO, Phrase("the database is damaged"))

    def _transact(self, work: Callable[[sqlite3.Connection], T], is_writing: bool) -> T | None:
        """Open the file, check its format, and run `work` in a transaction; None with no file.

        Writing creates or upgrades the file, and `work` must then commit. Raises `Damaged`,
        `OSError` or SQLite's own errors.
        """
        if not (connection := self._connect(is_writing)):
            self._check_descent(None)
            return None
        try:
            patience = WRITING_PATIENCE_MS if is_writing or self._is_held else READING_PATIENCE_MS
            connection.execute(f"PRAGMA busy_timeout = {patience}")
            connection.execute("BEGIN IMMEDIATE" if is_writing else "BEGIN")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            self._is_held = False
            if FORMAT < version < rows.IMPLAUSIBLE_FORMAT:
                raise OSError(errno.EPERM, NEWER)
            if not FIRST_FORMAT <= version <= FORMAT:
                raise Damaged
            self._check_descent(connection)
            if is_writing and version < FORMAT:
                connection.execute(rows.SOURCES)
                connection.execute(f"PRAGMA user_version = {FORMAT}")
            return work(connection)
        finally:
            if not self._commit:  # A commit closes the connection itself, when it is done.
                connection.close()

    def _check_descent(self, connection: sqlite3.Connection | None) -> None:
        """Notice if another file has replaced the database, and lacks what was last seen in it.

        This run's recent writes are then saved beside the snapshots, to be merged back.
        `connection` is None if the file has gone.
        """
        latest = rows.last_write(connection) if connection else None
        seen, is_same = self._last_write, latest == self._last_write
        if seen and not (is_same or (connection and rows.includes(connection, seen))):
            if self._since_snapshot:
                self._snapshots.mkdir(parents=True, exist_ok=True)
                with draft_beside(path := unused(self._snapshots / f"{REPLACED}.db")) as draft:
                    rows.create(draft, list(self._since_snapshot.values()))
                    draft.replace(path)
            self._since_snapshot.clear()
            self._begin_again(NOTHING)
        self._last_write = latest

    def _begin_again(self, words: Phrase) -> None:
        """Start afresh on a replaced database, and call `on_replaced` with `words` to show."""
        self._run, self._files_read = os.urandom(8), []
        self.on_replaced(words)

    def _connect(self, may_create: bool) -> sqlite3.Connection | None:
        """Open the database file. If there is none, make it if `may_create`, or return None."""
        if may_create and not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with draft_beside(self.path) as draft:
                rows.create(draft, [])
                if not self.path.exists():  # Another window may have been quicker.
                    draft.rename(self.path)
        try:
            self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return rows.connect(self.path)

    def _set_aside(self) -> None:
        """Rename the damaged database, so that a new one begins, and tell the player.

        The snapshots, and what can be read of the damaged file, are later merged into the new one.
        """
        aside = unused(self.path.with_stem(DAMAGED))
        try:
            self.path.rename(aside)
        except FileNotFoundError:  # Another window has done so.
            return
        except PermissionError:  # Windows renames no file that is open.
            words = Phrase("the database is damaged. To repair it, close any other Quartet window")
            raise OSError(errno.EACCES, words) from None
        with suppress(FileNotFoundError):  # It must not be applied to the new file.
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        words = Phrase("Your games' database was damaged, and is set aside as {file}.")
        self._begin_again(words.given(file=aside.name))
