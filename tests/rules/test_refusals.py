"""What a player is told of an illegal move."""

import pytest

from cart.rules import Fifteen, Gomoku, IllegalMove, Snake, Twenty48
from cart.rules.phrase import Squares

ONE_TILE = [[2, 0, 0], [0, 0, 0], [0, 0, 0]]


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.push(move)
    assert caught.value.words == str(caught.value)
    return caught.value.words


def renju(black):
    return Gomoku(rule="renju", start={"black": black.split()})


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (renju("h8"), "h8", "h8 is taken"),
        (renju("f8 g8 h6 h7"), "h8", "h8 is forbidden: double-three"),
        (renju("e8 f8 g8 h5 h6 h7"), "h8", "h8 is forbidden: double-four"),
        (renju("e8 f8 g8 i8 j8"), "h8", "h8 is forbidden: overline"),
        (renju("a1 a2 a3 a4 a5"), "h8", "The game has ended"),
        (Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]), "1", "Tile 1 is not in line with the gap"),
        (Twenty48(start=ONE_TILE), "xa3", "The last tile cannot be removed"),
        (Twenty48(start=ONE_TILE), "xb2", "b2 has no tile"),
        (Twenty48(start=ONE_TILE), "U", "U moves no tile"),
        (Snake(), "L", "L would reverse the snake"),
    ],
)
def test_a_move_that_a_player_can_try_is_refused_with_a_template(game, move, words):
    said = refusal(game, move)
    assert (said, said.template == "{text}") == (words, False)


def test_a_square_is_known_for_one():
    assert isinstance(refusal(renju("h8"), "h8").arguments["move"], Squares)


def test_any_other_cause_is_shown_as_it_is():
    assert refusal(Gomoku(), "{z}").arguments == {"text": "'{z}' is not on the 15x15 board"}
