"""What the review promises in every game, and `turning_points`."""

import re
from itertools import chain

import pytest

from cart.ai import Advice, best_move, coaches, turning_points
from cart.ai.findings import Lesson, StoredReview
from cart.ai.habits import commonest, most_telling
from cart.ai.review import recall, restore
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.phrase import Phrase, Squares
from cart.rules.work import finish
from cart.stages import stages
from tests.ai.reviews import at, judged, reviewed, timeline_of
from tests.boards import played, state, tiles, wander

TWO_BLUNDERS = "h8 a1 i8 a3 j8 a5 o15 k8"  # White leaves an open three, and so does Black.
TRAP = [(3, 0), (3, 1), (2, 1), (1, 1), (0, 1), *((x, 2) for x in range(9))]
ROW_BROKEN = "2 3 6 8 5 7 4 4 7 5 8 6 3 2 5 8"
MISTAKES = {
    "2048": lambda: played(
        Twenty48(start=tiles(". . . ./. . . 2/. 8 16 64/256 512 1024 2048")), "U"
    ),
    "snake": lambda: played(Snake(size=10, start={"body": TRAP}), "L L L L"),
    "fifteen": lambda: played(Fifteen(start=[1, 2, 3, 4, 0, 6, 7, 5, 8]), ROW_BROKEN),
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
        (Twenty48, 100, "No bad habit did lasting harm."),
        (Snake, 100, "The snake came to no harm."),
        (Fifteen, 999, "Row 1: "),
    ],
)
def test_the_coachs_own_game_has_no_turning_point(kind, moves, remark):
    game = kind(seed=2)
    while len(game.moves) < moves and (advice := best_move(game, "method")):
        game.push(advice.move)
    findings = reviewed(game)
    assert findings.points == []
    assert findings.remark.startswith(remark)


@pytest.mark.parametrize(
    ("name", "ply", "move"),
    [("2048", 0, "U"), ("snake", 0, "L"), ("fifteen", 0, "2"), ("gomoku", 5, "a5")],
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
    assert point.habit in coaches.habits(name)


@pytest.mark.parametrize("name", MISTAKES)
def test_each_habit_leads_to_a_stage_on_the_main_path(name):
    path = {stage.id for stage in stages(name) if not stage.branch}
    assert {habit.stage for habit in coaches.habits(name).values()} <= path


def test_a_habit_has_lessons_by_what_it_costs_in_all_and_two_at_most():
    mistakes = [(9, "a", "a9"), *((n, "b", f"b{n}") for n in (6, 7, 8)), (1, "c", "c1")]
    assert most_telling(mistakes) == ["b8", "b7", "a9"]


def test_the_commonest_habit_counts_a_games_chief_lesson_twice():
    assert commonest([("a", "b"), ("a", "b"), ("c", "b")]) == "a"
    assert commonest([(), ()]) is None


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
def test_all_that_a_review_says_is_in_phrases_and_is_made_again_from_what_is_stored(name):
    def said(findings):
        points = ((p.reason, p.praise.words) for p in findings.points)
        return [*map(parts, (findings.graph_label, findings.remark, *chain(*points)))]

    findings = reviewed(game := MISTAKES[name](), "white")
    again = finish(restore(timeline_of(game), findings.to_store(), ("white",)))
    assert said(again) == said(findings)
    assert [p.mistake for p in again.points] == [p.mistake for p in findings.points]
    assert again.to_store() == findings.to_store()


@pytest.mark.parametrize("name", MISTAKES)
def test_a_lesson_is_made_again_from_its_ply_alone(name):
    point = reviewed(game := MISTAKES[name](), "white").points[0]
    again = finish(recall(timeline_of(game), Lesson(point.ply)))
    assert (again.habit, again.reason) == (point.habit, point.reason)


@pytest.mark.parametrize("name", MISTAKES)
@pytest.mark.parametrize("wrong", [{"ply": 999}, {"habit": "sloth"}, {"better": "z99"}])
def test_a_stored_lesson_that_does_not_fit_its_game_is_refused(name, wrong):
    (lesson, *_) = reviewed(game := MISTAKES[name](), "white").to_store().lessons
    stored = StoredReview((), (lesson._replace(**wrong),))
    assert finish(restore(timeline_of(game), stored, ("white",))) is None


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
