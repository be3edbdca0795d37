"""Reviewing the 15-puzzle: a broken row, what is no lesson, and the judge."""

from cart.ai import best_move, turning_points
from cart.ai.fifteen.method import progress
from cart.rules import Fifteen
from tests.ai.reviews import judged, reviewed
from tests.boards import played
from tools.bench.games import play_out

TOP_ROW_DONE = [1, 2, 3, 4, 0, 6, 7, 5, 8]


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
