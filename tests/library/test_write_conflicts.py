"""A write that meets something on the disk which this window has not seen."""

import sys

import pytest

from tests.library.stored import files, on_disk, refuse, rows
from tests.playing import move_and_save
from tests.waits import await_save
from tools.libraries import read_library
from tools.player import Player


def lengths(home):
    return [len(file.record.moves) for file in files(read_library(home))]


@pytest.fixture
def two_games(player):
    """Nine moves on screen, and twenty before them, with the sound off."""
    for count in (20, 9):
        player.start("2048", count)
        move_and_save(player, count)
    player.keys("M")
    player.library.close()
    return player


@pytest.fixture
def two_windows(player, home):
    """Both are on the same puzzle of nine moves, with its clock running."""
    player.start("fifteen", 1)
    move_and_save(player, 9)
    other = Player(home)
    other.press("15-puzzle")
    return player, other


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("how", ["unplugged", "unreadable"])
@pytest.mark.parametrize("moves", [0, 2])
def test_a_folder_that_comes_back_keeps_its_games_and_settings(
    two_games, home, tmp_path_factory, monkeypatch, how, restarts, moves
):
    away = tmp_path_factory.mktemp("drive") / "away"
    with monkeypatch.context() as patch:
        if how == "unplugged":
            home.rename(away)
            # Few accounts on Windows may make a link. A file is as much in the way.
            home.touch() if sys.platform == "win32" else home.symlink_to(away.parent / "nowhere")
        else:
            refuse(patch, "_connect")
        two_games.restart() if restarts else two_games.to_menu()
        two_games.seconds += 60
        two_games.press("2048")
        move_and_save(two_games, moves)
        assert "Nothing is being saved" in " ".join(two_games.shell.notices.waiting)
    if how == "unplugged":
        home.unlink()
        away.rename(home)
    two_games.wait(60)
    assert lengths(home) == ([20, 9, 2] if moves else [20, 9])
    assert list(home.rglob("*damaged*")) == []
    assert read_library(home).settings.values["sound"] is False


def test_a_read_error_during_play_makes_no_second_game(two_games, home, monkeypatch):
    move_and_save(two_games, 2)
    with monkeypatch.context() as patch:
        refuse(patch, "_connect")
        move_and_save(two_games)
    await_save(two_games)
    assert lengths(home) == [20, 12]


def test_if_two_windows_play_the_same_game_both_versions_are_kept(two_windows, home):
    for window, choice in zip(two_windows, (0, 1)):
        move_and_save(window, choice=choice)
    assert "History has both" in two_windows[1].shell.notices.waiting[0]
    for window, times in zip(two_windows, (1, 2)):
        move_and_save(window, times)
    assert sorted(on_disk(home)) == sorted("".join(w.game.moves) for w in two_windows)
    assert sorted(lengths(home)) == [11, 12]


def test_a_window_that_meets_a_conflict_as_it_closes_leaves_nothing_unsaved(two_windows, home):
    for window, choice in zip(two_windows, (0, 1)):
        window.play(window.game.legal_moves()[choice])
        window.library.close()
        assert window.library.is_saved
    assert sorted(on_disk(home)) == sorted("".join(w.game.moves) for w in two_windows)


def test_closing_an_idle_window_changes_nothing(two_windows, home):
    player, idle = two_windows
    move_and_save(player, 2)
    player.library.close()
    before = rows(home)
    idle.wait(5)
    idle.library.close()
    assert rows(home) == before


def test_an_idle_windows_clock_does_not_part_a_game_in_two(two_windows, home):
    player, idle = two_windows
    idle.wait(5)
    idle.library.close()
    player.keys("Z")
    move_and_save(player, choice=-1)
    assert (on_disk(home), list(player.shell.notices.waiting)) == (["".join(player.game.moves)], [])


def test_a_window_that_only_follows_the_other_adds_no_game(two_windows, home):
    player, other = two_windows
    move_and_save(player, 3)
    move_and_save(other, 2)
    assert lengths(home) == [12]
    move_and_save(other, 2)
    assert lengths(home) == [13]


@pytest.mark.parametrize("hinted", [0, 1])
@pytest.mark.parametrize("first", [0, 1])
def test_a_hint_in_either_window_marks_the_game(two_windows, home, hinted, first):
    two_windows[hinted].session.assist()
    for window in (two_windows[first], two_windows[1 - first]):
        window.library.close()
    for _ in range(2):
        move_and_save(two_windows[1 - hinted])
    (game,) = read_library(home).past.games()
    assert (game.length, game.notes.assisted) == (11, True)


@pytest.mark.parametrize(("moves", "expected"), [(0, []), (1, [10])])
def test_a_game_deleted_in_one_window_comes_back_only_if_the_other_plays_on(
    two_windows, home, moves, expected
):
    player, other = two_windows
    player.to_menu()
    player.press("History", "Unfinished", "Delete", "Delete it")
    player.library.close()
    move_and_save(other, moves)
    other.library.close()
    assert lengths(home) == expected


def test_history_shows_what_another_window_has_played(two_games, home):
    other = Player(home)
    other.seconds += 600
    other.start("snake")
    other.play("U")
    other.library.close()
    two_games.to_menu()
    two_games.press("History")
    assert (two_games.scene.spec.name, len(two_games.scene.rows)) == ("snake", 1)


def test_two_windows_lose_none_of_each_others_settings_or_resets(two_games, home):
    other = Player(home)
    for window, name in ((two_games, "snake"), (other, "fifteen")):
        window.start(name)
        move_and_save(window)
    for window, key in ((two_games, "music"), (other, "effects")):
        window.shell.settings.values[key] = 1
        window.library.reset_bests(window.session.variant)
        window.shell.settings.save()
    for window in (two_games, other):
        window.library.close()
    library = read_library(home)
    assert (library.settings.values["music"], library.settings.values["effects"]) == (1, 1)
    assert len(library.past.extra_facts.reset) == 2


def test_each_outage_is_told(two_games, monkeypatch):
    two_games.shell.notices.post = (told := []).append
    for _ in range(2):
        with monkeypatch.context() as patch:
            refuse(patch, "put")
            two_games.keys("N")
            move_and_save(two_games)
        move_and_save(two_games)
    assert [words[:6] for words in told] == ["Nothin", "Saving"] * 2


def test_a_star_that_one_window_removes_does_not_come_back_from_the_other(two_games, home):
    game_id = two_games.library.id_of(two_games.session)
    two_games.library.note(game_id, favourite=True)
    two_games.library.close()
    (other := Player(home)).press("2048")
    two_games.library.note(game_id, favourite=False)
    two_games.library.close()
    move_and_save(other)
    game = read_library(home).past.summary(game_id)
    assert (game.length, game.notes.favourite) == (10, False)
