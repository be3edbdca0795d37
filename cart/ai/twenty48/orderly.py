"""Expectimax for any size, over a rule of thumb: keep lines in order, and cells free."""

from cart.ai.advice import Work
from cart.ai.memo import Memo
from cart.ai.twenty48.lines import slide

FREE_CELL, PAIR, DISORDER, OUT_OF_CORNER = 12.0, 10.0, 1.0, 3.0
LOST = -1e6
MOST_CELLS = 5  # The next tile is tried on no more cells than this, evenly spread.


@Memo
def _towards_start(line: bytes) -> bytes:
    """The tiles of `line`, as powers of two, after sliding and merging towards its start."""
    return bytes(slide(line)[0]).ljust(len(line), b"\0")


@Memo
def _towards_end(line: bytes) -> bytes:
    """The tiles of `line`, as powers of two, after sliding and merging towards its end."""
    return _towards_start[line[::-1]][::-1]


@Memo
def _worth(line: bytes) -> float:
    """A rule-of-thumb score for a row or column whose tiles should only rise or only fall."""
    return max(_worth_falling[line], _worth_falling[line[::-1]])


@Memo
def _worth_falling(line: bytes) -> float:
    """A rule-of-thumb score for a row or column whose tiles should fall from its start.

    Free cells and pairs add to it. Tiles out of order take from it, the larger the more.
    """
    disorder = sum(max(b**3 - a**3, 0) for a, b in zip(line, line[1:]))
    tiles = line.replace(b"\0", b"")
    pairs = sum(a == b for a, b in zip(tiles, tiles[1:]))
    bulk = sum(rank**3 for rank in line) / 3  # So that merging always pays.
    return FREE_CELL * line.count(0) + PAIR * pairs - DISORDER * disorder - bulk


class Orderly:
    """An expectimax search of one 2048 board of any size, by a rule of thumb for tidy lines.

    A value has no unit, and only ranks the swipes. `moves` has the board after each legal one.
    """

    CLOSE = 0.15  # Of the best value: a move further behind than this is not searched deeper.

    def __init__(self, size: int, ranks: bytes, fours: bool) -> None:
        self._rows = [slice(y * size, (y + 1) * size) for y in range(size)]
        self._columns = [slice(x, None, size) for x in range(size)]
        self._lines: list[slice] = [*self._rows, *self._columns]
        self._tiles = ((b"\1", 0.9), (b"\2", 0.1)) if fours else ((b"\1", 1.0),)
        self.moves = self.slides(ranks)

    def value(self, move: str, plies: int) -> Work[float]:
        """How good the swipe `move` is, looking `plies` swipes ahead. Higher is better."""
        return self._expect(self.moves[move], plies - 1)

    def slides(self, board: bytes) -> dict[str, bytes]:
        """The result of each legal swipe on `board`, before the new tile.

        Those of up and down come back transposed, which does not change their value.
        """
        found = {}
        for moves, cuts in (("LR", self._rows), ("UD", self._columns)):
            lines = [board[cut] for cut in cuts]
            before = b"".join(lines)
            for move, slid in zip(moves, (_towards_start, _towards_end)):
                if (after := b"".join([slid[line] for line in lines])) != before:
                    found[move] = after
        return found

    def _judge(self, board: bytes) -> float:
        """The rule-of-thumb score of `board`: the sum over its rows and columns."""
        return sum([_worth[board[cut]] for cut in self._lines])

    def _expect(self, board: bytes, plies: int) -> Work[float]:
        """The expected score of `board`, which awaits its new tile, after `plies` more swipes."""
        if not plies:
            return self._judge(board)
        free = [cell for cell, rank in enumerate(board) if not rank]
        tried, total = free[:: -(-len(free) // MOST_CELLS)], 0.0
        # Expectimax: the mean, over the tiles that may come, of the best swipe after each.
        for cell in tried:
            for tile, chance in self._tiles:
                best = LOST
                for after in self.slides(board[:cell] + tile + board[cell + 1 :]).values():
                    best = max(best, (yield from self._expect(after, plies - 1)))
                total += chance * best
            yield None
        return total / len(tried)


class Falling(Orderly):
    """The rule-of-thumb search for the corner method: tiles should fall away from the top left."""

    def _judge(self, board: bytes) -> float:
        """Score `board` by how its lines fall away from a largest tile at the top left."""
        astray = OUT_OF_CORNER * (max(board) ** 3 - board[0] ** 3)
        return sum([_worth_falling[board[cut]] for cut in self._lines]) - astray
