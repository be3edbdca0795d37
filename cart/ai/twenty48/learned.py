"""Expectimax over a network, for the 4x4 board.

A position is one integer: the board in its low 64 bits and the transposed board in the next 64.
A slide is then four look-ups, one a line, whose sum is the new position with its points on top.
"""

from collections.abc import Sequence
from functools import partial

from cart.ai.advice import Work
from cart.ai.memo import Memo
from cart.ai.twenty48.lines import slide
from cart.ai.twenty48.network import HIGHEST_RANK

LOWEST_GAP = 4
POSITION = (1 << 128) - 1
ROW, STRIP = 0xFFFF, 0xFFFF_FFFF
# A rank of 1 on each cell, in both halves of a position.
UNITS = [1 << 4 * cell | 1 << 64 + 4 * (cell % 4 * 4 + cell // 4) for cell in range(16)]
_CELLS = [(15 << 4 * cell, unit) for cell, unit in enumerate(UNITS)]


def _slid(cells: range, row: int) -> int:
    """Slide one line of a 4x4 board towards the first of its `cells`, for the packed search.

    `row` has the line's four tiles as powers of two, 4 bits each. The result is that line's part of
    the new position (the board in bits 0 to 63, its transpose in 64 to 127), with the points scored
    from bit 128 up.
    """
    ranks = [row >> shift & 15 for shift in (0, 4, 8, 12)]
    tiles, points = slide(ranks if cells.step > 0 else ranks[::-1])
    return sum(min(rank, HIGHEST_RANK) * UNITS[cell] for rank, cell in zip(tiles, cells)) + (
        points << 128
    )


_LANES = {
    "L": [range(4 * y, 4 * y + 4) for y in range(4)],
    "R": [range(4 * y + 3, 4 * y - 1, -1) for y in range(4)],
    "U": [range(x, 16, 4) for x in range(4)],
    "D": [range(12 + x, -1, -4) for x in range(4)],
}
_L, _R, _U, _D = ([Memo(partial(_slid, lane)) for lane in lanes] for lanes in _LANES.values())


def slides(position: int) -> tuple[int, int, int, int]:
    """The packed 4x4 `position` after a swipe left, right, up and down, before the new tile.

    A position has 4 bits a cell: the board in bits 0 to 63, and its transpose in 64 to 127. Each
    result has the points scored above those. A swipe that moves nothing gives `position` back.
    """
    a, b, c, d = position & ROW, position >> 16 & ROW, position >> 32 & ROW, position >> 48 & ROW
    e, f, g, h = position >> 64 & ROW, position >> 80 & ROW, position >> 96 & ROW, position >> 112
    return (
        _L[0][a] + _L[1][b] + _L[2][c] + _L[3][d],
        _R[0][a] + _R[1][b] + _R[2][c] + _R[3][d],
        _U[0][e] + _U[1][f] + _U[2][g] + _U[3][h],
        _D[0][e] + _D[1][f] + _D[2][g] + _D[3][h],
    )


def scaled_down(ranks: bytes, familiar_rank: int) -> bytes:
    """The board `ranks` with its largest tiles halved, to be more like those a network knows.

    Tiles are powers of two. Those above the largest missing size are halved, until none is above
    `familiar_rank` or only small sizes are missing. A network has seldom seen the largest tiles
    made, but that is the same task one size up.
    """
    while max(ranks) > familiar_rank:
        missing = max(set(range(max(ranks))).difference(ranks), default=0)
        if missing < LOWEST_GAP:
            break
        ranks = bytes(rank - (rank > missing) for rank in ranks)
    return ranks


class Learned:
    """An expectimax search of one 4x4 board, over learned weights.

    A value is the expected points from here to the end of the game. `moves` has each legal swipe.
    """

    CLOSE = 0.004  # Of the best value: a move further behind than this is not searched deeper.

    def __init__(self, strips: Sequence[Memo[int, int]], ranks: bytes, fours: bool) -> None:
        """Set up a search of the board `ranks`, whose tiles are given as powers of two.

        `strips` are a network's six caches, which value pairs of rows and of columns. `fours` is
        whether new tiles can be 4s.
        """
        self._strips = strips
        self._chance_of_four = 0.1 * fours
        position = sum(rank * unit for rank, unit in zip(ranks, UNITS))
        self.moves = {
            move: after for move, after in zip(_LANES, slides(position)) if after != position
        }
        self._known: dict[tuple[int, int], float] = {}

    def value(self, move: str, plies: int) -> Work[float]:
        """The points to be expected from the swipe `move` on, looking `plies` swipes ahead."""
        after = self.moves[move]
        if plies == 1:
            return self._judge(after)
        return (after >> 128) + (yield from self._expect(after & POSITION, plies - 1))

    def _judge(self, after: int) -> int:
        """The points that a swipe scored, plus the network's estimate of those still to come.

        `after` is a result of `slides`: the packed board and its transpose, with the points on top.
        """
        top, middle, bottom, left, centre, right = self._strips
        return (
            (after >> 128)
            + top[after & STRIP]
            + middle[after >> 16 & STRIP]
            + bottom[after >> 32 & STRIP]
            + left[after >> 64 & STRIP]
            + centre[after >> 80 & STRIP]
            + right[after >> 96 & STRIP]
        )

    def _greedy(self, position: int) -> int:
        """The value of the best swipe in the packed `position`, with no look-ahead; 0 if none."""
        best = 0
        for after in slides(position):
            if after != position and (value := self._judge(after)) > best:
                best = value
        return best

    def _expect(self, position: int, plies: int) -> Work[float]:
        """The mean value of the packed `position` over each new tile, looking `plies` swipes on.

        A 4 is rare, so it is followed one swipe less deeply.
        """
        if (known := self._known.get((position, plies))) is not None:
            return known
        units = [unit for mask, unit in _CELLS if not position & mask]
        twos = fours = 0.0
        for unit in units:
            if plies == 1:
                twos += self._greedy(position + unit)
            else:
                twos += yield from self._best(position + unit, plies)
            if self._chance_of_four:
                if plies <= 2:
                    fours += self._greedy(position + 2 * unit)
                else:
                    fours += yield from self._best(position + 2 * unit, plies - 1)
        yield None
        total = twos + self._chance_of_four * (fours - twos)
        mean = self._known[position, plies] = total / len(units)
        return mean

    def _best(self, position: int, plies: int) -> Work[float]:
        """The value of the best swipe in the packed `position`, looking `plies` swipes ahead.

        Only swipes that look nearly as good as the best are followed.
        """
        judged = [(self._judge(after), after) for after in slides(position) if after != position]
        best = 0.0
        for value, after in sorted(judged, reverse=True):
            if value < best - self.CLOSE * best:
                break
            best = max(
                best, (after >> 128) + (yield from self._expect(after & POSITION, plies - 1))
            )
        return best
