"""Reviewing Gomoku: which move is blamed, what is offered instead, and the judge."""

import pytest

from cart.ai import best_move, turning_points
from cart.ai.gomoku import analysis
from cart.rules import Gomoku
from tests.ai.reviews import at, judged, played, reviewed
from tests.boards import stones
from tests.outside import shared

THREE_LEFT_OPEN = "h8 h9 i8 i7 j8 a5 k8 l8 g8"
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


def test_the_move_that_left_an_open_three_is_blamed_with_the_three_marked():
    (point,) = reviewed(game := played(Gomoku(), THREE_LEFT_OPEN), "white").points
    assert (point.ply, point.title, point.is_decisive) == (5, "It allows a forced loss", True)
    assert point.reason == "a5 allows a forced loss: Black's open three becomes an open four."
    assert point.praise.words in [
        f"{end} blocks the open three. This defence works." for end in ("g8", "k8")
    ]
    assert point.mistake.reason.before == point.praise.before == THE_THREE
    end = at(game, 5, point.mistake.moves)
    assert (end.outcome, len(end.winning_line), len(point.mistake.moves)) == ("black", 5, 4)


def test_in_a_game_that_is_lost_anyway_the_block_is_only_said_to_resist():
    game = played(Gomoku(), "h8 a1 i8 a3 j8 a5 k8 l8 g8")
    (point,) = turning_points(game, "white")
    assert (point.ply, point.title) == (5, "It allows a forced loss")
    assert point.praise.words == f"{point.better.move} blocks the open three. It resists longer."
    (other,) = {"g8", "k8"} - {point.better.move}
    assert [judged(game, point, move).is_good for move in (other, "a7")] == [True, False]


def test_the_better_move_is_the_block_and_not_a_delaying_four(unblocked):
    _, point = unblocked
    assert point.better.move in ("e8", "i8")


def test_a_loss_that_came_before_the_open_three_is_traced_to_its_move(monkeypatch):
    """Both blocks of h6 h7 h8 lose, so the mistake is j7, and not j10."""
    game = played(Gomoku(), "h8 i7 i8 j8 h6 j7 h7 j10 h9 h10 h5")
    assert [point.ply for point in turning_points(game, "white")] == [5]

    # If the search is too shallow to see that from j7, the reply that it got still shows it.
    monkeypatch.setattr(analysis, "DEEP", analysis.DEEP._replace(depth=6))
    (point,) = turning_points(game, "white")
    assert (point.ply, point.better.move, point.is_hindsight) == (5, "i9", True)
    assert point.reason == "j7 allows h7, which makes an open three. No defence is found."
    assert point.mistake.moves[:3] in (("j7", "h7", "h5"), ("j7", "h7", "h9"))
    assert at(game, 5, point.mistake.moves).outcome == "black"
    assert [judged(game, point, move).is_good for move in ("h9", "g7")] == [True, False]


def test_a_loss_is_traced_back_past_a_delaying_four():
    """White's i6 makes a four at ply 17, and Black's win goes on once it is blocked."""
    moves = "h8 i7 j8 i8 i9 k7 h7 j7 h9 m7 l7 h10 j10 k11 j9 k9 g8 i6 j11 j12 i10 k12 f7"
    (point,) = turning_points(played(Gomoku(rule="renju"), moves), "white")
    assert (point.ply, point.better.move, point.is_decisive) == (7, "h9", False)
    assert point.reason == "j7 lowers White's chances from 30% to 8%. Then h9 makes an open three."


def test_a_missed_win_is_played_out_to_five(missed):
    game, point = missed
    assert (point.ply, point.reason) == (0, "There was a win, and o1 lets it go.")
    assert point.praise.words == f"{point.better.move} makes an open four. It wins in 2."
    assert at(game, 0, point.better.line).outcome == "black"


def test_a_slower_win_is_no_mistake():
    findings = reviewed(played(stones("..XXX ... ... ... ..XXX"), "o1 d13"))
    assert (findings.points, findings.remark) == ([], "You made no serious mistake.")


