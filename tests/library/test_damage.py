"""A damaged database, a newer one, a full disk and errors, met by the real cartridge."""

import json
import os
import random
import shutil
import sqlite3
import sys
import threading
import tracemalloc
from contextlib import closing

import pytest
import pyxel

from cart.host.database import SNAPSHOTS, Database
from cart.host.store import Change
from cart.play.result import SCORE
from cart.rules import Twenty48
from cart.rules.work import finish
from cart.scenes.error import ErrorScreen
from cart.scenes.menu import Menu
from tests.boards import wander
from tests.library.stored import fill_disk, lines, on_disk, refuse, rows, run
from tests.waits import await_save
from tools.libraries import play_carelessly, read_library
from tools.player import Player

PAGE_BYTES = 4096
ROOT, INDEX, LEAF = (page * PAGE_BYTES for page in (1, 2, 6))


def blotted(data, start, length=PAGE_BYTES):
    return data[:start] + random.Random(0).randbytes(length) + data[start + length :]


DAMAGE = {
    "empty": lambda data: b"",
    "not a database": lambda data: b"Dear diary" * 999,
    "cut short": lambda data: data[: len(data) // 2 + 99],
    "a bad header": lambda data: blotted(data, 0, 100),
    "a wild format": lambda data: data[:61] + b"\x10" + data[62:],
    "a bad schema": lambda data: data.replace(b"CREATE TABLE", b"CREATE \xffABLE"),
    "a renamed table": lambda data: data.replace(b"documents", b"dokuments"),
    "a bad root": lambda data: blotted(data, ROOT),
    "a bad index": lambda data: blotted(data, INDEX),
    "a bad page": lambda data: blotted(data, LEAF),
    "a changed move": lambda data: data.replace(b"L D R U", b"L D R D"),
    "a changed score": lambda data: data.replace(b'"score":1', b'"score":9'),
}


@pytest.fixture
def saved(player):
    """Twelve older games, and then one of four moves, left for the menu."""
    for seed in range(100, 112):
        play_carelessly(player.library, "2048", seed, 600, size=5)
    player.start("2048", 7, size=4)
    player.keys("LEFT DOWN RIGHT UP M")
    player.to_menu()
    player.library.close()  # As on quitting.
    return player


def reopen(player):
    player.restart()
    player.press("2048")
    return " ".join(player.shell.notices.waiting)


def spoil(path, damage):
    data = damage(path.read_bytes())
    path.write_bytes(data)
    return data


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_and_every_game_comes_back(saved, home, kind):
    before, bad = on_disk(home), spoil(home / "quartet.db", DAMAGE[kind])
    assert "damaged, and is set aside as quartet-damaged-1.db" in reopen(saved)
    assert saved.shell.settings.values["sound"] is False
    saved.keys("LEFT")
    await_save(saved)
    assert on_disk(home) == [*before[:-1], "LDRUL"]
    assert [path.read_bytes() for path in home.glob("*damaged*")] == [bad]


def test_a_database_that_has_gone_comes_back_from_its_snapshot(saved, home):
    (home / "quartet.db").unlink()
    assert ("13 games are back from a snapshot" in reopen(saved), saved.game.moves) == (
        True,
        list("LDRU"),
    )


@pytest.mark.parametrize("kind", ["a wild format", "a bad index", "a bad page"])
def test_what_can_be_read_is_taken_even_if_no_snapshot_has_it(saved, home, kind):
    before = on_disk(home)
    shutil.rmtree(home / "snapshots")
    spoil(home / "quartet.db", DAMAGE[kind])
    assert ("set aside" in reopen(saved), saved.game.moves) == (True, list("LDRU"))
    lost = set(before) - set(on_disk(home))
    assert 0 < len(lost) <= 3 if kind == "a bad page" else not lost


def test_a_repair_keeps_later_moves_and_does_not_bring_back_a_deleted_game(saved, home):
    reopen(saved)
    saved.keys("LEFT")
    saved.library.delete(saved.library.past.history("2048")[0])
    await_save(saved)
    expected = lines(saved.library)
    spoil(home / "quartet.db", DAMAGE["a bad index"])
    assert on_disk(home) == expected


def test_damage_during_play_loses_no_move_and_makes_no_second_game(saved, home):
    reopen(saved)
    saved.keys("LEFT")
    await_save(saved)
    expected = lines(saved.library)
    spoil(home / "quartet.db", DAMAGE["not a database"])
    saved.keys("DOWN")
    saved.until(lambda: saved.library.is_saved, most=80)
    assert on_disk(home) == [*expected[:-1], "LDRULD"]


def test_random_damage_never_gives_a_wrong_game_or_an_exception(saved, home, tmp_path):
    before, chance = on_disk(home), random.Random(1)
    for number in range(60):
        shutil.copytree(home, copy := tmp_path / str(number))
        data = bytearray((copy / "quartet.db").read_bytes())
        for _ in range(chance.choice((1, 3, 30))):  # Half are in the heads of pages.
            start = chance.randrange(len(data) // PAGE_BYTES) * PAGE_BYTES
            place = start + chance.randrange(chance.choice((40, PAGE_BYTES)))
            data[max(place, 100)] = chance.randrange(256)
        (copy / "quartet.db").write_bytes(data)
        assert on_disk(copy) == before, number


def test_an_export_after_damage_says_how_many_games_are_lost(saved, home, monkeypatch, capsys):
    shutil.rmtree(home / "snapshots")
    spoil(home / "quartet.db", DAMAGE["a bad page"])
    path = home.parent / "backup.json"
    assert run(monkeypatch, home, "export", path) == 1
    missing = 13 - len(json.loads(path.read_text())["games"])
    assert f"It lacks {missing} game" in capsys.readouterr().err


def test_there_is_a_snapshot_for_each_of_the_last_few_days_and_one_after_a_kill(saved, home):
    (latest,) = (home / "snapshots").iterdir()
    for day in range(1, 6):
        shutil.copy(latest, latest.with_name(f"quartet-2001-01-0{day}.db"))
    reopen(saved)
    saved.keys("LEFT")
    await_save(saved)
    reopen(saved)
    names = sorted(path.name for path in (home / "snapshots").iterdir())
    assert (len(names), names[0]) == (SNAPSHOTS, "quartet-2001-01-04.db")
    (home / "quartet.db").unlink()
    assert on_disk(home)[-1] == "LDRUL"


@pytest.mark.usefixtures("no_display")
@pytest.mark.parametrize("which", ["a snapshot", "a conflict copy", "a damaged one"])
def test_open_merges_a_database_file_and_leaves_it_as_it_is(
    saved, home, tmp_path, monkeypatch, which
):
    (path,) = home.glob("snapshots/*" if which == "a snapshot" else "quartet.db")
    path = shutil.copy(path, tmp_path / "quartet.sync-conflict-1")
    if which == "a damaged one":
        spoil(path, DAMAGE["a changed move"])
    play_carelessly(read_library(other := tmp_path / "other"), "snake", 1, 5)
    own, data = on_disk(other), path.read_bytes()
    assert run(monkeypatch, other, "open", path) == (which == "a damaged one")
    expected = [line for line in on_disk(home) if which != "a damaged one" or "LDRU" not in line]
    assert (sorted(on_disk(other)), path.read_bytes()) == (sorted(own + expected), data)


@pytest.mark.parametrize(
    ("pragma", "words"), [("application_id = 7", "not Quartet's"), ("user_version = 5", "newer")]
)
def test_a_database_that_is_not_for_this_quartet_is_refused(saved, home, tmp_path, pragma, words):
    with closing(
        sqlite3.connect(path := shutil.copy(home / "quartet.db", tmp_path / "a"))
    ) as other:
        other.execute(f"PRAGMA {pragma}")
    saved.drop(path)
    assert words in saved.shell.notices.waiting[-1]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_newer_format_is_left_as_it_is(saved, home, restarts):
    with closing(sqlite3.connect(home / "quartet.db")) as newer:
        newer.execute("PRAGMA user_version = 5")
    before = {path: path.read_bytes() for path in home.rglob("*.db")}
    saved.restart() if restarts else None
    saved.press("2048")
    saved.keys("LEFT DOWN RIGHT UP M")
    saved.library.close()
    assert "newer Quartet" in " ".join(saved.shell.notices.waiting)
    assert (bool(saved.game.moves), {p: p.read_bytes() for p in home.rglob("*.db")}) == (
        True,
        before,
    )


@pytest.mark.parametrize(
    ("part", "words", "moves"),
    [("body", "last legal move", "LD"), ("summary", "cannot be read, and is left", None)],
)
def test_a_document_that_makes_no_sense_is_told_of_and_left(saved, home, part, words, moves):
    key, store = saved.library.past.history("2048")[-1].id, saved.host.store
    old = store.get(key)
    new = old._replace(**{part: old.body.replace("L D R", "L D Q") if part == "body" else "{}"})
    finish(store.put([Change(key, old, new)]))
    assert words in reopen(saved)
    assert (moves in (None, "".join(saved.game.moves)), store.get(key)) == (True, new)


def test_a_full_disk_leaves_every_game_playable_and_saving_resumes(saved, home, monkeypatch):
    reopen(saved)
    before = on_disk(home)
    with monkeypatch.context() as patch:
        refuse(patch, "put")
        saved.keys("LEFT DOWN")
        score, variant = saved.game.score, saved.session.variant
        saved.keys("N")
        saved.keys("LEFT L")
        await_save(saved)
        assert (saved.game.moves, len(saved.shell.notices.waiting)) == (list("LDRULD"), 1)
        assert "Nothing is being saved: Input/output error" in saved.shell.notices.waiting[0]
    saved.until(lambda: saved.library.is_saved, most=60)
    assert "Saving works again." in saved.shell.notices.waiting
    assert on_disk(home) == [*before[:-1], "LDRULD", "L"]
    assert read_library(home).past.standings(variant).best(SCORE, False).value == score


def test_when_sqlite_finds_the_disk_full_nothing_that_is_stored_gives_way(saved, home, monkeypatch):
    before, make_room = on_disk(home), fill_disk(monkeypatch)
    for seed in range(20):
        play_carelessly(saved.library, "2048", seed + 20, 600, size=5)
    assert "Nothing is being saved: database or disk is full" in saved.shell.notices.waiting[-1]
    assert set(before) <= set(on_disk(home))
    make_room()
    await_save(saved)
    assert len(on_disk(home)) == len(before) + 20


def test_a_folder_that_cannot_be_made_keeps_the_game_until_it_can(tmp_path):
    (tmp_path / "file").touch()
    player = Player(home := tmp_path / "file" / "home")
    player.start("2048", 7)
    player.keys("LEFT")
    player.to_menu()
    player.press("2048")
    assert player.game.moves == ["L"]
    assert "Nothing is being saved" in player.shell.notices.waiting[0]
    (tmp_path / "file").unlink()
    player.until(lambda: player.library.is_saved, most=60)
    assert on_disk(home) == ["L"]


def test_with_no_access_the_first_message_is_that_nothing_is_saved(home):
    (home / "quartet.db").mkdir(parents=True)  # Which nobody can open, not even root.
    assert [words[:22] for words in Player(home).shell.notices.waiting] == [
        "Nothing is being saved"
    ]


@pytest.mark.parametrize(("frames", "told"), [(70, []), (400, ["Nothin", "Saving"])])
def test_a_database_that_another_program_holds_is_tried_again_quietly(saved, home, frames, told):
    reopen(saved)
    post, messages = saved.shell.notices.post, []
    saved.shell.notices.post = lambda words: (messages.append(words[:6]), post(words))
    with closing(sqlite3.connect(home / "quartet.db")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        saved.keys("LEFT")
        saved.wait(frames)
    await_save(saved)
    assert (messages, on_disk(home)[-1]) == (told, "LDRUL")


def test_an_idle_screen_neither_writes_nor_thinks(saved, home, monkeypatch):
    for title in ("2048", "Snake", "15-puzzle", "Gomoku", "History"):
        saved.press(title)
        saved.wait(90)
        before = rows(home)
        with monkeypatch.context() as patch:
            patch.setattr(saved.shell.budget, "spend", lambda *_: pytest.fail("it thought"))
            saved.wait(120)
        assert rows(home) == before
        saved.to_menu()


def crashed(home):
    player = Player(home, guarded=True)
    player.start("2048", 7)
    player.table.view.draw = lambda _overlay: 1 / 0
    player.keys("LEFT")
    return player


def test_an_unexpected_exception_saves_reports_and_says_where(home):
    player = crashed(home)
    (report,) = home.glob("crash-*.txt")
    assert (type(player.scene), str(report) in player.scene._words) == (ErrorScreen, True)
    assert "ZeroDivisionError" in report.read_text()
    assert (player.scene._words.startswith("Your games are saved."), on_disk(home)) == (True, ["L"])
    player.keys("RETURN RETURN")
    player.settle()
    assert player.game.moves == ["L"]


def test_from_a_game_dropped_on_the_error_screen_menu_leads_to_the_menu(home):
    player = crashed(home)
    player.open(wander(Twenty48(), 5))
    player.press("Pause", "Menu")
    assert isinstance(player.scene, Menu)


@pytest.mark.parametrize("fault", [OSError(28, "No space left"), ZeroDivisionError()])
def test_the_error_screen_does_not_claim_a_save_that_failed(home, monkeypatch, fault):
    put = Database.put

    def refuse_the_game(store, changes):
        if any(change.new and '"begun"' in change.new.summary for change in changes):
            raise fault
        return put(store, changes)

    monkeypatch.setattr(Database, "put", refuse_the_game)
    assert crashed(home).scene._words.startswith("Your last moves may not be saved. A report is in")


def test_a_long_game_loads_behind_a_bar_and_keeps_the_keys_pressed_meanwhile(player):
    game = Twenty48(seed=1, size=8)
    while len(game.moves) < 9000:
        game.push(game.legal_moves()[len(game.moves) % 2])
    player.open(game)
    player.library.close()
    player.restart()
    player.keys("RETURN")
    assert player.scene.title == "Loading"
    player.keys("Z")
    player.settle()
    assert (player.session.moves, player.session.ply) == (game.moves, 8999)


def test_a_start_waits_for_another_programs_save(saved, home, monkeypatch):
    path = home.parent / "backup.json"
    with closing(sqlite3.connect(home / "quartet.db", check_same_thread=False)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        (release := threading.Timer(0.3, holder.rollback)).start()
        assert run(monkeypatch, home, "export", path) == 0
        release.join()
    written = json.loads(path.read_text())
    assert (len(written["games"]), written["settings"]["sound"]) == (13, False)


def test_settings_that_could_not_be_read_at_the_start_are_read_later(saved, home, monkeypatch):
    with monkeypatch.context() as patch:
        refuse(patch, "get")
        saved.restart()
    saved.press("History", "Back")
    saved.until(lambda: not saved.library.loader.is_reading)
    assert saved.shell.settings.values["sound"] is False


def test_an_export_that_cannot_count_what_is_lost_fails_too(saved, home, monkeypatch, capsys):
    shutil.rmtree(home / "snapshots")
    spoil(home / "quartet.db", lambda data: blotted(blotted(data, INDEX), LEAF))
    assert run(monkeypatch, home, "export", home.parent / "backup.json") == 1
    assert "It may lack games" in capsys.readouterr().err


def test_a_repair_takes_the_later_of_two_histories(saved, home, tmp_path):
    """The snapshot has had more saves than the file that took the database's place."""
    older = (home / "quartet.db").read_bytes()
    for _ in range(4):
        saved.keys("M")
        saved.library.close()
    saved.library.note(game_id := saved.library.past.history("2048")[-1].id, favourite=True)
    saved.library.close()
    shutil.copytree(home / "snapshots", tmp_path / "snapshots")
    spoil(home / "quartet.db", lambda _: older)
    reopen(saved)
    saved.keys("LEFT")
    await_save(saved)
    shutil.copytree(tmp_path / "snapshots", home / "snapshots", dirs_exist_ok=True)
    spoil(home / "quartet.db", DAMAGE["a bad index"])
    assert read_library(home).past.summary(game_id).length == 5


def test_a_repair_with_no_room_plays_on_from_memory_and_is_done_once_there_is(
    saved, home, monkeypatch
):
    before, bad = on_disk(home), spoil(home / "quartet.db", DAMAGE["a bad header"])
    with monkeypatch.context() as patch:
        patch.setattr(Database, "put", lambda _, changes: iter(()) if not changes else refuse_all())
        assert "Nothing is being saved" in reopen(saved)
        assert saved.game.moves == list("LDRU")
    assert (on_disk(home), (home / "quartet-damaged-1.db").read_bytes()) == (before, bad)


def refuse_all():
    raise OSError(28, "No space left on device")


def test_a_repair_shows_its_progress_on_the_menu(saved, home):
    spoil(home / "quartet.db", DAMAGE["a bad index"])
    saved.steps_a_frame, shares = 4, []
    saved.restart()
    saved.until(lambda: saved.library.loader.is_restoring)
    saved.until(lambda: shares.append(saved.library.loader.share) or saved.library.loader.is_read)
    assert shares == sorted(shares)
    assert len(set(shares)) > 5


def test_while_a_game_is_unsaved_a_mark_stays_and_quit_asks(saved, home, monkeypatch):
    quits, marks = [], []
    monkeypatch.setattr(pyxel, "quit", lambda: quits.append(on_disk(home)[-1]))
    monkeypatch.setattr("cart.app.draw_unsaved_mark", lambda: marks.append(1))
    reopen(saved)
    with monkeypatch.context() as patch:
        refuse(patch, "put")
        saved.keys("LEFT")
        await_save(saved)
        saved.until(lambda: not saved.shell.notices.waiting)
        marks.clear()
        saved.wait(5)
        saved.to_menu()
        saved.press("Quit")
        assert (saved.scene.title, quits, len(marks) > 5) == ("Quit unsaved?", [], True)
        saved.press("Cancel")
    await_save(saved)
    marks.clear()
    saved.press("Quit")
    assert (quits, marks) == (["LDRUL"], [])


def test_a_database_that_was_read_only_at_the_start_is_saved_once_it_is_not(
    saved, home, monkeypatch
):
    saved.host.store.snapshot()  # Which closes the file.
    with monkeypatch.context() as patch:  # Root could write any file.
        connect = sqlite3.connect
        patch.setattr(
            sqlite3,
            "connect",
            lambda path, **how: connect(f"{path.as_uri()}?mode=ro", uri=True, **how),
        )
        reopen(saved)
        saved.keys("LEFT")
        await_save(saved)
        assert "readonly database" in saved.shell.notices.waiting[0]
    saved.until(lambda: saved.library.is_saved, most=80)
    assert on_disk(home)[-1] == "LDRUL"


def test_a_database_that_is_locked_at_the_start_keeps_the_chosen_colour(saved, home, monkeypatch):
    monkeypatch.setattr("cart.host.database.READING_PATIENCE_MS", 10)
    saved.shell.settings.values["gomoku.side"] = "white"
    saved.library.close()
    with closing(sqlite3.connect(home / "quartet.db")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        saved.restart()
        saved.press("Gomoku")
        saved.wait(80)
    saved.wait(80)
    saved.restart()
    saved.press("Gomoku")
    saved.wait(80)
    assert read_library(home).settings.values["gomoku.side"] == "white"


def test_another_programs_huge_database_is_refused_without_being_read(player, tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "photos.db")) as other:
        other.execute("CREATE TABLE photos (name)")
    os.truncate(path, 3 << 30)
    tracemalloc.start()
    player.drop(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "not Quartet's" in player.shell.notices.waiting[0]
    assert peak < 50 << 20


def test_a_second_window_does_not_hinder_a_repair(saved, home):
    second = Player(home)
    second.press("2048")
    games = on_disk(home)
    spoil(home / "quartet.db", DAMAGE["a bad root"])
    assert "set aside as quartet-damaged-1.db" in reopen(saved)
    assert on_disk(home) == games


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows cannot rename an open file")
def test_a_repair_that_an_open_file_hinders_says_what_to_close_and_makes_one_copy(saved, home):
    games = on_disk(home)
    spoil(home / "quartet.db", DAMAGE["a bad root"])
    with (home / "quartet.db").open("rb"):  # As a window of an earlier release holds it.
        assert "close any other Quartet window" in reopen(saved)
        for _ in range(3):
            saved.keys("LEFT DOWN")
            saved.seconds += 31
            saved.wait(5)
    saved.seconds += 31
    saved.until(lambda: saved.library.is_saved)
    assert [path.name for path in home.glob("quartet-*")] == ["quartet-damaged-1.db"]
    assert set(games) < set(on_disk(home))
