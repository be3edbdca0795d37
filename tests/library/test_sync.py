"""A data folder that a sync tool changes: files put back, replaced, and in conflict."""

import json
import shutil

import pytest

from cart.host.database import Database
from cart.rules.work import finish
from tests.library.stored import HERE, files, lines, on_disk, rows, run
from tests.playing import move_and_save
from tests.waits import await_save
from tools.libraries import play_carelessly, read_library

CONFLICTS = [
    "quartet.sync-conflict-20261225-120000-ABCDEFG.db",
    "quartet (conflicted copy 2026-12-25).db",
    "quartet-LAPTOP.db",
    "quartet.db.conflict1",
]


@pytest.fixture(params=["by renaming", "in place"])
def put_back(request, home):
    """Puts these bytes in the database's place, in either of the ways that sync tools do."""

    def put(data):
        path = home / ("quartet.db" if request.param == "in place" else "incoming")
        path.write_bytes(data)
        path.replace(home / "quartet.db")

    return put


def test_a_database_that_is_put_back_loses_no_move_and_no_setting(player, home, put_back):
    player.start("2048", 7, size=6)
    move_and_save(player, 5)
    player.library.close()
    older = (home / "quartet.db").read_bytes()
    move_and_save(player, 60)
    player.keys("M")
    player.library.close()
    put_back(older)
    player.host.store = Database(home)
    player.restart()
    player.press("2048")
    assert (len(player.game.moves), player.shell.settings.values["sound"]) == (65, False)
    assert list(player.shell.notices.waiting) == ["1 game is back from a snapshot."]
    assert [*map(len, on_disk(home))] == [65]


@pytest.mark.parametrize("then", ["History", "a move", "quitting"])
def test_a_database_that_is_replaced_while_quartet_runs_loses_no_game(player, home, put_back, then):
    for seed in range(5):
        player.start("2048", seed)
        move_and_save(player, 3 + seed)
        if seed == 1:
            older = (home / "quartet.db").read_bytes()
    put_back(older)
    if then == "History":
        player.to_menu()
        player.press("History")
        assert [len(player.library.record(game.id).moves) for game in player.scene.rows] == [
            7,
            6,
            5,
            4,
            3,
        ]
    elif then == "a move":
        move_and_save(player, 1)
        await_save(player)
    else:
        player.library.close()
    assert [*map(len, on_disk(home))] == [3, 4, 5, 6, 7 + (then == "a move")]
    assert not list(home.glob("snapshots/*replaced*"))


def test_another_devices_database_in_its_place_gives_the_games_of_both(home, tmp_path, put_back):
    play_carelessly(ours := read_library(home), "2048", 1, 5)
    ours.close()
    theirs = read_library(shutil.copytree(home, tmp_path / "other"))
    for library, choice in ((ours, 0), (theirs, -1)):
        session = finish(library.resume("2048"))
        session.play(session.game.legal_moves()[choice])
        library.close()
    expected = sorted(lines(ours) + lines(theirs))
    put_back((tmp_path / "other/quartet.db").read_bytes())
    assert sorted(on_disk(home)) == expected


@pytest.fixture
def conflict(home, tmp_path):
    """Two devices share two games. One deletes the first, and the other plays a third."""
    library = read_library(home)
    for seed in (1, 2):
        play_carelessly(library, "2048", seed, 3 + seed)
    library.close()
    play_carelessly(read_library(shutil.copytree(home, tmp_path / "other")), "2048", 3, 6)
    library.delete(library.past.history("2048")[0])
    library.close()
    return tmp_path / "other/quartet.db"


@pytest.mark.parametrize("name", CONFLICTS)
def test_a_conflict_copy_is_taken_in_once_and_brings_back_no_deleted_game(conflict, home, name):
    shutil.copy(conflict, home / name)
    assert [*map(len, lines(read_library(home, told := [])))] == [5, 6]
    assert told == [f"1 game is taken in from {name}"]
    before = rows(home)
    assert (len(read_library(home, told := []).past.games()), told, rows(home)) == (2, [], before)
    assert (home / name).read_bytes() == conflict.read_bytes()


def test_a_game_that_is_deleted_after_it_was_taken_in_stays_so(conflict, home):
    shutil.copy(conflict, home / CONFLICTS[0])
    (library := read_library(home)).delete(library.past.history("2048")[-1])
    library.close()
    (home / CONFLICTS[0]).touch()
    assert [*map(len, on_disk(home))] == [5]


def test_export_takes_in_a_conflict_copy_unasked(conflict, home, tmp_path, monkeypatch):
    shutil.copy(conflict, home / CONFLICTS[0])
    assert run(monkeypatch, home, "export", tmp_path / "backup.json") == 0
    games = json.loads((tmp_path / "backup.json").read_text())["games"]
    assert [game["seed"] for game in games] == [2, 3]


def test_a_conflict_copy_that_arrives_during_play_is_taken_in_at_the_menu(conflict, home, player):
    player.restart()
    player.press("2048")
    shutil.copy(conflict, home / CONFLICTS[0])
    player.to_menu()
    player.press("History")
    assert len(player.scene.rows) == 2


def test_a_conflict_copy_of_format_3_counts_as_it_did_there(home):
    play_carelessly(read_library(home), "2048", 1, 5)
    shutil.copy(HERE / "format3/quartet.db", home / CONFLICTS[0])
    expected = files(read_library(shutil.copytree(HERE / "format3", home.with_name("alone"))))
    assert [file for file in files(read_library(home)) if file in expected] == expected


def test_a_snapshot_of_a_newer_quartet_is_neither_read_nor_replaced(home):
    play_carelessly(library := read_library(home), "2048", 1, 5)
    library.close()
    (path,) = home.glob("snapshots/*")
    path.write_bytes(newer := (data := path.read_bytes())[:63] + b"\x05" + data[64:])
    play_carelessly(library := read_library(home), "2048", 2, 5)
    library.close()
    assert path.read_bytes() == newer
