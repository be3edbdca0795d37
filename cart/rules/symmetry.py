"""Turning and mirroring a square board, with its moves and the words that name them."""

from itertools import product
from typing import NamedTuple

from cart.rules.game import DIRECTIONS, EDGES, WAY_NAMES, WAYS
from cart.rules.phrase import Argument, Phrase, Squares
from cart.rules.squares import Cell, square, squares


class Symmetry(NamedTuple):
    size: int
    across: int  # -1 to mirror that way, and else 1.
    down: int
    is_swapped: bool  # Whether rows then become columns.

    def cell(self, cell: Cell) -> Cell:
        x, y = range(self.size)[:: self.across][cell[0]], range(self.size)[:: self.down][cell[1]]
        return (y, x) if self.is_swapped else (x, y)

    def move(self, move: str) -> str:
        """A direction or a square."""
        if move not in DIRECTIONS:
            return square(*self.cell(squares(self.size)[move]), self.size)
        dx, dy = DIRECTIONS[move][0] * self.across, DIRECTIONS[move][1] * self.down
        step = (dy, dx) if self.is_swapped else (dx, dy)
        return next(way for way in DIRECTIONS if DIRECTIONS[way] == step)

    def words(self, words: Phrase) -> Phrase:
        return words.given(**{name: self._argument(each) for name, each in words.arguments.items()})

    def _argument(self, argument: Argument) -> Argument:
        if isinstance(argument, Squares):
            return Squares(self.move(argument))
        for names, way in product((WAY_NAMES, WAYS, EDGES), DIRECTIONS):
            if argument == names[way]:
                return names[self.move(way)]
        return self.words(argument) if isinstance(argument, Phrase) else argument


def symmetries(size: int) -> list[Symmetry]:
    """The seven that change a board."""
    return [Symmetry(size, *ways) for ways in product((1, -1), (1, -1), (False, True))][1:]
