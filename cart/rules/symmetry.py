"""Turning and mirroring a square board, with its moves and the words that name them."""

from itertools import product
from typing import NamedTuple

from cart.rules.game import DIRECTIONS, EDGES, WAY_NAMES, WAYS
from cart.rules.phrase import Argument, Phrase, Squares
from cart.rules.squares import Cell, square, squares


class Symmetry(NamedTuple):
    """One way to turn or mirror a square board."""

    size: int
    across: int  # -1 to mirror left and right, and else 1.
    down: int  # -1 to mirror top and bottom, and else 1.
    is_swapped: bool  # Whether rows then become columns.

    def cell(self, cell: Cell) -> Cell:
        """Where `cell` goes when the board is turned."""
        x, y = range(self.size)[:: self.across][cell[0]], range(self.size)[:: self.down][cell[1]]
        return (y, x) if self.is_swapped else (x, y)

    def move(self, move: str) -> str:
        """What `move`, a direction or a square, becomes when the board is turned."""
        if move not in DIRECTIONS:
            return square(*self.cell(squares(self.size)[move]), self.size)
        dx, dy = DIRECTIONS[move][0] * self.across, DIRECTIONS[move][1] * self.down
        step = (dy, dx) if self.is_swapped else (dx, dy)
        return next(way for way in DIRECTIONS if DIRECTIONS[way] == step)

    def words(self, words: Phrase) -> Phrase:
        """`words` with each square and direction that they name turned with the board."""
        return words.given(**{name: self._argument(each) for name, each in words.arguments.items()})

    def _argument(self, argument: Argument) -> Argument:
        """Turn one argument of a phrase, if it is a square, a direction or another phrase."""
        if isinstance(argument, Squares):
            return Squares(self.move(argument))
        for names, way in product((WAY_NAMES, WAYS, EDGES), DIRECTIONS):
            if argument == names[way]:
                return names[self.move(way)]
        return self.words(argument) if isinstance(argument, Phrase) else argument


def symmetries(size: int) -> list[Symmetry]:
    """The seven ways to turn or mirror a board of that size, without leaving it as it is."""
    return [Symmetry(size, *ways) for ways in product((1, -1), (1, -1), (False, True))][1:]
