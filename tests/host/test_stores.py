"""The cases of `store_cases` on the desktop. tests/shipping/test_pyodide.py has IndexedDB's run."""

import sqlite3
from contextlib import closing

import pytest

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


def test_a_commit_waits_for_the_disk_and_leaves_one_whole_file(home):
    finish((store := Database(home)).put([Change("a", None, FIRST)]))
    (level,) = store._connection.execute("PRAGMA synchronous").fetchone()
    assert (level >= 2, [path.name for path in home.iterdir()]) == (True, ["quartet.db"])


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
