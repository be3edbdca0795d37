"""The learned judgement: what a position is worth, and which moves deserve a look.

It is a small neural network, laid out so that `bytes` and big integers do all of its arithmetic.
A *shape* is what one colour has within four points of a cell, along one line. Each shape adds
learned amounts to the cell's byte in each of eight *planes*, so a byte mixes both colours and all
four lines. As with the board's codes, the planes are one big integer, the sum of the lines' shares.
Then `bytes.translate` gives every byte a learned value, and a learned appeal as a move.
"""

from itertools import compress
from struct import Struct
from typing import cast
from zlib import adler32

from cart.ai import tables
from cart.ai.advice import Work
from cart.ai.gomoku.board import Changes, CodedBoard, LineCodes
from cart.ai.gomoku.patterns import DOUBLE_THREE, FOUR, FOUR_THREE, OPEN_THREE, SHAPES, shape
from cart.ai.shelf import shelf

TABLE = "gomoku.z"
PLANES = 8  # Half of them are black's, and half are the same with the colours swapped.
LOOKUPS = 2 + PLANES  # The two sides' codes are looked up too.
TABLE_BYTES = (SHAPES + 1) * PLANES + 2 * LOOKUPS * 256 + 1
APPEAL_PER_LOG_ODDS = 3
PLANES_WORK, APPEAL_WORK = 3, 2  # Each takes about as long as placing so many stones.

Planes = tuple[bytes, ...]
"""The mover's codes, the other side's codes, then black's planes and white's."""


