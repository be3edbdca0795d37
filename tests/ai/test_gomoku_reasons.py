"""What is said of a Gomoku move. Each board's top left is c13, and Black is to move."""

import pytest

from cart.ai import best_move
from cart.ai.advice import Advice
from cart.ai.gomoku import reasons
from cart.rules.squares import square
from tests.boards import stones


def seen(reason):
    assert reason.before == reason.after
    return reason.words, " ".join(sorted(square(x, y, 15) for x, y in reason.before))


@pytest.mark.parametrize(
    ("text", "move", "words", "squares"),
    [
        ("XOOOO", "h13", "h13 blocks the four.", "d13 e13 f13 g13"),
        (".OOO", "c13", "c13 blocks the open three.", "d13 e13 f13"),
        (".OOO", "g13", "g13 blocks the open three.", "d13 e13 f13"),
        ("OO.O", "e13", "e13 blocks the open three.", "c13 d13 f13"),
        ("OO.O", "g13", "g13 blocks the open three.", "c13 d13 f13"),
        ("X.OOO", "i13", "i13 blocks the open three.", "e13 f13 g13"),
        (".OOO", "h13", "Play h13.", ""),  # It can still become an open four to the left.
        ("X", "d12", "d12 makes an open two.", "c13"),
        ("X.. ... ..X", "e13", "e13 makes 2 open twos.", "c13 e11"),
        ("..OO", "g13", "g13 blocks an open two.", "e13 f13"),
        ("XOOO", "g13", "Play g13.", ""),  # That three is not open.
        ("OO. ..O ..O", "e13", "e13 prevents two threes at once.", "c13 d13 e11 e12"),
        ("XX. ..X ..X", "e13", "e13 makes two threes at once.", "c13 d13 e11 e12"),
        ("OXXX", "g13", "g13 makes a four.", "d13 e13 f13"),
        ("XX", "e13", "e13 makes an open three.", "c13 d13"),
        ("OXX", "f13", "Play f13.", ""),
    ],
)
def test_a_hint_says_what_the_move_does(text, move, words, squares):
    assert seen(reasons.explain(stones(text), Advice(move, (move,), 0, False))) == (words, squares)


@pytest.mark.parametrize(
    ("text", "words", "squares"),
    [
        ("OXXXX", "h13 makes five.", "d13 e13 f13 g13"),
        ("XX.X", "e13 wins in 2: an open four.", "c13 d13 f13"),
        ("OXXX. ....X ....X", "g13 wins in 3: a four and a three.", "d13 e13 f13 g11 g12"),
    ],
)
def test_a_hint_counts_the_stones_of_a_proven_win(text, words, squares):
    game = stones(text)
    assert seen(reasons.explain(game, best_move(game))) == (words, squares)
