"""Damaged files, newer formats, full disks and errors, met by the real cartridge."""

import errno
import json
import os
import shutil

import pytest

from cart.host.folder import Folder
from cart.library.shelf import SPARE_STEPS
from cart.play.result import SCORE
from cart.rules import Twenty48
from cart.rules.work import finish
from cart.scenes.crash import Crash
from cart.scenes.menu import Menu
from tests.boards import wander
from tests.library.stored import name_of, on_disk, refuse
from tools.libraries import Memory, play_carelessly, read_library
from tools.player import Player

NEWER = '{"format": 3}'


def edited(**changes):
    return lambda data: json.dumps(json.loads(data) | changes).encode()


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:50],
    "not text": lambda data: b"\x80\x81" + data,
    "wrong types": edited(moves=7),
    "wrong notes": edited(notes={"assisted": "yes"}),
    "another game": edited(game="fifteen"),
    "bad packing": edited(packed=["eJzzBQAATgBO"[:-2]]),
    "a huge count": lambda data: data.replace(b'"score":', b'"score":' + b"9" * 4200),
    "an illegal move": edited(moves="L D Q U"),
}


@pytest.fixture
def saved(player):
    """A game of four moves, and a puzzle, left for the menu."""
    player.press("15-puzzle")
    player.keys("UP DOWN")
    player.start("2048", 7)
    player.keys("LEFT DOWN RIGHT UP")
    player.file = name_of(player)
    player.to_menu()
    player.library.close()  # As on quitting.
    return player


def reopen(player):
    player.restart()
    player.press("2048")
    return " ".join(player.shell.notices.waiting)


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_game_is_set_aside_and_the_last_good_copy_goes_on(saved, home, kind):
    path = home / saved.file
    others = {p: p.read_bytes() for p in path.parent.iterdir() if not p.name.startswith(path.name)}
    path.write_bytes(bad := DAMAGE[kind](path.read_bytes()))
    told = reopen(saved)
    assert ("set aside" in told, "last good copy" in told) == (True, True)
    saved.keys("LEFT")
    saved.wait(40)
    assert (home / f"{saved.file}.damaged-1").read_bytes() == bad
    assert ({path: path.read_bytes() for path in others}, on_disk(home)[-1]) == (others, "LDRUL")


def test_with_both_copies_damaged_it_goes_on_from_the_last_legal_move(saved, home):
    for name in (saved.file, f"{saved.file}.bak"):
        (home / name).write_bytes(DAMAGE["an illegal move"]((home / name).read_bytes()))
    assert "last legal move" in reopen(saved)
    assert (saved.game.moves, len(list(home.glob("games/*.damaged-1")))) == (["L", "D"], 2)


def test_a_game_that_is_ruined_loses_its_moves_and_the_others_stay(saved, home):
    for name in (saved.file, f"{saved.file}.bak"):
        (home / name).write_text("{")
    assert "set aside" in reopen(saved)
    saved.to_menu()
    saved.wait(3)
    games = {game.variant.game: game.has_moves for game in saved.library.games()}
    assert games == {"fifteen": True, "2048": False}


@pytest.mark.parametrize("name", ["settings.json", "ledger.json", "continue-2048.json"])
def test_the_small_documents_come_back_from_their_second_copies(saved, home, name):
    saved.keys("M")
    saved.library.keep_for_good(game_id := saved.file[6:-5], keep=True)
    saved.wait(40 + SPARE_STEPS)
    (home / name).write_text("{")
    assert "set aside" in reopen(saved)
    assert (saved.shell.settings.values["sound"], saved.library.ledger.facts.kept) == (
        False,
        {game_id},
    )
    assert saved.game.moves == list("LDRU")


@pytest.mark.parametrize("name", ["game", "settings.json", "ledger.json", "continue-2048.json"])
def test_a_newer_format_is_left_as_it_is(saved, home, name):
    (path := home / (saved.file if name == "game" else name)).write_text(NEWER)
    assert "newer Quartet" in reopen(saved)
    saved.keys("LEFT DOWN RIGHT UP M")
    saved.library.reset_bests(saved.session.variant)
    played = "".join(saved.game.moves)
    saved.keys("N")
    saved.library.close()
    assert (path.read_text(), on_disk(home)[-1]) == (NEWER, played)


@pytest.mark.parametrize("damage", ["lost", "", "{", '{"format": 2, "summaries": "AAAA"}', NEWER])
def test_a_lost_or_damaged_index_is_rebuilt_from_the_games(saved, home, damage, monkeypatch):
    before, told = set(map(repr, saved.library.games())), []
    for page in (home / "index").iterdir():
        page.write_text(damage)
    if damage == "lost":
        shutil.rmtree(home / "index")
    (library := read_library(Folder(home), told)).close()
    assert (set(map(repr, library.games())), len(before), told) == (before, 2, [])
    if damage == NEWER:
        assert {page.read_text() for page in (home / "index").iterdir()} == {NEWER}
    else:
        refuse(monkeypatch, "read", lambda name: name.startswith("games/"))
        assert set(map(repr, read_library(Folder(home), told).games())) == before


