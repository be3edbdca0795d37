"""The chief lesson of a game of Gomoku, its evidence, and the attack that won."""

import pytest

from cart.ai import best_move
from cart.ai.gomoku.evidence import evidence
from cart.ai.gomoku.habits import FORK, Stone, fork_framing
from cart.ai.review import restore
from cart.rules import Gomoku
from cart.rules.squares import square
from cart.rules.work import finish
from tests.ai.reviews import at, reviewed, timeline_of
from tests.boards import played, set_up
from tests.outside import shared
from tools.beginners.gomoku import BEGINNERS


def pictured(found):
    return {square(*cell, 15) for cell in found.cells}


def two_threes(moves):
    """White's h8 would make two threes."""
    return played(set_up("a1 a3 o1 o3", "f8 g8 h6 h7"), moves)


def test_a_four_that_ignores_a_four_is_unblocked_and_nothing_quiet_is_taught():
    findings = reviewed(played(Gomoku(), "h8 a1 i8 a2 c12 a3 j8 a4 k8 a5"))
    assert [(point.ply, point.habit) for point in findings.points] == [(8, "unblocked")]
    assert findings.evidence.words == (
        "Black failed to block a four or an open three once. White won with a four, made at a4."
    )
    assert pictured(findings.evidence) == {"a1", "a2", "a3", "a4"}


def test_each_turn_that_left_a_three_or_four_is_counted():
    found = reviewed(played(Gomoku(), "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8")).evidence
    assert found.words == (
        "Black failed to block a four or an open three 2 times. "
        "White won with an open three, made at j8."
    )
    assert (found.ply, pictured(found)) == (6, {"h8", "i8", "j8"})


def test_an_unblocked_three_comes_before_a_later_missed_win():
    game = played(Gomoku(), "h8 c3 i8 d3 a15 e3 j8 o1 o15 f3 g3 b3")
    assert reviewed(game).habits[0] == "unblocked"
    assert "missed_win" in reviewed(game).habits


def test_an_ignored_four_is_unblocked_even_if_the_block_would_have_won():
    game = played(set_up("h8 i8 j8 f4", "b8 c7 d6 e5"), "o1 a9")
    (point,) = reviewed(game).points
    assert (point.habit, point.praise.words) == ("unblocked", "a9 blocks the four.")


def test_a_missed_win_is_pictured_though_the_game_was_lost():
    game = played(set_up("h8 i8 j8", "c3 d3"), "o1 k8 o3 e3 e8 f3 g3 b3")
    chief = next(point for point in reviewed(game).points if point.habit == "missed_win")
    found = finish(evidence(timeline_of(game), chief))
    assert pictured(found) == {"h8", "i8", "j8", chief.better.move}
    assert found.own_words.startswith("At move 1, you missed this win in 2.")


@pytest.mark.parametrize(("better", "has_other_advice"), [("h8", False), ("i8", True)])
def test_the_crossing_is_advised_only_if_it_is_the_answer(better, has_other_advice):
    game = two_threes("")
    framing = fork_framing(Stone(game, "o15", allows=("h8", "e8", "h9")), Stone(game, better))
    assert bool(framing.advice) == has_other_advice


def test_a_loss_names_and_shows_the_fork_that_won():
    findings = reviewed(two_threes("o15 h8 e8 h9 h10 h5"))
    assert findings.habits == ("fork",)
    assert findings.evidence.words == (
        "White won with a fork at h8: two threes. A fork is two threats from one stone."
    )
    assert pictured(findings.evidence) == {"f8", "g8", "h8", "h6", "h7"}


@pytest.mark.parametrize("moves", ["o15", "o15 h8", "o15 h8 e8", "o15 h8 e8 h9"])
def test_a_lost_game_that_simply_stops_has_its_lesson_and_its_attack(moves):
    findings = reviewed(two_threes(moves))
    assert findings.habits == ("fork",)
    assert findings.evidence.words.startswith("White had a win, with a fork at h8: two threes.")


def test_a_card_pictures_the_fork_of_its_lesson_and_not_another_that_won():
    findings = reviewed(played(Gomoku(), "h8 h6 f6 g7 f8 g8 f9 f7 d7 g5 g6 i7 h7 f4 j8 e3"))
    assert findings.evidence.words.endswith("White won with a fork at i7: two threes.")
    assert findings.points[0].better.move == "g5"
    assert pictured(findings.evidence) & {"g5", "i7"} == {"g5"}