def _swap_colours(row: list[bytes]) -> list[bytes]:
    return row[PLANES // 2 :] + row[: PLANES // 2]


class Weights:
    """The table that `tools.train.gomoku` writes. Each list is indexed by a side first."""

    def __init__(self, table: bytearray) -> None:
        data, end = bytes(table), (SHAPES + 1) * PLANES
        # What a line adds to a cell's planes if neither side has room there; then what each shape
        # of black's adds to that, plus 128.
        self.base, *rows = (data[at : at + PLANES] for at in range(0, end, PLANES))
        middle, half = int.from_bytes(bytes([128]) * PLANES), PLANES // 2
        self.shapes = [
            [int.from_bytes(row[turn:] + row[:turn], "little") - middle for row in rows]
            for turn in (0, half)
        ]
        lookups = [data[at : at + 256] for at in range(end, len(data) - 1, 256)]
        self.values, self.appeals = (
            [black, black[:2] + _swap_colours(black[2:])]
            for black in (lookups[:LOOKUPS], lookups[LOOKUPS:])
        )
        self.first_move = data[-1]  # The value of an empty board.


class Shares(dict[int, int]):
    """Indexed by a line's key, it gives what that line adds to the planes."""

    def __init__(self, lines: LineCodes, weights: Weights) -> None:
        self._lines, self._weights = lines, weights
        self.changes = Changes(self._lines.touches, self)
        self._stretches: dict[tuple[int, int, int], int] = {}

    def __missing__(self, key: int) -> int:
        area = self._lines.area
        if len(self) > self._lines.most_lines:
            self.clear()
        # First the line by itself, with each cell's bytes side by side.
        cells, stones = self._lines.stones(key)
        line = int.from_bytes(self._weights.base * len(cells), "little")
        for side in (0, 1):
            start, blocks = 0, stones[1 - side] | 1 << len(cells)
            while blocks:
                length = (blocks & -blocks).bit_length() - 1
                if length >= 5:
                    stretch = (stones[side] >> start & (1 << length) - 1, length, side)
                    share = self._stretches.get(stretch) or self._read(*stretch)
                    line += share << 8 * PLANES * start
                start, blocks = start + length + 1, blocks >> length + 1
        packed, spread = line.to_bytes(PLANES * len(cells), "little"), bytearray(PLANES * area)
        first, stop, step = cells[0], cells[-1] + 1, cells.step
        for plane in range(PLANES):
            spread[plane * area + first : plane * area + stop : step] = packed[plane::PLANES]
        self[key] = share = int.from_bytes(spread, "little")
        return share

    def _read(self, stones: int, length: int, side: int) -> int:
        shapes = self._weights.shapes[side]
        share = sum(shapes[shape(stones, length, at)] << 8 * PLANES * at for at in range(length))
        self._stretches[stones, length, side] = share
        return share


def _shares(lines: LineCodes, weights: Weights) -> Shares:
    if "shares" not in (kept := shelf((lines.size, lines.rule))):
        kept["shares"] = Shares(lines, weights)
    return cast(Shares, kept["shares"])


def _without_forks(values: bytes) -> bytes:
    """Under renju, black's forks are worth what an empty point is."""
    return bytes(
        values[0 if DOUBLE_THREE <= code < FOUR or code >= FOUR_THREE + OPEN_THREE else code]
        for code in range(256)
    )


class GomokuNetwork:
    """Judges the positions on one board. The search passes `sums` down, as it does `codes`."""

    def __init__(self, board: CodedBoard, weights: Weights) -> None:
        self._board, self._shares = board, _shares(board.lines, weights)
        self._cells = range(board.area)
        self._unpack, self._bytes = Struct(f"{board.area}s" * PLANES).unpack, PLANES * board.area
        self._values, self._appeals = [row[:] for row in weights.values], weights.appeals
        for side in (0, 1) if board.renju else ():
            self._values[side][side] = _without_forks(self._values[side][side])
        self.sums = 0  # For the board as it was given.
        self._first_move, self._zero = weights.first_move, 0

    def read(self) -> Work[None]:
        """Sum the lines, with pauses, since they may be new to the memo."""
        empty = 0
        for number, key in enumerate(self._board.keys):
            self.sums += self._shares[key]
            empty += self._shares[number]
            if number % 16 == 15:
                yield None
        # Every cell adds something, so each size of board has its own zero.
        no_codes = bytes(self._board.area)
        self._zero = 2 * (self.value(self.planes(empty, no_codes, no_codes), 0) - self._first_move)

    def after(self, sums: int, cell: int, side: int) -> int:
        """The new sums, once the board has placed this stone."""
        keys = self._board.keys
        a, b, c, d, _, _, _, _ = self._board.lines.touches[side][cell]
        across, down, falling, rising = self._shares.changes.memos[side][cell]
        try:
            return sums + across[keys[a]] + down[keys[b]] + falling[keys[c]] + rising[keys[d]]
        except KeyError:
            return sums + self._shares.changes.learn(keys, cell, side)

    def planes(self, sums: int, own: bytes, other: bytes) -> Planes:
        self._board.work += PLANES_WORK
        return (own, other, *self._unpack(sums.to_bytes(self._bytes, "little")))

    def value(self, planes: Planes, side: int) -> int:
        """For the side to move. The low half of an Adler checksum is the sum of the bytes."""
        total = sum(map(adler32, map(bytes.translate, planes, self._values[side])))
        return (total - self._zero + 0x8000 & 0xFFFF) - 0x8000 >> 1  # The tables hold halves.

    def appeal(self, planes: Planes, side: int) -> bytes:
        """How likely each cell is to be the best move. The tables are too low for any carry."""
        self._board.work += APPEAL_WORK
        total = sum(map(int.from_bytes, map(bytes.translate, planes, self._appeals[side])))
        return total.to_bytes(len(planes[0]))

    def candidates(self, planes: Planes, appeal: bytes) -> list[int]:
        """Every cell that builds or blocks anything, the most appealing first."""
        near = (int.from_bytes(planes[0]) | int.from_bytes(planes[1])).to_bytes(len(appeal))
        return sorted(compress(self._cells, near), key=appeal.__getitem__, reverse=True)


def load(board: CodedBoard) -> Work[GomokuNetwork]:
    owner = board.lines.size, board.lines.rule
    network = GomokuNetwork(board, (yield from tables.load(owner, TABLE, TABLE_BYTES, Weights)))
    yield from network.read()
    return network
