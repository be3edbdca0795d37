"""What one swipe does to the board, in the terms that reasons are given in.

A board is `ranks`: each cell's tile as a power of two, or 0 if it is empty, row by row.
"""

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
    """The board `ranks` after the swipe `move`, before its new tile appears."""
    after = bytearray(len(ranks))
    for lane in lanes(size, move):
        for cell, rank in zip(lane, slide([ranks[cell] for cell in lane])[0]):
            after[cell] = rank
    return bytes(after)


def corners(size: int) -> tuple[int, ...]:
    """The four corner cells of a board `size` wide, whose cells are numbered row by row."""
    return 0, size - 1, size**2 - size, size**2 - 1


def corners_held(size: int, ranks: bytes) -> list[int]:
    """The corner cells of the board `ranks` that hold its largest tile, or an equal one."""
    top = max(ranks)
    return [cell for cell in corners(size) if ranks[cell] == top]


def home_row(size: int, ranks: bytes) -> tuple[int, ...]:
    """The cells of the edge on which the player keeps the largest tiles, from the corner on.

    Of the edges that start at a largest tile in a corner, it has the greatest sum. It is empty if
    no corner of the board `ranks` has such a tile.
    """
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
    """The cells of the row and of the column that start at `corner`, each from that corner on."""
    return [lane for move in "LRUD" for lane in lanes(size, move) if lane[0] == corner]


def weight(ranks: bytes, cells: Iterable[int]) -> int:
    """The sum of the face values of the tiles on `cells`, on the board `ranks`."""
    return sum(1 << ranks[cell] for cell in cells if ranks[cell])


def walled_in(size: int, ranks: bytes) -> list[int]:
    """The cells of the board `ranks` that have a 2 or 4 with only tiles of 32 or more beside it."""
    return [
        cell
        for cell, around in enumerate(neighbours(size))
        if 0 < ranks[cell] <= SMALL_RANK and all(ranks[other] >= WALL_RANK for other in around)
    ]


