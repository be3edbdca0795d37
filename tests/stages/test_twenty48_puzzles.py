"""2048's puzzles: their goals, their ideas, and what a failed try is shown."""

from itertools import permutations

import pytest

from cart.rules.work import finish
from cart.stages import puzzles
from cart.stages.certain import Certain
from tests.stages.drawn import after, is_always_met, refutation, twenty48_stage

POOL = puzzles("2048")


def test_no_puzzle_needs_luck_or_has_a_second_sure_first_swipe():
    for puzzle in POOL[::4]:
        game, limit = puzzle.deal(), puzzle.goal.limits[0]
        search = Certain(game, puzzle.goal)
        sure = [move for move in game.legal_moves() if finish(search.is_certain(move, limit))]
        assert sure == puzzle.solution[:1], puzzle.id


def test_the_rules_alone_agree_on_the_fewest_swipes_of_each_kind():
    for listing in {each.kind: each for each in reversed(POOL.listings)}.values():
        puzzle = POOL.read(listing)
        game, limit = puzzle.deal(), puzzle.goal.limits[0]
        assert is_always_met(game, puzzle.goal, limit), puzzle.id
        assert not is_always_met(game, puzzle.goal, limit - 1), puzzle.id


@pytest.mark.parametrize("order", list(permutations("UDLR"))[::7])
def test_taking_the_most_points_earns_three_stars_in_none(order):
    for puzzle in POOL:
        game = puzzle.deal()
        while len(game.moves) < puzzle.goal.limits[0] and not game.outcome:
            moves = [move for move in order if move in game.legal_moves()]
            game.push(max(moves, key=lambda move: game.fork().push(move).points))
        assert puzzle.stars(game) != 3, puzzle.id


def test_a_new_tile_must_be_made_although_the_board_has_one():
    stage = twenty48_stage(". . . / 8 8 . / 64 16 2", {"another": 16, "corner": True})
    assert stage.goal.words == "Make a new 16, and keep the corner"
    assert stage.stars(after(stage, "L")) == 3


def test_merging_two_of_the_tile_makes_no_new_one():
    stage = twenty48_stage(". . . / 16 16 . / 64 4 2", {"another": 16})
    assert stage.stars(after(stage, "L")) is None


@pytest.mark.parametrize(("move", "stars"), [("L", 3), ("R", 3), ("U", None)])
def test_any_corner_is_home(move, stars):
    stage = twenty48_stage(". . . / . . . / . 64 .", {"home": True})
    assert stage.stars(after(stage, move)) == stars


@pytest.mark.parametrize(
    ("board", "moves", "idea"),
    [
        (". . . / . . . / . 64 .", "L", "ferry"),
        ("8 2 8 / 8 2 8 / 8 2 8", ["xb2"], ""),
        ("2 4 8 16 / 4 8 16 2 / 32 32 2 4 / 256 8 2 8", "D", "wait"),
        ("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 32 16 8 8", "L L L", "cascade"),
        (". . . / 2 4 8 / 64 4 8", "D", "line_up"),
        ("2 2 . / 4 4 . / 32 32 .", "L", "sweep"),
        (". . . / 8 . . / 64 16 8", "R", "lock"),
    ],
)
def test_a_solve_is_named_for_what_its_swipes_did(board, moves, idea):
    stage = twenty48_stage(board, {"make": 1024})
    assert stage.goal.idea_shown(after(stage, moves)) == idea


def test_a_swipe_out_of_the_corner_is_shown_with_the_tile_marked():
    stage = twenty48_stage(". . . / 16 . . / 16 . .", {"make": 32, "corner": True})
    assert refutation(stage, "U") == (0, ("U",), "Swiping up left 32 out of the corner", ((0, 0),))


def test_each_puzzle_on_being_forced_has_a_swipe_that_is_shown_to_force_the_tile_out():
    for puzzle in (each for each in POOL if each.habit == "forced"):
        shown = []
        for move in puzzle.deal().legal_moves():
            game = after(puzzle, move)
            if puzzle.stars(game) is None:
                game.push(game.legal_moves()[0])
                if puzzle.stars(game) == 0:
                    shown.append(finish(puzzle.goal.refute(game)))
        forcing = [each for each in shown if each.words.endswith("no swipe could keep the corner")]
        assert [(each.ply, len(each.moves)) for each in forcing][:1] == [(0, 2)], puzzle.id


def test_a_try_that_runs_out_is_shown_from_the_swipe_that_left_the_sure_way():
    stage = twenty48_stage(
        "2 4 8 16 / 4 8 16 2 / 32 32 2 4 / 256 8 2 8", {"another": 64}, stars=(1, 1, 1)
    )
    assert refutation(stage, "D")[:3] == (0, ("D",), "Swipe 1 (down) merged too soon")


def test_a_try_that_removed_a_tile_has_nothing_to_show():
    assert refutation(twenty48_stage("8 2 8 / 8 2 8 / 8 2 8", {"free": 1}), ["xb2"]) is None
