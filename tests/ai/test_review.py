"""What the review promises in every game, and `turning_points`."""

import json
import re
from itertools import chain

import pytest

from cart.ai import Advice, turning_points
from cart.ai.findings import Findings
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.document import Fields
from cart.rules.phrase import Phrase, Squares
from tests.ai.reviews import at, judged, played, reviewed, timeline_of
from tests.boards import state, tiles, wander
from tools.bench.games import play_out

TWO_BLUNDERS = "h8 a1 i8 a3 j8 a5 o15 k8"  # White leaves an open three, and so does Black.
MISTAKES = {
    "2048": lambda: played(
        Twenty48(start=tiles(". . . ./. . . 2/. 8 16 64/256 512 1024 2048")), "U"
    ),
    "snake": lambda: played(Snake(size=6), "R R R"),
    "fifteen": lambda: played(Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]), "5 2 2 5 8"),
    "gomoku": lambda: played(Gomoku(), "h8 a1 i8 a3 j8 a5 k8 l8 g8"),
}


@pytest.mark.parametrize(
    "make", [lambda: Twenty48(size=6), Snake, Fifteen, lambda: Gomoku(size=20)]
)
def test_the_timeline_gives_every_position(make):
    game = wander(make(), 300)
    timeline = timeline_of(game)
    while game.moves:
        assert state(timeline.at(len(game.moves)))[0] == state(game)[0]
        game.pop()


@pytest.mark.parametrize(
    ("kind", "moves", "remark"),
    [
        (Twenty48, 100, "No swipe was a big mistake."),
        (Snake, 100, "The snake came to no harm."),
        (Fifteen, 99, "Row 1: "),
    ],
)
def test_the_coachs_own_game_has_no_turning_point(kind, moves, remark):
    play_out(game := kind(seed=2), moves)
    findings = reviewed(game)
    assert findings.points == []
    assert findings.remark.startswith(remark)
    assert findings.accuracy >= 85


@pytest.mark.parametrize(
    ("name", "ply", "move"),
    [("2048", 0, "U"), ("snake", 2, "R"), ("fifteen", 0, "5"), ("gomoku", 5, "a5")],
)
def test_a_turning_point_has_a_ply_a_better_move_and_a_reason(name, ply, move):
    game = MISTAKES[name]()
    (point,) = turning_points(game)
    assert state(game) == state(MISTAKES[name]())
    assert (point.ply, point.mistake.moves[0]) == (ply, move)
    assert isinstance(point.better, Advice)
    assert point.better.line[0] == point.better.move != move
    assert point.better.move in at(game, ply).legal_moves()
    assert point.reason.endswith(".")


@pytest.mark.parametrize("name", MISTAKES)
def test_the_judge_repeats_what_was_said_of_the_mistake_and_the_better_move(name):
    (point,) = turning_points(game := MISTAKES[name]())
    assert judged(game, point, point.mistake.moves[0]) == (False, point.mistake)
    assert judged(game, point, point.better.move) == (True, (point.better.line, point.praise))


def parts(phrase):
    """It is made of phrases, squares and numbers, and every field has its argument."""
    assert isinstance(phrase, Phrase)
    assert not re.search(r"[{}]", phrase)
    assert not re.search(r"\b[a-t]\d", phrase.template)
    inner = {
        name: (type(value), value) if isinstance(value, int | Squares) else parts(value)
        for name, value in phrase.arguments.items()
    }
    return phrase.template, phrase.plural, inner


@pytest.mark.parametrize("name", MISTAKES)
def test_all_that_a_review_says_is_in_phrases_and_is_stored_so(name):
    def said(findings):
        points = ((p.title, p.reason, p.praise.words) for p in findings.points)
        return [*map(parts, (findings.graph_label, findings.remark, *chain(*points)))]

    findings = reviewed(MISTAKES[name](), "white")
    stored = json.dumps(findings.data())
    assert said(Findings.read(Fields(json.loads(stored)))) == said(findings)
    assert findings.points[0].reason not in stored


@pytest.mark.parametrize(("side", "plies"), [("white", [5]), ("black", [6]), (None, [5, 6])])
def test_turning_points_are_one_sides_or_both_in_the_order_of_play(side, plies):
    assert [point.ply for point in turning_points(played(Gomoku(), TWO_BLUNDERS), side)] == plies


@pytest.mark.parametrize("kind", [Twenty48, Snake, Fifteen, Gomoku])
def test_a_game_with_no_move_has_no_turning_point(kind):
    assert turning_points(kind()) == []


@pytest.mark.parametrize("game", [None, "h8 i9", Gomoku])
def test_turning_points_refuses_what_is_not_a_game(game):
    with pytest.raises(ValueError, match="game must be one of"):
        turning_points(game)


@pytest.mark.parametrize("side", ["White", "", 0, ["black"]])
def test_turning_points_refuses_a_side_that_is_no_colour(side):
    with pytest.raises(ValueError, match="side must be black, white or None, not "):
        turning_points(Gomoku(), side)
