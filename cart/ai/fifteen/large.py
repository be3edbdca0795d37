"""Beam search over a whole 5x5 or 6x6 board, guided by a rule of thumb for its disorder.

The disorder has three parts: how far each tile is from home, how ill it fits its four neighbours,
and which tiles are in their own row or column but in the wrong order. A move changes a few terms
only. A board is bytes, with a border so that every cell has four neighbours.
"""

from bisect import bisect
from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cart.ai.advice import Work
from cart.ai.fifteen.grid import neighbours, swap
from cart.rules.fifteen import solved_tiles

# What adds to the disorder. They were tuned together, on random deals.
AWAY, PER_STEP, PER_STEP_SQUARED, DIAGONAL = -80, 100, 46, -45
EDGE_SHARE = 0.4  # A tile counts this much more for each edge that its home is on.
MISFIT, MISFIT_PER_STEP, WRONG_WAY_ROUND = 38, 20, 105
CONFLICT = 550

MOST_LAYERS_PER_CELL = 12  # A beam that goes deeper has lost its way.
MOST_SEEN, BOARDS_PER_PAUSE = 20_000, 150
BORDER = 63


class RowOrColumn(NamedTuple):
    """What is needed to read, from a board, the order of the tiles that belong in one line."""

    cells: slice
    places: bytes  # For `translate`: each of its own tiles becomes its place in the line.
    strangers: bytes  # The tiles that belong elsewhere, which `translate` drops.


class Tile(NamedTuple):
    """One tile's tables for the search: how to slide it, and what it adds to a board's disorder."""

    name: bytes  # Its number, as one byte.
    slide: bytes  # For `translate`: it exchanges this tile and the gap.
    away: dict[int, int]  # Its disorder on each cell.
    # Its disorder with each other tile on that side of it.
    left: list[int]
    right: list[int]
    above: list[int]
    below: list[int]


def solve(tiles: Sequence[int], size: int, width: int) -> Work[list[int]]:
    """Solve the 5x5 or 6x6 board `tiles` by beam search, with pauses; returns the tiles to slide.

    Each depth keeps the `width` boards that have the least disorder.
    """
    known = {}
    for tile in range(1, size * size):
        known[tile] = _tile(tile, size)
        yield None
    steps, row = _steps(size), size + 1
    start, goal = _bordered(tiles, size), _bordered(solved_tiles(size), size)
    layer, disorders, ways = [start], {start: 0}, {start: b""}
    seen, recent = {start}, deque[list[bytes]]()
    # Beam search: breadth first, but only the best of each layer go on. Disorder is kept relative
    # to the start's.
    while goal not in ways:
        if not layer or len(ways[layer[0]]) > MOST_LAYERS_PER_CELL * size * size:
            return (yield from solve(tiles, size, 2 * width))
        next_disorders: dict[bytes, int] = {}
        next_ways: dict[bytes, bytes] = {}
        for first in range(0, len(layer), BOARDS_PER_PAUSE):
            for board in layer[first : first + BOARDS_PER_PAUSE]:
                gap, disorder, way = board.index(0), disorders[board], ways[board]
                for cell, own_lines in steps[gap]:
                    name, slide, away, left, right, above, below = known[tile := board[cell]]
                    child = board.translate(slide)
                    if child in seen or child in next_ways:
                        continue
                    # Incremental evaluation: add the tile's new terms, and take its old ones off.
                    now = disorder + away[gap] - away[cell]
                    now += left[child[gap - 1]] + right[child[gap + 1]]
                    now += above[child[gap - row]] + below[child[gap + row]]
                    now -= left[board[cell - 1]] + right[board[cell + 1]]
                    now -= above[board[cell - row]] + below[board[cell + row]]
                    if tile in own_lines:  # Linear conflicts change only in the tile's own line.
                        cells, places, strangers = own_lines[tile]
                        now += _conflicts(child[cells].translate(places, strangers))
                        now -= _conflicts(board[cells].translate(places, strangers))
                    next_disorders[child], next_ways[child] = now, way + name
            yield None
        disorders, ways = next_disorders, next_ways
        layer = sorted(disorders, key=disorders.__getitem__)[:width]
        # The oldest boards are forgotten as it goes, so that there is never much to free at once.
        seen.update(layer)
        recent.append(layer)
        while len(seen) > MOST_SEEN:
            seen.difference_update(recent.popleft())
        yield None
    return list(ways[goal])


