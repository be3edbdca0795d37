"""What one swipe does to the board, in the terms that reasons are given in."""

from collections.abc import Iterator
from itertools import combinations

from cart.ai.findings import Reason
from cart.rules import Twenty48
from cart.rules.game import WAY_NAMES
from cart.rules.phrase import Phrase

LEAST_RANK = 3  # Nothing is said of 2s and 4s merging or parting.


class Swipe:
    """The board before and after a swipe, without the tile that then appears."""

    def __init__(self, game: Twenty48, move: str) -> None:
        shift = (twin := game.fork()).push(move)
        self.size, self.before, self.after = game.size, bytes(game.ranks), twin.ranks
        if shift.born is not None:
            self.after[shift.born] = 0
        self.goes_to = {start: end for start, end, _ in shift.slides}
        self.merged = shift.merged
        self.top, self.way = max(self.before), WAY_NAMES[move]

    def reason(self, words: Phrase, *cells: int) -> Reason:
        """`cells` are on the board before."""
        moved = (self.goes_to.get(cell, cell) for cell in cells)
        return Reason(words, self.places(*cells), self.places(*moved))

    def places(self, *cells: int) -> tuple[tuple[int, int], ...]:
        return tuple((cell % self.size, cell // self.size) for cell in cells)

    def edges(self, cell: int) -> int:
        """2 in a corner, 1 along an edge, and 0 inside."""
        return sum(value in (0, self.size - 1) for value in divmod(cell, self.size))

    def touch(self, cell: int, other: int) -> bool:
        (y, x), (v, u) = divmod(cell, self.size), divmod(other, self.size)
        return abs(x - u) + abs(y - v) == 1

    def cells_of(self, rank: int) -> list[int]:
        return [cell for cell, there in enumerate(self.before) if there == rank]

    def best_placed(self, after: bool) -> int:
        """The most edges that any of the largest tiles touches."""
        cells = self.cells_of(self.top)
        return max(self.edges(self.goes_to[cell] if after else cell) for cell in cells)

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Equal tiles, the largest first."""
        for rank in range(self.top, LEAST_RANK - 1, -1):
            yield from combinations(self.cells_of(rank), 2)

    def merges(self, cell: int, other: int) -> bool:
        return self.goes_to[cell] == self.goes_to[other]

    def end_side_by_side(self, cell: int, other: int) -> bool:
        """As the tiles that they were: one that has merged is another tile."""
        ends = self.goes_to[cell], self.goes_to[other]
        return self.touch(*ends) and not any(end in self.merged for end in ends)

    def merged_ranks(self) -> set[int]:
        return {self.after[cell] - 1 for cell in self.merged}

    def wedges(self) -> Iterator[tuple[int, int, int]]:
        """Each small tile between two that are at least four times as large, afterwards."""
        for cell, rank in enumerate(self.after):
            y, x = divmod(cell, self.size)
            for step, place in ((1, x), (self.size, y)):
                if rank and 0 < place < self.size - 1:  # noqa: SIM102
                    if min(self.after[cell - step], self.after[cell + step]) >= rank + 2:
                        yield cell - step, cell, cell + step

    def ready(self) -> list[tuple[int, int]]:
        """The pairs of equal tiles that are side by side afterwards."""
        after, size = self.after, self.size
        pairs = ((cell, cell + step) for cell in range(len(after)) for step in (1, size))
        return [
            (a, b)
            for a, b in pairs
            if b < len(after) and self.touch(a, b) and 0 != after[a] == after[b]
        ]

    def sources(self, *ends: int) -> list[int]:
        return [start for start, end in self.goes_to.items() if end in ends]
