import errno
import json

import pytest

from cart.host.folder import Folder
from cart.rules import Twenty48, loads
from cart.saves.shelf import SPARE_STEPS
from cart.scenes.crash import Crash
from tools.player import Player

SAVE = "2048-4-fours.json"


def edited(**changes):
    return lambda data: json.dumps(json.loads(data) | changes).encode()


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:50],
    "not text": lambda data: b"\x80\x81" + data,
    "wrong types": edited(moves=7),
    "wrong play": edited(play={"assisted": "yes", "frames": []}),
    "another game": edited(game="snake", options={}),
    "an illegal move": edited(moves="L D Q U"),
}


@pytest.fixture
def saved(player):
    """A game of four moves, and a puzzle, left for the menu."""
    player.press("15-puzzle")
    player.keys("UP DOWN")
    player.open(Twenty48(seed=7))
    player.keys("LEFT DOWN RIGHT UP")
    player.shell.home()
    player.shell.save()  # As on quitting.
    return player


def reopen(player):
    player.restart()
    player.press("2048")
    return " ".join(player.shell.notices.waiting)


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_goes_on(saved, home, kind):
    others = {
        path: path.read_bytes() for path in home.iterdir() if path.name[:4] in ("fift", "resu")
    }
    (home / SAVE).write_bytes(bad := DAMAGE[kind]((home / SAVE).read_bytes()))
    told = reopen(saved)
    assert ("set aside" in told, "last good copy" in told, saved.game.moves) == (
        True,
        True,
        list("LDRU"),
    )
    saved.keys("LEFT")
    saved.wait(40)
    assert (home / f"{SAVE}.damaged-1").read_bytes() == bad
    assert {path: path.read_bytes() for path in others} == others


def test_with_both_copies_damaged_it_goes_on_from_the_last_legal_move(saved, home):
    for name in (SAVE, f"{SAVE}.bak"):
        (home / name).write_bytes(DAMAGE["an illegal move"]((home / name).read_bytes()))
    assert "last legal move" in reopen(saved)
    assert (saved.game.moves, len(list(home.glob("*.damaged-1")))) == (["L", "D"], 2)


@pytest.mark.parametrize("name", ["settings.json", "results-" + SAVE])
def test_damaged_settings_and_results_come_back_from_their_spares(saved, home, name):
    saved.keys("M")
    saved.wait(40 + SPARE_STEPS)
    (home / name).write_text("{")
    assert "set aside" in reopen(saved)
    assert (saved.shell.settings.values["sound"], saved.scene.session.best) == (
        False,
        saved.game.score,
    )


@pytest.mark.parametrize("name", [SAVE, "settings.json", "results-" + SAVE])
def test_a_newer_format_is_left_as_it_is(saved, home, name):
    (home / name).write_text(newer := '{"format": 2}')
    assert "newer Quartet" in reopen(saved)
    saved.keys("LEFT DOWN RIGHT UP M N")
    saved.wait(40)
    assert (home / name).read_text() == newer


def test_a_save_that_an_editor_saved_again_is_the_same_game(saved, home):
    (home / SAVE).write_text(json.dumps(json.loads((home / SAVE).read_text()), indent=1), "utf-16")
    assert (reopen(saved), saved.game.moves) == ("", list("LDRU"))


def test_a_full_disk_leaves_the_game_playable_and_saving_resumes(saved, home, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    reopen(saved)
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.write_bytes", full)
        saved.keys("LEFT DOWN")
        score = saved.game.score
        saved.keys("N")
        assert "Nothing is being saved: No space left" in saved.shell.notices.waiting[0]
    saved.wait(40)
    assert "Saving works again." in saved.shell.notices.waiting
    assert loads((home / "2048-4-fours-previous.json").read_text()).moves == list("LDRULD")
    saved.restart()
    assert saved.shell.results.tally("2048-4-fours").find("score", False).value == score


def test_a_folder_that_cannot_be_made_keeps_the_game_until_it_can(tmp_path):
    (tmp_path / "file").touch()
    player = Player(home := tmp_path / "file" / "home")
    player.open(Twenty48(seed=7))
    player.keys("LEFT")
    player.shell.home()
    player.press("2048")
    assert (player.game.moves, "Nothing is being saved" in player.shell.notices.waiting[0]) == (
        ["L"],
        True,
    )
    (tmp_path / "file").unlink()
    player.wait(40)
    assert loads((home / SAVE).read_text()).moves == ["L"]


def test_an_idle_screen_neither_writes_nor_thinks(saved, monkeypatch):
    for title in ("2048", "Snake", "15-puzzle", "Gomoku"):
        saved.press(title)
        saved.wait(60 + SPARE_STEPS)
        with monkeypatch.context() as patch:
            patch.setattr(Folder, "write", lambda *_: pytest.fail("it wrote"))
            patch.setattr(saved.shell.budget, "spend", lambda *_: pytest.fail("it thought"))
            saved.wait(120)
        saved.shell.home()


def test_in_play_no_frame_writes_twice_and_the_spare_keeps_up(saved, home, monkeypatch):
    reopen(saved)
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
    assert loads((home / f"{SAVE}.bak").read_text()).moves == list("LDR")


def test_an_unexpected_exception_saves_reports_and_says_where(home):
    player = Player(home, guarded=True)
    player.open(Twenty48(seed=7))
    player.scene.view.draw = lambda: 1 / 0
    player.keys("LEFT")
    (report,) = home.glob("crash-*.txt")
    assert (type(player.scene), str(report) in player.scene._words) == (Crash, True)
    assert "ZeroDivisionError" in report.read_text()
    assert player.scene._words.startswith("Your games are saved.")
    player.keys("RETURN RETURN")
    assert player.game.moves == ["L"]


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left"), ZeroDivisionError()])
def test_the_error_screen_does_not_claim_a_save_that_failed(home, monkeypatch, fault):
    player = Player(home, guarded=True)
    player.open(Twenty48(seed=7))
    write = Folder.write

    def refuse_the_game(folder, name, text):
        if name == SAVE:
            raise fault
        write(folder, name, text)

    monkeypatch.setattr(Folder, "write", refuse_the_game)
    player.scene.view.draw = lambda: 1 / 0
    player.keys("LEFT")
    assert player.scene._words.startswith("Your last moves may not be saved. A report is in")


def test_a_long_game_loads_behind_a_bar_and_keeps_the_keys_pressed_meanwhile(saved):
    game = Twenty48(seed=1, size=8)
    while len(game.moves) < 4000:
        game.push(game.legal_moves()[len(game.moves) % 2])
    saved.open(game)
    reopen(saved)
    assert saved.scene.title == "Loading"
    saved.keys("Z")
    saved.until(lambda: hasattr(saved.scene, "session"))
    assert len(saved.game.moves) == 3999