def test_a_missed_win_that_also_loses_is_listed_once_and_tells_both():
    game = played(stones("..XXX ... ... ... ..OOO"), "o1 d9 c9 h9")
    (point,) = reviewed(game).points
    assert (point.ply, point.title) == (0, "A missed win")
    assert point.reason == (
        "There was a win. o1 allows a forced loss: White's open three becomes an open four."
    )
    assert at(game, 0, point.better.line).outcome == "black"
    assert at(game, 0, point.mistake.moves).outcome == "white"


@pytest.mark.parametrize(
    ("rest", "titles"),
    [
        ("k8 l8 g8", ["A blunder that you punished"]),
        ("o15 k8", ["A blunder that you let go", "A missed win"]),
        ("k8", ["A blunder"]),
    ],
)
def test_the_opponents_blunder_is_shown_with_whether_it_was_punished(rest, titles):
    points = reviewed(played(Gomoku(), f"h8 a1 i8 a3 j8 a5 {rest}")).points
    assert [point.title for point in points] == titles
    assert (points[0].ply, points[0].is_players) == (5, False)


@pytest.mark.parametrize(("rest", "accuracy"), [("k8 l8 g8", 100), ("o15 k8", 75)])
def test_a_turning_point_of_ones_own_lowers_the_accuracy(rest, accuracy):
    assert reviewed(played(Gomoku(), f"h8 a1 i8 a3 j8 a5 {rest}")).accuracy == accuracy


def test_the_winner_of_a_quick_game_made_no_mistake_and_the_loser_did():
    game = Gomoku()
    while advice := best_move(game, "hard" if game.to_move == "black" else "easy"):
        game.push(advice.move)
    assert (game.outcome, turning_points(game, "black")) == ("black", [])
    assert turning_points(game, "white")


@pytest.mark.parametrize("index", [1, 3, 6, 16])
def test_a_recorded_loss_has_a_turning_point_whose_line_ends_in_five(index):
    game = played(Gomoku(), shared("gomoku_losses.json")["games"][index])
    points = turning_points(game, "white")
    assert len({point.ply for point in points}) == len(points) > 0
    for point in points:
        assert (point.ply % 2, point.mistake.moves[0]) == (1, game.moves[point.ply])
        assert "forced loss" in point.reason
        assert at(game, point.ply, point.mistake.moves).outcome == "black"
        assert not best_move(at(game, point.ply, [point.better.move]), "hard").proven


def test_the_judge_accepts_the_other_end_of_an_open_three(unblocked):
    game, point = unblocked
    (other,) = {"e8", "i8"} - {point.better.move}
    is_good, line = judged(game, point, other)
    assert (is_good, line.reason.words) == (
        True,
        f"{other} blocks the open three. This defence works.",
    )


def test_the_judge_refutes_a_move_that_loses_by_playing_it_out(unblocked):
    game, point = unblocked
    is_good, line = judged(game, point, "j8")  # One point too far from the three.
    assert (is_good, line.moves[:2]) == (False, ("j8", "e8"))
    assert line.reason.words == "j8 allows a forced loss: Black's open three becomes an open four."
    assert at(game, 0, line.moves).outcome == "black"


def test_the_judge_refutes_a_four_that_only_delays(unblocked):
    is_good, line = judged(*unblocked, "g13")
    assert (is_good, line.moves[:2]) == (False, ("g13", "h13"))
    assert line.reason.words == (
        "g13 only delays: once that four is blocked, the threat is still there."
    )


def test_the_judge_accepts_another_win(missed):
    game, point = missed
    (other,) = {"d13", "h13"} - {point.better.move}
    is_good, line = judged(game, point, other)
    assert (is_good, line.reason.words) == (True, f"{other} makes an open four. It wins too.")
    assert at(game, 0, line.moves).outcome == "black"


def test_the_judge_refuses_a_safe_move_where_there_was_a_win(missed):
    is_good, line = judged(*missed, "a1")
    assert (is_good, line.reason.words) == (False, "After a1, no forced win is found.")
