"""Threats by name. Each board's top left is c13, and the stone goes on the star."""

import pytest

from cart.ai.gomoku.shapes import Shape, threat
from cart.rules.squares import square
from tests.boards import stones


def made(text, colour="black", **options):
    """The shape, and the squares of its other stones."""
    ((x, y),) = [(row.index("*"), y) for y, row in enumerate(text.split()) if "*" in row]
    game = stones(text, **options)
    found = threat(game, square(2 + x, 2 + y, game.size), colour)
    return found.shape, " ".join(sorted(map(game.square, found.stones)))


@pytest.mark.parametrize(
    ("text", "shape", "squares"),
    [
        ("XX*XX", Shape.FIVE, "c13 d13 f13 g13"),
        ("XXX*", Shape.OPEN_FOUR, "c13 d13 e13"),
        ("X .X ..* ...X", Shape.OPEN_FOUR, "c13 d12 f10"),
        ("OXXX*", Shape.FOUR, "d13 e13 f13"),
        ("XXX.*", Shape.FOUR, "c13 d13 e13"),
        ("XX*", Shape.THREE, "c13 d13"),
        ("XX.*", Shape.THREE, "c13 d13"),
        ("O.XX*", Shape.THREE, "e13 f13"),
        ("XX* ..X ..X", Shape.TWO_THREES, "c13 d13 e11 e12"),
        ("OXXX* ....X ....X", Shape.FOUR_THREE, "d13 e13 f13 g11 g12"),
        ("OXXX* ....X ....X ....X ....O", Shape.TWO_FOURS, "d13 e13 f13 g10 g11 g12"),
        ("X.X*X.X", Shape.TWO_FOURS, "c13 e13 g13 i13"),
    ],
)
def test_a_shape_is_named_with_its_stones(text, shape, squares):
    assert made(text) == (shape, squares)


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("X*", Shape.NOTHING),
        ("OXX*", Shape.NOTHING),
        ("O.XX*.O", Shape.NOTHING),  # No room for an open four.
        ("X.*.X", Shape.NOTHING),
        ("OXXX*O", Shape.NOTHING),
        ("OO*", Shape.NOTHING),
        ("OXX* ...X ...X", Shape.THREE),
        ("OXXX* ....X ....X ....O", Shape.FOUR),
        ("OXXX*O ....X ....X", Shape.THREE),
    ],
)
def test_a_near_miss_is_called_only_what_it_is(text, shape):
    assert made(text)[0] is shape


def test_the_edge_closes_a_line_as_a_stone_does():
    assert made("..........XX*")[0] is Shape.NOTHING
    assert made(".........XXX*")[0] is Shape.FOUR


@pytest.mark.parametrize(
    ("text", "exact", "freestyle"),
    [("XXX*XX", Shape.NOTHING, Shape.FIVE), ("X.XXX*", Shape.FOUR, Shape.OPEN_FOUR)],
)
def test_six_counts_only_in_freestyle(text, exact, freestyle):
    assert (made(text)[0], made(text, rule="freestyle")[0]) == (exact, freestyle)


def test_in_renju_two_threes_are_a_foul_for_black_and_a_threat_for_white():
    assert made("XX* ..X ..X", rule="renju") == (Shape.NOTHING, "")
    assert made("OO* ..O ..O", "white", rule="renju")[0] is Shape.TWO_THREES
