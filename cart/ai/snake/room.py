"""The room that a snake has, were nothing to move. A set of cells is the bits of an integer."""

from functools import cache

from cart.rules import Snake
from cart.rules.snake import Cell


def room(game: Snake) -> int:
    """The head's cell, and the free ones that it could reach."""
    x, y = game.segments[0]
    return _flood(game, head := 1 << y * game.size + x, _free(game) | head)


def parts(game: Snake) -> list[int]:
    """The free cells, in the parts into which the snake divides them. The largest comes first."""
    free, found = _free(game), []
    while free:
        found.append(_flood(game, free & -free, free))
        free ^= found[-1]
    return sorted(found, key=int.bit_count, reverse=True)


def cells_in(part: int, size: int) -> tuple[Cell, ...]:
    return tuple((cell % size, cell // size) for cell in range(size * size) if part >> cell & 1)


def _free(game: Snake) -> int:
    size, taken = game.size, (*game.segments, *game.hedgehogs, *game.obstacles)
    return (1 << size * size) - 1 & ~sum({1 << y * size + x for x, y in taken})


@cache
def _left_column(size: int) -> int:
    return sum(1 << row * size for row in range(size))


def _flood(game: Snake, reached: int, free: int) -> int:
    size, left, before = game.size, _left_column(game.size), 0
    right, last_row = left << size - 1, size * (size - 1)
    while reached != before:
        before = reached
        reached |= (before & ~right) << 1 | (before & ~left) >> 1 | before << size | before >> size
        if not game.walls:
            reached |= (before & right) >> size - 1 | (before & left) << size - 1
            reached |= before << last_row | before >> last_row
        reached &= free
    return reached
