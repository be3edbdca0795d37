"""Saying what a swipe does, in words that can be checked against the board.

Each finder compares a swipe with another, and speaks only where the two differ.
"""

from collections.abc import Callable, Iterator
from itertools import combinations

from cart.ai.advice import Advice
from cart.ai.findings import Reason
from cart.rules import Twenty48
from cart.rules.game import WAYS

LEAST_RANK = 3  # Nothing is said of 2s and 4s merging or parting.
FREE_CELLS = ("no free cell", "one free cell", "two free cells", "three free cells")


class Swipe:
    """The board before and after a swipe, without the tile that then appears."""

    def __init__(self, game: Twenty48, move: str) -> None:
        shift = (twin := game.fork()).push(move)
        self.size, self.before, self.after = game.size, bytes(game.ranks), twin.ranks
        if shift.born is not None:
            self.after[shift.born] = 0
        self.goes_to = {start: end for start, end, _ in shift.slides}
        self.merged = shift.merged
        self.top = max(self.before)

    def reason(self, words: str, *cells: int) -> Reason:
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


def _face(rank: int) -> int:
    return 1 << rank


def _a(rank: int) -> str:
    return f"{'an' if str(_face(rank))[0] == '8' else 'a'} {_face(rank)}"


def _pairs(count: int) -> str:
    return "one pair" if count == 1 else f"{count} pairs"


def _placed_worse(swipe: Swipe, other: Swipe) -> Reason | None:
    was, here, there = swipe.best_placed(False), swipe.best_placed(True), other.best_placed(True)
    face, cell = _face(swipe.top), max(swipe.cells_of(swipe.top), key=swipe.edges)
    if swipe.top < LEAST_RANK or here >= there:
        return None
    if was == 2:
        return swipe.reason(f"pulls {face} out of its corner", cell)
    if there == 2:
        return swipe.reason(f"leaves {face} out of the corner", *swipe.cells_of(swipe.top))
    return swipe.reason(f"{'pulls' if was else 'leaves'} {face} away from the edge", cell)


def _crowded(swipe: Swipe, other: Swipe) -> Reason | None:
    """The new tile takes one of the cells, and that is counted."""
    free = swipe.after.count(0) - 1
    if free < min(len(FREE_CELLS), other.after.count(0) - 1):
        cells = (cell for cell, rank in enumerate(swipe.after) if not rank)
        before = (cell for cell, rank in enumerate(swipe.before) if not rank)
        # On a full board, the tiles that could have made room are what there is to see.
        marks = [*before] or other.sources(*other.merged)
        return Reason(f"leaves {FREE_CELLS[free]}", swipe.places(*marks), swipe.places(*cells))
    return None


def _parted(swipe: Swipe, other: Swipe) -> Reason | None:
    for pair in swipe.pairs():
        rank = swipe.before[pair[0]]
        is_parted = not (rank in swipe.merged_ranks() or swipe.end_side_by_side(*pair))
        if (
            swipe.touch(*pair)
            and is_parted
            and (other.merges(*pair) or other.end_side_by_side(*pair))
        ):
            return swipe.reason(f"parts the two {_face(rank)}s", *pair)
    return None


def _unmerged(swipe: Swipe, other: Swipe) -> Reason | None:
    for pair in swipe.pairs():
        rank = swipe.before[pair[0]]
        if other.merges(*pair) and rank not in swipe.merged_ranks():
            return swipe.reason(f"leaves the two {_face(rank)}s unmerged", *pair)
    return None


def _not_lined_up(swipe: Swipe, other: Swipe) -> Reason | None:
    for pair in swipe.pairs():
        rank = swipe.before[pair[0]]
        is_apart = not (rank in swipe.merged_ranks() or swipe.end_side_by_side(*pair))
        if is_apart and other.end_side_by_side(*pair):
            return swipe.reason(f"leaves the two {_face(rank)}s apart", *pair)
    return None


def _broken_chain(swipe: Swipe, other: Swipe) -> Reason | None:
    """Among the four largest sizes, a tile and one of half its size."""
    for rank in range(swipe.top, max(swipe.top - 3, LEAST_RANK), -1):
        for pair in ((a, b) for a in swipe.cells_of(rank) for b in swipe.cells_of(rank - 1)):
            ends = [swipe.goes_to[cell] for cell in pair]
            is_apart = not (swipe.touch(*ends) or any(end in swipe.merged for end in ends))
            if is_apart and other.end_side_by_side(*pair):
                verb = "takes" if swipe.touch(*pair) else "leaves"
                return swipe.reason(f"{verb} {_face(rank - 1)} away from {_face(rank)}", *pair)
    return None


