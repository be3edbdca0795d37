"""The fewest moves that take a few tiles to their places, while those that are done stay home."""

from collections.abc import Sequence
from typing import NamedTuple

from cart.ai.advice import Work
from cart.ai.fifteen.grid import neighbours, swap
from cart.ai.fifteen.method import goals

UNREACHED = 255
STATES_A_STEP = 150


class Ways(NamedTuple):
    """A table of the fewest slides that take `tiles` to their target cells, from any position."""

    size: int
    tiles: tuple[int, ...]
    lengths: bytearray  # By `_index` of the cells of the gap and of `tiles`.

    def length(self, board: Sequence[int]) -> int:
        """The fewest slides that take this table's tiles to their targets, from `board`.

        It is `UNREACHED` if the gap or one of those tiles is in the finished part of the board.
        """
        return self.lengths[_index([board.index(tile) for tile in (0, *self.tiles)], self.size)]

    def line(self, board: bytes) -> tuple[str, ...]:
        """The moves of a shortest way from `board` that takes this table's tiles to their targets.

        There must be a way.
        """
        moves = []
        while self.length(board):
            movable = (board[cell] for cell in neighbours(self.size)[board.index(0)])
            lengths = {tile: self.length(board.translate(swap(tile))) for tile in movable}
            tile = min(lengths, key=lengths.__getitem__)
            board = board.translate(swap(tile))
            moves.append(str(tile))
        return tuple(moves)


_lengths: dict[tuple[int, int, tuple[int, ...]], bytearray] = {}


def ways(size: int, met: int, tiles: Sequence[int] = (), places: Sequence[int] = ()) -> Work[Ways]:
    """The table of the fewest slides that take `tiles` to the cells `places`, from any position.

    The slides leave alone the first `met` groups of tiles of the row-by-row method. By default they
    take the next group home. A table is built with pauses, and cached.
    """
    tiles = tiles or goals(size)[met]
    key = size, met, tuple(places or (tile - 1 for tile in tiles))
    if key not in _lengths:
        _lengths[key] = yield from _measure(*key)
    return Ways(size, tuple(tiles), _lengths[key])


def _measure(size: int, met: int, places: tuple[int, ...]) -> Work[bytearray]:
    """Build the table of the fewest slides that take some tiles to `places`, by searching back.

    It is indexed by `_index` of the cells of the gap and those tiles. The homes of the row-by-row
    method's first `met` groups of tiles are never entered.
    """
    closed = {tile - 1 for goal in goals(size)[:met] for tile in goal}
    lengths: bytearray = bytearray([UNREACHED]) * (size * size) ** (1 + len(places))
    edge = [(gap, *places) for gap in range(size * size) if gap not in {*closed, *places}]
    for state in edge:
        lengths[_index(state, size)] = 0
    for number, state in enumerate(edge, 1):
        gap, further = state[0], lengths[_index(state, size)] + 1
        for cell in neighbours(size)[gap]:
            after = (cell, *(gap if place == cell else place for place in state[1:]))
            if cell not in closed and lengths[index := _index(after, size)] == UNREACHED:
                lengths[index] = further
                edge.append(after)
        if number % STATES_A_STEP == 0:
            yield None
    return lengths


def _index(cells: Sequence[int], size: int) -> int:
    """Pack `cells` into one table index, as the digits of a number in base `size` squared."""
    index = 0
    for cell in cells:
        index = index * size * size + cell
    return index
