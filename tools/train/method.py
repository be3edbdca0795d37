"""Train the 2048 method's network: `python -m tools.train.method`. It takes 4 minutes on one core.

It learns, by TD(0.5) with temporal-coherence rates, the points still to come for a player who keeps
the largest tile in the top left corner, with a falling chain along the top row. Each board that is
not so loses a share of them.
"""

import argparse
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from cart.ai.tables import DATA
from cart.ai.twenty48.cornered import TABLE, TUPLES, WEIGHTS_PER_TUPLE
from cart.ai.twenty48.network import LEVELS
from tools.train.td import LONGEST_GAME, TRACE, Array, compiled, seed, slide, spawn, transpose
from tools.train.twenty48 import row_table

SEED = 2048
ROUNDS, MOVES_PER_ROUND = 14, 30_000_000
RATE = 0.2  # At 1, the weights never settle.
OUT_OF_CORNER, OUT_OF_ORDER = 0.97, 0.998  # What such a board keeps of its worth.
LEAST_RANK = 3  # Where 2s and 4s lie does not matter.
# Two games of three are taken over after some careless swipes, as a real player's boards are.
CARELESS_SWIPES, SLIPS = (20, 400), (0.0, 0.2, 0.6)
ANY_LEVEL_USE, WIDEST_STRIDE, LEAST_USE = 3e8, 32, 3e5  # In sums of the sizes of errors.


@compiled
def locate(board: int, features: Array) -> None:
    """In the order of `cart/ai/twenty48/cornered.py`."""
    turned = transpose(board)
    for line in range(4):
        features[line] = board >> 16 * line & 0xFFFF
        features[4 + line] = turned >> 16 * line & 0xFFFF
    for square in range(9):
        corner = board >> 16 * (square // 3) + 4 * (square % 3)
        features[8 + square] = corner & 0xFF | corner >> 8 & 0xFF00
    for table in range(TUPLES):
        features[table] += table * WEIGHTS_PER_TUPLE


@compiled
def evaluate(weights: Array, features: Array) -> Any:
    value = np.float32(0)
    for table in range(TUPLES):
        value += weights[features[table]]
    return value


@compiled
def share_kept(board: int) -> float:
    first, second, third, fourth = board & 15, board >> 4 & 15, board >> 8 & 15, board >> 12 & 15
    below = 0
    for shift in range(16, 64, 4):
        below = max(below, board >> shift & 15)
    if max(second, third, fourth, below) > max(first, LEAST_RANK - 1):
        return OUT_OF_CORNER
    is_out_of_order = max(third, fourth, below) > max(second, LEAST_RANK + 1)
    return OUT_OF_ORDER if is_out_of_order or fourth > max(third, LEAST_RANK + 1) else 1.0


@compiled
def play(slips: float, weights: Array, rows: Array, boards: Array, gains: Array) -> int:
    """Play to the end, noting each board after a swipe and the next one's points. Returns how many.

    With `slips`, that share of the first swipes is random, and those are not noted.
    """
    features, after, length = np.zeros(TUPLES, np.int64), spawn(0), 0
    careless = np.random.randint(*CARELESS_SWIPES) if slips else 0
    while True:
        board, best, chosen, gain = spawn(after), 0.0, -1, 0
        for way in range(4):
            slid, points = slide(board, way, rows)
            if slid != board:
                locate(slid, features)
                value = points + evaluate(weights, features)
                if value > best or chosen == -1:
                    best, chosen, gain = value, slid, points
        boards[length], gains[length], length = after, gain, length + 1
        if chosen == -1:
            return length
        if careless:
            careless, length = careless - 1, 0
            slid, _ = slide(board, np.random.randint(4), rows)
            chosen = slid if slid != board and np.random.random() < slips else chosen
        after = chosen


@compiled
def study(boards: Array, gains: Array, weights: Array, errors: Array) -> None:
    """Learn from a lost game, backwards. A weight learns as fast as its errors agree in sign."""
    features, ahead = np.zeros(TUPLES, np.int64), 0.0
    for place in range(len(boards) - 1, -1, -1):
        locate(boards[place], features)
        value = evaluate(weights, features)
        error = np.float32(share_kept(boards[place]) * (gains[place] + ahead) - value)
        for feature in features:
            net, gross = errors[feature, 0] + error, errors[feature, 1] + abs(error)
            errors[feature, 0], errors[feature, 1] = net, gross
            weights[feature] += RATE / TUPLES * error * abs(net) / (gross + np.float32(1e-6))
        ahead = value + TRACE * error


def train_round(moves: int, weights: Array, errors: Array, rows: Array) -> float:
    """Returns the mean score of its games with no careless swipe."""
    boards, gains, scores = np.zeros(LONGEST_GAME, np.int64), np.zeros(LONGEST_GAME), []
    while moves > 0:
        for slips in SLIPS:
            length = play(slips, weights, rows, boards, gains)
            study(boards[:length], gains[:length], weights, errors)
            moves -= length
            scores += [] if slips else [gains[:length].sum()]
    return float(np.mean(scores))


def untrained() -> tuple[Array, Array]:
    """The weights, and the sums of their errors and of those errors' sizes."""
    size = TUPLES * WEIGHTS_PER_TUPLE
    return np.zeros(size, np.float32), np.zeros((size, 2), np.float32)


def pack(weights: Array, errors: Array) -> bytes:
    """A weight is one of `LEVELS`. The less it is used, the fewer it keeps to, to deflate well."""
    use, zero = np.maximum(errors[:, 1], 1), LEVELS.index(0)
    stride = np.clip(2 ** np.ceil(np.log2(ANY_LEVEL_USE / use) / 2), 1, WIDEST_STRIDE)
    exact = np.interp(weights * (use > LEAST_USE), LEVELS, np.arange(len(LEVELS)) - zero)
    levels = np.clip(zero + stride * np.round(exact / stride), 0, len(LEVELS) - 1)
    return zlib.compress(levels.astype(np.uint8).tobytes(), 9)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train.method", description=__doc__)
    parser.add_argument("--out", type=Path, default=DATA / TABLE, help="default: the coach's own")
    out, rows, (weights, errors) = parser.parse_args().out, row_table(), untrained()
    seed(SEED)
    for number in range(ROUNDS):
        mean = train_round(MOVES_PER_ROUND, weights, errors, rows)
        print(f"round {number + 1}: {mean:.0f} points with no search", flush=True)
    out.write_bytes(pack(weights, errors))


if __name__ == "__main__":
    main()
