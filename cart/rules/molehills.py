"""Where a molehill may rise without shutting any grass away. This is part of the record format.

Obstacles that touch, even by a corner, make a clump, and the hedge round the field is a clump too.
Grass is cut off only when a clump closes a ring, and is left with a single door only when one
clump lies on two sides of a cell. A molehill does neither, and never joins two clumps.
"""

from collections.abc import Iterable
from copy import copy
from typing import Self

from cart.rules.squares import Cell

HEDGE = (-1, -1)
# Clockwise round a cell. The even ones share a side with it.
RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def around(cell: Cell) -> list[Cell]:
    """The eight cells round `cell`, clockwise from the one above."""
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in RING]


class Clumps:
    """Groups a Snake field's obstacles into clumps that touch, to tell where a molehill may rise.

    A clump is named by its first cell.
    """

    def __init__(self, size: int, obstacles: Iterable[Cell]) -> None:
        self._size, self._names = size, dict[Cell, Cell]()
        left = set(obstacles)
        self._flood([c for c in left if min(c) == 0 or max(c) == size - 1], HEDGE, left)
        while left:
            self._flood([first := min(left)], first, left)

    def _flood(self, cells: list[Cell], name: Cell, left: set[Cell]) -> None:
        """Put `cells`, and all the obstacles in `left` that join them, into the clump `name`.

        They are removed from `left`.
        """
        left.difference_update(cells)
        for cell in cells:
            self._names[cell] = name
            cells += (touching := left.intersection(around(cell)))
            left -= touching

    def fork(self) -> Self:
        """An independent copy."""
        twin = copy(self)
        twin._names = self._names.copy()
        return twin

    def add(self, cell: Cell) -> None:
        """Put a molehill on a cell that touches one clump at most."""
        self._names[cell] = next(filter(None, self._ring(cell)), cell)

    def remove(self, cell: Cell) -> None:
        """Take away the molehill on `cell`, which must be the last that was added."""
        del self._names[cell]

    def has_room_for(self, cell: Cell) -> bool:
        """Whether, with a molehill on `cell`, the grass round it can be reached and left again."""
        if len(_walls(ring := self._ring(cell))) > 1:
            return False
        self.add(cell)
        grass = (other for other, name in zip(around(cell), ring) if not name)
        has_room = all(_is_passable(self._ring(other)) for other in grass)
        self.remove(cell)
        return has_room

    def _ring(self, cell: Cell) -> list[Cell | None]:
        """The clump on each cell round `cell`, or None for grass."""
        size, names = self._size, self._names
        return [
            names.get((x, y)) if 0 <= x < size and 0 <= y < size else HEDGE for x, y in around(cell)
        ]


def _walls(ring: list[Cell | None]) -> list[Cell]:
    """The clumps that part the open sides of a cell from each other, one for each stretch.

    `ring` has the clump on each of the eight cells round it, or None for grass.
    """
    first = next((side for side in range(0, len(ring), 2) if not ring[side]), 0)
    walls, is_in_wall = [], False
    for place, name in enumerate(ring[first:] + ring[:first]):
        if name and not is_in_wall:
            walls.append(name)
        is_in_wall = bool(name) or (is_in_wall and place % 2 == 1)
    return walls


def _is_passable(ring: list[Cell | None]) -> bool:
    """Whether a cell is neither a dead end nor the only door to some grass.

    `ring` has the clump on each of the eight cells round it, or None for grass.
    """
    walls = _walls(ring)
    return ring[::2].count(None) >= 2 and len(set(walls)) == len(walls)
