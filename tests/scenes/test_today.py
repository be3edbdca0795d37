"""Today's four, the calendar and the streak."""

import time
from datetime import date, timedelta

import pytest

from cart.library.days import Days
from cart.play.origin import Source
from cart.rules import Snake
from cart.stages import daily_puzzle
from tests.library.stored import open_backup, text_of
from tests.playing import DAY, saved_file
from tests.scenes.pupil import solve
from tests.waits import await_ending, await_goals, await_menu
from tools.libraries import read_library
from tools.player import Player

HOUR = 3600


def crash(player):
    player.keys("UP")
    await_ending(player)


def play_today(player, then_days=1):
    player.to_menu()
    player.press("Today", "Gomoku")
    solve(player)
    player.seconds += then_days * DAY


def streaks(player):
    days = player.library.past.days()
    return days.streak, days.best_streak


def strip(player):
    player.to_menu()
    await_menu(player)
    return next(button for button in player.scene.panel.buttons if button.label == "Today")


def today(player):
    player.to_menu()
    player.press("Today")
    await_goals(player)
    return player.scene


def stars(player):
    return [button.task.stars for button in today(player).panel.buttons[:4]]


def days_of(pattern):
    """From a character for each day up to today: x if it was earned."""
    dates = [date(2026, 12, 25) - timedelta(days) for days in range(len(pattern))][::-1]
    return Days(
        [], {str(d): 0 for d, mark in zip(dates, pattern) if mark == "x"}, (), "2026-12-25", 0
    )


def test_the_menu_shows_which_are_done_and_turns_to_the_new_day_at_midnight(player):
    assert strip(player).done == set()
    play_today(player, then_days=0)
    player.to_menu()
    player.press("Today", "2048")
    player.keys("LEFT UP")
    assert (strip(player).done, strip(player).streak) == ({"gomoku"}, 1)
    player.seconds += 12 * HOUR
    new = strip(player)
    assert (new.date, new.done, new.streak) == ("2026-12-26", set(), 1)


def test_each_task_says_its_goal_and_leads_to_the_next(player):
    words = [button.words for button in today(player).panel.buttons[:4]]
    assert words == ["Make 1024", "Catch 45 mice", "Solve the puzzle", "Black to win in 4 moves"]
    player.press("15-puzzle")
    solve(player)
    player.press("Next")
    solve(player)
    assert player.scene.ending().remarks[-1].words == "Day earned · Streak: 1 day"
    for name, moves, words in (
        ("2048", None, "Make 1024: done"),
        ("snake", 300, "mice. Catch 28 for another star"),
    ):
        player.press("Next")
        assert player.game.name == name
        for move in player.scene.stage.solution[:moves]:
            player.table.play(move)
        while not player.table.has_ended:
            player.table.play(player.game.heading)
        assert player.scene.ending().remarks[0].words.endswith(words)
    player.press("Next")
    assert player.scene.advice() == "Come back tomorrow for four more"
    assert stars(player) == [3, 1, 3, 3]


@pytest.mark.parametrize("way", ["the hedge", "a failed puzzle", "Solution"])
def test_no_star_of_ones_own_earns_no_tick_and_no_day(player, way):
    player.press("Today", "Snake" if way == "the hedge" else "Gomoku")
    if way == "the hedge":
        crash(player)
    elif way == "Solution":
        player.press("Solution")
    while way == "a failed puzzle" and not player.table.has_ended:
        player.play(player.game.legal_moves()[0])
    player.until(lambda: player.table.has_ended)
    assert player.scene.earned_stars() == 0
    assert (strip(player).done, streaks(player)) == (set(), (0, 0))


def test_a_star_at_a_later_try_or_with_a_hint_earns_the_day(player):
    player.press("Today", "Gomoku", "Solution")
    player.until(lambda: player.table.has_ended)
    player.press("Restart", "Hint")
    player.until(lambda: player.table.hint)
    solve(player)
    assert (stars(player)[3], streaks(player)) == (2, (1, 1))