def test_a_run_of_fours_is_named():
    game = played(set_up("a3 e15 i8", "b3 c3 d3 e12 e13 e14 j8 k8 l8 m5 m6"), "o15")
    played(game, "e3 f3 e11 e10 m8 n8 m7 m4 m9")
    assert "White won with a run of 3 fours, up to a fork at m8." in reviewed(game).evidence.words


def test_the_four_of_a_four_and_a_three_is_not_the_mistake():
    game = played(set_up("d8 a1 a3", "e8 f8 g8 h6 h7"), "o15 h8 o13 i8")
    assert [(point.ply, point.habit) for point in reviewed(game).points] == [(0, "fork")]


@pytest.mark.parametrize(
    ("black", "better", "reason"),
    [
        ("i9 j10", "h8", "h8 takes the point where White could fork."),
        ("j9 k10", "i8", "i8 blocks one line of the fork at h8."),
    ],
)
def test_a_three_that_blocks_two_fours_is_praised_for_the_block(black, better, reason):
    game = set_up(f"d8 h4 {black}", "e8 f8 g8 h5 h6 h7")
    contrast = FORK.test(Stone(game, "a1", allows=("h8", "i8", "h9")), Stone(game, better))
    assert contrast.praise.words == reason


def test_a_stone_far_from_the_game_is_named():
    point = reviewed(played(Gomoku(), "h8 o1 i9"), "white").points[0]
    assert point.reason == "o1 is too far from the other stones to build or block."


def engines_game(seed, size, rule, levels):
    game = Gomoku(seed=seed, size=size, rule=rule)
    while advice := best_move(game, levels[len(game.moves) % 2], seed):
        game.push(advice.move)
    return game


GAMES = [
    *((beginner.play, (seed, "")) for beginner in BEGINNERS for seed in range(3)),
    (engines_game, (1, 15, "renju", ("normal", "hard"))),
    (engines_game, (2, 11, "freestyle", ("keen", "hard"))),
    (engines_game, (3, 19, "exact", ("easy", "sharp"))),
    (engines_game, (4, 15, "exact", ("sharp", "expert"))),
]


@pytest.mark.parametrize(("play", "arguments"), GAMES)
def test_hint_would_play_no_blamed_move_and_a_stored_review_says_the_same(play, arguments):
    findings = reviewed(game := play(*arguments))
    for point in findings.points:
        assert best_move(at(game, point.ply), "master", game.seed).move != game.moves[point.ply]
        assert "{" not in point.reason + point.praise.words
    again = finish(restore(timeline_of(game), findings.to_store(), ("black",)))
    assert (again.evidence, again.remark) == (findings.evidence, findings.remark)
    if game.outcome == "white":
        assert "White won with" in (findings.evidence.words if again.habits else findings.remark)


def test_nearly_all_people_who_lost_get_a_lesson_and_seldom_a_quiet_one():
    cases = shared("gomoku_people.json")["games"]
    habits = [reviewed(played(Gomoku(), case["moves"]), case["loser"]).habits for case in cases]
    chief = [found[0] for found in habits if found]
    assert len(chief) >= 22
    assert chief.count("idle") <= len(cases) / 4


def test_a_missed_win_comes_before_a_block_that_could_not_have_saved_the_game():
    moves = (
        "h8 j6 h6 h4 h9 h7 i5 g7 j7 f7 e7 i8 j9 i9 j5 i11 i10 g5 h11 g12 k5 l5 h10 h12 j10 k10 "
        "k8 l7 k6 k7 f10 g10 g9 e11 m10 l9 k12 j11 l11 m8 i12 n7"
    )
    assert reviewed(played(Gomoku(), moves)).habits[:2] == ("missed_win", "unblocked")


def test_a_block_at_the_wrong_end_is_told_to_check_both():
    moves = (
        "h8 g8 g7 f7 f6 i9 d4 e5 e6 g6 h5 h7 e4 f9 i6 g9 h9 g4 i8 f11 j7 k6 k8 l9 f8 l8 l7 e10 d11 "
        "c8 d9 d10 c10 f13 k7 m7 j9 m6 j10 j8 h6 i5 h11 i10 h10 h12 m5 l6 n6 n8 k5 f10 f12 g11 e9 "
        "i13 j14 h13 g13 g12 i14 g10"
    )
    assert reviewed(played(Gomoku(), moves)).evidence.advice == "Check both ends before you block."


def test_a_win_that_the_computer_missed_is_not_a_chance_that_the_player_let_go():
    points = reviewed(played(Gomoku(), "a1 h8 a3 i8 a5 j8 a7 k8 a9 o15 g8 l8")).points
    assert points
    assert all(point.is_players for point in points)
