"""The words of a hint: something that its swipe does, and that no other sensible swipe does."""

from collections.abc import Iterator

from cart.ai.advice import Advice
from cart.ai.findings import Reason
from cart.ai.twenty48.habits import CHAIN_RANK, row_name
from cart.ai.twenty48.swipe import LEAST_RANK, Swipe
from cart.rules import Twenty48
from cart.rules.game import WAYS
from cart.rules.phrase import Phrase

Merit = tuple[object, Phrase, list[int]]  # What tells it from other merits, its words, its cells.


def _merits(swipe: Swipe) -> Iterator[Merit]:
    """The best first. The words lack only the swipe's name."""
    tile, row = 1 << swipe.top, swipe.home_row
    if swipe.corner is not None and swipe.keeps_corner:
        yield "corner", Phrase("Only {way} keeps {tile} in its corner", tile=tile), [swipe.corner]
    elif (
        swipe.corner is None
        and swipe.top == max(swipe.after) >= LEAST_RANK
        and swipe.ends_in_corner
    ):
        yield (
            "corner",
            Phrase("{way} brings {tile} into a corner", tile=tile),
            swipe.cells_of(swipe.top),
        )
    if not (swipe.free or swipe.chance_of_ending):
        yield "lives", Phrase("{way} is sure to leave a move"), []
    for pair in swipe.links(LEAST_RANK):
        rank, other = (swipe.before[cell] for cell in pair)
        names = {"tile": 1 << rank, "other": 1 << other}
        if swipe.merges(*pair):
            yield ("merges", rank), Phrase("{way} merges the two {tile}s", **names), [*pair]
        elif swipe.end_side_by_side(*pair) and (rank == other or other >= CHAIN_RANK):
            words = Phrase("{way} brings {other} beside {tile}", **names)
            if swipe.touch(*pair):
                words = Phrase("{way} keeps {other} beside {tile}", **names)
            yield ("links", rank, other), words, [*pair]
    if swipe.keeps_corner and all(swipe.after[cell] for cell in row):
        words = Phrase("{way} keeps {row} full", row=row_name(swipe))
        if not all(swipe.before[cell] for cell in row):
            words = Phrase("{way} fills {row}", row=row_name(swipe))
        yield "row", words, swipe.sources(*row)
    if swipe.keeps_corner and not swipe.chance_of_being_forced:
        yield "unforced", Phrase("After {way}, the corner is still safe"), []
    for count in range(len(swipe.merged), 0, -1):
        words = Phrase(
            "{way} merges one pair", "{way} merges {count} pairs", count=len(swipe.merged)
        )
        yield ("pairs", count), words, swipe.sources(*swipe.merged)


def explain(game: Twenty48, advice: Advice) -> Reason:
    """A swipe that keeps the corner is set against the others that do, if there are any."""
    swipe = Swipe(game, advice.move)
    others = [Swipe(game, move) for move in game.legal_moves() if move != advice.move]
    if not others:
        return Reason(Phrase("{way} is the only move", way=swipe.way))
    rivals = [other for other in others if other.keeps_corner >= swipe.keeps_corner] or others
    shared = {kind for rival in rivals for kind, _, _ in _merits(rival)}
    if any(rival.free for rival in rivals):
        shared.add("lives")
    for kind, words, cells in _merits(swipe):
        if kind not in shared:
            return swipe.reason(words.given(way=swipe.way, **words.arguments), *cells)
    return Reason(Phrase("Slide {way}", way=WAYS[advice.move]))
