"""Reviewing the 15-puzzle: the shorter way, the moves on each row, the judge, and a hint."""

import re

import pytest

from cart.ai import best_move, turning_points
from cart.ai.advice import Advice
from cart.ai.fifteen import reasons
from cart.rules import Fifteen
from tests.ai.reviews import at, judged, played, reviewed
from tests.boards import wander
from tools.bench.games import play_out

ONE_TO_GO = [1, 2, 3, 4, 5, 6, 7, 0, 8]
# Six moves from solved, whichever way the last three tiles go round.
HALF_TURNED = [1, 2, 3, 4, 0, 8, 7, 6, 5]


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def test_a_circle_is_marked_where_it_begins():
    game = Fifteen(seed=4)
    play_out(game, 20)
    gap = game.tiles.index(0)
    corner = [gap + (1 if gap % 4 < 3 else -1), gap + (4 if gap < 12 else -4)]
    for cell in [corner[0], sum(corner) - gap, corner[1], gap] * 3:
        game.push(str(game.tiles[cell]))
    play_out(game)
    (point,) = turning_points(game)
    assert 18 <= point.ply <= 22


def test_a_circles_better_way_is_the_rest_of_the_solution():
    findings = reviewed(played(Fifteen(start=ONE_TO_GO), "7 4 4 7"))
    (point,) = findings.points
    assert (point.reason, point.better.line) == ("The next 4 moves go in a circle.", ("8",))
    assert (point.praise.words, findings.accuracy) == ("Sliding 8 first solves it in 1.", 0)


def test_the_long_way_round_is_set_against_the_short_one():
    findings = reviewed(played(Fifteen(start=ONE_TO_GO), "5 6 8 5 6 8 5 6 8 5 6"))
    (point,) = findings.points
    assert (point.reason, point.better.line) == ("The next 11 moves could be done in 1.", ("8",))
    assert (point.mistake.reason.before, findings.accuracy) == (((2, 2),), 9)


def test_a_shorter_way_never_runs_through_the_solved_position():
    """It is two moves from the first position to the last, but the first of them ends the game."""
    assert turning_points(played(Fifteen(start=ONE_TO_GO), "5 6 8 5 6 8 5 6 8 5")) == []


@pytest.mark.parametrize(("size", "seed"), [(3, 1), (3, 2), (4, 3), (5, 4)])
def test_each_shorter_way_is_legal_and_as_short_as_is_said(size, seed):
    game = wander(Fifteen(size=size, seed=seed), 40, seed)
    points = turning_points(game)
    assert points
    for point in points:
        start = at(game, point.ply)
        long, short = (at(game, point.ply, way) for way in (point.mistake.moves, point.better.line))
        spent, needed = long.steps - start.steps, short.steps - start.steps
        assert list(point.mistake.moves) == game.moves[point.ply :][: len(point.mistake.moves)]
        assert numbers(point.praise.words) == [int(point.better.move), needed]
        if "could be done" in point.reason:
            assert (short.tiles, numbers(point.reason)) == (long.tiles, [spent, needed])
            assert needed <= spent - 4
        else:
            earlier = [at(game, ply).tiles for ply in range(point.ply + 1)]
            assert (short.outcome, numbers(point.reason)) == ("won", [spent])
            assert long.tiles in earlier


@pytest.mark.parametrize(
    ("moves", "remark"),
    [
        ("5 5", "The top row is not complete yet."),
        ("2 3", "Row 1: 2 moves."),
        ("2 3 6", "Row 1: 2 moves. Last two rows: 1 move."),
        ("2 3 4 5 6", "Row 1: 2 moves. Last two rows: 5 moves."),
    ],
)
def test_the_moves_on_each_row_count_every_tile_that_slides(moves, remark):
    assert reviewed(played(Fifteen(start=[1, 0, 2, 4, 5, 3, 7, 8, 6]), moves)).remark == remark


def test_the_moves_on_each_row_add_up_to_the_game():
    play_out(game := wander(Fifteen(seed=2), 70))
    remark = reviewed(game).remark
    rows = re.fullmatch(
        r"Row 1: (\d+) moves?\. Row 2: (\d+) moves?\. Last two rows: (\d+) moves?\.", remark
    )
    first, second, rest = map(int, rows.groups())
    assert first + second + rest == game.steps
    positions = (at(game, ply) for ply in range(len(game.moves) + 1))
    assert first == next(then.steps for then in positions if then.tiles[:4] == [1, 2, 3, 4])


def test_the_judge_accepts_another_way_that_is_as_short():
    (point,) = turning_points(game := played(Fifteen(start=HALF_TURNED), "2 1 1 2"))
    (other,) = {"6", "8"} - {point.better.move}
    is_good, line = judged(game, point, other)
    assert (is_good, line.reason.words) == (True, f"Sliding {other} first gets there in 6.")
    assert (at(game, 0, line.moves).outcome, len(line.moves)) == ("won", 6)


def test_the_judge_says_what_a_longer_way_costs():
    (point,) = turning_points(game := played(Fifteen(start=ONE_TO_GO), "7 4 4 7"))
    is_good, line = judged(game, point, "5")
    words = "That takes 5 out of its place. After it the coach needs 3 moves in all, not 1."
    assert (is_good, line.reason.words, line.reason.before) == (False, words, ((1, 1),))


@pytest.mark.parametrize(
    ("start", "move", "words"),
    [
        (ONE_TO_GO, "8", ""),
        (ONE_TO_GO, "7", "That takes 7 out of its place."),
        ([1, 2, 3, 4, 6, 8, 7, 5, 0], "5", "That takes 5 further from home."),
    ],
)
def test_a_slide_is_faulted_only_if_it_sets_its_tile_back(start, move, words):
    assert reasons.fault(Fifteen(start=start), move) == words


def test_a_hint_says_how_far_there_is_to_go():
    game = Fifteen(start=ONE_TO_GO)
    assert reasons.explain(game, best_move(game)).words == "Slide 8 home: 1 to go"


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("8", "Slide 8 nearer home: at most 6 to go"),
        ("2", "Slide 2 out of the way: at most 6 to go"),
    ],
)
def test_a_hint_says_what_the_slide_does_for_its_tile(move, words):
    advice = Advice(move, (move,) * 6, 6, False)
    assert reasons.explain(Fifteen(start=HALF_TURNED), advice).words == words
