"""Train the 2048 network: `python -m tools.train.twenty48`. It takes 20 minutes on one core."""

import argparse
import zlib
from pathlib import Path

import numpy as np

from cart.ai.tables import DATA
from cart.ai.twenty48.lines import slide
from cart.ai.twenty48.network import BUCKETS, CORRECTION_POINTS, HIGHEST_RANK, LEVELS, TABLE, TUPLES
from tools.train import td

SEED = 2048
ROUNDS, MOVES_PER_ROUND = 40, 25_000_000
RATE = 1.0
# The sum of the sizes of a weight's errors tells how much it is used.
ANY_LEVEL_USE, CORRECTED_USE = 2.4e7, 1e8
WIDEST_STRIDE = 16


def row_table() -> td.Array:
    """Each row slid left, slid right, and its points."""
    rows = np.zeros((1 << 16, 3), np.int32)
    for row in range(1 << 16):
        ranks = [row >> shift & 15 for shift in (0, 4, 8, 12)]
        (left, points), (right, _) = slide(ranks), slide(ranks[::-1])
        packed = (
            sum(min(r, HIGHEST_RANK) << s for r, s in zip(*side))
            for side in ((left, (0, 4, 8, 12)), (right, (12, 8, 4, 0)))
        )
        rows[row] = (*packed, points)
    return rows


def untrained() -> tuple[td.Array, td.Array]:
    """The weights, and the sums of their errors."""
    size = len(TUPLES) * BUCKETS
    return np.zeros(size, np.float32), np.zeros((size, 2), np.float32)


def train_round(number: int, weights: td.Array, errors: td.Array, rows: td.Array) -> float:
    """Returns the round's mean score."""
    td.seed(SEED + number)
    return td.learn(MOVES_PER_ROUND, weights, errors, RATE, rows)


def pack(weights: td.Array, errors: td.Array) -> bytes:
    """Each weight's level, then each weight's correction.

    To deflate better, a weight keeps to every second level if it is less used, to every fourth if
    it is used a quarter as much again, and so on.
    """
    use, zero = np.maximum(errors[:, 1], 1), LEVELS.index(0)
    stride = np.clip(2 ** np.ceil(np.log2(ANY_LEVEL_USE / use) / 2), 1, WIDEST_STRIDE)
    exact = np.interp(weights, LEVELS, np.arange(len(LEVELS)) - zero)
    levels = np.clip(zero + stride * np.round(exact / stride), 0, len(LEVELS) - 1).astype(np.uint8)
    corrections = np.round((weights - np.take(LEVELS, levels)) / CORRECTION_POINTS)
    corrections[use <= CORRECTED_USE] = 0
    table = levels.tobytes() + np.clip(corrections, -128, 127).astype(np.int8).tobytes()
    deflater = zlib.compressobj(9, strategy=zlib.Z_RLE)  # Noise has no repeats worth looking for.
    return deflater.compress(table) + deflater.flush()


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train.twenty48", description=__doc__)
    parser.add_argument("--out", type=Path, default=DATA / TABLE, help="default: the coach's own")
    out = parser.parse_args().out
    rows, (weights, errors) = row_table(), untrained()
    for number in range(ROUNDS):
        mean = train_round(number, weights, errors, rows)
        print(f"round {number + 1}: {mean:.0f} points with no search", flush=True)
    out.write_bytes(pack(weights, errors))


if __name__ == "__main__":
    main()
