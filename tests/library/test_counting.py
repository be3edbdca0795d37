"""What counts for a best or an average, across help, windows, devices and clocks."""

import json

import pytest

from cart.ai import best_move
from cart.library.rank import Rank, rank
from cart.library.stars import best_stars
from cart.play import stopwatch
from cart.play.notes import Notes
from cart.play.origin import Source
from cart.play.result import SCORE
from cart.results.puzzles import puzzle_record
from cart.rules import Fifteen, Snake
from cart.rules.work import finish
from cart.scenes import go
from tests.library.stored import bests, open_backup, text_of
from tests.playing import DAY, move_and_save, said, saved_file, snake_scoring
from tests.waits import await_count, await_ending, await_save
from tools.player import Player

YEAR = 365 * DAY


def lose(player, choice=0):
    while not player.game.outcome:
        player.table.play(player.game.legal_moves()[choice])
    await_ending(player)
    return player.game.score


def hint(player):
    player.keys("H")
    player.until(lambda: player.table.hint)
    await_save(player)


def sync(one, other):
    for giver, taker in ((one, other), (other, one)):
        open_backup(taker.library, text_of(giver.library))


@pytest.fixture(params=["another window", "another device"])
def elsewhere(request, home, tmp_path):
    """Makes the player who is there."""
    return lambda: Player(home if request.param == "another window" else tmp_path / "other")


@pytest.mark.parametrize("moves_after", [0, 3])
def test_a_hint_in_a_stale_copy_takes_nothing_from_the_finished_game(
    player, elsewhere, moves_after
):
    player.start("2048", 7)
    move_and_save(player, 10)
    sync(player, other := elsewhere())
    other.press("2048")
    score = lose(player)
    hint(other)
    move_and_save(other, moves_after, choice=-1)
    sync(player, other)
    for each in (player, other):
        standings = each.library.past.standings(player.session.variant)
        assert (standings.best(SCORE, False).value, standings.average(SCORE)) == (score, score)


def test_one_swipe_on_a_phone_takes_nothing_from_a_later_game_on_the_same_start(player, tmp_path):
    (phone := Player(tmp_path / "phone")).start("2048", 7)
    move_and_save(phone)
    player.seconds += 3600
    player.start("2048", 7)
    score = lose(player)
    sync(player, phone)
    assert bests(player.library) == bests(phone.library) == {("2048", "score", False): score}


def test_looking_at_a_game_on_a_slow_clock_takes_nothing_from_it(player, tmp_path):
    player.start("2048", 7)
    score = lose(player)
    (other := Player(tmp_path / "other")).seconds -= 3600
    other.open(player.game)
    sync(player, other)
    assert bests(player.library) == bests(other.library) == {("2048", "score", False): score}


def test_a_reset_on_one_device_takes_no_best_from_another(player, tmp_path):
    player.start("2048", 7)
    score = lose(player)
    sync(player, other := Player(tmp_path / "other"))
    reset(player)
    sync(player, other)
    assert (bests(player.library), bests(other.library)) == ({}, {("2048", "score", False): score})


def test_the_header_and_history_say_that_the_coach_played(player):
    player.start("2048", 7)
    hint(player)
    move_and_save(player, 8)
    player.keys("C")
    player.until(lambda: len(player.game.moves) > 12)
    player.keys("C")
    move_and_save(player, 3)
    assert player.scene.heading()[1] == "Coach played"
    assert player.scene.status() == "The coach played, so it sets no further best"
    player.to_menu()
    player.press("History", "Unfinished")
    assert player.scene._remark() == "The coach played, so it sets no further best"


@pytest.mark.parametrize("seeds", [(7, 8), (8, 7)], ids=["then a better", "then a worse"])
def test_an_old_games_card_claims_nothing_against_later_games(player, seeds):
    scores, ids = [], []
    for seed in seeds:
        player.start("2048", seed, size=3)
        scores.append(lose(player))
        ids.append(player.library.id_of(player.session))
    go.play(player.shell, finish(player.library.open(ids[0])))
    expected = (
        f"Your best is {scores[1]}" if scores[1] > scores[0] else "Your first best: now beat it"
    )
    assert said(player)[1] == expected


def test_a_puzzle_that_is_open_on_one_device_does_not_fail_by_a_merge(player, tmp_path):
    player.press("Learn", "Puzzles")
    while len(player.scene.stage.solution) < 2:
        player.press("Pause", "Learn", "Puzzles")
    player.play(player.scene.stage.solution[0])
    (other := Player(tmp_path / "other")).chance.seed(5)
    other.seconds += 600
    other.press("Learn", "Puzzles")
    assert other.scene.stage.id != player.scene.stage.id
    other.follow(other.scene.stage.solution)
    rating = puzzle_record(other.library, "2048").ratings[-1]
    sync(player, other)
    record = puzzle_record(player.library, "2048")
    assert (record.ratings, record.unfinished) == ([1000, rating], player.scene.stage.id)


