"""Threats by the names that players give them, read from the rules' own board."""

from enum import Enum, auto
from typing import NamedTuple

from cart.rules import Gomoku
from cart.rules.gomoku import STONES, needs_exactly_five
from cart.rules.grid import BLACK, EMPTY
from cart.rules.renju import foul


class Shape(Enum):
    """The kinds of threat that a Gomoku stone can make, the strongest first."""

    FIVE = auto()
    OPEN_FOUR = auto()
    TWO_FOURS = auto()
    FOUR_THREE = auto()
    TWO_THREES = auto()
    FOUR = auto()
    THREE = auto()
    NOTHING = auto()


FORKS = (Shape.TWO_FOURS, Shape.FOUR_THREE, Shape.TWO_THREES)
FOURS = (Shape.OPEN_FOUR, Shape.TWO_FOURS, Shape.FOUR_THREE, Shape.FOUR)


class Threat(NamedTuple):
    """What one Gomoku stone makes, such as an open four, and the stones that it makes it with."""

    shape: Shape
    stones: frozenset[int]  # The grid's points of the other stones that are part of it.


class _Reader:
    """Finds one colour's fives, fours and threes, on a copy of the grid that may be changed.

    A `point` is an index into the grid, and a `step` is the distance between neighbours in a line.
    """

    def __init__(self, game: Gomoku, colour: str) -> None:
        self.grid, self.stone = game.grid.fork(), STONES[colour]
        self._exact = needs_exactly_five(game.rule, self.stone)
        self._has_fouls = game.rule == "renju" and self.stone == BLACK

    def may_play(self, point: int) -> bool:
        """Whether `point` is empty and, under renju, no foul for this colour."""
        return self.grid.cells[point] == EMPTY and not (self._has_fouls and foul(self.grid, point))

    def five(self, point: int, step: int) -> range | None:
        """The points of the winning row that a stone on `point` makes along `step`; or None."""
        low, high = self.grid.ends(point, step, self.stone)
        line = range(low + step, high, step)
        return line if len(line) == 5 or (len(line) > 5 and not self._exact) else None

    def fives_in_reach(self, point: int, step: int) -> list[range]:
        """The fives along `step`, through the stone on `point`, that one more would complete."""
        ends = (
            end for end in self.grid.ends(point, step, self.stone) if self.grid.cells[end] == EMPTY
        )
        return [line for end in ends if (line := self.five(end, step))]

    def is_open_four(self, point: int, step: int) -> bool:
        """Whether the stone on `point` is in a row of four along `step` that wins at both ends."""
        return (
            len(self.fives_in_reach(point, step)) == 2
            and self.grid.run(point, step, self.stone) >= 4
        )

    def open_three(self, point: int, step: int) -> range | None:
        """If the stone on `point` is in an open three along `step`, the open four it may become."""
        for end in self.grid.ends(point, step, self.stone):
            if self.may_play(end):
                self.grid.cells[end] = self.stone
                is_open = self.is_open_four(end, step)
                low, high = self.grid.ends(end, step, self.stone)
                self.grid.cells[end] = EMPTY
                if is_open:
                    return range(low + step, high, step)
        return None


def threat(game: Gomoku, move: str, colour: str) -> Threat:
    """What a stone of `colour` on the empty square `move` would make. A foul makes nothing."""
    reader, point = _Reader(game, colour), game.point(move)
    grid = reader.grid

    def made(shape: Shape, lines: list[range]) -> Threat:
        """A `Threat` of this `shape`, with the colour's other stones that lie in `lines`."""
        stones = (p for line in lines for p in line if p != point and grid.cells[p] == reader.stone)
        return Threat(shape, frozenset(stones))

    if not reader.may_play(point):
        return made(Shape.NOTHING, [])
    if fives := [line for step in grid.steps if (line := reader.five(point, step))]:
        return made(Shape.FIVE, fives[:1])
    grid.cells[point] = reader.stone
    fours, threes = [], []
    for step in grid.steps:
        if reader.is_open_four(point, step):
            return made(Shape.OPEN_FOUR, reader.fives_in_reach(point, step))
        if found := reader.fives_in_reach(point, step):
            fours += found
        elif three := reader.open_three(point, step):
            threes.append(three)
    if len(fours) > 1:
        return made(Shape.TWO_FOURS, fours)
    if fours:
        return made(Shape.FOUR_THREE if threes else Shape.FOUR, fours + threes[:1])
    if threes:
        return made(Shape.TWO_THREES if len(threes) > 1 else Shape.THREE, threes)
    return made(Shape.NOTHING, [])


def open_twos(game: Gomoku, colour: str) -> set[frozenset[int]]:
    """The pairs of `colour`'s stones that one more could make an open three, as grid points."""
    cells, stone, found = game.grid.cells, STONES[colour], set()
    is_exact = needs_exactly_five(game.rule, stone)
    for point in (point for point in game.grid.points if cells[point] == stone):
        for step in game.grid.steps:
            for start in range(point - step, max(point - 4 * step, 0), -step):
                six = range(start, start + 6 * step, step)  # Where the open four would lie.
                if six[-1] >= len(cells) or cells[start : six.stop : step].count(EMPTY) != 4:
                    continue
                stones = frozenset(p for p in six[1:-1] if cells[p] == stone)
                would_be_six = stone in cells[max(start - step, 0) :][:1] + cells[six.stop :][:1]
                if len(stones) == 2 and not (is_exact and would_be_six):
                    found.add(stones)
    return found
