"""Expectimax for any size, over a rule of thumb: keep lines in order, and cells free."""

from functools import lru_cache

from cart.ai.advice import Work
from cart.ai.twenty48.lines import slide

FREE_CELL, PAIR, DISORDER = 12.0, 10.0, 1.0
LOST = -1e6
MOST_CELLS = 5  # The next tile is tried on no more cells than this, evenly spread.


@lru_cache(maxsize=20_000)
def _slid(line: bytes) -> tuple[bytes, bytes]:
    towards_start, towards_end = slide(line)[0], slide(line[::-1])[0][::-1]
    return bytes(towards_start).ljust(len(line), b"\0"), bytes(towards_end).rjust(len(line), b"\0")


@lru_cache(maxsize=20_000)
def _worth(line: bytes) -> float:
    """A line should only rise or only fall; the larger the tiles that break that, the worse."""
    steps = [a**3 - b**3 for a, b in zip(line, line[1:])]
    disorder = min(sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0))
    tiles = line.replace(b"\0", b"")
    pairs = sum(a == b for a, b in zip(tiles, tiles[1:]))
    bulk = sum(rank**3 for rank in line) / 3  # So that merging always pays.
    return FREE_CELL * line.count(0) + PAIR * pairs - DISORDER * disorder - bulk


class Orderly:
    """A value has no unit; it only ranks the moves."""

    CLOSE = 0.15

    def __init__(self, size: int, ranks: bytes, fours: bool) -> None:
        self._rows = [slice(y * size, (y + 1) * size) for y in range(size)]
        self._columns = [slice(x, None, size) for x in range(size)]
        self._tiles = ((b"\1", 0.9), (b"\2", 0.1)) if fours else ((b"\1", 1.0),)
        self.moves = self.slides(ranks)

    def value(self, move: str, plies: int) -> Work[float]:
        return self._expect(self.moves[move], plies - 1)

    def slides(self, board: bytes) -> dict[str, bytes]:
        """Up and down come back transposed, which changes no value."""
        found = {}
        for moves, cuts in (("LR", self._rows), ("UD", self._columns)):
            lines = [board[cut] for cut in cuts]
            before = b"".join(lines)
            for move, slid in zip(moves, zip(*map(_slid, lines))):
                if (after := b"".join(slid)) != before:
                    found[move] = after
        return found

    def _expect(self, board: bytes, plies: int) -> Work[float]:
        if not plies:
            return sum([_worth(board[cut]) for cut in self._rows + self._columns])
        free = [cell for cell, rank in enumerate(board) if not rank]
        tried, total = free[:: -(-len(free) // MOST_CELLS)], 0.0
        for cell in tried:
            for tile, chance in self._tiles:
                best = LOST
                for after in self.slides(board[:cell] + tile + board[cell + 1 :]).values():
                    best = max(best, (yield from self._expect(after, plies - 1)))
                total += chance * best
            yield None
        return total / len(tried)
