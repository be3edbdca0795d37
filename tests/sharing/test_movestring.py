import pytest

from cart.rules import Gomoku
from cart.sharing.movestring import NoMoveString, move_string
from tests.boards import set_up


@pytest.mark.parametrize(
    "game",
    [
        set_up("h8 i8", "h9", "white"),
        set_up("h8 i8 j8 k8 l8 c3", "a1 a3 a5 a7 a9", "white"),  # The five has to come last.
        set_up("h8 i8 j8 k8 l8 m8", "a1 a3 a5 a7 a9 a11"),  # So has no five on the way to six.
    ],
)
def test_stones_that_were_set_up_are_put_in_an_order_that_can_be_played(game):
    replayed = Gomoku(rule=game.rule)
    for move in move_string(game).split():
        replayed.push(move)
    assert (replayed.stones, replayed.to_move) == (game.stones, game.to_move)


def test_the_moves_follow_the_stones_in_their_own_order():
    game = set_up("h8", "h9")
    for move in ("j9", "a1", "i9"):
        game.push(move)
    assert move_string(game) == "h8 h9 j9 a1 i9"


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (Gomoku(), "empty"),
        (set_up("e5", "e6", size=9), "15×15"),
        (set_up("h8 i8", "h9"), "2 black and 1 white, with Black to move"),
        (set_up("h8 i8 j8 k8 l8", "a1 a3 a5 a7 a9"), "No order"),
        (set_up("h8 i8 j8 k8 l8 m8", "a1 a3 a5 a7 a9 a11", rule="renju"), "No order"),
    ],
)
def test_a_position_that_no_move_string_gives_is_told_why(game, why):
    with pytest.raises(NoMoveString, match=why):
        move_string(game)
