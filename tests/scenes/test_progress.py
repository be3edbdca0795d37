"""Progress, as a player meets it."""

import json

import pytest

from cart import sessions
from cart.console import text
from cart.play.specs import SPECS
from cart.results.export import write_backup
from cart.rules.work import finish
from cart.scenes.menu import Menu
from tests.playing import lose, move
from tests.scenes.pupil import keep, progress
from tests.waits import await_menu
from tools.bench.habits import pupils_game
from tools.libraries import play_carelessly


def test_2048s_level_is_the_tile_that_half_of_the_last_ten_fair_games_reach(player):
    games = [pupils_game("2048", 0, seed) for seed in range(12)]
    for game in games:
        keep(player, game)
    keep(player, pupils_game("2048", 2, 50), is_helped=True)
    keep(player, pupils_game("2048", 2, 0))  # A second try at a deal.
    tiles = sorted(max(map(max, game.rows)) for game in games[2:])
    made = sum(tile >= tiles[5] for tile in tiles)
    assert progress(player, "2048").story.level == f"{tiles[5]} in {made} of your last 10"
    player.to_menu()
    await_menu(player)
    assert player.scene.panel.buttons[0].level == f"Usually {tiles[5]}"


def exported(player, name):
    return json.loads(finish(write_backup(player.library)).text)["progress"][name]


@pytest.mark.parametrize(
    ("strengths", "way"), [((0, 4), "better"), ((4, 0), "worse"), ((2, 2), None)]
)
def test_a_trend_takes_ten_games_and_a_change_beyond_chance(player, strengths, way):
    for seed in range(12):
        keep(player, pupils_game("fifteen", strengths[seed // 6], seed)).note(habits=())
        if seed == 6:
            assert progress(player, "fifteen").story.trend.words == "3 more games will show a trend"
    assert progress(player, "fifteen").story.trend.way == way
    assert exported(player, "fifteen") == {"trend": way, "habit": None, "puzzle_rating": None}


def win_against(player, opponent, seed):
    spec = SPECS["gomoku"]
    record = spec.deal(spec.variant({"opponent": opponent, "side": "black"}), seed)
    session = sessions.deal(player.library, record)
    for square in ("h8", "a1", "i8", "a3", "j8", "a5", "k8", "a7", "l8"):
        session.play(square)
    session.note(habits=())


def test_no_gomoku_level_is_claimed_that_was_not_played(player):
    for seed in range(7):
        win_against(player, "normal", seed)
    win_against(player, "friend", 8)
    page = progress(player, "gomoku")
    assert page.story.level == "7 of 7 won against Normal"
    assert page.notes == [("star", "Your first win against Normal · 25 Dec")]
    player.to_menu()
    player.until(lambda: player.scene.panel.buttons[3].level == "Beats Normal")


def with_lessons(player, lessons):
    """Progress, after games of Snake whose lessons had these habits, the oldest first."""
    for seed, habits in enumerate(lessons):
        play_carelessly(player.library, "snake", seed, 999).note(habits=habits)
    return progress(player, "snake")


@pytest.mark.parametrize(
    ("lessons", "habit"),
    [
        ([("pocket",)], None),
        ([()] * 6 + [("pocket", "pocket")], None),
        ([("pocket",), (), ("pocket",)], "pocket"),
        ([("pocket",)] * 3 + [()] * 5, None),
        ([("retired",)] * 3, None),
    ],
)
def test_a_habit_takes_more_than_one_game_and_must_still_show(player, lessons, habit):
    page = with_lessons(player, lessons)
    assert (page.habit and page.habit.key) == habit
    assert exported(player, "snake")["habit"] == habit


def test_a_dropped_habit_is_marked_where_it_stopped(player):
    story = with_lessons(player, [("pocket",)] * 8 + [()] * 7).story
    assert [moment.place for moment in story.moments if moment.is_habit] == [8]
    assert story.trend.way == "better"


@pytest.mark.parametrize(("times", "way"), [(2, None), (5, "better")])
def test_a_habit_that_has_grown_rarer_beyond_chance_is_a_trend(player, times, way):
    earlier = [("pocket",) if place < 2 * times and place % 2 else () for place in range(10)]
    assert with_lessons(player, earlier + [()] * 10).story.trend.way == way


def test_games_that_were_left_unreviewed_are_reviewed_here(player):
    for seed in range(3):
        keep(player, pupils_game("fifteen", 4, seed, "one_at_a_time"))
    page = progress(player, "fifteen")
    player.until(lambda: not page.work)
    assert page.habit.key == "one_at_a_time"


def test_the_menus_level_is_that_of_the_game_which_the_card_opens(player):
    player.start("2048", 1, size=3)
    lose(player)
    player.start("2048", 1, size=5)
    move(player, 9)
    player.press("Pause", "Last game")
    small = max(map(max, player.game.rows))
    player.shell.settings.values["2048.size"] = 5  # As another window might have chosen.
    player.to_menu()
    await_menu(player)
    assert (type(player.scene), player.scene.panel.buttons[0].level) == (Menu, f"Usually {small}")


def test_the_longest_options_fit_in_bests(player):
    changed = {"speed": "fast", "hedgehogs": False, "walls": False, "steady": True}
    player.start("snake", 1, size=24, one_mouse=True, **changed)
    player.play("U")
    player.to_menu()
    player.press("Progress", "Bests")
    choice = player.scene.panel.buttons[0]
    assert choice.value.count("·") == 5
    assert len(text.wrap(choice.value, choice.box.w - 38)) <= 2