def test_a_past_day_does_not_mend_a_streak(player):
    for then_days in (1, 1, 3):
        play_today(player, then_days)
    assert streaks(player) == (0, 3)
    today(player)
    player.press("Calendar", "28")
    assert player.scene.advice() == "A past day does not mend a streak"
    player.press("Gomoku")
    solve(player)
    play_today(player, then_days=0)
    player.restart()
    player.until(lambda: not player.library.loader.is_reading)
    assert (streaks(player), len(player.library.past.days().played)) == ((1, 3), 5)


@pytest.mark.parametrize(
    ("hour", "minutes_on", "advice", "earned"),
    [
        (12, 24 * 60, "A past day does not mend a streak", set()),
        (23.9, 20, "A try begun before midnight still counts", {date(2026, 12, 25)}),
        (23.9, 70, "A past day does not mend a streak", set()),
    ],
)
def test_the_screen_and_the_rule_agree_on_a_try_that_is_finished_the_next_day(
    player, hour, minutes_on, advice, earned
):
    player.seconds += (hour - 12) * HOUR
    player.press("Today", "Gomoku")
    player.play(player.scene.stage.solution[0])
    player.seconds += minutes_on * 60
    assert today(player).title == ("Yesterday" if earned else "Today")
    player.press("Calendar", "25")
    assert player.scene.advice() == advice
    player.press("Gomoku")
    solve(player)
    assert set(player.library.past.days().earned) == earned


def test_a_rest_day_covers_a_third_evening_that_slips_past_midnight(player):
    player.seconds += 9 * HOUR
    play_today(player)
    play_today(player, then_days=1 + 190 / (24 * 60))
    assert (player.library.clock.today(), streaks(player)) == ("2026-12-28", (2, 2))
    assert today(player).advice().startswith("A rest day covered yesterday")
    play_today(player, then_days=0)
    days = player.library.past.days()
    assert (days.streak, days.rests, days.rested) == (3, 0, {date(2026, 12, 27)})


@pytest.mark.parametrize(
    ("pattern", "streak", "rests"),
    [
        ("-", 0, 1),
        ("x-x-x", 1, 0),
        ("x-xxxxx-x", 1, 1),
        ("x-xxxxxx-x", 8, 0),
        ("xxxxxxx", 7, 2),
        ("x" * 21, 21, 2),
        ("x" * 21 + "--x", 22, 0),
        ("x" * 21 + "---", 21, 0),
        ("x" * 21 + "---x", 1, 2),
    ],
)
def test_seven_earned_days_earn_a_rest_day_and_two_can_be_saved(pattern, streak, rests):
    assert (days_of(pattern).streak, days_of(pattern).rests) == (streak, rests)


@pytest.mark.parametrize("days_back", [1, 2, 400])
def test_a_clock_that_is_set_back_loses_nothing(player, days_back):
    play_today(player)
    play_today(player, then_days=-days_back)
    assert streaks(player) == (2, 2)
    player.seconds += (days_back + 1) * DAY
    play_today(player, then_days=0)
    assert streaks(player) == (3, 3)


def test_a_day_played_on_a_clock_far_ahead_does_not_hide_the_streak():
    earned = {"2026-12-24": 0, "2026-12-25": 0, "2031-01-01": 0}
    assert Days([], earned, (), "2026-12-25", 0).streak == 2


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed here")
def test_a_date_skipped_at_the_date_line_is_not_a_missed_day(home, monkeypatch):
    try:
        monkeypatch.setenv("TZ", "HST10")
        time.tzset()
        player = Player(home)
        player.seconds += 11 * HOUR
        play_today(player, then_days=0)
        monkeypatch.setenv("TZ", "NZT-13")
        time.tzset()
        player.seconds += 9 * HOUR
        assert (player.library.clock.today(), streaks(player)) == ("2026-12-27", (1, 1))
        play_today(player, then_days=0)
        assert (streaks(player), player.library.past.days().rests) == ((2, 2), 1)
    finally:
        monkeypatch.undo()
        time.tzset()


