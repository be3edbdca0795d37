"""The 15-puzzle's coach. docs/coaches.md explains it."""

from collections.abc import Sequence
from math import isqrt

from cart.ai.advice import Advice, Thinker, Work
from cart.ai.fifteen import beam
from cart.ai.fifteen.herding import herd
from cart.ai.fifteen.reasons import explain as explain
from cart.rules import Fifteen

QUICK_WIDTH, WIDTH, INNER_WIDTH = 60, 2500, 400
GREED = 5
MOST_PLANNED = 3000

# The rest of the plan, and whether it is settled, for each position along the plans so far. Keeping
# to a plan is what stops hints from going in circles.
_plans: dict[bytes, tuple[Advice, bool]] = {}


def think(game: Fifteen, level: str, variety: int) -> Thinker:
    return _think(game.tiles)


def _think(tiles: list[int]) -> Thinker:
    best, settled = _plans.get(bytes(tiles), (None, False))
    if best is None:
        best = _remember(tiles, *(yield from solve(tiles, QUICK_WIDTH)))
    yield best
    if not (settled or best.proven):
        line, proven = yield from solve(tiles, WIDTH if len(tiles) == 16 else INNER_WIDTH)
        if len(line) <= best.value:
            best = _remember(tiles, line, proven)
        _plans[bytes(tiles)] = (best, True)
        yield best


def _remember(tiles: list[int], line: list[int], proven: bool) -> Advice:
    if len(_plans) > MOST_PLANNED:
        _plans.clear()
    board, moves = bytearray(tiles), tuple(map(str, line))
    for step, tile in enumerate(line):
        _plans[bytes(board)] = (
            Advice(moves[step], moves[step:], len(line) - step, proven),
            step > 0,
        )
        cell, gap = board.index(tile), board.index(0)
        board[gap], board[cell] = tile, 0
    return _plans[bytes(tiles)][0]


def solve(tiles: Sequence[int], width: int) -> Work[tuple[list[int], bool]]:
    """The tiles to slide one by one, and whether no shorter way exists.

    Above size 4, the top row and left column are herded home, a few tiles at a time, until a 4x4
    puzzle is left.
    """
    size, board, line = isqrt(len(tiles)), list(tiles), list[int]()

    def follow(path: list[int]) -> None:
        for cell in path:
            line.append(board[cell])
            board[board.index(0)], board[cell] = board[cell], 0

    if size == 3:
        follow((yield from herd(board, range(1, 9))))
        return line, True
    solver, locked = (yield from beam.load()), set[int]()
    for ring in range(size - 4):
        top_row = range(ring * size + ring, (ring + 1) * size)
        for cells in (top_row, range(top_row[0] + size, size * size, size)):
            # In pairs, counted from the end, since the last two must go together.
            for end in range(2 - len(cells) % 2, len(cells) + 1, 2):
                pair = cells[max(end - 2, 0) : end]
                follow((yield from herd(board, [cell + 1 for cell in pair], locked, GREED)))
                locked.update(pair)
    inner = [cell for cell in range(size * size) if cell not in locked]
    small = [inner.index(board[cell] - 1) + 1 if board[cell] else 0 for cell in inner]
    rest = yield from solver.solve(small, width)
    shortest = size == 4 and len(rest) == solver.at_least(small)
    return line + [inner[tile - 1] + 1 for tile in rest], shortest
