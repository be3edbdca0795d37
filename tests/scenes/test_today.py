"""Today's four, the calendar and the streak."""

import time
from datetime import date
from pathlib import Path

import pytest

from cart.library.days import Days
from cart.play.origin import Daily, Source
from cart.rules import Snake, Twenty48
from cart.stages import daily_puzzle
from tests.library.stored import open_backup, text_of
from tools.libraries import read_library
from tools.player import Player

HOUR, DAY = 3600, 86_400


def crash(player):
    player.keys("UP")
    player.until(lambda: player.table.has_ended)
    player.wait(50)


def play_today(player, then_days=1):
    player.to_menu()
    player.press("Today", "Snake")
    crash(player)
    player.seconds += then_days * DAY


def streaks(player):
    days = player.library.days()
    return days.streak, days.best_streak


def strip(player):
    player.to_menu()
    player.wait(20)
    return next(button for button in player.scene.panel.buttons if button.label == "Today")


def outcomes(player):
    player.to_menu()
    player.press("Today")
    return [button.outcome for button in player.scene.panel.buttons[:4]]


def test_the_menu_shows_which_are_done_and_turns_to_the_new_day_at_midnight(player):
    assert strip(player).done == set()
    play_today(player, then_days=0)
    player.to_menu()
    player.press("Today", "2048")
    player.keys("LEFT UP")
    assert (strip(player).done, strip(player).streak) == ({"snake"}, 1)
    player.seconds += 12 * HOUR
    today = strip(player)
    assert (today.date, today.done, today.streak) == ("2026-12-26", set(), 1)


def test_a_streak_ends_with_a_missed_day_and_a_past_day_does_not_mend_it(player):
    for then_days in (1, 1, 2):
        play_today(player, then_days)
    assert streaks(player) == (0, 3)
    player.to_menu()
    player.press("Today", "Calendar", "28", "Snake")
    assert (player.game.seed, player.scene.heading()[1]) == (20261228, "Daily 28 Dec")
    crash(player)
    play_today(player, then_days=0)
    player.restart()
    player.until(lambda: not player.library.is_reading)
    assert (streaks(player), len(player.library.days().played)) == ((1, 3), 5)


def test_a_deal_that_was_only_looked_at_on_its_day_does_not_earn_it_later(player):
    player.press("Today", "Snake")
    player.to_menu()
    player.seconds += DAY
    player.press("Snake")
    assert player.scene.heading()[1] == "Daily 25 Dec"
    crash(player)
    assert streaks(player) == (0, 0)


def test_a_game_that_runs_past_midnight_earns_the_day_on_which_it_began(player):
    player.seconds += 12 * HOUR - 5
    player.press("Today", "Snake")
    player.wait(5 * 60)
    assert player.library.today() == "2026-12-26"
    crash(player)
    assert set(player.library.days().earned) == {date(2026, 12, 25)}
    play_today(player, then_days=0)
    assert streaks(player) == (2, 2)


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
    assert Days([], earned, "2026-12-25", 0).streak == 2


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
        assert (player.library.today(), streaks(player)) == ("2026-12-27", (1, 1))
        play_today(player, then_days=0)
        assert streaks(player) == (2, 2)
    finally:
        monkeypatch.undo()
        time.tzset()


def test_the_first_attempt_counts_and_play_again_gives_an_ordinary_game(player):
    play_today(player, then_days=0)
    first = player.library.id_of(player.session)
    player.keys("Z LEFT")
    player.until(lambda: player.table.has_ended)
    assert outcomes(player)[1] == "Score 0 · Length 3"
    player.press("Snake")
    assert player.library.id_of(player.session) == first
    player.press("Play again")
    assert (player.session.notes.origin, player.scene.heading()[1]) == (Source.DEALT, "")


def test_a_puzzle_solved_at_the_second_try_is_told_as_such(player):
    player.press("Today", "Gomoku")
    assert player.scene.subtitle() == "Puzzle, 25 Dec 2026"
    player.play("a1")
    player.press("Restart")
    player.follow(player.scene.stage.solution)
    player.wait(50)
    assert player.scene.status() == "25 Dec 2026 · a streak of 1 day"
    assert (outcomes(player)[3], streaks(player)) == ("Solved, but not at the first try", (1, 1))


def test_a_deleted_game_keeps_its_day_and_a_backup_carries_the_streak(player, tmp_path):
    play_today(player)
    play_today(player, then_days=0)
    player.library.delete(min(player.library.games(), key=lambda game: game.seed))
    other = read_library(tmp_path / "other")
    open_backup(other, text_of(player.library))
    assert (streaks(player), other.days().best_streak) == ((2, 2), 2)


