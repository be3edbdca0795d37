"""Reviewing Gomoku: which move is blamed, what is offered instead, and the judge."""

import pytest

from cart.ai import best_move, turning_points
from cart.ai.findings import SHORT_LINE, Lesson
from cart.ai.gomoku.shapes import open_twos
from cart.ai.review import recall
from cart.rules import Gomoku
from cart.rules.work import finish
from tests.ai.reviews import at, judged, reviewed, timeline_of
from tests.boards import played, stones
from tests.outside import shared

THE_THREE = ((7, 7), (8, 7), (9, 7))


@pytest.fixture(scope="module")
def unblocked():
    """White leaves f8 g8 h8 open, and has a four to make at g13 or h13."""
    game = played(stones("XOOO ... ... ... ... ...XXX", "white"), "o1 e8 d8 i8")
    (point,) = turning_points(game, "white")
    return game, point


@pytest.fixture(scope="module")
def missed():
    (point,) = turning_points(game := played(stones("..XXX"), "o1 d13"), "black")
    return game, point


def test_the_move_that_left_an_open_three_is_the_first_lesson_with_the_three_marked():
    point = reviewed(game := played(Gomoku(), "h8 h9 i8 i7 j8 a5 k8 l8 g8"), "white").points[0]
    assert (point.ply, point.habit) == (5, "unblocked")
    assert point.reason == "a5 does not block Black's open three, which becomes an open four."
    assert point.praise.words == f"{point.better.move} blocks the open three."
    assert point.mistake.reason.before == point.praise.before == THE_THREE
    assert at(game, 5, point.mistake.moves).outcome == "black"


def test_the_better_move_is_the_block_and_not_a_delaying_four(unblocked):
    assert unblocked[1].better.move in ("e8", "i8")


def test_a_fork_that_was_allowed_is_shown_with_its_stones():
    game = played(stones("OO. ..O ..O X.. ... X.."), "o1 e13")
    point = reviewed(game).points[0]
    assert point.habit == "fork"
    assert point.reason == "o1 allows a fork: White's e13 makes two threes at once."
    assert len(point.mistake.reason.before) == 5  # And the point where the lines cross.
    assert [judged(game, point, move).is_good for move in ("e13", "a1")] == [True, False]


def test_a_quiet_move_is_explained_by_what_it_builds_or_prevents():
    game = played(Gomoku(), "h8 i8 e11 i9 i7 j6 f11 d11 e10 d9 e12 e9 g10 d13 f10 g9 d10 h10 c10")
    point = finish(recall(timeline_of(game), Lesson(5, "idle", "g9")))
    assert (point.habit, point.reason) == ("idle", "j6 makes no open two, and no threat.")
    assert (point.praise.words, point.praise.before) == ("g9 makes an open two.", ((8, 6),))
    twos = [len(open_twos(at(game, 5, [move]), "white")) for move in ("j6", "g9")]
    assert twos[0] < twos[1]


def test_a_missed_win_is_played_out_to_five(missed):
    game, point = missed
    assert (point.ply, point.habit, point.reason) == (0, "missed_win", "o1 misses a win in 2.")
    assert point.praise.words == f"{point.better.move} makes an open four, and wins in 2."
    assert at(game, 0, point.better.line).outcome == "black"


@pytest.mark.parametrize(
    ("text", "moves", "reason"),
    [
        ("..XXX ... ... ... ..XXX", "o1 d13 d9 c9 h9", "o1 misses a win in 2."),
        (".XXXX", "o1 c13 h13", "o1 misses a five."),
    ],
)
def test_a_win_that_was_skipped_is_shown_even_if_the_game_is_won_later(text, moves, reason):
    game = played(stones(text), moves)
    assert (game.outcome, [point.reason for point in reviewed(game).points]) == ("black", [reason])


@pytest.mark.parametrize(
    ("rest", "was_punished"), [("k8 l8 g8", True), ("o15 k8", False), ("k8", None)]
)
def test_the_opponents_blunder_comes_last_with_whether_it_was_punished(rest, was_punished):
    point = reviewed(played(Gomoku(), f"h8 a1 i8 a3 j8 a5 {rest}")).points[-1]
    assert (point.ply, point.is_players, point.was_punished) == (5, False, was_punished)


def test_the_winner_of_a_quick_game_made_no_mistake_and_the_loser_is_told_how_it_was_won():
    game = Gomoku()
    while advice := best_move(game, "hard" if game.to_move == "black" else "easy"):
        game.push(advice.move)
    assert (game.outcome, turning_points(game, "black")) == ("black", [])
    told = reviewed(game, "white")
    assert "Black won with" in (told.evidence.words if told.evidence else told.remark)


@pytest.mark.parametrize("index", [0, 1, 5, 6, 9, 12])
def test_a_beginners_first_lesson_is_short_marked_and_the_last_of_its_kind(index):
    case = shared("gomoku_beginners.json")["games"][index]
    game = played(Gomoku(), case["moves"])
    first, *others = [p for p in reviewed(game, case["side"]).points if p.is_players]
    assert first.habit in ("unblocked", "fork", "missed_win")
    assert len(first.mistake.moves) <= SHORT_LINE
    assert all(point.ply < first.ply for point in others)
    assert all(point.mistake.reason.before and point.praise.before for point in (first, *others))


def test_the_judge_accepts_the_other_end_of_an_open_three(unblocked):
    game, point = unblocked
    (other,) = {"e8", "i8"} - {point.better.move}
    is_good, line = judged(game, point, other)
    assert (is_good, line.reason.words) == (True, f"{other} blocks the open three.")


def test_the_judge_refutes_a_move_that_loses_by_playing_it_out(unblocked):
    game, point = unblocked
    is_good, line = judged(game, point, "j8")  # One point too far from the three.
    assert (is_good, line.moves[:2]) == (False, ("j8", "e8"))
    assert at(game, 0, line.moves).outcome == "black"


def test_the_judge_refutes_a_four_that_only_delays(unblocked):
    is_good, line = judged(*unblocked, "g13")
    assert (is_good, line.moves) == (False, ("g13", "h13"))
    assert line.reason.words.startswith("g13 only delays")


def test_the_judge_accepts_another_win_and_no_safe_move(missed):
    game, point = missed
    (other,) = {"d13", "h13"} - {point.better.move}
    is_good, line = judged(game, point, other)
    assert (is_good, line.reason.words) == (True, f"{other} makes an open four, and wins in 2.")
    assert judged(game, point, "a1").line.reason.words == "a1 does not win as soon."
