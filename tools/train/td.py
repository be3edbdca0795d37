"""Temporal-difference learning of 2048 afterstates, compiled with Numba.

Most of the time goes in waiting for memory. So boards are taken four at a time, each in a *slot*,
and all their weights are asked for before any is read.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic

from cart.ai.twenty48.network import BUCKETS, TUPLES

F = TypeVar("F", bound=Callable[..., Any])
Array = Any  # Numba's arrays and integers have no useful static types.

SYMMETRIES, SLOTS = 8, 4
FEATURES = SYMMETRIES * len(TUPLES)
SIX_TUPLES = 4  # They come first. The weights of the others stay in the processor's cache.
ONES = 0x1111_1111_1111_1111
LONGEST_GAME = 40_000
TRACE = 0.5  # The lambda of TD(lambda).
DOUBLED_GAMES = 5  # For each game from a fresh deal.
FROM_4096_TO_8192 = slice(1900, 3750)  # In moves, each of which adds 2.2 to the sum of the tiles.
LARGE_RANK = 6  # Tiles of 64 and more are doubled.


def compiled(function: F) -> F:
    return cast(F, numba.njit(fastmath=True, error_model="numpy", forceinline=True)(function))


def _prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Start to bring `array.flat[index]` into the cache, without waiting for it."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        start = context.make_array(array)(context, builder, arguments[0]).data
        pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        address = builder.bitcast(builder.gep(start, [arguments[1]]), pointer)
        kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        function = builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
        to_read, in_every_cache, as_data = number(0), number(3), number(1)
        builder.call(function, [address, to_read, in_every_cache, as_data])

    return numba.void(array, numba.int64), emit


prefetch: Any = intrinsic(_prefetch)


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
def scratch() -> tuple[Array, Array]:
    """Room for the strips of four boards, and for their features: the indices of their weights."""
    places = SLOTS * SYMMETRIES
    return np.zeros((2, places), np.uint32), np.zeros((len(TUPLES), places), np.uint32)


@compiled
def cut(board: int, strips: Array, slot: int) -> None:
    """Put the board's outer and middle strip, in each symmetry, in a slot."""
    turned, place = transpose(board), slot * SYMMETRIES
    for view in (board, mirror(board), turned, mirror(turned)):
        a, b, c, d = view & 0xFFFF, view >> 16 & 0xFFFF, view >> 32 & 0xFFFF, view >> 48 & 0xFFFF
        strips[0, place], strips[0, place + 1] = a | b << 16, d | c << 16
        strips[1, place], strips[1, place + 1] = b | c << 16, c | b << 16
        place += 2


@compiled
def locate(strips: Array, weights: Array, features: Array) -> None:
    """Find the features of every slot, and ask for their weights."""
    for table in range(len(TUPLES)):
        inner, mask = TUPLES[table]
        for place in range(strips.shape[1]):
            bucket = np.uint32(strips[inner, place] & mask) % np.uint32(BUCKETS)
            features[table, place] = table * BUCKETS + bucket
    for table in range(SIX_TUPLES):
        for place in range(SLOTS * SYMMETRIES):
            prefetch(weights, features[table, place])


@compiled
def evaluate(weights: Array, features: Array, slot: int) -> Any:
    value = np.float32(0)
    for table in range(len(TUPLES)):
        for view in range(SYMMETRIES):
            value += weights[features[table, np.uint64(slot * SYMMETRIES + view)]]
    return value


@compiled
def slide(board: int, way: int, rows: Array) -> tuple[int, int]:
    """`rows` holds each row slid left, slid right, and its points."""
    lines, after, points = transpose(board) if way > 1 else board, 0, 0
    for shift in range(0, 64, 16):
        row = lines >> shift & 0xFFFF
        after |= np.int64(rows[row, way & 1]) << shift  # type: ignore[assignment]
        points += rows[row, 2]
    return transpose(after) if way > 1 else after, points


