"""The engine's board: every point's code for both colours, in one big integer.

A *code* is one byte that says what a stone on that point would threaten: see `patterns.py`. Byte
`cell` of the integer is black's code and byte `area + cell` is white's. A move changes four lines,
and what it adds through each is memoised, so a move is four look-ups and four sums.
`bytes.translate` then turns all the codes into values or threats at the speed of C.
"""

from operator import itemgetter
from typing import cast

from cart.ai.gomoku.patterns import DOUBLE_THREE, EXACT, LONG_FOULS, LONG_WINS, gaps, read_gap
from cart.ai.shelf import shelf
from cart.rules import Gomoku
from cart.rules.dice import Dice
from cart.rules.grid import BLACK, EMPTY
from cart.rules.renju import foul
from cart.rules.squares import squares

NO_FIVE, TWO_FIVES = -1, -2
# A memo that outgrows its limit starts again. Past the usual area, entries are larger and so fewer.
MOST_LINES, MOST_CHANGES, USUAL_AREA = 6_000, 600, 15 * 15
OVERLINES = {
    "exact": (EXACT, EXACT),
    "freestyle": (LONG_WINS, LONG_WINS),
    "renju": (LONG_FOULS, LONG_WINS),
}

# A line's key is its number, then black's stones, then white's.
_NUMBER_BITS, _STONE_BITS = 7, 20
_STONES = (1 << _STONE_BITS) - 1


def _limit(most: int, area: int) -> int:
    """How many entries a cache may hold: `most`, or fewer if the board's `area` is large."""
    return most * USUAL_AREA // max(area, USUAL_AREA)


class Changes:
    """Caches how much a new stone changes a sum that is taken over all the board's lines.

    `shares` gives each line's part of the sum, by a key that packs the line's number and stones.
    `touches` has each cell's four lines, and the bit that a stone sets in each key.
    `memos[side][cell]` are that stone's four caches, indexed by each line's key once it is there.

    They are plain dicts of integers, which Python's garbage collector need not walk.
    """

    def __init__(self, touches: list[list[tuple[int, ...]]], shares: dict[int, int]) -> None:
        self._touches, self._shares = touches, shares
        self._most = _limit(MOST_CHANGES, area=len(touches[0]))
        memos: dict[int, dict[int, int]] = {
            1 << _NUMBER_BITS + n: {} for n in range(2 * _STONE_BITS)
        }
        self.memos: list[list[tuple[dict[int, int], ...]]] = [
            [itemgetter(*touch[4:])(memos) for touch in side] for side in touches
        ]

    def learn(self, keys: list[int], cell: int, side: int) -> int:
        """How much the stone that `side` has just put on `cell` changes the sum over all lines.

        Called when one of the stone's four caches lacks its entry, which this adds. `keys` has
        every line's key, with the stone included.
        """
        total, touch = 0, self._touches[side][cell]
        for memo, line, bit in zip(self.memos[side][cell], touch, touch[4:]):
            if (key := keys[line]) not in memo:
                if len(memo) > self._most:
                    memo.clear()
                memo[key] = self._shares[key] - self._shares[key - bit]
            total += memo[key]
        return total


class LineCodes(dict[int, int]):
    """Every row, column and diagonal of one size of board, with a cache of the threats on each.

    It is indexed by a line's key: its number (7 bits), then black's stones and white's (20 bits
    each). The answer has a byte for each colour and cell of the board, which says what a stone
    there would threaten along that line.
    """

    def __init__(self, size: int, rule: str) -> None:
        self.size, self.rule, self.area = size, rule, size * size
        self.overlines, self.most_lines = OVERLINES[rule], _limit(MOST_LINES, self.area)
        self.cells: list[range] = []
        self._spread: dict[tuple[int, int, int, int], int] = {}
        self._fives: dict[tuple[int, int], list[int]] = {}
        crossings: list[list[tuple[int, int]]] = [[] for _ in range(self.area)]
        for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            for x, y in squares(size).values():
                if 0 <= x - dx < size and y - dy >= 0:
                    continue  # The line starts further back.
                length = min(size - y if dy else size, (size, size - x, x + 1)[dx])
                first, step = y * size + x, dy * size + dx
                self.cells.append(range(first, first + length * step, step))
                for place, cell in enumerate(self.cells[-1]):
                    crossings[cell].append((len(self.cells) - 1, place))
        # For each colour and cell: its four lines, and the bit that a stone sets in each.
        self.touches = [
            [(*(n for n, _ in four), *(1 << at + shift for _, at in four)) for four in crossings]
            for shift in (_NUMBER_BITS, _NUMBER_BITS + _STONE_BITS)
        ]
        self.changes = Changes(self.touches, self)
        self.in_reach = [
            frozenset().union(*(self.cells[n][max(at - 4, 0) : at + 5] for n, at in four))
            for four in crossings
        ]
        dice = Dice(size)
        # Each stone also flips the bit that tells whose move it is.
        self.hashes = [[dice.below(1 << 58) << 2 | 2 for _ in range(self.area)] for _ in range(2)]

    def __missing__(self, key: int) -> int:
        """Compute and cache the threat codes of the line whose number and stones are in `key`."""
        if len(self) > self.most_lines:
            self.clear()
            self._spread.clear()
            self._fives.clear()
        codes = 0
        for side in (0, 1):
            cells, stretches = self._read(key, side)
            for start, stones, length in stretches:
                shape = (stones, length, self.overlines[side], cells.step)
                if (spread := self._spread.get(shape)) is None:
                    spaced = bytearray(length * cells.step)
                    spaced[:: cells.step] = read_gap(*shape[:3])[0]
                    spread = self._spread[shape] = int.from_bytes(spaced, "little")
                codes += spread << 8 * (cells[start] + side * self.area)
        self[key] = codes
        return codes

    def fives(self, key: int, side: int) -> list[int]:
        """The cells on which `side` (0 for black) would complete a five, in the line with `key`."""
        if (found := self._fives.get((key, side))) is None:
            cells, stretches = self._read(key, side)
            found = self._fives[key, side] = [
                cells[start + at]
                for start, stones, length in stretches
                if (mask := read_gap(stones, length, self.overlines[side])[1])
                for at in range(length)
                if mask >> at & 1
            ]
        return found

    def stones(self, key: int) -> tuple[range, tuple[int, int]]:
        """Unpack a line's `key`: (its cells, (black's stones, white's stones) as bit masks)."""
        cells = self.cells[key & (1 << _NUMBER_BITS) - 1]
        return cells, (key >> _NUMBER_BITS & _STONES, key >> _NUMBER_BITS + _STONE_BITS)

    def _read(self, key: int, side: int) -> tuple[range, list[tuple[int, int, int]]]:
        """The cells of the line with `key`, and the stretches of it in which `side` can make five.

        A stretch is (its start in the line, a mask of `side`'s stones in it, its length).
        """
        cells, stones = self.stones(key)
        return cells, gaps(stones[side], stones[1 - side], len(cells))