def test_a_task_over_midnight_earns_its_day_after_the_clock_was_once_a_year_ahead(player):
    player.seconds += YEAR
    player.start("2048", 7)
    move_and_save(player)
    player.seconds += 12 * 3600 - 120 - YEAR
    player.to_menu()
    player.press("Today", "Gomoku")
    player.play(player.scene.stage.solution[0])
    player.seconds += 180
    player.follow(player.scene.stage.solution)
    assert [*map(str, player.library.past.days().earned)] == ["2026-12-25"]


def test_a_merge_that_spends_a_rest_day_sooner_shortens_no_streak(player, tmp_path):
    def earn(who, days_on):
        who.seconds += days_on * DAY
        who.to_menu()
        who.press("Today", "Gomoku")
        who.follow(who.scene.stage.solution)

    earn(other := Player(tmp_path / "other"), 0)
    for _ in range(2):
        earn(player, 2)
    assert player.library.past.days().streak == 2
    open_backup(player.library, text_of(other.library))
    assert player.library.past.days().streak == 3


def test_an_ending_that_was_shown_is_never_overwritten(player):
    player.start("snake", 1, size=10, hedgehogs=False)
    hint(player)
    snake_scoring(player, 3)
    await_ending(player)
    while player.game.score > 10:
        player.keys("Z")
    snake_scoring(player, player.game.score // 10)
    assert (bests(player.library), len(player.library.past.games())) == (
        {("snake", "score", True): 30},
        2,
    )


@pytest.mark.parametrize("reopens", [False, True])
def test_going_on_from_an_assisted_ending_is_set_against_it(player, reopens):
    player.start("snake", 1, size=10, hedgehogs=False)
    hint(player)
    snake_scoring(player, 3)
    await_ending(player)
    if reopens:
        player.restart()
        player.press("Snake")
    while player.game.score > 10:
        player.keys("Z")
    snake_scoring(player, (score := player.game.score) // 10)
    assert said(player)[1] == f"{30 - score} off your assisted best, 30"


def test_the_coachs_play_is_in_no_best(player):
    player.shell.settings.values["pace"] = "turbo"
    player.open(Snake(size=6, hedgehogs=False))
    player.keys("C")
    player.until(lambda: player.game.outcome)
    assert (player.game.outcome, bests(player.library)) == ("won", {})


def test_the_coachs_play_beats_no_friend_and_makes_no_claim(player):
    player.shell.settings.values["pace"] = "turbo"
    player.open(Fifteen(size=3), challenge={"to_beat": {"time": 600_000}})
    player.keys("C")
    player.until(lambda: player.game.outcome)
    assert not [words for words in said(player) if "friend" in words]
    await_count(player)
    player.press("Share", "Challenge a friend")
    sent = saved_file(player).read_text(encoding="utf-8")
    assert player.scene.line == "Quartet 15-puzzle (3×3)."
    assert json.loads(sent)["play"] == {}


def reset(player):
    player.to_menu()
    player.press("Progress", "Bests")
    player.press("Reset bests", "Reset them")
    player.to_menu()


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_move_in_an_old_game_does_not_undo_a_reset(player, has_ended):
    player.start("2048", 7)
    lose(player) if has_ended else move_and_save(player, 20)
    reset(player)
    player.press("2048")
    player.keys("Z Z Z" if has_ended else "")
    move_and_save(player, choice=-1)
    assert (bests(player.library), len(player.library.past.games())) == ({}, 1 + has_ended)


def test_a_reset_covers_the_games_that_were_there_whatever_the_clocks_said(player, tmp_path):
    player.start("2048", 7)
    player.seconds += YEAR
    move_and_save(player, 20)
    player.seconds -= YEAR
    reset(player)
    (other := Player(tmp_path / "other")).start("2048", 8)
    move_and_save(other, 5)
    sync(player, other)
    assert (
        bests(player.library)
        == bests(other.library)
        == {("2048", "score", False): other.game.score}
    )


def test_a_second_try_is_no_first_attempt_even_on_a_clock_that_was_set_back(player):
    player.start("2048", 7)
    first = lose(player)
    player.seconds -= YEAR
    player.start("2048", 7)
    assert lose(player, choice=-1) > first
    standings = player.library.past.standings(player.session.variant)
    assert (standings.best(SCORE, False).value, standings.average(SCORE)) == (first, first)
    player.library.delete(player.library.past.history("2048")[0])
    await_save(player)
    player.restart()
    assert bests(player.library) == {}


def solve(player, seconds):
    """With no time, the deal is given up after a move."""
    player.start("fifteen", len(player.library.past.games()), size=3)
    first, *rest = best_move(player.game).line
    player.play(first)
    if seconds:
        stopwatch.tick(player.session, seconds * 1000 - player.session.notes.milliseconds)
        for tile in rest:
            player.table.play(tile)


def test_a_deal_that_is_begun_and_left_is_a_dnf(player):
    for seconds in (10, None, 20, 30, 40):
        solve(player, seconds)
    assert "Average of 5: 30.00" in said(player)  # One DNF is the worst, which is left out.
    solve(player, None)
    assert player.library.past.standings(player.session.variant).rolling(5).latest == 30_000
    solve(player, 5)
    assert "Average of 5: 30.00 · best 30.00" in said(player)
    for seconds in (None, 5):
        solve(player, seconds)
    assert "Average of 5: DNF · best 30.00" in said(player)


def test_a_best_average_outlives_a_merge_of_tries_that_were_left_meanwhile(player, tmp_path):
    (other := Player(tmp_path / "other")).chance.seed(5)
    for seconds in (10, 20, 30, 40, 50):
        solve(player, seconds)
        other.seconds = player.seconds + 1
        other.start("fifteen", size=3)
        move_and_save(other)
        player.seconds = other.seconds + 1
    sync(player, other)
    for each in (player, other):
        assert each.library.past.standings(player.session.variant).best_average(5) == 30_000


def test_the_clock_is_saved_as_it_runs(player):
    player.start("fifteen", 1)
    move_and_save(player)
    player.wait(600)
    thought = player.session.notes.milliseconds
    player.restart()
    player.press("15-puzzle")
    assert thought - 1000 < player.session.notes.milliseconds < thought + 1000


@pytest.mark.parametrize("way_out", ["a kill", "the menu", "another game"])
def test_a_hidden_deal_that_has_been_looked_at_keeps_its_clock(player, way_out):
    player.start("fifteen", 1, hiding=True)
    player.keys("RETURN")
    player.wait(300)
    if way_out == "a kill":
        player.restart()
    else:
        player.keys("N" if way_out == "another game" else "")
        player.to_menu()
    player.press("History", "15-puzzle", "Unfinished", "Continue")
    assert (player.game.moves, player.session.notes.milliseconds > 4000) == ([], True)


def test_one_attempt_that_is_ended_in_two_ways_counts_once_in_an_average(player, elsewhere):
    player.start("2048", 7, size=3)
    move_and_save(player, 5)
    sync(player, other := elsewhere())
    other.press("2048")
    first = lose(player)
    other.seconds = player.seconds + 60
    assert lose(other, choice=-1) != first
    sync(player, other)
    assert player.library.past.standings(player.session.variant).average(SCORE) == first


def test_a_game_from_before_a_reset_is_not_called_a_best_on_its_card(player):
    player.start("2048", 7, size=3)
    move_and_save(player, 9)
    player.to_menu()
    player.press("Progress", "Bests")
    player.press("Reset bests", "Reset them")
    player.to_menu()
    player.press("2048")
    lose(player)
    assert player.scene.scoreboard.best().value == 0
    assert "It was begun before you reset your bests" in said(player)


def test_a_merge_does_not_lower_a_stages_stars(player, tmp_path):
    player.press("Learn", "Stages", "2048", "2")
    first, *rest = player.scene.stage.solution
    hint(player)
    player.play(first)
    sync(player, other := Player(tmp_path / "other"))
    player.play(*rest)
    other.press("Learn", "Stages", "2048", "2")
    other.table.watch()
    other.until(lambda: other.table.has_ended)
    assert (player.session.notes.stars, other.session.notes.stars) == (2, 1)
    sync(player, other)
    for each in (player, other):
        assert best_stars(each.library.past.attempts("2048")) == {player.scene.stage.id: 2}


def test_a_deal_that_has_been_played_is_a_repeat_before_its_first_move(player):
    player.start("2048", 7)
    lose(player)
    player.start("2048", 7)
    assert (player.game.moves, rank(player.session.notes)) == ([], Rank.REPEAT)


def test_play_from_a_review_is_no_first_try_even_if_its_game_is_unknown():
    assert rank(Notes(Source.BRANCH, begun=5)) is Rank.REPEAT


def test_a_star_that_was_given_on_either_device_is_kept(player, tmp_path):
    player.start("2048", 7)
    move_and_save(player, 5)
    sync(player, other := Player(tmp_path / "other"))
    other.library.note(other.library.past.games()[0].id, favourite=True)
    move_and_save(player, 5)
    sync(player, other)
    games = [*player.library.past.games(), *other.library.past.games()]
    assert [(game.length, game.notes.favourite) for game in games] == [(10, True)] * 2
