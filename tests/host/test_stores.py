"""The cases of `store_cases` on the desktop. tests/shipping/test_pyodide.py has IndexedDB's run."""

import sqlite3
from contextlib import closing

import pytest

from cart.host import database, rows
from cart.host.commits import Commit
from cart.host.database import Database
from cart.host.store import Busy, Change
from cart.rules.work import finish
from tests.host import store_cases
from tests.host.store_cases import FIRST
from tools.libraries import Memory


@pytest.mark.parametrize("case", store_cases.CASES)
@pytest.mark.parametrize("kind", ["SQLite", "SQLite, in the background", "memory"])
def test_a_store_does_what_it_must(home, kind, case):
    stores = [Memory()] * 2 if kind == "memory" else [Database(home), Database(home)]
    for store in stores:
        store.commits_in_background = "background" in kind
    finish(getattr(store_cases, case)(*stores))


def test_looking_makes_no_folder(home):
    assert (Database(home).get("a"), home.exists()) == (None, False)


def test_a_commit_is_forced_to_the_disk_on_macos_too(home, monkeypatch):
    settings = {}

    def commit(connection, in_background):
        for name in ("synchronous", "fullfsync"):
            (settings[name],) = connection.execute(f"PRAGMA {name}").fetchone()
        return Commit(connection, in_background)

    monkeypatch.setattr(database, "Commit", commit)
    finish(Database(home).put([Change("a", None, FIRST)]))
    assert settings["synchronous"] >= 2  # FULL
    assert settings["fullfsync"] == 1


@pytest.mark.parametrize("in_background", [False, True])
def test_between_uses_there_is_one_whole_file_and_it_is_closed(home, monkeypatch, in_background):
    """Windows would let no sync tool replace an open one, and no other window repair it."""
    opened, connect = [], rows.connect
    monkeypatch.setattr(rows, "connect", lambda path: opened.append(connect(path)) or opened[-1])
    store = Database(home)
    store.commits_in_background = in_background
    finish(store.put([Change("a", None, FIRST)]))
    assert store.get("a") == FIRST
    assert [path.name for path in home.iterdir()] == ["quartet.db"]
    assert opened
    for connection in opened:
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            connection.execute("SELECT 1")


@pytest.mark.parametrize("in_background", [False, True])
def test_a_commit_that_fails_is_told_and_undone(home, in_background):
    finish((store := Database(home)).put([Change("a", None, FIRST)]))
    store.commits_in_background = in_background
    with closing(sqlite3.connect(store.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM documents").fetchall()
        with pytest.raises(Busy):
            finish(store.put([Change("a", FIRST, None)]))
    assert store.get("a") == FIRST
