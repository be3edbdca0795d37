"""A simulated player of 2048. It judges a swipe roughly, and does not look ahead."""

from random import Random

from cart.ai.twenty48.method import scales
from cart.ai.twenty48.swipe import corners_held, neighbours, slid
from cart.rules import Twenty48
from cart.rules.twenty48 import lanes
from cart.rules.work import finish

MISJUDGING = (9000, 3600, 1700, 850, 300)  # By strength: the spread of its error, in points.
# How often it gives way to a habit, when it has the chance.
LAPSES = {
    "corner": 0.12,
    "forced": 0.9,
    "home_row": 0.5,
    "chain": 0.6,
    "buried": 0.8,
    "crowding": 0.8,
}


class Twenty48Pupil:
    def __init__(self, strength: int, seed: int, habit: str = "") -> None:
        self._error, self._habit, self._chance = MISJUDGING[strength], habit, Random(seed)

    def move(self, game: Twenty48) -> str:
        size, ranks = game.size, bytes(game.ranks)
        position = finish(scales(size, ranks, game.fours))
        moves = position.allowed()
        if self._habit and self._chance.random() < LAPSES[self._habit]:
            moves = self._tempting(size, ranks, position.moves, moves) or moves
        values = finish(position.weigh(moves, 1))
        error = self._error * position.costly / 700
        return max(moves, key=lambda move: values[move] + self._chance.gauss(0, error))

    def _tempting(self, size: int, ranks: bytes, legal: list[str], keeping: list[str]) -> list[str]:
        """The swipes to which its habit draws it."""
        if self._habit == "corner":
            return [move for move in legal if move not in keeping]
        measure = {
            "forced": _is_a_block,
            "home_row": _off_the_edge,
            "chain": _large_tiles_apart,
            "buried": _small_among_large,
            "crowding": _crowdedness,
        }[self._habit]
        scores = {move: measure(size, slid(size, ranks, move)) for move in keeping}
        return [move for move in keeping if scores[move] == max(scores.values())]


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
    return sum(all(board[other] > rank + 1 for other in around) for rank, around in tiles)


def _crowdedness(size: int, board: bytes) -> int:
    """On a crowded board it does not look for merges."""
    return -min(board.count(0), 4)
