"""Reading all that can be read of a database file, and rebuilding one that is damaged."""

import errno
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from cart.host.database import APPLICATION_ID, SCHEMA, Row, connect, document_in, insert, is_sound
from cart.host.folder import replace_durably, unused
from cart.host.incoming import BadFile
from cart.host.store import FORMAT, Document

PAGE_BYTES = 4096
# Places in the header of an SQLite file.
PAGE_COUNT, USER_VERSION, APPLICATION = slice(28, 32), slice(60, 64), slice(68, 72)
LAST_REVISION = 2**62


def documents_in(path: Path) -> tuple[dict[str, Document], int]:
    """Those of another database, and how many more are lost to damage. Raises `BadFile`."""
    try:
        data = path.read_bytes()
        if int.from_bytes(data[APPLICATION]) != APPLICATION_ID:
            raise BadFile("it is a database, but not Quartet's")
        if int.from_bytes(data[USER_VERSION]) > FORMAT:
            raise BadFile("it needs a newer Quartet")
        rows, keys = _salvage(data)
    except OSError as error:
        raise BadFile(f"it cannot be read: {error.strerror}") from None
    if not rows:
        raise BadFile("it is damaged, and none of it can be read")
    found = {key.decode(): document_in(row) for key, row in rows.items()}
    return {key: document for key, document in found.items() if document}, len(keys - rows.keys())


def repair(path: Path, snapshots: list[Path]) -> tuple[str, int]:
    """Rebuild it from the latest sound row of each document, in itself or in a snapshot.

    Returns what to tell the player, and how many documents are known to be lost.
    """
    rows, keys = _salvage(path.read_bytes()) if path.exists() else ({}, set())
    for snapshot in snapshots:
        for key, row in _salvage(snapshot.read_bytes())[0].items():
            rows[key] = max(row, rows.get(key, row))
    draft, words = path.with_name("repaired.unfinished"), "Your games' database was missing."
    draft.unlink(missing_ok=True)
    with closing(_new_database(draft)) as connection:
        connection.execute("BEGIN")
        for row in sorted(rows.values()):
            insert(connection, row[0], row[1].decode(), document_in(row))
        connection.commit()
    if path.exists():
        aside = _set_aside(path)
        words = f"Your games' database was damaged, and is set aside as {aside.name}."
    replace_durably(draft, path)
    sources = (
        "what could be read, and from its last snapshot" if snapshots else "what could be read"
    )
    return f"{words} It is rebuilt from {sources}.", len(keys - rows.keys())


def _set_aside(path: Path) -> Path:
    """As a copy, so that there is no moment at which a kill would leave no database."""
    aside = unused(path.with_stem("quartet-damaged"))
    if shutil.disk_usage(path.parent).free < path.stat().st_size:
        raise OSError(errno.ENOSPC, "the database is damaged, and there is no room to repair it")
    shutil.copy(path, draft := path.with_name("damaged.unfinished"))
    replace_durably(draft, aside)
    with suppress(FileNotFoundError):  # It must not be applied to the new file.
        Path(f"{path}-journal").rename(f"{aside}-journal")
    return aside


def _new_database(path: Path) -> sqlite3.Connection:
    connection = connect(path)
    connection.executescript(";".join(["BEGIN", *SCHEMA, "COMMIT"]))
    return connection


def _salvage(data: bytes) -> tuple[dict[bytes, Row], set[bytes]]:
    """The sound rows of a file by key, and the keys that its index lists.

    SQLite reads nothing if the first page is damaged. That page is the same in all of our files
    but for its counts, so the work is done on a copy that has a new one.
    """
    rows, keys = dict[bytes, Row](), set[bytes]()
    with tempfile.TemporaryDirectory() as folder:
        _new_database(copy := Path(folder, "copy.db")).close()
        first_page = bytearray(copy.read_bytes()[:PAGE_BYTES])
        first_page[PAGE_COUNT] = bytes(4)  # Then the size of the file gives it.
        copy.write_bytes(first_page + data[PAGE_BYTES:])
        with closing(connect(copy)) as connection:
            for row in sorted(filter(is_sound, _readable_rows(connection))):
                rows[row[1]] = row
            with suppress(sqlite3.DatabaseError):
                keys.update(key for (key,) in connection.execute("SELECT key FROM documents"))
    return rows, keys


def _readable_rows(connection: sqlite3.Connection) -> Iterator[Row]:
    """It leaps ever further over a damaged page, and then reads back towards the damage."""

    def beside(revision: int, way: str) -> Row | None:
        order = "ORDER BY revision" + " DESC" * (way == "<")
        query = f"SELECT * FROM documents WHERE revision {way} ? {order} LIMIT 1"
        with suppress(sqlite3.DatabaseError, MemoryError):  # A damaged length may be huge.
            row: Row | None = connection.execute(query, (revision,)).fetchone()
            return row if row and (row[0] > revision) == (way == ">") else None
        return None

    last, leap = 0, 0
    while last + leap < LAST_REVISION:
        if not (row := beside(last + leap, ">")):
            leap = 2 * leap + 1
            continue
        yield (earlier := row)
        while leap and (before := beside(earlier[0], "<")) and last < before[0] < earlier[0]:
            yield (earlier := before)
        last, leap = row[0], 0
