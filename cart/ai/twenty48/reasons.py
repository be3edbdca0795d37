"""Saying what a swipe does, in words that can be checked against the board.

Each finder compares a swipe with another, and speaks only where the two differ.
"""

from collections.abc import Callable
from enum import Enum, auto

from cart.ai.advice import Advice
from cart.ai.findings import Reason
from cart.ai.twenty48.swipe import LEAST_RANK, Swipe
from cart.rules import Twenty48
from cart.rules.game import WAYS
from cart.rules.phrase import Phrase

FEW_FREE_CELLS = 4  # With fewer, a board is crowded.


class _Merit(Enum):
    TO_CORNER = auto()
    MERGES_TWO = auto()
    LINES_UP = auto()
    IN_CORNER = auto()
    MERGES_PAIRS = auto()
    PAIRS_READY = auto()


def _face(rank: int) -> int:
    return 1 << rank


def _placed_worse(swipe: Swipe, other: Swipe) -> Reason | None:
    was, here, there = swipe.best_placed(False), swipe.best_placed(True), other.best_placed(True)
    face, cell = _face(swipe.top), max(swipe.cells_of(swipe.top), key=swipe.edges)
    if swipe.top < LEAST_RANK or here >= there:
        return None
    if was == 2:
        words = Phrase("{way} pulls {tile} out of its corner.", way=swipe.way, tile=face)
    elif there == 2:
        words = Phrase("{way} leaves {tile} out of the corner.", way=swipe.way, tile=face)
        return swipe.reason(words, *swipe.cells_of(swipe.top))
    elif was:
        words = Phrase("{way} pulls {tile} away from the edge.", way=swipe.way, tile=face)
    else:
        words = Phrase("{way} leaves {tile} away from the edge.", way=swipe.way, tile=face)
    return swipe.reason(words, cell)


def _crowded(swipe: Swipe, other: Swipe) -> Reason | None:
    """The new tile takes one of the cells, and that is counted."""
    free = swipe.after.count(0) - 1
    if free < min(FEW_FREE_CELLS, other.after.count(0) - 1):
        cells = (cell for cell, rank in enumerate(swipe.after) if not rank)
        before = (cell for cell, rank in enumerate(swipe.before) if not rank)
        # On a full board, the tiles that could have made room are what there is to see.
        marks = [*before] or other.sources(*other.merged)
        if free:
            words = Phrase(
                "{way} leaves one free cell.",
                "{way} leaves {count} free cells.",
                way=swipe.way,
                count=free,
            )
        else:
            words = Phrase("{way} leaves no free cell.", way=swipe.way)
        return Reason(words, swipe.places(*marks), swipe.places(*cells))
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
            words = Phrase("{way} parts the two {tile}s.", way=swipe.way, tile=_face(rank))
            return swipe.reason(words, *pair)
    return None


def _unmerged(swipe: Swipe, other: Swipe) -> Reason | None:
    for pair in swipe.pairs():
        rank = swipe.before[pair[0]]
        if other.merges(*pair) and rank not in swipe.merged_ranks():
            words = Phrase(
                "{way} leaves the two {tile}s unmerged.", way=swipe.way, tile=_face(rank)
            )
            return swipe.reason(words, *pair)
    return None


def _not_lined_up(swipe: Swipe, other: Swipe) -> Reason | None:
    for pair in swipe.pairs():
        rank = swipe.before[pair[0]]
        is_apart = not (rank in swipe.merged_ranks() or swipe.end_side_by_side(*pair))
        if is_apart and other.end_side_by_side(*pair):
            words = Phrase("{way} leaves the two {tile}s apart.", way=swipe.way, tile=_face(rank))
            return swipe.reason(words, *pair)
    return None


def _broken_chain(swipe: Swipe, other: Swipe) -> Reason | None:
    """Among the four largest sizes, a tile and one of half its size."""
    for rank in range(swipe.top, max(swipe.top - 3, LEAST_RANK), -1):
        for pair in ((a, b) for a in swipe.cells_of(rank) for b in swipe.cells_of(rank - 1)):
            ends = [swipe.goes_to[cell] for cell in pair]
            is_apart = not (swipe.touch(*ends) or any(end in swipe.merged for end in ends))
            if is_apart and other.end_side_by_side(*pair):
                tiles = {"half": _face(rank - 1), "tile": _face(rank)}
                if swipe.touch(*pair):
                    words = Phrase("{way} takes {half} away from {tile}.", way=swipe.way, **tiles)
                else:
                    words = Phrase("{way} leaves {half} away from {tile}.", way=swipe.way, **tiles)
                return swipe.reason(words, *pair)
    return None


def _wedged(swipe: Swipe, other: Swipe) -> Reason | None:
    wedges = list(swipe.wedges())
    if len(wedges) <= len(list(other.wedges())):
        return None
    ends = max(wedges, key=lambda ends: min(swipe.after[ends[0]], swipe.after[ends[2]]))
    tiles = {key: _face(swipe.after[end]) for key, end in zip(("first", "small", "last"), ends)}
    words = Phrase(
        "{way} leaves the {small} wedged between {first} and {last}.", way=swipe.way, **tiles
    )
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
        way, tile = swipe.way, _face(swipe.top)
        if any(swipe.touch(cell, top) for cell in free for top in tops):
            words = Phrase("{way} leaves a gap beside {tile} for a new tile.", way=way, tile=tile)
        else:
            words = Phrase("{way} opens a gap beside {tile} for a new tile.", way=way, tile=tile)
        found = swipe.reason(words, *tops)
        return found._replace(after=found.after + swipe.places(*gaps(swipe)))
    return None


