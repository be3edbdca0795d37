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
    """Exchange black's half and white's half of `row`, which has a look-up table for each plane."""
    return row[PLANES // 2 :] + row[: PLANES // 2]


class Weights:
    """The Gomoku network's learned numbers, parsed from the file that `tools.train.gomoku` writes.

    `shapes`, `values` and `appeals` are each indexed first by a side: 0 for black, 1 for white.
    """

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
    """A cache of what each line of the board adds to the network's first layer.

    It is indexed by a line's key, which packs its number and stones. The answer is a big integer
    with a byte for each plane and cell.
    """

    def __init__(self, lines: LineCodes, weights: Weights) -> None:
        self._lines, self._weights = lines, weights
        self.changes = Changes(self._lines.touches, self)
        self._stretches: dict[tuple[int, int, int], int] = {}

    def __missing__(self, key: int) -> int:
        """Compute and cache what the line with `key` adds to each cell of the network's planes."""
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
        """Compute and cache what a stretch of `length` cells adds to the network's planes.

        The stretch has no enemy stone, and `stones` is the mask of those of `side`. The result has
        `PLANES` bytes for each cell in turn.
        """
        shapes = self._weights.shapes[side]
        share = sum(shapes[shape(stones, length, at)] << 8 * PLANES * at for at in range(length))
        self._stretches[stones, length, side] = share
        return share


def _shares(lines: LineCodes, weights: Weights) -> Shares:
    """The cache of each line's input to the network, for the size and rule of `lines`."""
    if "shares" not in (kept := shelf((lines.size, lines.rule))):
        kept["shares"] = Shares(lines, weights)
    return cast(Shares, kept["shares"])


def _without_forks(values: bytes) -> bytes:
    """The table `values`, indexed by threat code, with double threes and fours made worthless.

    It is used for black under renju, where those are fouls.
    """
    return bytes(
        values[0 if DOUBLE_THREE <= code < FOUR or code >= FOUR_THREE + OPEN_THREE else code]
        for code in range(256)
    )


class GomokuNetwork:
    """Values the positions that a search reaches on `board`, and ranks their moves.

    `sums` is the network's first layer for the starting position, as one big integer. A search
    updates it with `after`, and passes it down rather than undo it.
    """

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
        """Compute `sums`, the first layer for the board, with pauses. Call it once, before use."""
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
        """Update `sums`, the first layer, for the stone that `side` has just put on `cell`."""
        keys = self._board.keys
        a, b, c, d, _, _, _, _ = self._board.lines.touches[side][cell]
        across, down, falling, rising = self._shares.changes.memos[side][cell]
        try:
            return sums + across[keys[a]] + down[keys[b]] + falling[keys[c]] + rising[keys[d]]
        except KeyError:
            return sums + self._shares.changes.learn(keys, cell, side)

    def planes(self, sums: int, own: bytes, other: bytes) -> Planes:
        """Unpack the first layer `sums` into the input of `value` and `appeal`.

        `own` and `other` are the threat codes of the mover and the opponent, a byte for each cell.
        """
        self._board.work += PLANES_WORK
        return (own, other, *self._unpack(sums.to_bytes(self._bytes, "little")))

    def value(self, planes: Planes, side: int) -> int:
        """How good the position in `planes` is for `side`, which is to move. 0 is even.

        The low half of an Adler checksum is the sum of the bytes, and is the quickest way to get
        it.
        """
        total = sum(map(adler32, map(bytes.translate, planes, self._values[side])))
        return (total - self._zero + 0x8000 & 0xFFFF) - 0x8000 >> 1  # The tables hold halves.

    def appeal(self, planes: Planes, side: int) -> bytes:
        """A byte for each cell: the higher, the likelier that it is `side`'s best move in `planes`.

        The tables' numbers are small enough that no byte carries into the next.
        """
        self._board.work += APPEAL_WORK
        total = sum(map(int.from_bytes, map(bytes.translate, planes, self._appeals[side])))
        return total.to_bytes(len(planes[0]))

    def candidates(self, planes: Planes, appeal: bytes) -> list[int]:
        """Every cell on which a stone would build or block anything, the highest `appeal` first."""
        near = (int.from_bytes(planes[0]) | int.from_bytes(planes[1])).to_bytes(len(appeal))
        return sorted(compress(self._cells, near), key=appeal.__getitem__, reverse=True)


def load(board: CodedBoard) -> Work[GomokuNetwork]:
    """Read the network's weights, with pauses, and return a network that is ready for `board`."""
    owner = board.lines.size, board.lines.rule
    network = GomokuNetwork(board, (yield from tables.load(owner, TABLE, TABLE_BYTES, Weights)))
    yield from network.read()
    return network
