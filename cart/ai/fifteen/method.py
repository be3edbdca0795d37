"""Hints by the method that people use: a row at a time, and the last two rows by columns.

The goal in hand depends only on the position, and each hint is a step of a shortest way to it. So
following the hints always ends.
"""

from collections.abc import Iterator, Sequence
from math import isqrt

from cart.ai.advice import Advice, Thinker
from cart.ai.fifteen.herding import herd
from cart.ai.findings import Reason
from cart.rules import Fifteen
from cart.rules.phrase import Phrase

_plan: dict[
    bytes, tuple[str, ...]
] = {}  # The rest of the way to the goal, from each position on it.


def _goals(size: int) -> Iterator[list[int]]:
    """The cells that are filled together, in order. The last two of a line cannot go one by one."""
    for row in range(0, size * (size - 2), size):
        yield from ([cell] for cell in range(row, row + size - 2))
        yield [row + size - 2, row + size - 1]
    upper = size * (size - 2)
    yield from ([cell, cell + size] for cell in range(upper, upper + size - 2))
    yield [upper + size - 2, upper + size - 1, upper + 2 * size - 2]


def goal(tiles: Sequence[int]) -> tuple[list[int], set[int]]:
    """The tiles to bring home now, and the cells that are done. The puzzle must not be solved."""
    done: set[int] = set()
    for cells in _goals(isqrt(len(tiles))):
        if any(tiles[cell] != cell + 1 for cell in cells):
            break
        done.update(cells)
    return [cell + 1 for cell in cells], done


def think(game: Fifteen, level: str, variety: int) -> Thinker:
    return _think(game.tiles)


def _think(tiles: list[int]) -> Thinker:
    if bytes(tiles) not in _plan:
        path, board, boards, line = (yield from herd(tiles, *goal(tiles))), bytearray(tiles), [], []
        for cell in path:
            boards.append(bytes(board))
            line.append(str(board[cell]))
            board[board.index(0)], board[cell] = board[cell], 0
        _plan.clear()
        _plan.update((board, tuple(line[step:])) for step, board in enumerate(boards))
    rest = _plan[bytes(tiles)]
    yield Advice(rest[0], rest, len(rest), False)


def explain(game: Fifteen, advice: Advice) -> Reason:
    """It marks the tiles that are wanted."""
    tiles, tile = game.tiles, int(advice.move)
    wanted, _ = goal(tiles)
    if len(wanted) == 1:
        words = Phrase("Bring {wanted} home: slide {tile}", wanted=wanted[0], tile=tile)
    elif len(wanted) == 2:
        one, other = wanted
        words = Phrase(
            "Bring {one} and {other} in together: slide {tile}", one=one, other=other, tile=tile
        )
    else:
        words = Phrase("Turn the last three round: slide {tile}", tile=tile)
    cells = tuple(
        (tiles.index(tile) % game.size, tiles.index(tile) // game.size) for tile in wanted
    )
    return Reason(words, cells)
