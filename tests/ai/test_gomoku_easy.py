import pytest

from cart.ai import best_move
from cart.ai.gomoku.easy import score
from cart.rules import Gomoku
from cart.rules.grid import BLACK
from tests.boards import stones


@pytest.mark.parametrize(
    ("row", "worth"),
    [(".", 5), (".X", 10), (".XX", 20), (".XXO", 10), (".XXX", 80), (".XXXO", 20), (".XXXXO", 80)],
)
def test_a_point_is_scored_by_its_run(row, worth):
    game = stones(row)
    assert score(game.grid, game.point("c13"), BLACK) == worth


def test_it_opens_at_the_centre():
    assert best_move(Gomoku(), "easy").move == "h8"


@pytest.mark.parametrize(("board", "row"), [("XXX ... ... OO", "13"), ("XX ... ... OO", "10")])
def test_it_attacks_only_when_its_own_point_is_better(board, row):
    assert {best_move(stones(board), "easy", v).move[1:] for v in range(9)} == {row}
