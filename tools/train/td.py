"""Temporal-difference learning of 2048 afterstates, compiled with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from cart.ai.twenty48.network import BUCKETS, TUPLES

F = TypeVar("F", bound=Callable[..., Any])
Array = Any  # Numba's arrays and integers have no useful static types.

FEATURES = 8 * len(TUPLES)
LONGEST_GAME = 40_000
TRACE = 0.5  # The lambda of TD(lambda).
RESTARTS = 2  # A lost game is taken up again from its middle, for more practice with large tiles.


def compiled(function: F) -> F:
    return cast(F, numba.njit(fastmath=True)(function))


@compiled
def seed(value: int) -> None:
    np.random.seed(value)


@compiled
def transpose(board: int) -> int:
    swap = (board ^ board >> 12) & 0x0000F0F00000F0F0
    board ^= swap ^ swap << 12
    swap = (board ^ board >> 24) & 0x00000000FF00FF00
    return board ^ swap ^ swap << 24


@compiled
def mirror(board: int) -> int:
    board = (board & 0x0F0F0F0F0F0F0F0F) << 4 | board >> 4 & 0x0F0F0F0F0F0F0F0F
    return (board & 0x00FF00FF00FF00FF) << 8 | board >> 8 & 0x00FF00FF00FF00FF


@compiled
def evaluate(board: int, weights: Array, features: Array) -> Any:
    """The board's value; `features` is left holding the index of each weight in it."""
    turned, count = transpose(board), 0
    for view in (board, mirror(board), turned, mirror(turned)):
        a, b, c, d = view & 0xFFFF, view >> 16 & 0xFFFF, view >> 32 & 0xFFFF, view >> 48 & 0xFFFF
        for strips in ((a | b << 16, b | c << 16), (d | c << 16, c | b << 16)):
            for table in range(len(TUPLES)):
                inner, mask = TUPLES[table]
                bucket = np.uint64(strips[inner] & mask) % np.uint64(BUCKETS)
                features[count] = table * BUCKETS + np.int64(bucket)
                count += 1
    value = np.float32(0)
    for feature in features:
        value += weights[feature]
    return value


@compiled
def slide(board: int, way: int, rows: Array) -> tuple[int, int]:
    """`rows` holds each row slid left, slid right, and its points."""
    lines, after, points = transpose(board) if way > 1 else board, 0, 0
    for shift in range(0, 64, 16):
        row = lines >> shift & 0xFFFF
        after |= int(rows[row, way & 1]) << shift
        points += rows[row, 2]
    return transpose(after) if way > 1 else after, points


@compiled
def spawn(board: int) -> int:
    while True:
        shift = 4 * int(np.random.random() * 16)
        if not board >> shift & 15:
            return board | (2 if np.random.random() < 0.1 else 1) << shift


@compiled
def learn(
    games: int, weights: Array, errors: Array, rate: float, coherent: bool, rows: Array
) -> float:
    """Play greedily and learn from each game backwards. Returns the mean score from a fresh deal.

    If `coherent`, each weight learns only as fast as its errors agree in sign.
    """
    features = np.zeros(FEATURES, np.uint32)
    boards, gains = np.zeros(LONGEST_GAME, np.int64), np.zeros(LONGEST_GAME)
    total = 0.0
    for _ in range(games):
        board = spawn(spawn(0))
        for attempt in range(1 + RESTARTS):
            length = 0
            while length < LONGEST_GAME:
                best, found = 0.0, False
                for way in range(4):
                    after, points = slide(board, way, rows)
                    if after != board:
                        value = points + evaluate(after, weights, features)
                        if value > best or not found:
                            best, found = value, True
                            boards[length], gains[length] = after, points
                if not found:
                    break
                board = spawn(boards[length])
                length += 1
            if attempt == 0:
                total += gains[:length].sum()
            target = 0.0
            for step in range(length - 1, -1, -1):
                value = evaluate(boards[step], weights, features)
                error = target - value
                for feature in features:
                    change = rate / FEATURES * error
                    if coherent:
                        errors[feature, 0] += error
                        errors[feature, 1] += abs(error)
                        change *= abs(errors[feature, 0]) / (errors[feature, 1] + 1e-9)
                    weights[feature] += change
                target = gains[step] + value + TRACE * error
            if length == 0:
                break
            board = spawn(boards[length // 2])
    return total / games
