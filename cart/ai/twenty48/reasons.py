"""The words of a hint: something that its swipe does, and that another swipe does not."""

from collections.abc import Iterator

from cart.ai.advice import Advice
from cart.ai.findings import Reason
from cart.ai.twenty48.habits import row_name
from cart.ai.twenty48.swipe import (
    LEAST_RANK,
    Swipe,
    corners,
    corners_held,
    corners_in_reach,
    neighbours,
)
from cart.rules import Twenty48
from cart.rules.game import DIRECTIONS, WAYS
from cart.rules.phrase import Phrase

LINK_RANK = 4  # Nothing is said of a tile below 16 that stands beside its double.

# A good thing that a swipe does: (a key for comparing it with other swipes, words, cells to mark).
Merit = tuple[object, Phrase, list[int]]


def _merits(swipe: Swipe) -> Iterator[Merit]:
    """Yield each good thing that `swipe` does, the best first, as (kind, words, cells to mark).

    The words still need the swipe's name as {way}.
    """
    tile, row, after = 1 << swipe.top, swipe.home_row, swipe.after
    if swipe.corner is None and swipe.top == max(after) >= LEAST_RANK and swipe.ends_in_corner:
        cells = swipe.sources(*corners_held(swipe.size, after))
        yield "corner", Phrase("{way} brings {tile} into a corner", tile=tile), cells
    if not swipe.chance_of_ending:
        yield "lives", Phrase("{way} is sure to leave a move"), []
    yield from _pairings(swipe, range(swipe.top + 1, LEAST_RANK - 1, -1))
    if swipe.keeps_corner and all(after[cell] for cell in row):
        words = Phrase("{way} keeps {row} full", row=row_name(swipe))
        if not all(swipe.before[cell] for cell in row):
            words = Phrase("{way} fills {row}", row=row_name(swipe))
        yield "row", words, swipe.sources(*row)
    if swipe.keeps_corner and swipe.ends_in_corner and not swipe.chance_of_being_forced:
        yield "unforced", Phrase("After {way}, you cannot be forced out"), [row[0]]
    for count in range(len(swipe.merged), 1, -1):
        words = Phrase("{way} merges {count} pairs", count=len(swipe.merged))
        yield ("pairs", count), words, swipe.sources(*swipe.merged)
    yield from _pairings(swipe, range(LEAST_RANK - 1, 0, -1))
    if not swipe.ends_in_corner and swipe.top == max(after) >= LEAST_RANK:
        yield from _ways_home(swipe)


def _ways_home(swipe: Swipe) -> Iterator[Merit]:
    """Yield how `swipe` helps a largest tile towards a corner, as (kind, words, cells to mark).

    For use when that tile ends outside the corners.
    """
    size, tile, cells = swipe.size, 1 << swipe.top, swipe.cells_of(swipe.top)

    def is_on_edge(ranks: bytes) -> bool:
        """Whether a largest tile is at an edge of the board `ranks`."""
        around = zip(ranks, neighbours(size))
        return any(rank == swipe.top and len(others) < len(DIRECTIONS) for rank, others in around)

    def distance(ranks: bytes) -> int:
        """The fewest steps from a largest tile to a corner, on the board `ranks`."""
        tops = [cell for cell, rank in enumerate(ranks) if rank == swipe.top]
        return min(swipe.steps(cell, corner) for cell in tops for corner in corners(size))

    if corners_in_reach(size, swipe.after):
        words = Phrase("{way} leaves {tile} a way to a corner", tile=tile)
        yield "way", words, cells
    if distance(swipe.after) < distance(swipe.before):
        yield "nearer", Phrase("{way} takes {tile} nearer a corner", tile=tile), cells
    if is_on_edge(swipe.before) and is_on_edge(swipe.after):
        yield "wall", Phrase("{way} keeps {tile} against the wall", tile=tile), cells


def _pairings(swipe: Swipe, ranks: range) -> Iterator[Merit]:
    """Yield how `swipe` brings tiles together, as (kind, words, cells to mark).

    For each tile size in `ranks`, given as powers of two: two that merge, two that end side by
    side, and one that ends beside a tile of half its size.
    """
    after, around = swipe.after, neighbours(swipe.size)
    for rank in ranks:
        tile = 1 << rank
        ends = [cell for cell, there in enumerate(after) if there == rank]
        if merged := [cell for cell in swipe.merged if after[cell] == rank + 1]:
            words = Phrase("{way} merges two {tile}s", tile=tile)
            yield ("merges", rank), words, swipe.sources(merged[0])
        for pair in ((end, n) for end in ends for n in around[end] if after[n] == rank):
            cells = swipe.sources(*pair)
            words = Phrase("{way} lines up two {tile}s", tile=tile)
            if len(cells) == 2 and swipe.touch(*cells):
                words = Phrase("{way} keeps two {tile}s together", tile=tile)
            yield ("lines up", rank), words, cells
        for pair in ((end, n) for end in ends for n in around[end] if after[n] == rank - 1):
            if rank > LINK_RANK:
                cells, names = swipe.sources(*pair), {"tile": tile, "other": tile // 2}
                words = Phrase("{way} puts {other} beside {tile}", **names)
                if len(cells) > 2:
                    made, other = sorted(pair, key=lambda cell: cell not in swipe.merged)
                    names = {"tile": 1 << after[made], "other": 1 << after[other]}
                    words = Phrase("{way} makes {tile} beside {other}", **names)
                elif swipe.touch(*cells):
                    words = Phrase("{way} keeps {other} beside {tile}", **names)
                yield ("links", rank), words, cells


def _kinds(swipe: Swipe) -> set[object]:
    """The kinds of good thing that `swipe` does or outdoes, for comparing it with other swipes.

    Merging two tiles outdoes lining them up, and reaching a corner outdoes nearing one.
    """
    kinds = {kind for kind, _, _ in _merits(swipe)}
    kinds |= (
        {"way", "nearer", "wall"} if swipe.ends_in_corner or max(swipe.after) > swipe.top else set()
    )
    return kinds | {("lines up", swipe.after[cell] - 1) for cell in swipe.merged}


def explain(game: Twenty48, advice: Advice) -> Reason:
    """The words of a 2048 hint: the best thing that `advice` does and other swipes do not.

    If the swipe keeps the corner, it is compared first with the others that do. Failing a merit
    that it alone has, one that some other swipe lacks will do; failing that, it is only named.
    """
    swipe = Swipe(game, advice.move)
    others = [Swipe(game, move) for move in game.legal_moves() if move != advice.move]
    if not others:
        return Reason(Phrase("{way} is the only move", way=swipe.way))
    rivals = [other for other in others if other.keeps_corner >= swipe.keeps_corner]
    if not rivals:
        words = Phrase("Only {way} keeps {tile} in its corner", way=swipe.way, tile=1 << swipe.top)
        return swipe.reason(words, *swipe.home_row[:1])
    merits, theirs = list(_merits(swipe)), {other: _kinds(other) for other in others}
    of_rivals = [theirs[rival] for rival in rivals]
    if not any(rival.keeps_corner and rival.ends_in_corner for rival in rivals):
        merits = [merit for merit in merits if merit[0] != "unforced"]
    for shared in (
        set.union(*of_rivals),
        set.intersection(*of_rivals),
        set.intersection(*theirs.values()) | {"unforced"},
    ):
        for kind, words, cells in merits:
            if kind not in shared:
                return swipe.reason(words.given(way=swipe.way, **words.arguments), *cells)
    return Reason(Phrase("Slide {way}", way=WAYS[advice.move]))
