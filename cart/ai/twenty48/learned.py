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
    """What L, R, U and D lead to. One that moves nothing gives `position` back."""
    a, b, c, d = position & ROW, position >> 16 & ROW, position >> 32 & ROW, position >> 48 & ROW
    e, f, g, h = position >> 64 & ROW, position >> 80 & ROW, position >> 96 & ROW, position >> 112
    return (
        _L[0][a] + _L[1][b] + _L[2][c] + _L[3][d],
        _R[0][a] + _R[1][b] + _R[2][c] + _R[3][d],
        _U[0][e] + _U[1][f] + _U[2][g] + _U[3][h],
        _D[0][e] + _D[1][f] + _D[2][g] + _D[3][h],
    )


def scaled_down(ranks: bytes, familiar_rank: int) -> bytes:
    """Halve the tiles above the largest missing one, until the board is one that a network knows.

    It has seldom seen the largest tiles made, but that is the same task one size up.
    """
    while max(ranks) > familiar_rank:
        missing = max(set(range(max(ranks))).difference(ranks), default=0)
        if missing < LOWEST_GAP:
            break
        ranks = bytes(rank - (rank > missing) for rank in ranks)
    return ranks


class Learned:
    """A value is the expected points from here to the end of the game."""

    CLOSE = 0.004  # Of the best value: a move further behind than this is not searched deeper.

    def __init__(self, strips: Sequence[Memo[int, int]], ranks: bytes, fours: bool) -> None:
        """`strips` are a network's."""
        self._strips = strips
        self._chance_of_four = 0.1 * fours
        position = sum(rank * unit for rank, unit in zip(ranks, UNITS))
        self.moves = {
            move: after for move, after in zip(_LANES, slides(position)) if after != position
        }
        self._known: dict[tuple[int, int], float] = {}

    def value(self, move: str, plies: int) -> Work[float]:
        after = self.moves[move]
        if plies == 1:
            return self._judge(after)
        return (after >> 128) + (yield from self._expect(after & POSITION, plies - 1))

    def _judge(self, after: int) -> int:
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
        best = 0
        for after in slides(position):
            if after != position and (value := self._judge(after)) > best:
                best = value
        return best

    def _expect(self, position: int, plies: int) -> Work[float]:
        """The mean over the next tile. A four is rare, so it is followed one ply less deeply."""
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
        """The best slide's value, following only those that look nearly as good as any."""
        judged = [(self._judge(after), after) for after in slides(position) if after != position]
        best = 0.0
        for value, after in sorted(judged, reverse=True):
            if value < best - self.CLOSE * best:
                break
            best = max(
                best, (after >> 128) + (yield from self._expect(after & POSITION, plies - 1))
            )
        return best
