"""A write that meets something on the disk which this window has not seen."""

import errno
import json

import pytest
from PIL import Image

from cart.host.folder import Folder
from cart.rules import Fifteen, Twenty48, loads
from cart.saves.shelf import SPARE_STEPS
from tests.boards import wander
from tools.player import Player

SAVE, PREVIOUS = "2048-4-fours.json", "2048-4-fours-previous.json"


def lengths(home, names=(SAVE, PREVIOUS)):
    return [len(loads((home / name).read_text()).moves) for name in names]


def move(player, times=1):
    for _ in range(times):
        player.scene.view.attempt(player.game.legal_moves()[0])
    player.wait(40)


def refuse(patch, method, when):
    """Make `Folder.read` or `Folder.write` fail for the names that `when` picks."""
    real = getattr(Folder, method)

    def refusing(folder, name, *text):
        if when(name):
            raise OSError(errno.EIO, "Input/output error")
        return real(folder, name, *text)

    patch.setattr(Folder, method, refusing)


def exchange(player):
    player.press("Pause")
    player.press("Previous")


@pytest.fixture
def two_games(player):
    """Nine moves on screen, and twenty under Previous, with the sound off."""
    for count in (20, 9):
        player.open(wander(Twenty48(seed=count), count))
    player.keys("M")
    player.shell.save()
    return player


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("how", ["unplugged", "unreadable"])
@pytest.mark.parametrize(("moves", "expected"), [(0, [9, 20]), (2, [2, 9])])
def test_a_folder_that_comes_back_keeps_its_game_and_settings(
    two_games, home, tmp_path_factory, monkeypatch, how, restarts, moves, expected
):
    away = tmp_path_factory.mktemp("drive") / "away"
    with monkeypatch.context() as patch:
        if how == "unplugged":
            home.rename(away)
            home.symlink_to(away.parent / "nowhere")
        else:
            refuse(patch, "read", bool)
        two_games.restart() if restarts else two_games.shell.home()
        two_games.press("2048")
        move(two_games, moves)
        assert "Nothing is being saved" in " ".join(two_games.shell.notices.waiting)
    if how == "unplugged":
        home.unlink()
        away.rename(home)
    two_games.wait(40)
    assert (lengths(home), list(home.glob("*damaged*"))) == (expected, [])
    assert json.loads((home / "settings.json").read_text())["sound"] is False


@pytest.mark.parametrize("how", ["damage", "a read error"])
def test_trouble_during_play_leaves_the_previous_game_alone(two_games, home, monkeypatch, how):
    two_games.wait(SPARE_STEPS)
    move(two_games)
    move(two_games)  # The second copy now lags behind.
    with monkeypatch.context() as patch:
        if how == "damage":
            (home / SAVE).write_text('{"for')
        else:
            refuse(patch, "read", SAVE.__eq__)
        move(two_games)
    two_games.wait(40)
    assert (lengths(home), len(list(home.glob("*damaged*")))) == ([12, 20], how == "damage")


def test_a_second_window_on_the_same_game_keeps_the_first_ones_as_previous(two_games, home):
    other = Player(home)
    other.press("2048")
    ways = two_games.game.legal_moves()[:2]
    for window, way in zip((two_games, other), ways):
        window.scene.view.attempt(way)
        window.wait(40)
    assert [loads((home / name).read_text()).moves[-1] for name in (PREVIOUS, SAVE)] == ways
    assert "Another game was saved here" in other.shell.notices.waiting[0]


def test_closing_an_idle_window_does_not_set_the_game_back(player, home):
    for count in (20, 9):
        player.open(wander(Fifteen(seed=count), count))
    move(player)
    other = Player(home)
    other.press("15-puzzle")
    move(other, 5)
    player.wait(5)  # Its clock runs.
    player.shell.save()
    assert lengths(home, ("fifteen-4.json", "fifteen-4-previous.json")) == [15, 20]


def test_new_game_says_whose_game_it_kept(two_games, home):
    other = Player(home)
    other.press("2048")
    other.keys("N")
    move(other, 3)
    two_games.keys("N")
    assert lengths(home) == [0, 3]
    assert two_games.shell.notices.waiting[-1].startswith("The other window's game is under")


