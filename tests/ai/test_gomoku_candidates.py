"""The study board's coach."""

import pytest

from cart.ai.gomoku.candidates import ROUNDS, candidates, chance, moves_to_five
from cart.rules import Gomoku

QUICK = ROUNDS[:2]


def after(moves, **options):
    game = Gomoku(**options)
    for move in moves.split():
        game.push(move)
    return game


def conclusion(game):
    return [best for best in candidates(game, QUICK) if best][-1]


def played(game, line):
    game = game.fork()
    for move in line:
        game.push(move)
    return game


@pytest.mark.parametrize("rule", ["exact", "freestyle", "renju"])
def test_three_different_moves_come_best_first_each_with_a_line_that_can_be_played(rule):
    game = after("h8 h9 i9 g7 j8 i8", rule=rule)
    reports = [best for best in candidates(game, QUICK) if best]
    assert len({advice.move for advice in reports[-1]}) == 3
    assert len(set(reports)) > 3
    for best in reports:
        chances = list(map(chance, best))
        assert chances == sorted(chances, reverse=True)
        assert all(played(game, advice.line).moves[6] == advice.move for advice in best)


def test_both_ends_of_an_open_three_are_proven_wins_played_out_to_the_five():
    game = after("h8 a1 i8 o1 j8 a15")
    wins = conclusion(game)[:2]
    assert {advice.move for advice in wins} == {"g8", "k8"}
    for advice in wins:
        assert (advice.proven, chance(advice), moves_to_five(advice)) == (True, 100, 2)
        assert played(game, advice.line).outcome == "black"


def test_against_an_open_four_every_move_is_a_proven_loss():
    game = after("h8 a1 i8 o1 j8 a15 k8")
    for advice in conclusion(game):
        assert (advice.proven, chance(advice), moves_to_five(advice)) == (True, 0, 1)
        assert played(game, advice.line).outcome == "black"


def test_a_defence_that_fails_is_ranked_last_as_a_proven_loss():
    *holding, failing = conclusion(after("h8 h9 i8 i9 j8"))
    assert {advice.move for advice in holding} == {"g8", "k8"}
    assert (failing.move in ("f8", "l8"), chance(failing), moves_to_five(failing)) == (True, 0, 2)


def test_the_one_block_of_a_four_is_the_only_move_and_is_looked_beyond():
    (block,) = conclusion(after("h8 g8 i8 h9 j8 i10 k8"))
    assert (block.move, len(block.line) > 2) == ("l8", True)


def test_a_renju_foul_is_never_offered():
    game = after("h8 a1 i8 o1 j9 a15 j10 o15", rule="renju")
    assert game.foul_at("j8")
    assert conclusion(after(" ".join(game.moves)))[0].move == "j8"
    assert all(a.move != "j8" for best in candidates(game, QUICK) if best for a in best)


def test_an_ended_game_has_no_moves_and_the_callers_game_may_move_on():
    assert list(candidates(after("h8 a1 i8 a2 j8 a3 k8 a4 l8"))) == []
    game = after("h8 h9")
    thinker, expected = candidates(game, QUICK), conclusion(game)
    game.push("i9")
    assert list(thinker)[-1] == expected
