"""The store on the desktop: one SQLite file."""

import errno
import os
import sqlite3
import time
import zlib
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from cart.host.commits import Commit
from cart.host.folder import replace_durably, unused
from cart.host.store import (
    FORMAT,
    NEWER,
    SUMMARIES_AT_A_TIME,
    Busy,
    Change,
    Document,
    OnRepair,
    Stale,
)
from cart.rules.phrase import Phrase

T = TypeVar("T")
Row = tuple[int, bytes, bytes, bytes, int]  # As in `SCHEMA`.

APPLICATION_ID = int.from_bytes(b"Qrtt")
# A document that is written gets a higher revision: the time, so that the later of two files'
# rows is known too. One that is deleted keeps an empty row, so that other windows and snapshots
# learn of it. SQLite itself would not notice a changed letter.
SCHEMA = (
    """CREATE TABLE documents (
        revision INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        summary TEXT NOT NULL,
        body TEXT NOT NULL,
        checksum INTEGER NOT NULL
    )""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)
# How long to wait for another program's lock. A write is tried again later, so its frame need
# hardly wait. What cannot be read would seem not to be there.
WRITING_PATIENCE_MS, READING_PATIENCE_MS = 50, 3000
REPAIR_PAUSE_SECONDS = 30  # After one has failed, such as for want of room.
IMPLAUSIBLE_FORMAT = 100  # From here on, it is damage rather than a newer Quartet.
SNAPSHOTS = 3
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Damaged(Exception):
    """Something that SQLite lets pass is wrong with the file."""


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.text_factory = bytes  # Until the checksum has shown that it is text.
    return connection


def _checksum(revision: int, key: bytes, summary: bytes, body: bytes) -> int:
    return zlib.crc32(body, zlib.crc32(b"%d %s %s" % (revision, key, summary)))


def is_sound(row: Row) -> bool:
    try:
        return _checksum(*row[:4]) == row[4]
    except TypeError:  # Damage can change a column's type.
        return False


def insert(connection: sqlite3.Connection, revision: int, key: str, new: Document | None) -> None:
    texts = (key, *(new or ("", "")))
    checksum = _checksum(revision, *(text.encode() for text in texts))
    connection.execute("REPLACE INTO documents VALUES (?,?,?,?,?)", (revision, *texts, checksum))


def document_in(row: Row) -> Document | None:
    return Document(row[2].decode(), row[3].decode()) if row[3] else None


def _select(connection: sqlite3.Connection, where: str, value: object) -> list[Row]:
    rows = connection.execute(f"SELECT * FROM documents WHERE {where}", (value,)).fetchall()
    if not all(map(is_sound, rows)):
        raise Damaged
    return rows


def _get(key: str, connection: sqlite3.Connection) -> Document | None:
    rows = _select(connection, "key = ?", key)
    if rows and rows[0][1] != key.encode():  # The index has led to another row.
        raise Damaged
    return document_in(rows[0]) if rows else None


def _as_os_error(error: sqlite3.Error) -> OSError:
    code = error.sqlite_errorcode & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return Busy(errno.EBUSY, Phrase("another program is using the database"))
    return OSError(errno.ENOSPC if code == sqlite3.SQLITE_FULL else errno.EIO, str(error))


class Database:
    """It keeps SQLite's rollback journal, so the one file is whole between any two saves."""

    is_ready = True

    def __init__(self, folder: Path) -> None:
        self.path, self._snapshots = folder / "quartet.db", folder / "snapshots"
        self.on_repair: OnRepair = lambda words, lost: None
        self.commits_in_background = False
        self._connection: sqlite3.Connection | None = None
        self._file = (0, 0)  # The device and inode that the connection has open.
        self._commit: Commit | None = None
        self._is_held = False  # Whether another program's lock stopped the last use.
        self._failed_repair: tuple[float, OSError] | None = None  # When, and why.

    def get(self, key: str) -> Document | None:
        return self._use(partial(_get, key))

    def summaries(self, after: Any) -> tuple[list[tuple[str, str]], Any]:
        def select(connection: sqlite3.Connection) -> list[Row]:
            revision = after[1] if after and after[0] is connection else 0
            where = f"revision > ? ORDER BY revision LIMIT {SUMMARIES_AT_A_TIME}"
            return _select(connection, where, revision)

        rows = self._use(select) or []
        found = [(key.decode(), summary.decode()) for _, key, summary, _, _ in rows]
        return found, (self._connection, rows[-1][0]) if rows else after

    def put(self, changes: Sequence[Change]) -> Generator[None, None, None]:
        def write(connection: sqlite3.Connection) -> Commit:
            if any(_get(change.key, connection) != change.old for change in changes):
                raise Stale
            (latest,) = connection.execute("SELECT max(revision) FROM documents").fetchone()
            first = max((latest or 0) + 1, time.time_ns() // 1000)
            for revision, change in enumerate(changes, first):
                insert(connection, revision, change.key, change.new)
            self._commit = Commit(connection, self.commits_in_background)
            return self._commit

        if changes and (commit := self._use(write, is_writing=True)):
            while not commit.is_done:
                yield None
            if commit.error:
                raise _as_os_error(commit.error)

    def wait(self) -> bool:
        if self._commit:
            self._commit.wait()
            self._commit = None
        return True

    def journal(self, key: str, change: Change | None) -> None:
        """The program waits for its last `put` before it ends."""

    def take_journal(self) -> list[Change]:
        return []

    def snapshot(self) -> None:
        """One for each of the last few days on which something was saved."""

        def check(connection: sqlite3.Connection) -> bool:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
                raise Damaged
            return True

        with suppress(OSError, sqlite3.Error):
            self.wait()
            saved = self.path.stat().st_mtime_ns
            if saved in (path.stat().st_mtime_ns for path in self._snapshot_paths()):
                return
            if self._use(check) and self._connection:
                self._keep_fuller_snapshot(self._connection)
                self._copy_to_snapshots(self._connection)

    def _keep_fuller_snapshot(self, connection: sqlite3.Connection) -> None:
        """If an older file has been put in the database's place, no snapshot is lost to that."""
        for last in self._snapshot_paths()[-1:]:
            keys = "SELECT key FROM documents"
            with closing(connect(last)) as snapshot, suppress(sqlite3.DatabaseError):
                if set(snapshot.execute(keys)).difference(connection.execute(keys)):
                    snapshot.close()
                    kept = last.rename(unused(self.path.with_stem("quartet-fuller")))
                    words = Phrase(
                        "Your last snapshot has games that the database lacks. To add them, open "
                        "{file}"
                    )
                    self.on_repair(words.given(file=str(kept)), 0)

    def _copy_to_snapshots(self, connection: sqlite3.Connection) -> None:
        """The copy gets the time of the last save, which shows later whether it is up to date."""
        from datetime import date

        saved, draft = self.path.stat().st_mtime_ns, self._snapshots / "unfinished"
        today = self._snapshots / f"quartet-{date.today()}.db"
        self._snapshots.mkdir(exist_ok=True)
        draft.unlink(missing_ok=True)
        try:
            connection.execute("VACUUM INTO ?", (str(draft),))
            os.utime(draft, ns=(saved, saved))
            replace_durably(draft, today)
        finally:
            draft.unlink(missing_ok=True)
        for old in [path for path in self._snapshot_paths() if path != today][: 1 - SNAPSHOTS]:
            old.unlink()

    def _snapshot_paths(self) -> list[Path]:
        return sorted(self._snapshots.glob("quartet-????-??-??.db"))

    def _use(self, work: Callable[[sqlite3.Connection], T], is_writing: bool = False) -> T | None:
        """Do `work` in a transaction, after a repair if need be. None if nothing is stored."""
        self.wait()
        for is_last_try in (False, True):
            try:
                return self._transact(work, is_writing)
            except (sqlite3.Error, Damaged, UnicodeDecodeError) as error:  # The last, in a message.
                if isinstance(error, sqlite3.Error) and error.sqlite_errorcode & 0xFF not in DAMAGE:
                    self._is_held = isinstance(refusal := _as_os_error(error), Busy)
                    raise refusal from None
            if not is_last_try:
                self._repair()
        raise OSError(errno.EIO, Phrase("the database is damaged"))

    def _transact(self, work: Callable[[sqlite3.Connection], T], is_writing: bool) -> T | None:
        if not (connection := self._connect(is_writing)):
            return None
        try:
            patience = WRITING_PATIENCE_MS if is_writing or self._is_held else READING_PATIENCE_MS
            connection.execute(f"PRAGMA busy_timeout = {patience}")
            connection.execute("BEGIN IMMEDIATE" if is_writing else "BEGIN")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            self._is_held = False
            if FORMAT < version < IMPLAUSIBLE_FORMAT:
                raise OSError(errno.EPERM, NEWER)
            if version != FORMAT:
                if (
                    self._snapshot_paths()
                    or connection.execute("SELECT 1 FROM sqlite_master").fetchall()
                ):
                    raise Damaged
                if not is_writing:
                    return None
                for statement in SCHEMA:
                    connection.execute(statement)
            return work(connection)
        finally:
            if not self._commit:
                connection.rollback()

    def _connect(self, may_create: bool) -> sqlite3.Connection | None:
        """A sync tool or another window's repair may have put another file in its place."""
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            self._disconnect()
            if self._snapshot_paths():
                raise Damaged from None
            if not may_create:
                return None
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch()
            status = self.path.stat()
        if not self._connection or self._file != (status.st_dev, status.st_ino):
            self._disconnect()
            self._connection, self._file = connect(self.path), (status.st_dev, status.st_ino)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _repair(self) -> None:
        from cart.host.repair import repair

        if self._failed_repair and time.monotonic() < self._failed_repair[0] + REPAIR_PAUSE_SECONDS:
            raise self._failed_repair[1]
        self._disconnect()
        try:
            self.on_repair(*repair(self.path, self._snapshot_paths()))
        except (sqlite3.Error, OSError) as error:
            refusal = error if isinstance(error, OSError) else _as_os_error(error)
            self._failed_repair = time.monotonic(), refusal
            raise refusal from None