def test_beside_a_newer_save_the_previous_game_is_not_written_over(two_games, home):
    (home / SAVE).write_text('{"format": 2}')
    before = (home / PREVIOUS).read_text()
    two_games.restart()
    two_games.press("2048")
    exchange(two_games)
    two_games.shell.save()
    assert (len(two_games.game.moves), (home / PREVIOUS).read_text()) == (20, before)


@pytest.mark.parametrize("mends", [False, True])
def test_an_exchange_with_room_for_one_file_loses_neither_game(two_games, monkeypatch, mends):
    with monkeypatch.context() as patch:
        refuse(patch, "write", SAVE.__eq__)
        exchange(two_games)
        move(two_games)
    if mends:
        move(two_games)
    two_games.restart()
    two_games.press("2048")
    first = len(two_games.game.moves)
    exchange(two_games)
    assert (first, len(two_games.game.moves)) == (21 + mends, 9)


@pytest.mark.parametrize("text", ['{"format": 2}', '{"format": 1, "pal'])
def test_a_new_picture_does_not_overwrite_a_newer_or_damaged_one(player, home, tmp_path, text):
    home.mkdir(exist_ok=True)
    (home / "picture.json").write_text(text)
    Image.new("RGB", (300, 300), "red").save(tmp_path / "red.png")
    player.drop(tmp_path / "red.png")
    player.shell.save()
    assert text in [path.read_text() for path in home.glob("picture.json*")]
    assert player.shell.settings.picture()


def test_a_second_copy_that_comes_back_is_not_lost_to_a_blank_game(two_games, home, monkeypatch):
    (home / SAVE).write_text("{")
    with monkeypatch.context() as patch:
        refuse(patch, "read", bool)
        two_games.restart()
        two_games.press("2048")
    two_games.shell.save()
    two_games.restart()
    two_games.press("2048")
    assert len(two_games.game.moves) == 9


@pytest.mark.parametrize("hinted", [None, "here", "there"])
def test_a_glance_from_another_window_costs_nothing_and_hides_no_hint(player, home, hinted):
    for count in (20, 9):
        player.open(wander(Fifteen(seed=count), count))
    move(player)
    other = Player(home)
    other.press("15-puzzle")
    other.scene.session.notes["frames"] += 1
    for window, name in ((other, "there"), (player, "here")):
        window.scene.session.notes["frames"] += 1
        if hinted == name:
            window.scene.session.assist()
        window.shell.save()
    assert lengths(home, ("fifteen-4.json", "fifteen-4-previous.json")) == [10, 20]
    notes = json.loads((home / "fifteen-4.json").read_text())["play"]
    assert notes.get("assisted", False) == bool(hinted)


def test_an_unreadable_previous_game_is_set_aside_and_stops_no_save(two_games, home, monkeypatch):
    before = (home / PREVIOUS).read_text()
    with monkeypatch.context() as patch:
        refuse(patch, "read", PREVIOUS.__eq__)
        two_games.keys("N")
        move(two_games, 5)
    assert (lengths(home), (home / f"{PREVIOUS}.damaged-1").read_text()) == ([5, 9], before)


def test_an_unreadable_file_is_named_once_and_is_no_failure_to_save(two_games, monkeypatch):
    told = []
    two_games.shell.shelf.tell = told.append
    refuse(monkeypatch, "read", lambda name: name.startswith("results-fifteen"))
    for _ in range(2):
        two_games.shell.home()
        two_games.press("2048")
        move(two_games)
    assert told == ["results-fifteen-4.json cannot be read or saved: Input/output error."]


def test_each_outage_is_told_even_beside_a_newer_file(two_games, home, monkeypatch):
    (home / f"results-{SAVE}").write_text('{"format": 2}')
    told = []
    two_games.shell.shelf.tell = told.append
    for _ in range(2):
        with monkeypatch.context() as patch:
            refuse(patch, "write", bool)
            patch.setattr(Folder, "lock", lambda folder: folder.write("lock", ""))
            two_games.keys("N")
            move(two_games)
        move(two_games)
    assert [words[:6] for words in told if "newer" not in words] == ["Nothin", "Saving"] * 2


def test_an_exchange_that_is_stuck_does_not_keep_writing(two_games, monkeypatch):
    names = []
    refuse(monkeypatch, "write", lambda name: names.append(name) or name == SAVE)
    exchange(two_games)
    two_games.wait(200)
    assert names.count(PREVIOUS) == 1