def lines_of(size: int, rule: str) -> LineCodes:
    """The cached tables of lines for a board of this `size` and `rule`, made on first use."""
    if "lines" not in (kept := shelf((size, rule))):
        kept["lines"] = LineCodes(size, rule)
    return cast(LineCodes, kept["lines"])


class CodedBoard:
    """A Gomoku position in the form that the engine searches, with quick placing and lifting.

    Cells are numbered row by row. Sides are 0 for black and 1 for white. The threats are kept
    apart, in `codes`: a big integer with a byte for each side and cell, which says what a stone
    there would make. A search passes that down rather than undo it.
    """

    def __init__(self, game: Gomoku) -> None:
        self.lines = lines_of(game.size, game.rule)
        self.area = self.lines.area
        self.names = list(squares(game.size))
        self.side = int(game.to_move == "white")
        self.keys = list(range(len(self.lines.cells)))
        self.renju = game.rule == "renju"
        self.work = 0  # Stones placed so far: the measure of thinking.
        self._touches, self._changes = self.lines.touches, self.lines.changes.memos
        self._grid = game.grid.fork()  # Kept in step only for renju, whose fouls the rules judge.
        self.empty = []
        self.key = 2 * self.side  # The position's Zobrist hash, as it was given.
        for cell, point in enumerate(self._grid.points):
            if self._grid.cells[point] == EMPTY:
                self.empty.append(cell)
            else:
                side = self._grid.cells[point] - BLACK
                touch = self._touches[side][cell]
                self.key ^= self.lines.hashes[side][cell] ^ 2
                for line, bit in zip(touch[:4], touch[4:]):
                    self.keys[line] += bit

    def place(self, codes: int, cell: int, side: int) -> int:
        """Put a stone of `side` on `cell`, and return the packed threat `codes` updated for it."""
        self.work += 1
        keys = self.keys
        a, b, c, d, p, q, r, s = self._touches[side][cell]
        keys[a] = p = keys[a] + p
        keys[b] = q = keys[b] + q
        keys[c] = r = keys[c] + r
        keys[d] = s = keys[d] + s
        if self.renju:
            self._grid.cells[self._grid.points[cell]] = BLACK + side
        across, down, falling, rising = self._changes[side][cell]
        try:
            return codes + across[p] + down[q] + falling[r] + rising[s]
        except KeyError:
            return codes + self.lines.changes.learn(keys, cell, side)

    def lift(self, cell: int, side: int) -> None:
        """Take back the stone of `side` that `place` put on `cell`."""
        keys = self.keys
        a, b, c, d, p, q, r, s = self._touches[side][cell]
        keys[a] -= p
        keys[b] -= q
        keys[c] -= r
        keys[d] -= s
        if self.renju:
            self._grid.cells[self._grid.points[cell]] = EMPTY

    def split(self, codes: int, side: int) -> tuple[bytes, bytes]:
        """Unpack `codes` into (`side`'s, the opponent's) threat codes, a byte for each cell."""
        area = self.area
        both = codes.to_bytes(2 * area + 1, "little")
        return (both[area:-1], both[:area]) if side else (both[:area], both[area:-1])

    def five_after(self, cell: int, side: int) -> int:
        """Where the stone just put on `cell` threatens five: a cell, `NO_FIVE` or `TWO_FIVES`."""
        fives, keys = self.lines.fives, self.keys
        a, b, c, d = self._touches[side][cell][:4]
        found = (
            fives(keys[a], side)
            + fives(keys[b], side)
            + fives(keys[c], side)
            + fives(keys[d], side)
        )
        return NO_FIVE if not found else found[0] if len(found) == 1 else TWO_FIVES

    def barred(self, cell: int, side: int, code: int) -> bool:
        """Whether renju forbids `side` to play on `cell`, whose threat code for it is `code`.

        A low code cannot be a foul, and saves the test. Pass `WINNING` to test in any case.
        """
        if side or not self.renju or code < DOUBLE_THREE:
            return False
        self.work += 4
        return foul(self._grid, self._grid.points[cell]) is not None