@cache
def neighbours(size: int) -> list[list[int]]:
    """For each cell of a board `size` wide, numbered row by row, the cells next to it."""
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
    """One swipe tried on a copy of a 2048 game, for questions on what it does.

    `before` and `after` are boards of tiles as powers of two, and `after` lacks the new tile. `top`
    is the largest in `before`. `goes_to` maps each tile's cell to where it ends, and `merged` has
    the cells of the tiles that the swipe makes.
    """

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
        """Pair `words` with marks on the tiles that start on `cells`, before and after moving."""
        moved = (self.goes_to.get(cell, cell) for cell in cells)
        return Reason(words, self.places(*cells), self.places(*moved))

    def places(self, *cells: int) -> tuple[tuple[int, int], ...]:
        """The (x, y) of each of the numbered `cells`, without repeats."""
        return tuple(dict.fromkeys((cell % self.size, cell // self.size) for cell in cells))

    def touch(self, cell: int, other: int) -> bool:
        """Whether `cell` and `other` are side by side."""
        return other in neighbours(self.size)[cell]

    def cells_of(self, rank: int) -> list[int]:
        """The cells that hold a tile of 2 ** `rank` before the swipe."""
        return [cell for cell, there in enumerate(self.before) if there == rank]

    def sources(self, *ends: int) -> list[int]:
        """The starting cells of the tiles that the swipe takes to the cells `ends`."""
        return [start for start, end in self.goes_to.items() if end in ends]

    def sources_of(self, rank: int) -> list[int]:
        """The starting cells of the tiles that end as, or merge into, a tile of 2 ** `rank`."""
        return [start for start, end in self.goes_to.items() if self.after[end] == rank]

    # The corner.

    @cached_property
    def corner(self) -> int | None:
        """The corner cell that held the largest tile, of 8 or more, before the swipe; or None."""
        return self.home_row[0] if self.home_row else None

    @property
    def keeps_corner(self) -> bool:
        """Whether a corner that had the largest tile still has it."""
        held = corners_held(self.size, self.before)
        return self.corner is not None and any(self.after[cell] >= self.top for cell in held)

    @property
    def ends_in_corner(self) -> bool:
        """Whether the largest tile is in any corner after the swipe."""
        return bool(corners_held(self.size, self.after))

    @cached_property
    def home_row(self) -> tuple[int, ...]:
        """The cells of the edge with the largest tiles before the swipe, from the corner on.

        It is empty unless the largest tile is in a corner, and is 8 or more.
        """
        return home_row(self.size, self.before) if self.top >= LEAST_RANK else ()

    def lifted(self, least_rank: int) -> list[int]:
        """The cells of the tiles that the swipe pulls off the largest tiles' edge, largest first.

        Only tiles of 2 ** `least_rank` or more count, and the one in the corner does not.
        """
        row = self.home_row
        large = (cell for cell in row[1:] if self.before[cell] >= least_rank)
        gone = (cell for cell in large if self.goes_to[cell] not in row)
        return sorted(gone, key=lambda cell: -self.before[cell])

    @property
    def strands_largest(self) -> bool:
        """Whether the swipe isolates the largest tile, or takes it further from the next largest.

        It is false if the next largest is under 8, or if the swipe makes a new largest tile.
        """
        second = sorted(self.before)[-2]

        def distance(ranks: bytes) -> int:
            """The fewest steps from a largest tile to the next largest, on the board `ranks`."""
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
        """Yield (cell, chance, boards after each legal next swipe) for each possible new tile."""
        free = [cell for cell, rank in enumerate(self.after) if not rank]
        for cell in free:
            for tile, chance in ((b"\1", 0.9), (b"\2", 0.1)) if self._fours else ((b"\1", 1),):
                board = self.after[:cell] + tile + self.after[cell + 1 :]
                afters = (slid(self.size, board, move) for move in DIRECTIONS)
                yield cell, chance / len(free), [after for after in afters if after != board]

    @cached_property
    def chance_of_ending(self) -> float:
        """The chance that the new tile after this swipe leaves no legal move."""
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
        """The chance of a new tile after which every swipe gives up the corner."""
        return sum(chance for _, chance in self.forcing_tiles)

    # Tiles and their neighbours.

    def links(self, least_rank: int) -> Iterator[tuple[int, int]]:
        """Yield the cells of pairs of tiles that belong side by side, the largest first.

        A pair is two equal tiles, or a tile and one of half its size, anywhere on the board before
        the swipe. Tiles under 2 ** `least_rank` are left out.
        """
        for rank in range(self.top, max(least_rank, LEAST_RANK) - 1, -1):
            yield from combinations(self.cells_of(rank), 2)
            if rank > least_rank:
                yield from ((a, b) for a in self.cells_of(rank) for b in self.cells_of(rank - 1))

    def merges(self, cell: int, other: int) -> bool:
        """Whether the swipe merges the tiles that start on `cell` and `other` with each other."""
        return self.goes_to[cell] == self.goes_to[other]

    def has_merged(self, *cells: int) -> bool:
        """Whether the swipe merges any of the tiles that start on `cells`."""
        return any(self.goes_to[cell] in self.merged for cell in cells)

    def end_side_by_side(self, cell: int, other: int) -> bool:
        """Whether the tiles that start on `cell` and `other` end side by side, both unmerged."""
        return self.touch(self.goes_to[cell], self.goes_to[other]) and not self.has_merged(
            cell, other
        )

    def has_link(self, rank: int, other_rank: int) -> bool:
        """Whether tiles of 2 ** `rank` and 2 ** `other_rank` end side by side, or merge."""
        if rank == other_rank and any(self.after[cell] == rank + 1 for cell in self.merged):
            return True
        cells = (cell for cell, there in enumerate(self.after) if there == rank)
        return any(
            self.after[n] == other_rank for cell in cells for n in neighbours(self.size)[cell]
        )

    @cached_property
    def buried(self) -> list[int]:
        """The starting cells of the tiles that end as a 2 or 4 walled in by tiles of 32 or more."""
        return self.sources(*walled_in(self.size, self.after))