def _fewer_merges(swipe: Swipe, other: Swipe) -> Reason | None:
    if len(swipe.merged) >= len(other.merged):
        return None
    if swipe.merged:
        words = Phrase(
            "{way} merges only one pair, when {more} pairs could merge.",
            "{way} merges only {count} pairs, when {more} pairs could merge.",
            way=swipe.way,
            count=len(swipe.merged),
            more=len(other.merged),
        )
    else:
        words = Phrase(
            "{way} merges nothing, when one pair could merge.",
            "{way} merges nothing, when {count} pairs could merge.",
            way=swipe.way,
            count=len(other.merged),
        )
    return swipe.reason(words, *other.sources(*other.merged))


def _fewer_ready(swipe: Swipe, other: Swipe) -> Reason | None:
    """A pair that has merged is no longer side by side, and that is no fault."""
    here, there = swipe.ready(), other.ready()
    if len(here) >= len(there) or len(swipe.merged) > len(other.merged):
        return None
    if here:
        words = Phrase(
            "{way} leaves only one pair side by side, when {more} pairs could be.",
            "{way} leaves only {count} pairs side by side, when {more} pairs could be.",
            way=swipe.way,
            count=len(here),
            more=len(there),
        )
    else:
        words = Phrase(
            "{way} leaves no pair side by side, when one pair could be.",
            "{way} leaves no pair side by side, when {count} pairs could be.",
            way=swipe.way,
            count=len(there),
        )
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
    """A sentence on what `move` does wrong and `better` does not."""
    swipe, other = Swipe(game, move), Swipe(game, better)
    return next((found for finder in FAULTS if (found := finder(swipe, other))), None)


def _best_merit(swipe: Swipe) -> tuple[_Merit, int, list[int]] | None:
    """With the tile or the number of pairs that it is about, and their cells."""
    face, tops = _face(swipe.top), swipe.cells_of(swipe.top)
    is_cornered = swipe.top >= LEAST_RANK and swipe.best_placed(True) == 2
    cornered = [cell for cell in tops if swipe.edges(swipe.goes_to[cell]) == 2]
    if is_cornered and swipe.best_placed(False) < 2:
        return _Merit.TO_CORNER, face, cornered
    for pair in swipe.pairs():
        if swipe.merges(*pair):
            return _Merit.MERGES_TWO, _face(swipe.before[pair[0]]), [*pair]
    for pair in swipe.pairs():
        if swipe.end_side_by_side(*pair) and not swipe.touch(*pair):
            return _Merit.LINES_UP, _face(swipe.before[pair[0]]), [*pair]
    if is_cornered:
        return _Merit.IN_CORNER, face, cornered
    if swipe.merged:
        return _Merit.MERGES_PAIRS, len(swipe.merged), swipe.sources(*swipe.merged)
    if ready := swipe.ready():
        cells = swipe.sources(*(cell for pair in ready for cell in pair))
        return _Merit.PAIRS_READY, len(ready), cells
    return None


def merit(game: Twenty48, move: str) -> Reason | None:
    """A sentence on the best thing that `move` does."""
    if not (found := _best_merit(swipe := Swipe(game, move))):
        return None
    (kind, number, cells), way = found, swipe.way
    words = {
        _Merit.TO_CORNER: Phrase("{way} brings {tile} to a corner.", way=way, tile=number),
        _Merit.MERGES_TWO: Phrase("{way} merges the two {tile}s.", way=way, tile=number),
        _Merit.LINES_UP: Phrase("{way} lines up the two {tile}s.", way=way, tile=number),
        _Merit.IN_CORNER: Phrase("{way} keeps {tile} in a corner.", way=way, tile=number),
        _Merit.MERGES_PAIRS: Phrase(
            "{way} merges one pair.", "{way} merges {count} pairs.", way=way, count=number
        ),
        _Merit.PAIRS_READY: Phrase(
            "{way} leaves one pair side by side.",
            "{way} leaves {count} pairs side by side.",
            way=way,
            count=number,
        ),
    }
    return swipe.reason(words[kind], *cells)


def explain(game: Twenty48, advice: Advice) -> Reason:
    if not (found := _best_merit(swipe := Swipe(game, advice.move))):
        return Reason(Phrase("Slide {way}", way=WAYS[advice.move]))
    (kind, number, cells), way = found, swipe.way
    words = {
        _Merit.TO_CORNER: Phrase("{way} brings {tile} to a corner", way=way, tile=number),
        _Merit.MERGES_TWO: Phrase("{way} merges the two {tile}s", way=way, tile=number),
        _Merit.LINES_UP: Phrase("{way} lines up the two {tile}s", way=way, tile=number),
        _Merit.IN_CORNER: Phrase("{way} keeps {tile} in a corner", way=way, tile=number),
        _Merit.MERGES_PAIRS: Phrase(
            "{way} merges one pair", "{way} merges {count} pairs", way=way, count=number
        ),
        _Merit.PAIRS_READY: Phrase(
            "{way} leaves one pair side by side",
            "{way} leaves {count} pairs side by side",
            way=way,
            count=number,
        ),
    }
    return swipe.reason(words[kind], *cells)
