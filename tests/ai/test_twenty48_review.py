"""Reviewing 2048: its habits, which swipes become lessons, and the judge."""

import pytest

from cart.ai import turning_points
from cart.ai.twenty48.habits import HABITS
from cart.ai.twenty48.swipe import Swipe, corners_held
from cart.rules import Twenty48
from tests.ai.reviews import at, judged, reviewed
from tests.boards import played, tiles
from tests.outside import shared

CORNERED = ". . . ./. . . 2/. 8 16 64/256 512 1024 2048"
MIRRORED = ". . . ./64 . 2 ./256 . . ./4096 256 64 ."  # Left is as down, and right is as up.


def board(text):
    return Twenty48(start=tiles(text))


@pytest.mark.parametrize(
    ("text", "moves", "key", "fault", "praise"),
    [
        (
            CORNERED,
            "UL",
            "corner",
            "Up pulls 2048 out of its corner.",
            "Left keeps 2048 in its corner.",
        ),
        (
            ". . . ./. . . ./. . . ./. 64 2 .",
            "UL",
            "corner",
            "Up leaves 64 out of the corner.",
            "Left brings 64 into a corner.",
        ),
        (
            ". . . ./4 . 4 ./16 4 4 ./32 16 8 .",
            "LD",
            "forced",
            "After Left, a new tile on a marked cell can leave only swipes that pull 32 out.",
            "After Down, you can keep the corner wherever the new tile comes.",
        ),
        (
            "2 . . ./4 . . ./8 . 2 ./128 64 4 2",
            "UR",
            "home_row",
            "Up pulls 64 out of the bottom row.",
            "Right keeps 64 in the bottom row.",
        ),
        (
            ". . . 2/. . . ./4 . . ./128 64 16 .",
            "LD",
            "home_row",
            "Left leaves a gap in the bottom row, so that it can slide.",
            "Down fills the bottom row.",
        ),
        (
            "2 . . ./. . . ./. 64 . ./128 64 4 2",
            "RD",
            "chain",
            "Right leaves two 64s apart.",
            "Down merges two 64s.",
        ),
        (
            ". . . ./. . . 256/. . . ./2048 1024 32 2",
            "DL",
            "buried",
            "Down walls a 2 in, among tiles of 32 or more.",
            "Left leaves that 2 a way out.",
        ),
        (
            "2 4 2 4/4 2 4 2/2 8 8 4/32 16 4 .",
            "DL",
            "crowding",
            "After Down, the new tile fills the last free cell.",
            "Left merges more, and leaves one free cell.",
        ),
    ],
)
def test_a_habit_is_told_by_what_one_swipe_does_and_the_other_does_not(
    text, moves, key, fault, praise
):
    game = board(text)
    mistake, better = (Swipe(game, move) for move in moves)
    (habit,) = (habit for habit in HABITS if habit.key == key)
    found = habit.test(mistake, better)
    assert (found.fault.words, found.praise.words) == (fault, praise)
    assert found.fault.before
    assert (habit.test(better, mistake), habit.test(mistake, mistake)) == (None, None)


def test_the_swipe_that_pulled_the_big_tile_out_is_named_and_marked():
    (point,) = turning_points(played(board(CORNERED), "U"))
    assert (point.ply, point.habit, point.better.move) == (0, "corner", "L")
    assert point.mistake.reason[1:] == (((3, 3),), ((3, 2),))


def test_a_swipe_that_ends_the_game_is_said_to():
    game = played(board("16 8 4 2/4 32 8 2/128 64 16 8/256 8 2 16"), "D")
    (point,) = turning_points(game)
    assert (game.outcome, point.better.move) == ("lost", "U")
    assert point.reason == "Down leaves no pair to merge, so the new tile ends the game."
    rows = played(board("16 8 4 2/4 32 8 2/128 64 16 8/256 8 2 16"), "U").rows
    (tile,) = {rows[y][x] for x, y in point.praise.after}
    assert point.praise.words == f"Up leaves two {tile}s side by side, ready to merge next."


def test_a_swipe_that_merges_more_is_not_blamed_for_merging():
    points = turning_points(played(board("4 . 4 ./4 16 8 2/16 32 8 4/16 128 64 16"), "D"))
    assert not [point for point in points if "merge" in point.praise.words]


def test_removing_a_tile_is_never_a_lesson():
    assert turning_points(played(board(CORNERED), "xd1")) == []


def test_the_judge_takes_the_mirror_image_of_either_swipe_as_that_swipe():
    (point,) = turning_points(game := played(board(MIRRORED), "U"))
    (other,) = {"L", "D"} - {point.better.move}
    is_good, line = judged(game, point, other)
    assert (is_good, line.reason.words.endswith(" keeps 4096 in its corner.")) == (True, True)
    is_good, line = judged(game, point, "R")
    assert (is_good, line.reason.words) == (False, "Right pulls 4096 out of its corner.")


def test_the_judge_wants_a_swipe():
    (point,) = turning_points(game := played(board(CORNERED), "U"))
    assert judged(game, point, "xd3") == (False, (("xd3",), ("Only a swipe will do here.", (), ())))


@pytest.mark.parametrize("index", [0, 1, 2, 3, 4, 6, 10])
def test_a_recorded_loss_has_lessons_that_keep_the_corner_and_come_before_the_end(index):
    case = shared("2048_games.json")["games"][index]
    game = played(Twenty48(seed=case["seed"]), list(case["moves"]))
    points = reviewed(game).points
    assert 0 < len(points) <= 3
    assert sum(point.ply >= len(game.moves) - 15 for point in points) <= 1
    for point in points:
        kept, better = (
            at(game, point.ply, [m]) for m in (game.moves[point.ply], point.better.move)
        )
        assert corners_held(4, bytes(better.ranks)) or not corners_held(4, bytes(kept.ranks))
    if case["style"] == "circling":
        assert {point.habit for point in points} == {"corner"}