def test_a_deleted_game_keeps_its_day_and_a_backup_carries_the_streak(player, tmp_path):
    play_today(player)
    play_today(player, then_days=0)
    player.library.delete(min(player.library.past.games(), key=lambda game: game.notes.day))
    other = read_library(tmp_path / "other")
    open_backup(other, text_of(player.library))
    assert (streaks(player), other.past.days().best_streak) == ((2, 2), 2)


def test_the_calendar_turns_its_months_and_offers_no_day_to_come(player):
    player.press("Today", "Calendar")
    assert [b.label for b in player.scene.panel.buttons if not b.enabled] == [
        *map(str, range(26, 32)),
        "Later",
    ]
    player.press("Earlier")
    player.keys("RETURN")
    player.press("31", "2048")
    assert player.session.notes.day == "2026-10-31"


def test_one_share_gives_the_whole_day_and_its_link_opens_that_day(player, tmp_path):
    player.press("Today", "15-puzzle")
    solve(player)
    player.press("Next")
    player.play("a1")
    player.press("Restart")
    solve(player)
    player.press("Share")
    record = saved_file(player)
    *lines, link = record.with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    assert link.startswith("#q1=")
    assert lines == [
        "Quartet, 25 Dec 2026",
        "▫️▫️▫️ 2048: not played",
        "▫️▫️▫️ Snake: not played",
        f"⭐⭐⭐ 15-puzzle: {len(daily_puzzle(date(2026, 12, 25), 'fifteen').solution)} moves",
        "⭐⭐⭐ Gomoku: 2 tries",
        "🔥 Streak: 1 day",
    ]
    friend = Player(tmp_path / "friend")
    friend.seconds += DAY
    friend.drop(record)
    assert (friend.scene.title, friend.scene.days.played) == ("Yesterday", set())


def test_an_earlier_releases_link_to_a_days_deal_opens_as_a_challenge(player):
    player.open(Snake(seed=20261225), challenge={"to_beat": {"score": 30}, "day": "2026-12-25"})
    assert (player.game.seed, player.session.notes.origin) == (20261225, Source.CHALLENGE)
    crash(player)
    player.until(lambda: player.scene.card)
    assert player.scene.card.ending.remarks[0].words == "Your friend leads: 30"


@pytest.mark.parametrize(("days_on", "is_daily"), [(0, True), (1, True), (2, False)])
def test_an_earlier_releases_link_to_a_puzzle_opens_as_that_days_if_it_has_come(
    player, days_on, is_daily
):
    day = date(2026, 12, 25 + days_on)
    player.open(daily_puzzle(day).deal(), challenge={"to_beat": {"stars": 3}, "day": str(day)})
    assert player.session.notes.is_task == is_daily
    assert not is_daily or player.scene.caption() == ("Your friend: 3 stars",)


def test_a_position_that_is_not_the_days_does_not_pass_for_it(player):
    player.open(daily_puzzle(date(2026, 12, 1)).deal(), challenge={"day": "2026-12-25"})
    assert player.session.notes.origin is Source.SET_UP


def test_going_on_from_an_ending_does_not_take_the_day_back(player):
    play_today(player, then_days=1)
    player.keys("Z")
    player.play("a1")
    assert streaks(player) == (1, 1)


def test_a_task_left_untouched_on_the_screen_overnight_is_a_past_days(player):
    player.press("Today", "Gomoku")
    player.seconds += DAY
    player.wait()
    solve(player)
    assert streaks(player) == (0, 0)


def test_a_hint_before_the_first_move_is_not_washed_off_by_leaving(player):
    player.press("Today", "2048", "Hint")
    player.until(lambda: player.table.hint)
    player.press("Pause", "Menu", "Today", "2048")
    assert player.session.notes.assisted


@pytest.mark.parametrize(("hours_east", "rests"), [(1, 0), (11, 0), (12, 1)])
def test_only_a_journey_across_the_date_line_excuses_a_skipped_date(hours_east, rests):
    earned = {"2026-12-23": -5, "2026-12-25": -5 + hours_east}
    assert Days([], earned, (), "2026-12-25", -5 + hours_east).rests == rests