def _cell(index: int, size: int) -> int:
    """Where cell `index` of a plain board is, on a board that has a border round it."""
    return (index // size + 1) * (size + 1) + index % size


def _bordered(tiles: Sequence[int], size: int) -> bytes:
    """The board `tiles` as bytes with `BORDER` cells round it, so each cell has four neighbours."""
    board = bytearray([BORDER]) * (size + 1) * (size + 2)
    for index, tile in enumerate(tiles):
        board[_cell(index, size)] = tile
    return bytes(board)


@cache
def _conflicts(places: bytes) -> int:
    """The penalty for tiles that are in their own row or column, but in the wrong order.

    `places` is where each belongs in the line. Each tile that must leave it, so that the rest are
    in order, costs `CONFLICT`.
    """
    rising: list[int] = []  # Patience sorting: as long as the longest rising subsequence.
    for place in places:
        at = bisect(rising, place)
        rising[at : at + 1] = [place]
    return CONFLICT * (len(places) - len(rising))


def _misfit(along: int, across: int) -> int:
    """The penalty for two adjacent tiles that do not belong side by side in that way.

    The neighbour's home is `along` cells from the tile's home in the direction in which it now
    lies, and `across` cells sideways. A perfect fit is (1, 0), and costs nothing.
    """
    steps = abs(along - 1) + abs(across)
    return MISFIT * (steps > 0) + MISFIT_PER_STEP * steps + WRONG_WAY_ROUND * (along < 0)


@cache
def _tile(tile: int, size: int) -> Tile:
    """Build the search's tables for `tile`: its penalty on each cell, and beside each tile."""
    y, x = divmod(tile - 1, size)
    weight = 1 + EDGE_SHARE * ((x in (0, size - 1)) + (y in (0, size - 1)))
    away, (left, right, above, below) = {}, ([0] * (BORDER + 1) for _ in range(4))
    for index in range(size * size):
        dx, dy = index % size - x, index // size - y
        steps = abs(dx) + abs(dy)
        far = AWAY * (steps > 0) + PER_STEP * steps + PER_STEP_SQUARED * steps**2
        away[_cell(index, size)] = round(weight * (far + DIAGONAL * abs(dx * dy)))
        other = index + 1  # The tile whose home this cell is.
        left[other], right[other] = _misfit(-dx, dy), _misfit(dx, dy)
        above[other], below[other] = _misfit(-dy, dx), _misfit(dy, dx)
    return Tile(bytes([tile]), swap(tile), away, left, right, above, below)


def _line(indices: range, size: int) -> dict[int, RowOrColumn]:
    """Describe the row or column with the cells `indices`, keyed by the tiles that belong there."""
    first, second, last = (_cell(indices[place], size) for place in (0, 1, -1))
    own = bytes(index + 1 for index in indices)
    places = bytes.maketrans(own, bytes(range(size)))
    strangers = bytes(tile for tile in range(size * size) if tile not in own)
    return dict.fromkeys(
        own, RowOrColumn(slice(first, last + 1, second - first), places, strangers)
    )


@cache
def _steps(size: int) -> dict[int, list[tuple[int, dict[int, RowOrColumn]]]]:
    """The possible slides for each cell of the gap, on a bordered board.

    A slide is (the cell of the tile that moves, the two rows or columns that it moves between).
    Those lines are keyed by the tiles that belong in them.
    """
    rows = [_line(range(y * size, (y + 1) * size), size) for y in range(size)]
    columns = [_line(range(x, size * size, size), size) for x in range(size)]
    steps: dict[int, list[tuple[int, dict[int, RowOrColumn]]]] = {}
    for gap, beside in enumerate(neighbours(size)):
        steps[_cell(gap, size)] = [
            (_cell(cell, size), rows[gap // size] | rows[cell // size])
            if cell % size == gap % size
            else (_cell(cell, size), columns[gap % size] | columns[cell % size])
            for cell in beside
        ]
    return steps
