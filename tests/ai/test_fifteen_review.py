"""Reviewing the 15-puzzle: its habits, what is no lesson, and the judge."""

import pytest

from cart.ai import best_move, turning_points
from cart.ai.fifteen.method import progress
from cart.rules import Fifteen
from tests.ai.reviews import at, judged, played, reviewed
from tools.bench.games import play_out
from tools.pupils import PUPILS, play

TOP_ROW_DONE = [1, 2, 3, 4, 0, 6, 7, 5, 8]


def with_habit(habit, seed=1, size=4):
    return play(Fifteen(seed=seed, size=size), PUPILS["fifteen"](4, seed, habit))


def test_breaking_a_finished_row_is_told_with_the_row_marked():
    game = played(Fifteen(start=TOP_ROW_DONE), "2 3 6 8 5 7 4 4 7 5 8 6 3 2 5 8")
    (point,) = turning_points(game)
    assert (point.ply, point.habit) == (0, "finished_row")
    assert point.reason == "Sliding 2 breaks a row that was finished."
    assert point.mistake.reason.before == ((0, 0), (1, 0), (2, 0))
    assert [judged(game, point, move).is_good for move in "546"] == [True, False, False]


def test_a_slide_that_is_taken_back_is_a_slip_and_no_lesson():
    game = played(Fifteen(start=TOP_ROW_DONE), "2 2 2 2 4 4 6 6 2 2 5 8")
    assert (game.outcome, turning_points(game)) == ("won", [])


def test_a_rows_third_tile_put_home_alone_is_the_move_that_is_blamed():
    game = with_habit("one_at_a_time")
    point = next(point for point in turning_points(game) if point.habit == "one_at_a_time")
    tile = int(game.moves[point.ply])
    tiles = at(game, point.ply + 1).tiles
    assert (tile in (3, 7), tiles[tile - 1], tiles[tile] == tile + 1) == (True, tile, False)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_long_way_round_is_set_against_a_way_that_gets_as_far_in_the_moves_it_claims(size):
    games = (with_habit("long_way", seed, size) for seed in range(1, 9))
    game, points = next((game, found) for game in games if (found := turning_points(game)))
    for point in (point for point in points if point.habit == "long_way"):
        ways = (at(game, point.ply, line) for line in (point.mistake.moves, point.better.line))
        long, short = (progress(way.tiles) for way in ways)
        assert short >= long > progress(at(game, point.ply).tiles)
        assert point.praise.words.arguments["count"] == len(point.better.line)
        assert len(point.better.line) + 4 <= point.reason.arguments["count"]


def test_a_solution_that_is_far_shorter_than_the_methods_has_no_lesson():
    play_out(game := Fifteen(seed=3))
    assert reviewed(game).points == []


def test_the_moves_of_each_row_are_counted():
    game, ends = Fifteen(seed=2), {}
    while advice := best_move(game, "method"):
        game.push(advice.move)
        ends.setdefault(progress(game.tiles) // 3, game.steps)
    first, second = ends[1], ends[2] - ends[1]
    assert reviewed(game).remark == (
        f"Row 1: {first} moves. Row 2: {second} moves. Last two rows: {game.steps - ends[2]} moves."
    )