def _wedged(swipe: Swipe, other: Swipe) -> Reason | None:
    wedges = list(swipe.wedges())
    if len(wedges) <= len(list(other.wedges())):
        return None
    ends = max(wedges, key=lambda ends: min(swipe.after[ends[0]], swipe.after[ends[2]]))
    first, small, last = (swipe.after[end] for end in ends)
    words = f"leaves {_a(small)} wedged between {_face(first)} and {_face(last)}"
    return swipe.reason(words, *swipe.sources(*ends))


def _gap(swipe: Swipe, other: Swipe) -> Reason | None:
    """A small tile that lands beside the largest is in the way for a long time."""

    def gaps(of: Swipe) -> list[int]:
        ends = [of.goes_to[cell] for cell in of.cells_of(of.top)]
        free = (cell for cell, rank in enumerate(of.after) if not rank)
        return [cell for cell in free if any(of.touch(cell, end) for end in ends)]

    if swipe.top in swipe.merged_ranks():  # The tile that would be named is gone.
        return None
    if swipe.top >= LEAST_RANK and gaps(swipe) and not gaps(other):
        tops = swipe.cells_of(swipe.top)
        free = (cell for cell, rank in enumerate(swipe.before) if not rank)
        verb = "leaves" if any(swipe.touch(cell, top) for cell in free for top in tops) else "opens"
        found = swipe.reason(f"{verb} a gap beside {_face(swipe.top)} for a new tile", *tops)
        return found._replace(after=found.after + swipe.places(*gaps(swipe)))
    return None


def _fewer_merges(swipe: Swipe, other: Swipe) -> Reason | None:
    if len(swipe.merged) >= len(other.merged):
        return None
    done = f"only {_pairs(len(swipe.merged))}" if swipe.merged else "nothing"
    words = f"merges {done}, when {_pairs(len(other.merged))} could merge"
    return swipe.reason(words, *other.sources(*other.merged))


def _fewer_ready(swipe: Swipe, other: Swipe) -> Reason | None:
    """A pair that has merged is no longer side by side, and that is no fault."""
    here, there = swipe.ready(), other.ready()
    if len(here) >= len(there) or len(swipe.merged) > len(other.merged):
        return None
    left = f"only {_pairs(len(here))}" if here else "no pair"
    words = f"leaves {left} side by side, when {_pairs(len(there))} could be"
    return swipe.reason(words, *other.sources(*(cell for pair in there for cell in pair)))


FAULTS: tuple[Callable[[Swipe, Swipe], Reason | None], ...] = (
    _placed_worse,
    _parted,
    _crowded,
    _unmerged,
    _broken_chain,
    _wedged,
    _not_lined_up,
    _gap,
    _fewer_merges,
    _fewer_ready,
)


def fault(game: Twenty48, move: str, better: str) -> Reason | None:
    """What `move` does wrong and `better` does not, in words that can follow "Left"."""
    swipe, other = Swipe(game, move), Swipe(game, better)
    return next((found for finder in FAULTS if (found := finder(swipe, other))), None)


def merit(game: Twenty48, move: str) -> Reason | None:
    """The best thing that `move` does."""
    swipe = Swipe(game, move)
    face, tops = _face(swipe.top), swipe.cells_of(swipe.top)
    is_cornered = swipe.top >= LEAST_RANK and swipe.best_placed(True) == 2
    cornered = [cell for cell in tops if swipe.edges(swipe.goes_to[cell]) == 2]
    if is_cornered and swipe.best_placed(False) < 2:
        return swipe.reason(f"brings {face} to a corner", *cornered)
    for pair in swipe.pairs():
        if swipe.merges(*pair):
            return swipe.reason(f"merges the two {_face(swipe.before[pair[0]])}s", *pair)
    for pair in swipe.pairs():
        if swipe.end_side_by_side(*pair) and not swipe.touch(*pair):
            return swipe.reason(f"lines up the two {_face(swipe.before[pair[0]])}s", *pair)
    if is_cornered:
        return swipe.reason(f"keeps {face} in a corner", *cornered)
    if swipe.merged:
        return swipe.reason(f"merges {_pairs(len(swipe.merged))}", *swipe.sources(*swipe.merged))
    if ready := swipe.ready():
        cells = swipe.sources(*(cell for pair in ready for cell in pair))
        return swipe.reason(f"leaves {_pairs(len(ready))} side by side", *cells)
    return None


def explain(game: Twenty48, advice: Advice) -> Reason:
    if found := merit(game, advice.move):
        return found._replace(words=f"{WAYS[advice.move].title()} {found.words}")
    return Reason(f"Slide {WAYS[advice.move]}")
