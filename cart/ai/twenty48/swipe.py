"""What one swipe does to the board, in the terms that reasons are given in."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import combinations, permutations

from cart.ai.findings import Reason
from cart.ai.twenty48.lines import slide
from cart.rules import Twenty48
from cart.rules.game import DIRECTIONS, WAY_NAMES
from cart.rules.phrase import Phrase
from cart.rules.twenty48 import lanes

LEAST_RANK = 3  # Nothing is said of where 2s and 4s lie, or of their merging.
SMALL_RANK, WALL_RANK = 2, 5  # A 2 or a 4 is walled in by tiles of 32 or more.


def slid(size: int, ranks: bytes, move: str) -> bytes:
    """The board after a swipe, before its new tile."""
    after = bytearray(len(ranks))
    for lane in lanes(size, move):
        for cell, rank in zip(lane, slide([ranks[cell] for cell in lane])[0]):
            after[cell] = rank
    return bytes(after)


def corners(size: int) -> tuple[int, ...]:
    return 0, size - 1, size**2 - size, size**2 - 1


def corners_held(size: int, ranks: bytes) -> list[int]:
    """The corners that have a largest tile."""
    top = max(ranks)
    return [cell for cell in corners(size) if ranks[cell] == top]


def home_row(size: int, ranks: bytes) -> tuple[int, ...]:
    """The heaviest edge that starts at a largest tile in a corner; none if no corner has one."""
    edges = (edge for corner in corners_held(size, ranks) for edge in _edges(size, corner))
    return max(edges, key=lambda edge: weight(ranks, edge), default=())


def corners_in_reach(size: int, ranks: bytes) -> list[int]:
    """The empty corners into which one swipe would slide a largest tile."""
    found = []
    for corner in corners(size):
        for edge in _edges(size, corner) if not ranks[corner] else ():
            found += [corner] * (next(filter(None, (ranks[c] for c in edge)), 0) == max(ranks))
    return found


@cache
def _edges(size: int, corner: int) -> list[tuple[int, ...]]:
    return [lane for move in "LRUD" for lane in lanes(size, move) if lane[0] == corner]


def weight(ranks: bytes, cells: Iterable[int]) -> int:
    """The sum of the tiles on `cells`."""
    return sum(1 << ranks[cell] for cell in cells if ranks[cell])


def walled_in(size: int, ranks: bytes) -> list[int]:
    """The cells of the small tiles that have only large ones around them."""
    return [
        cell
        for cell, around in enumerate(neighbours(size))
        if 0 < ranks[cell] <= SMALL_RANK and all(ranks[other] >= WALL_RANK for other in around)
    ]


@cache
def neighbours(size: int) -> list[list[int]]:
    return [
        [
            (y + dy) * size + x + dx
            for dx, dy in DIRECTIONS.values()
            if {x + dx, y + dy} <= {*range(size)}
        ]
        for y in range(size)
        for x in range(size)
    ]


class Swipe:
    """The board before and after a swipe, without the tile that then appears."""

    def __init__(self, game: Twenty48, move: str) -> None:
        shift = (twin := game.fork()).push(move)
        self.size, self.before, self._fours = game.size, bytes(game.ranks), game.fours
        self.after = slid(self.size, self.before, move)
        self.goes_to = {start: end for start, end, _ in shift.slides}
        self.merged = shift.merged
        self.top, self.move, self.way = max(self.before), move, WAY_NAMES[move]
        self.next_board = bytes(twin.ranks)  # With the tile that really came.
        self.ends_game = twin.outcome is not None
        self.free = self.after.count(0) - 1  # Once the new tile has come.

    def reason(self, words: Phrase, *cells: int) -> Reason:
        """`cells` are on the board before."""
        moved = (self.goes_to.get(cell, cell) for cell in cells)
        return Reason(words, self.places(*cells), self.places(*moved))

    def places(self, *cells: int) -> tuple[tuple[int, int], ...]:
        return tuple(dict.fromkeys((cell % self.size, cell // self.size) for cell in cells))

    def touch(self, cell: int, other: int) -> bool:
        return other in neighbours(self.size)[cell]

    def cells_of(self, rank: int) -> list[int]:
        return [cell for cell, there in enumerate(self.before) if there == rank]

    def sources(self, *ends: int) -> list[int]:
        return [start for start, end in self.goes_to.items() if end in ends]

    def sources_of(self, rank: int) -> list[int]:
        """The cells of the tiles that end as tiles of `rank`."""
        return [start for start, end in self.goes_to.items() if self.after[end] == rank]

    # The corner.

    @cached_property
    def corner(self) -> int | None:
        """The player's, if the largest tile was in one."""
        return self.home_row[0] if self.home_row else None

    @property
    def keeps_corner(self) -> bool:
        """Whether a corner that had the largest tile still has it."""
        held = corners_held(self.size, self.before)
        return self.corner is not None and any(self.after[cell] >= self.top for cell in held)

    @property
    def ends_in_corner(self) -> bool:
        return bool(corners_held(self.size, self.after))

    @cached_property
    def home_row(self) -> tuple[int, ...]:
        """Of the two edges that meet in the player's corner, that with the larger tiles."""
        return home_row(self.size, self.before) if self.top >= LEAST_RANK else ()

    def lifted(self, least_rank: int) -> list[int]:
        """The cells of the tiles of `least_rank` or more that leave the home row, largest first."""
        row = self.home_row
        large = (cell for cell in row[1:] if self.before[cell] >= least_rank)
        gone = (cell for cell in large if self.goes_to[cell] not in row)
        return sorted(gone, key=lambda cell: -self.before[cell])

    @property
    def strands_largest(self) -> bool:
        """Whether the largest tile ends alone, or further from a next largest of 8 or more."""
        second = sorted(self.before)[-2]

        def distance(ranks: bytes) -> int:
            large = [cell for cell, rank in enumerate(ranks) if rank >= second]
            pairs = permutations(large, 2)
            return min(self.steps(a, b) for a, b in pairs if ranks[a] == self.top)

        if second < LEAST_RANK or max(self.after) > self.top:
            return False
        ends = (self.goes_to[cell] for cell in self.cells_of(self.top))
        is_alone = not any(self.after[n] for end in ends for n in neighbours(self.size)[end])
        return is_alone or distance(self.after) > distance(self.before)

    def steps(self, cell: int, other: int) -> int:
        """How far apart two cells are, across plus down."""
        return sum(abs(a - b) for a, b in zip(divmod(cell, self.size), divmod(other, self.size)))

    # What the new tile may do.

    def _next_boards(self) -> Iterator[tuple[int, float, list[bytes]]]:
        """For each tile that may come: its cell, its chance, and what each legal swipe leads to."""
        free = [cell for cell, rank in enumerate(self.after) if not rank]
        for cell in free:
            for tile, chance in ((b"\1", 0.9), (b"\2", 0.1)) if self._fours else ((b"\1", 1),):
                board = self.after[:cell] + tile + self.after[cell + 1 :]
                afters = (slid(self.size, board, move) for move in DIRECTIONS)
                yield cell, chance / len(free), [after for after in afters if after != board]

    @cached_property
    def chance_of_ending(self) -> float:
        if self.free:
            return 0
        return sum(chance for _, chance, afters in self._next_boards() if not afters)

    @cached_property
    def forcing_tiles(self) -> list[tuple[int, float]]:
        """The cell and chance of each new tile after which every swipe gives up the corner."""
        held, top = corners_held(self.size, self.after), max(self.after)
        return [
            (cell, chance)
            for cell, chance, afters in self._next_boards()
            if not any(after[corner] >= top for after in afters for corner in held)
        ]

    @property
    def chance_of_being_forced(self) -> float:
        return sum(chance for _, chance in self.forcing_tiles)

    # Tiles and their neighbours.

    def links(self, least_rank: int) -> Iterator[tuple[int, int]]:
        """Pairs of equal tiles, and of a tile and one of half its size, the largest first."""
        for rank in range(self.top, max(least_rank, LEAST_RANK) - 1, -1):
            yield from combinations(self.cells_of(rank), 2)
            if rank > least_rank:
                yield from ((a, b) for a in self.cells_of(rank) for b in self.cells_of(rank - 1))

    def merges(self, cell: int, other: int) -> bool:
        return self.goes_to[cell] == self.goes_to[other]

    def has_merged(self, *cells: int) -> bool:
        return any(self.goes_to[cell] in self.merged for cell in cells)

    def end_side_by_side(self, cell: int, other: int) -> bool:
        """As the tiles that they were: one that has merged is another tile."""
        return self.touch(self.goes_to[cell], self.goes_to[other]) and not self.has_merged(
            cell, other
        )

    def has_link(self, rank: int, other_rank: int) -> bool:
        """Whether any two such tiles are side by side afterwards, or have merged."""
        if rank == other_rank and any(self.after[cell] == rank + 1 for cell in self.merged):
            return True
        cells = (cell for cell, there in enumerate(self.after) if there == rank)
        return any(
            self.after[n] == other_rank for cell in cells for n in neighbours(self.size)[cell]
        )

    @cached_property
    def buried(self) -> list[int]:
        """The tiles, by their cells before, that end walled in."""
        return self.sources(*walled_in(self.size, self.after))
