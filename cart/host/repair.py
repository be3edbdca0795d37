"""Reading all that can be read of a database file, and rebuilding one that is damaged."""

import errno
import shutil
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from cart.host.database import APPLICATION_ID, SCHEMA, Row, connect, document_in, insert, is_sound
from cart.host.folder import replace_durably, unused
from cart.host.incoming import BadFile
from cart.host.store import FORMAT, Document
from cart.rules.phrase import Phrase, listed

PAGE_BYTES = 4096
# Places in the header of an SQLite file.
PAGE_COUNT, USER_VERSION, APPLICATION = slice(28, 32), slice(60, 64), slice(68, 72)
TABLE_LEAF = 0x0D  # The first byte of a page that holds rows.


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
    lost = len((keys or set()) - rows.keys())
    return {key: document for key, document in found.items() if document}, lost


def repair(path: Path, snapshots: list[Path]) -> tuple[Phrase, int | None]:
    """Rebuild it from the latest sound row of each document, in itself or in a snapshot.

    Returns what to tell the player, and how many documents are lost, if that can be told.
    """
    rows, keys = _salvage(path.read_bytes()) if path.exists() else ({}, None)
    for snapshot in snapshots:
        for key, row in _salvage(snapshot.read_bytes())[0].items():
            rows[key] = max(row, rows.get(key, row))
    draft = path.with_name("repaired.unfinished")
    words = Phrase("Your games' database was missing.")
    draft.unlink(missing_ok=True)
    try:
        with closing(_new_database(draft)) as connection:
            connection.execute("BEGIN")
            for revision, row in _in_order(rows.values()):
                insert(connection, revision, row[1].decode(), document_in(row))
            connection.commit()
        if path.exists():
            words = Phrase("Your games' database was damaged, and is set aside as {file}.")
            words = words.given(file=_set_aside(path).name)
        replace_durably(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    rebuilt = Phrase("It is rebuilt from what could be read.")
    if snapshots:
        rebuilt = Phrase("It is rebuilt from what could be read, and from its last snapshot.")
    return listed(words, rebuilt, between=" "), len(keys - rows.keys()) if keys else None


def _in_order(rows: Iterable[Row]) -> Iterator[tuple[int, Row]]:
    """Each with a revision of its own, since rows of two files may have the same."""
    revision = 0
    for row in sorted(rows):
        yield (revision := max(revision + 1, row[0])), row


def _set_aside(path: Path) -> Path:
    """As a copy, so that there is no moment at which a kill would leave no database."""
    aside = unused(path.with_stem("quartet-damaged"))
    if shutil.disk_usage(path.parent).free < path.stat().st_size:
        raise OSError(
            errno.ENOSPC, Phrase("the database is damaged, and there is no room to repair it")
        )
    shutil.copy(path, draft := path.with_name("damaged.unfinished"))
    replace_durably(draft, aside)
    with suppress(FileNotFoundError):  # It must not be applied to the new file.
        Path(f"{path}-journal").rename(f"{aside}-journal")
    return aside


def _new_database(path: Path) -> sqlite3.Connection:
    connection = connect(path)
    connection.executescript(";".join(["BEGIN", *SCHEMA, "COMMIT"]))
    return connection


def _salvage(data: bytes) -> tuple[dict[bytes, Row], set[bytes] | None]:
    """The sound rows of a file by key, and the keys that its index lists, if it can be read.

    SQLite reads nothing beyond a damaged page that leads to others. So the work is done on a copy
    with a new first page, in which each page of rows in turn stands as the whole table.
    """
    rows = list[Row]()
    with tempfile.TemporaryDirectory() as folder:
        _new_database(copy := Path(folder, "copy.db")).close()
        first_page = bytearray(copy.read_bytes()[:PAGE_BYTES])
        first_page[PAGE_COUNT] = bytes(4)  # Then the size of the file gives it.
        copy.write_bytes(first_page + data[PAGE_BYTES:])
        with closing(connect(copy)) as connection:
            keys = {key for (key,) in _readable(connection, "SELECT key FROM documents")}
        for start in range(PAGE_BYTES, len(data), PAGE_BYTES):
            if data[start] == TABLE_LEAF:
                with copy.open("rb+") as file:
                    file.seek(PAGE_BYTES)  # Where the table begins.
                    file.write(data[start : start + PAGE_BYTES])
                rows += _sound_rows(copy)
    return {row[1]: row for row in sorted(rows)}, keys or None


def _sound_rows(path: Path) -> list[Row]:
    """They are asked for singly, so that a damaged one hides no other."""
    with closing(connect(path)) as connection:
        revisions = _readable(connection, "SELECT revision FROM documents NOT INDEXED")
        query = "SELECT * FROM documents WHERE revision = ?"
        rows = (row for each in revisions for row in _readable(connection, query, *each))
        return list(filter(is_sound, rows))


def _readable(connection: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    with suppress(sqlite3.DatabaseError, MemoryError):  # A damaged length may be huge.
        return connection.execute(query, values).fetchall()
    return []
