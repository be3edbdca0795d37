"""Reviewing 2048: the costly swipe, what it costs, and the judge."""

import pytest

from cart.ai import turning_points
from cart.ai.twenty48.danger import chance_of_sticking
from cart.rules import Twenty48
from cart.rules.work import finish
from tests.ai.reviews import at, judged, played, reviewed
from tests.boards import state, tiles

CORNERED = ". . . ./. . . 2/. 8 16 64/256 512 1024 2048"
# Left is as down, and right is as up.
MIRRORED = ". . . ./64 . 2 ./256 . . ./4096 256 64 ."
# Left frees one cell, and no new tile there can merge.
HOPELESS = "8 16 32 64/128 256 512 1024/8 16 32 64/. 128 256 512"


def board(text):
    return Twenty48(start=tiles(text))


def test_the_swipe_that_pulled_the_big_tile_out_is_named_and_marked():
    findings = reviewed(game := played(board(CORNERED), "U"))
    (point,) = findings.points
    assert (point.ply, point.title, findings.accuracy) == (0, "A bad swipe after making 2048", 0)
    assert point.reason.startswith("Up pulls 2048 out of its corner. That costs about ")
    assert point.mistake.reason[1:] == (((3, 3),), ((3, 2),))
    assert point.praise.words == "Left keeps 2048 in a corner."
    assert len(at(game, 0, point.better.line).moves) == 5


def test_a_swipe_that_ends_the_game_is_told_by_the_chance_of_getting_stuck():
    game = played(board("16 8 4 2/4 32 8 2/128 64 16 8/2 8 2 16"), "D")
    (point,) = turning_points(game)
    assert (game.outcome, point.better.move) == ("lost", "U")
    assert point.reason == (
        "Down leaves the 4 wedged between 16 and 128."
        " The chance of getting stuck soon rises from 10% to 100%."
    )


def test_deleting_a_tile_is_never_the_turning_point():
    assert turning_points(played(board(CORNERED), "xd1")) == []


def test_a_hopeless_board_is_sure_to_stick():
    assert finish(chance_of_sticking(board(HOPELESS), "L")) == 1


@pytest.mark.parametrize("text", [MIRRORED, "2 2 2 2/2 2 2 2/2 2 2 2/2 2 4 4"])
def test_a_roomy_board_does_not_stick(text):
    assert finish(chance_of_sticking(board(text), "L")) == 0


def test_the_chance_of_sticking_leaves_the_game_and_its_dice_alone():
    finish(chance_of_sticking(game := board(CORNERED), "L"))
    assert state(played(game, "L U")) == state(played(board(CORNERED), "L U"))


def test_the_judge_accepts_the_mirror_image_of_the_better_swipe():
    (point,) = turning_points(game := played(board(MIRRORED), "U"))
    (other,) = {"L", "D"} - {point.better.move}
    is_good, line = judged(game, point, other)
    assert (is_good, line.moves[0], len(line.moves)) == (True, other, 5)
    assert line.reason.words.endswith(" keeps 4096 in a corner.")


def test_the_judge_refutes_the_mirror_image_of_the_mistake():
    (point,) = turning_points(game := played(board(MIRRORED), "U"))
    is_good, (moves, reason) = judged(game, point, "R")
    assert (is_good, moves, reason.before, reason.after) == (False, ("R",), ((0, 3),), ((1, 3),))
    assert reason.words == (
        "Right pulls 4096 out of its corner. That costs about 5% of the points still to come."
    )


def test_the_judge_wants_a_swipe():
    (point,) = turning_points(game := played(board(CORNERED), "U"))
    assert judged(game, point, "xd3") == (False, (("xd3",), ("Only a swipe will do here.", (), ())))