@compiled
def spawn(board: int) -> int:
    free = ~(board | board >> 1 | board >> 2 | board >> 3) & ONES  # A 1 on each free cell.
    count = (free * ONES >> 60 & 15) if board else 16
    skipped, tenth = divmod(int(np.random.random() * 10 * count), 10)
    for _ in range(skipped):
        free &= free - 1
    return board | (free & -free) * (2 if tenth == 0 else 1)


@compiled
def play(board: int, weights: Array, rows: Array, boards: Array, gains: Array) -> int:
    """Play greedily to the end, noting each afterstate and its points. Returns how many."""
    strips, features = scratch()
    afters, points = np.zeros(SLOTS, np.int64), np.zeros(SLOTS, np.int64)
    for length in range(LONGEST_GAME):
        for way in range(SLOTS):
            afters[way], points[way] = slide(board, way, rows)
            cut(afters[way], strips, way)
        locate(strips, weights, features)
        best, chosen = 0.0, -1
        for way in range(SLOTS):
            if afters[way] != board:
                value = points[way] + evaluate(weights, features, way)
                if value > best or chosen < 0:
                    best, chosen = value, way
        if chosen < 0:
            return length
        boards[length], gains[length] = afters[chosen], points[chosen]
        board = spawn(afters[chosen])
    return LONGEST_GAME


@compiled
def study(boards: Array, gains: Array, weights: Array, errors: Array, rate: float) -> None:
    """Learn from a lost game, backwards. A weight learns as fast as its errors agree in sign.

    `errors` holds, for each weight, the sum of its errors and the sum of their sizes.
    """
    strips, features = scratch()
    target = 0.0
    for last in range(len(boards) - 1, -1, -SLOTS):
        slots = min(SLOTS, last + 1)
        for slot in range(slots):
            cut(boards[last - slot], strips, slot)
        locate(strips, weights, features)
        for table in range(SIX_TUPLES):
            for place in range(SLOTS * SYMMETRIES):
                prefetch(errors, 2 * features[table, place])
        for slot in range(slots):
            value = evaluate(weights, features, slot)
            error = np.float32(target - value)
            change = np.float32(rate / FEATURES * error)
            for table in range(len(TUPLES)):
                for view in range(SYMMETRIES):
                    feature = features[table, np.uint64(slot * SYMMETRIES + view)]
                    net, gross = errors[feature, 0] + error, errors[feature, 1] + abs(error)
                    errors[feature, 0], errors[feature, 1] = net, gross
                    weights[feature] += change * abs(net) / (gross + np.float32(1e-6))
            target = gains[last - slot] + value + TRACE * error


@compiled
def doubled(board: int) -> int:
    """The board with its large tiles doubled."""
    for shift in range(0, 64, 4):
        if board >> shift & 15 >= LARGE_RANK:
            board += 1 << shift
    return board


@compiled
def pick(boards: Array) -> int:
    return int(boards[np.random.randint(len(boards))])


def learn(moves: int, weights: Array, errors: Array, rate: float, rows: Array) -> float:
    """Play and study games for at least `moves` moves. Returns the mean score from a fresh deal.

    Each game is followed by a few from boards on its way to 8192, with their large tiles doubled.
    Without those, 16384 is never made, and so is never found to be worth making.
    """
    boards, gains = np.zeros(LONGEST_GAME, np.int64), np.zeros(LONGEST_GAME)

    def practise(after: int) -> int:
        length = play(spawn(after), weights, rows, boards, gains)
        study(boards[:length], gains[:length], weights, errors, rate)
        return length

    scores, played = [], 0
    while played < moves:
        length = practise(spawn(0))
        played += length
        scores.append(gains[:length].sum())
        on_the_way = boards[:length][FROM_4096_TO_8192].copy()
        if len(on_the_way):
            played += sum(practise(doubled(pick(on_the_way))) for _ in range(DOUBLED_GAMES))
    return float(np.mean(scores))
