"""Looking at what is stored, as the next start would, and spoiling it."""

import errno
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cart.__main__ import main
from cart.host.database import Database
from cart.library import backup
from cart.library.restore import merge
from cart.library.summary import OLDEST_FIRST
from cart.results.export import write_backup
from cart.rules.work import finish
from tools.libraries import read_library

HERE = Path(__file__).parent


def files(library):
    """Every game's document, oldest first."""
    finish(library.settle())
    return [library.file(game.id) for game in sorted(library.past.games(), key=OLDEST_FIRST)]


def lines(library):
    return ["".join(file.record.moves) for file in files(library)]


def on_disk(home):
    return lines(read_library(home))


def rows(home):
    with closing(sqlite3.connect(home / "quartet.db")) as connection:
        return connection.execute("SELECT * FROM documents").fetchall()


def old_texts(folder):
    """The files of a pinned folder, by name."""
    paths = (path for path in (HERE / folder).rglob("*") if path.is_file())
    return {path.relative_to(HERE / folder).as_posix(): path.read_text() for path in paths}


def text_of(library):
    """Its backup."""
    return finish(write_backup(library)).text


def bests(library):
    """As its backup gives them, by game, measure and whether they are assisted."""
    found = json.loads(text_of(library))["bests"]
    return {(best["game"], best["measure"], best["assisted"]): best["value"] for best in found}


def open_backup(library, text):
    return finish(merge(library, finish(backup.read(text.encode()))))


def run(monkeypatch, home, *argv):
    """The status of the `quartet` command, or the words that it ends with."""
    monkeypatch.setenv("QUARTET_HOME", str(home))
    with pytest.raises(SystemExit) as stop:
        main([str(word) for word in argv])
    return stop.value.code


def refuse(patch, *methods):
    """Make methods of `Database` fail, as on a broken disk."""

    def refusing(*_):
        raise OSError(errno.EIO, "Input/output error")

    for method in methods:
        patch.setattr(Database, method, refusing)


def fill_disk(patch, spare_pages=0):
    """Have SQLite itself refuse to let a database grow by more than that."""
    connect, limits = Database._connect, {}

    def limited(database, may_create):
        if connection := connect(database, may_create):
            (pages,) = connection.execute("PRAGMA page_count").fetchone()
            limit = limits.setdefault(database.path, pages + spare_pages)
            connection.execute(f"PRAGMA max_page_count = {limit if limits['on'] else 2**30}")
        return connection

    limits["on"] = True
    patch.setattr(Database, "_connect", limited)
    return lambda: limits.update(on=False)
