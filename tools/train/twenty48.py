"""Train the 2048 network: `python -m tools.train.twenty48`. It takes about an hour on one core."""

import argparse
import zlib
from pathlib import Path

import numpy as np

from cart.ai.tables import DATA
from cart.ai.twenty48.lines import slide
from cart.ai.twenty48.network import BUCKETS, HIGHEST_RANK, TABLE, TUPLES
from tools.train import td

SEED = 2048
ROUNDS, PLAIN_ROUNDS, GAMES_PER_ROUND = 40, 8, 5000
FORGET_EVERY = 10  # Rounds after which each weight's rate of learning is set free again.
OPTIMISM = 160_000  # Every board starts out worth this, so that the unknown gets tried.
FINEST_STEP = 64


def row_table() -> td.Array:
    """Each row slid left, slid right, and its points."""
    rows = np.zeros((1 << 16, 3), np.int64)
    for row in range(1 << 16):
        ranks = [row >> shift & 15 for shift in (0, 4, 8, 12)]
        (left, points), (right, _) = slide(ranks), slide(ranks[::-1])
        packed = (
            sum(min(r, HIGHEST_RANK) << s for r, s in zip(*side))
            for side in ((left, (0, 4, 8, 12)), (right, (12, 8, 4, 0)))
        )
        rows[row] = (*packed, points)
    return rows


def pack(weights: td.Array) -> bytes:
    """One signed byte a weight, in steps as coarse as each tuple's range demands."""
    header, body = OPTIMISM.to_bytes(4), b""
    for part in (weights - OPTIMISM / td.FEATURES).reshape(len(TUPLES), BUCKETS):
        step = max(FINEST_STEP, int(np.quantile(abs(part[part != 0]), 0.9999) / 127) + 1)
        header += step.to_bytes(4)
        body += np.clip(np.round(part / step), -127, 127).astype(np.int8).tobytes()
    deflater = zlib.compressobj(9, strategy=zlib.Z_RLE)  # Noise has no repeats worth looking for.
    return deflater.compress(header + body) + deflater.flush()


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train.twenty48", description=__doc__)
    parser.add_argument("--out", type=Path, default=DATA / TABLE, help="default: the coach's own")
    out = parser.parse_args().out
    td.seed(SEED)
    rows = row_table()
    weights = np.full(len(TUPLES) * BUCKETS, OPTIMISM / td.FEATURES, np.float32)
    errors = np.zeros((len(weights), 2), np.float32)
    for number in range(ROUNDS):
        if number % FORGET_EVERY == 0:
            errors[:] = 0
        coherent = number >= PLAIN_ROUNDS
        mean = td.learn(GAMES_PER_ROUND, weights, errors, 0.5 if coherent else 0.1, coherent, rows)
        print(f"round {number + 1}: {mean:.0f} points with no search", flush=True)
    out.write_bytes(pack(weights))


if __name__ == "__main__":
    main()