def test_after_a_kill_history_has_the_game_as_it_was_saved_not_as_it_was_indexed(saved):
    reopen(saved)
    saved.keys("LEFT DOWN")
    saved.wait(40)
    result = saved.session.result
    saved.restart()
    saved.press("History")
    assert (saved.scene.games[0].result, result.measures["moves"]) == (result, 6)


def test_a_save_that_an_editor_saved_again_is_the_same_game(saved, home):
    path = home / saved.file
    path.write_text(json.dumps(json.loads(path.read_text()), indent=1), "utf-16")
    assert (reopen(saved), saved.game.moves) == ("", list("LDRU"))


def test_a_full_disk_leaves_every_game_playable_and_saving_resumes(saved, home, monkeypatch):
    reopen(saved)
    with monkeypatch.context() as patch:
        refuse(patch, "write", bool, errno.ENOSPC)
        saved.keys("LEFT DOWN")
        score = saved.game.score
        saved.start("2048", 8)
        saved.keys("LEFT L")
        saved.settle()
        assert (saved.game.moves, len(saved.shell.notices.waiting)) == (list("LDRULD"), 1)
        assert "Nothing is being saved: No space left" in saved.shell.notices.waiting[0]
    saved.wait(60)
    assert "Saving works again." in saved.shell.notices.waiting
    assert on_disk(home)[1:] == ["LDRULD", "L"]
    variant = saved.session.variant
    assert read_library(Folder(home)).standings(variant).best(SCORE, False).value == score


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
    player.wait(60)
    assert on_disk(home) == ["L"]


@pytest.mark.parametrize(("frames", "told"), [(70, []), (400, ["Nothin", "Saving"])])
def test_a_file_that_another_program_holds_is_tried_again_quietly(
    saved, home, monkeypatch, frames, told
):
    def held(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    reopen(saved)
    saved.library.shelf.tell = (messages := []).append
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", held)
        saved.keys("LEFT")
        saved.wait(frames)
    saved.wait(40)
    assert ([words[:6] for words in messages], on_disk(home)[-1]) == (told, "LDRUL")


def test_an_idle_screen_neither_writes_nor_thinks(saved, monkeypatch):
    for title in ("2048", "Snake", "15-puzzle", "Gomoku", "History"):
        saved.press(title)
        saved.wait(60 + SPARE_STEPS)
        with monkeypatch.context() as patch:
            patch.setattr(Folder, "write", lambda *_: pytest.fail("it wrote"))
            patch.setattr(saved.shell.budget, "spend", lambda *_: pytest.fail("it thought"))
            saved.wait(120)
        saved.to_menu()


def test_in_play_no_frame_writes_twice_and_the_spare_keeps_up(saved, home, monkeypatch):
    reopen(saved)
    saved.keys("Z Y")
    saved.wait(40 + SPARE_STEPS)
    write, moments = Folder.write, []
    monkeypatch.setattr(
        Folder, "write", lambda *args: (moments.append(saved.seconds), write(*args))
    )
    for key in ("Z", "Y") * 10:
        saved.keys(key)
        saved.wait(20)
    saved.keys("Z")
    saved.wait(40 + SPARE_STEPS)
    assert len(moments) == len(set(moments)) > 14
    assert json.loads((home / f"{saved.file}.bak").read_text())["cursor"] == 3


def crashed(home):
    player = Player(home, guarded=True)
    player.start("2048", 7)
    player.scene.view.draw = lambda: 1 / 0
    player.keys("LEFT")
    return player


def test_an_unexpected_exception_saves_reports_and_says_where(home):
    player = crashed(home)
    (report,) = home.glob("crash-*.txt")
    assert (type(player.scene), str(report) in player.scene._words) == (Crash, True)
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


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left"), ZeroDivisionError()])
def test_the_error_screen_does_not_claim_a_save_that_failed(home, monkeypatch, fault):
    write = Folder.write

    def refuse_the_game(folder, name, text):
        if name.startswith("games/"):
            raise fault
        write(folder, name, text)

    monkeypatch.setattr(Folder, "write", refuse_the_game)
    assert crashed(home).scene._words.startswith("Your last moves may not be saved. A report is in")


def test_a_long_game_loads_behind_a_bar_and_keeps_the_keys_pressed_meanwhile(saved):
    game = Twenty48(seed=1, size=8)
    while len(game.moves) < 9000:
        game.push(game.legal_moves()[len(game.moves) % 2])
    saved.open(game)
    saved.library.close()
    saved.restart()
    saved.keys("RETURN")
    assert saved.scene.title == "Loading"
    saved.keys("Z")
    saved.settle()
    assert (saved.session.moves, saved.session.ply) == (game.moves, 8999)


def test_a_game_with_no_good_copy_keeps_its_summary_and_its_best():
    session = play_carelessly(read_library(storage := Memory()), "2048", 7, 999)
    library = read_library(storage)
    (game,) = library.games()
    storage.remove(f"games/{game.id}.json.bak")
    storage.write(f"games/{game.id}.json", "{")
    assert finish(library.open(game.id)) is None
    library.close()
    best = read_library(storage).standings(game.variant).best(SCORE, False)
    assert (best.value, best.game.has_moves) == (session.game.score, False)
