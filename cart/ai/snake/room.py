"""The room that a snake has, were nothing to move. A set of cells is the bits of an integer."""

from collections.abc import Iterable
from functools import cache, lru_cache

from cart.rules import Snake
from cart.rules.burrows import Burrow
from cart.rules.game import DIRECTIONS
from cart.rules.snake import Cell


def room(game: Snake) -> int:
    """The head's cell and the free cells that it can reach, as a mask with bit y * size + x set."""
    return Room(game).cells


class Room:
    """The space that a snake's head could reach if nothing else moved.

    `cells`, `head` and `ground` are masks, with bit y * size + x for a cell. `ground` has the cells
    with no snake, obstacle or burrow, and can be passed in to save time.
    """

    def __init__(self, game: Snake, ground: int | None = None) -> None:
        size, self.length = game.size, len(game.segments)
        if ground is None:
            ground = (1 << size * size) - 1 & ~bits(
                (*game.segments, *game.obstacles, *game.twins), size
            )
        self.ground, self.head = ground, bits([game.segments[0]], size)
        free = ground & ~bits(game.hedgehogs, size) | self.head
        self.cells, before = self.head, 0
        while self.cells != before:
            before, around = self.cells, spread(game, self.cells)
            self.cells = around & free
        self.count = self.cells.bit_count()
        self.has_way_to_tail = bool(around & bits([game.segments[-1]], size))

    @property
    def is_pocket(self) -> bool:
        """Whether this space is a dead end: smaller than the snake, with no way to the tail."""
        return self.count < self.length and not self.has_way_to_tail

    def after(self, game: Snake, vacated: Cell | None) -> "Room":
        """The room one step later. `game` has made that step, in which its tail left `vacated`."""
        ground = self.ground | bits([vacated] if vacated else [], game.size)
        risen = [] if vacated else game.molehills[-1:]
        return Room(game, ground & ~bits([game.segments[0], *risen], game.size))


def bits(cells: Iterable[Cell], size: int) -> int:
    """`cells` as a mask: an integer with bit y * size + x set for each (x, y)."""
    return sum(1 << y * size + x for x, y in cells)


def cells_in(part: int, size: int) -> tuple[Cell, ...]:
    """The (x, y) of each cell in the mask `part`, in which a cell is bit y * size + x."""
    return tuple((cell % size, cell // size) for cell in range(size * size) if part >> cell & 1)


def spread(game: Snake, cells: int) -> int:
    """The mask `cells` together with every cell one step away, also over edges and by burrows.

    A cell is bit y * size + x. The result may have stray bits beyond the field's last cell.
    """
    size, left = game.size, _left_column(game.size)
    right, last_row = left << size - 1, size * (size - 1)
    wider = cells | (cells & ~right) << 1 | (cells & ~left) >> 1 | cells << size | cells >> size
    if not game.walls:
        wider |= (cells & right) >> size - 1 | (cells & left) << size - 1
        wider |= cells << last_row | cells >> last_row
    for side, beyond in _ways_through(tuple(game.twins.items()), size) if game.twins else ():
        if cells & side:
            wider |= beyond
    return wider


@lru_cache(maxsize=2)
def _ways_through(twins: tuple[Burrow, ...], size: int) -> list[tuple[int, int]]:
    """The steps through the burrows `twins`, as (cell beside a hole, cell where one comes out).

    Each cell is a mask with the one bit y * size + x.
    """
    return [
        (bits([(x - dx, y - dy)], size), bits([(twin_x + dx, twin_y + dy)], size))
        for (x, y), (twin_x, twin_y) in twins
        for dx, dy in DIRECTIONS.values()
    ]


@cache
def _left_column(size: int) -> int:
    """The mask of the field's leftmost column, in which a cell is bit y * size + x."""
    return sum(1 << row * size for row in range(size))