def test_the_calendar_turns_its_months_and_offers_no_day_to_come(player):
    player.press("Today", "Calendar")
    assert [b.label for b in player.scene.panel.buttons if not b.enabled] == [
        *map(str, range(26, 32)),
        "Later",
    ]
    player.press("Earlier")
    player.keys("RETURN")
    player.press("31", "2048")
    assert player.game.seed == 20261031


def test_a_challenge_on_a_days_deal_leads_to_the_players_own_game_of_that_day(player):
    play_today(player, then_days=0)
    own = player.library.id_of(player.session)
    player.open(Snake(seed=20261225), challenge={"to_beat": {"score": 30}, "day": "2026-12-25"})
    player.open(Snake(seed=20261225))
    assert player.library.id_of(player.session) == own
    assert player.scene.card.ending.remarks[0].words == "Your friend leads: 30"


@pytest.mark.parametrize(
    ("game", "day", "origin"),
    [
        (Twenty48(seed=20261226), "2026-12-26", Daily("2026-12-26")),
        (Twenty48(seed=20261227), "2026-12-27", Source.CHALLENGE),
        (Twenty48(seed=7), "2026-12-25", Source.CHALLENGE),
        (Twenty48(seed=20261225, size=8), "2026-12-25", Source.CHALLENGE),
    ],
)
def test_only_the_real_deal_of_a_day_that_has_come_passes_for_it(player, game, day, origin):
    player.open(game, challenge={"day": day})
    assert player.session.notes.origin == origin


def test_a_shared_puzzle_opens_as_that_days_with_the_friends_stars(player, tmp_path):
    player.press("Today", "Gomoku")
    player.follow(solution := daily_puzzle(date(2026, 12, 25)).solution)
    player.wait(50)
    player.press("Share", "Challenge a friend")
    assert player.scene.line == "Quartet Gomoku (25 Dec 2026): 3 stars."
    friend = Player(tmp_path / "friend")
    friend.drop(Path(player.scene._words.splitlines()[1]))
    friend.settle()
    assert friend.scene.status() == "Your friend earned 3 stars"
    friend.follow(solution)
    assert (friend.scene.status(), streaks(friend)) == ("You equal your friend's 3 stars", (1, 1))


def test_going_on_from_an_assisted_loss_does_not_take_the_day_back(player):
    player.press("Today", "Snake", "Hint")
    player.until(lambda: player.table.hint)
    crash(player)
    player.keys("Z LEFT")
    player.until(lambda: player.game.heading == "L")
    assert (player.game.outcome, streaks(player)) == (None, (1, 1))


def test_a_deal_left_untouched_on_the_screen_overnight_is_a_past_days(player):
    player.press("Today", "Snake")
    player.seconds += DAY
    player.wait()
    crash(player)
    assert streaks(player) == (0, 0)


@pytest.mark.parametrize("first", ["Hint", "Solution"])
def test_a_later_try_at_the_puzzle_says_so_when_it_is_shared(player, first):
    player.press("Today", "Gomoku", first)
    player.until(lambda: player.session.notes.assisted)
    player.keys("N")
    player.follow(player.scene.stage.solution)
    player.to_menu()
    player.press("Today", "Gomoku", "Share")
    assert player.scene.line.endswith("3 stars, on a later try.")


def test_a_link_of_the_first_release_to_todays_deal_is_todays_game(player):
    player.open(Snake(seed=20261225))
    crash(player)
    assert streaks(player) == (1, 1)


def test_a_puzzle_from_before_the_calendar_is_an_ordinary_position(player):
    player.open(daily_puzzle(date(1, 1, 1)).deal(), challenge={"day": "0001-01-01"})
    assert player.session.notes.origin is Source.SET_UP


def test_a_hint_before_the_first_move_is_not_washed_off_by_dealing_again(player):
    player.press("Today", "2048", "Hint")
    player.until(lambda: player.table.hint)
    player.press("Pause", "New game", "Pause", "Menu", "Today", "2048")
    assert player.scene.heading()[1] == "Daily 25 Dec · Assisted"


@pytest.mark.parametrize(("hours_east", "streak"), [(1, 1), (11, 1), (12, 2)])
def test_only_a_journey_across_the_date_line_excuses_a_skipped_date(hours_east, streak):
    earned = {"2026-12-23": -5, "2026-12-25": -5 + hours_east}
    assert Days([], earned, "2026-12-25", -5 + hours_east).streak == streak
