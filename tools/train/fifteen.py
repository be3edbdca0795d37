"""Build the 15-puzzle's pattern databases: `python -m tools.train.fifteen`."""

import argparse
import zlib
from pathlib import Path

import numpy as np

from cart.ai.fifteen.beam import ENTRIES, GROUPS, TABLE
from cart.ai.fifteen.grid import distance, neighbours
from cart.ai.tables import DATA
from tools.train.td import Array, compiled

UNSEEN = 255


@compiled
def fewest_moves(goal: int, adjacent: Array) -> Array:
    """Breadth first over five tiles and the gap, in which only those tiles' moves count."""
    moves = np.full(16 * ENTRIES, UNSEEN, np.uint8)
    layer, depth = [goal << 4 | 15], 0
    while layer:
        following = [0][:0]
        while layer:
            state = layer.pop()
            if moves[state] != UNSEEN:
                continue
            moves[state], gap = depth, state & 15
            for cell in adjacent[gap]:
                child, counts = state - gap + cell, False
                for shift in range(4, 24, 4):
                    if state >> shift & 15 == cell:
                        child, counts = child + (gap - cell << shift), True
                if moves[child] == UNSEEN:
                    (following if counts else layer).append(child)
        layer, depth = following, depth + 1
    return moves


def database(group: tuple[int, ...]) -> bytes:
    adjacent = np.array([(cells * 2)[:4] for cells in neighbours(4)])
    goal = sum(tile - 1 << 4 * place for place, tile in enumerate(group))
    moves = fewest_moves(goal, adjacent).reshape(ENTRIES, 16).min(1).astype(int)
    manhattan = sum(
        np.array([distance(cell, tile - 1, 4) for cell in range(16)])[
            np.arange(ENTRIES) >> 4 * place & 15
        ]
        for place, tile in enumerate(group)
    )
    return np.where(moves == UNSEEN, 0, (moves - manhattan) // 2).astype(np.uint8).tobytes()


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train.fifteen", description=__doc__)
    parser.add_argument("--out", type=Path, default=DATA / TABLE, help="default: the coach's own")
    parser.parse_args().out.write_bytes(zlib.compress(b"".join(map(database, GROUPS)), 9))


if __name__ == "__main__":
    main()
