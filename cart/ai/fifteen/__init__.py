"""The 15-puzzle's coach. docs/coaches.md explains it."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from cart.ai.advice import Advice, Thinker, Work
from cart.ai.fifteen import beam, large
from cart.ai.fifteen.grid import swap
from cart.ai.fifteen.herding import herd
from cart.ai.fifteen.reasons import explain as explain
from cart.rules import Fifteen

# By size, the widths of the beams that are tried in turn. Size 3 needs no beam.
WIDTHS = {3: (1,), 4: (60, 2500), 5: (100, 400, 1500), 6: (100, 300, 900)}
MOST_PLANS = 10_000


class Plan(NamedTuple):
    """The shortest solution that the coach has found so far for one position."""

    tiles: bytes  # The tiles to slide, one by one.
    proven: bool  # Whether no shorter solution exists.
    width: int  # The beam width of the widest search that has led here or begun here.
    is_under_way: bool  # Whether it is the rest of an earlier position's plan.

    @property
    def advice(self) -> Advice:
        """This solution as `Advice`, whose value is the number of slides."""
        moves = tuple(map(str, self.tiles))
        return Advice(moves[0], moves, len(moves), self.proven)


# Every hint leads to a position that has a shorter plan, and no plan is replaced by a longer one.
# So hints cannot go in circles.
_plans: dict[bytes, Plan] = {}


def think(game: Fifteen, level: str, variety: int) -> Thinker:
    """Search for a short solution of `game`, yielding None to pause or the best `Advice` so far.

    `level` and `variety` are ignored.
    """
    return _think(bytes(game.tiles), game.size, is_deal=game.steps == 0)


def _think(board: bytes, size: int, is_deal: bool) -> Thinker:
    """Yield advice for `board`: any cached solution, and then those of ever wider beam searches.

    A player who is following a cached solution gets no new search, unless `is_deal` says that this
    is the game's starting position.
    """
    if plan := _plans.get(board):
        yield plan.advice
        if plan.is_under_way and not is_deal:  # A deal's plan sets par, so it gets every search.
            return
    elif len(_plans) > MOST_PLANS:
        _plans.clear()
    for width in WIDTHS[size]:
        if plan and (plan.proven or plan.width >= width):
            continue
        line, proven = yield from solve(board, width)
        if plan and len(plan.tiles) < len(line):
            line = list(plan.tiles)
        plan = _remember(board, bytes(line), proven, width)
        yield plan.advice


def _remember(start: bytes, line: bytes, proven: bool, width: int) -> Plan:
    """Cache the solution `line` for the board `start` and each position along it.

    A position keeps a shorter solution that it already has. `proven` says that `line` is optimal,
    and `width` is that of the beam which found it. Returns the plan for `start`.
    """
    board = start
    for step, tile in enumerate(line):
        plan = Plan(line[step:], proven, width, is_under_way=step > 0)
        if old := _plans.get(board):
            shorter = min(plan.tiles, old.tiles, key=len)
            plan = Plan(shorter, proven or old.proven, max(width, old.width), plan.is_under_way)
        _plans[board] = plan
        board = board.translate(swap(tile))
    return _plans[start]


def solve(tiles: Sequence[int], width: int) -> Work[tuple[list[int], bool]]:
    """Solve the board `tiles`. Returns (the tiles to slide, whether that is known to be optimal).

    `width` is that of the beam search, which a 3x3 board does not need.
    """
    size = isqrt(len(tiles))
    if size > 4:
        return (yield from large.solve(tiles, size, width)), False
    if size == 4:
        solver = yield from beam.load()
        line = yield from solver.solve(tiles, width)
        return line, len(line) == solver.at_least(tiles)
    board, line = list(tiles), []
    for cell in (yield from herd(tiles, range(1, 9))):
        line.append(board[cell])
        board[board.index(0)], board[cell] = board[cell], 0
    return line, True
