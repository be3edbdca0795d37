"""A simulated player of 2048. It judges a swipe roughly, and does not look ahead."""

from random import Random

from cart.ai.twenty48.method import valuer_for
from cart.ai.twenty48.swipe import corners_held, neighbours, slid
from cart.rules import Twenty48
from cart.rules.twenty48 import lanes
from cart.rules.work import finish

MISJUDGING = (9000, 3600, 1700, 850, 300)  # By strength: the spread of its error, in points.
LAPSES = {
    "corner": 0.12,
    "home_row": 0.5,
}  # How often it gives way to these. To the others, always.


class Twenty48Pupil:
    def __init__(self, strength: int, seed: int, habit: str = "") -> None:
        self._error, self._habit, self._chance = MISJUDGING[strength], habit, Random(seed)

    def move(self, game: Twenty48) -> str:
        size, ranks = game.size, bytes(game.ranks)
        position = finish(valuer_for(size, ranks, game.fours))
        values = finish(position.weigh(position.moves, 1))
        error = self._error * position.costly / 700
        liking = {move: value + self._chance.gauss(0, error) for move, value in values.items()}
        moves = position.allowed()
        if self._habit and self._chance.random() < LAPSES.get(self._habit, 1):
            best = max(moves, key=liking.__getitem__)
            others = [move for move in position.moves if move not in moves]
            tempting = others if self._habit == "corner" else self._tempting(game, moves, best)
            moves = tempting or moves
        return max(moves, key=liking.__getitem__)

    def _tempting(self, game: Twenty48, moves: list[str], best: str) -> list[str]:
        """The swipes that have more of its own fault than `best` has, and no more of any other."""
        boards = {move: slid(game.size, bytes(game.ranks), move) for move in moves}

        def is_worse(move: str, habit: str) -> bool:
            return FAULTS[habit](game.size, boards[move]) > FAULTS[habit](game.size, boards[best])

        own = [move for move in moves if is_worse(move, self._habit)]
        return [move for move in own if sum(is_worse(move, habit) for habit in FAULTS) == 1]


def _is_a_block(size: int, board: bytes) -> int:
    """It likes its tiles packed so that one more would leave them no room to move."""
    held, top = corners_held(size, board), max(board)
    for cell in (cell for cell, rank in enumerate(board) if not rank):
        full = board[:cell] + b"\1" + board[cell + 1 :]
        afters = {slid(size, full, move) for move in "UDLR"} - {full}
        if afters and not any(after[corner] >= top for after in afters for corner in held):
            return 1
    return 0


def _off_the_edge(size: int, board: bytes) -> int:
    """It leaves cells empty along the edge that has its largest tiles."""
    edges = [lanes(size, move)[place] for move in "LU" for place in (0, -1)]
    edge = max(edges, key=lambda cells: sum(1 << board[cell] for cell in cells))
    return sum(not board[cell] for cell in edge)


def _large_tiles_apart(size: int, board: bytes) -> int:
    large = [cell for cell, rank in enumerate(board) if rank >= max(max(board) - 3, 4)]
    pairs = ((cell, other) for cell in large for other in neighbours(size)[cell] if other in large)
    return len(large) - sum(abs(board[cell] - board[other]) <= 1 for cell, other in pairs)


def _small_among_large(size: int, board: bytes) -> int:
    tiles = ((rank, neighbours(size)[cell]) for cell, rank in enumerate(board) if rank)
    return sum(all(board[other] > rank + 2 for other in around) for rank, around in tiles)


def _crowdedness(size: int, board: bytes) -> int:
    """On a crowded board it does not look for merges."""
    return -min(board.count(0), 4)


FAULTS = {
    "forced": _is_a_block,
    "home_row": _off_the_edge,
    "chain": _large_tiles_apart,
    "buried": _small_among_large,
    "crowding": _crowdedness,
}
