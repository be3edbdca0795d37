"""The idea by which a puzzle of 2048 was solved, in the words that players use."""

from cart.ai.twenty48.swipe import LEAST_RANK, Swipe, walled_in
from cart.rules import Twenty48
from cart.rules.game import DIRECTIONS
from cart.rules.phrase import Phrase
from cart.rules.twenty48 import lanes

CASCADE_SWIPES, SWEEP_PAIRS = 3, 3
IDEAS = {
    "ferry": Phrase("Clear the way"),
    "dig": Phrase("Dig it out"),
    "wait": Phrase("Merge later"),
    "cascade": Phrase("Chain reaction"),
    "sweep": Phrase("All at once"),
    "lock": Phrase("Lock the row"),
    "line_up": Phrase("Line them up"),
}


def idea_of(game: Twenty48) -> str:
    """Name the idea that solved the puzzle `game`: the first key of `IDEAS` that its swipes show.

    It is "" if there were no swipes, or if a tile was removed.
    """
    if not (game.moves and set(game.moves) <= set(DIRECTIONS)):
        return ""
    replay, swipes, declines = Twenty48(seed=game.seed, **game.options), [], False
    for move in game.moves:
        swipes.append(swipe := Swipe(replay, move))
        others = [Swipe(replay, other) for other in replay.legal_moves()]
        offered = max(
            _largest_merge(each) for each in others if each.keeps_corner >= swipe.keeps_corner
        )
        declines |= offered > max(_largest_merge(swipe), LEAST_RANK)
        replay.push(move)
    first, last = swipes[0], swipes[-1]
    shown = {
        "ferry": first.corner is None and last.ends_in_corner,
        "dig": any(_merges_walled_tile(swipes, c) for c in walled_in(game.size, first.before)),
        "wait": declines,
        "cascade": _is_cascade(swipes[-CASCADE_SWIPES:]),
        "sweep": len(last.merged) >= SWEEP_PAIRS,
        "lock": any(map(_leans_on_full_line, swipes, game.moves)),
    }
    return next(key for key in IDEAS if shown.get(key, True))


def _largest_merge(swipe: Swipe) -> int:
    """The largest tile that `swipe` makes, as a power of two; 0 if it merges nothing."""
    return max((swipe.after[cell] for cell in swipe.merged), default=0)


def _merges_walled_tile(swipes: list[Swipe], cell: int) -> bool:
    """Whether the tile that starts on `cell` is merged by any of `swipes`."""
    for swipe in swipes:
        if swipe.has_merged(cell):
            return True
        cell = swipe.goes_to[cell]
    return False


def _is_cascade(swipes: list[Swipe]) -> bool:
    """Whether `swipes` are a chain reaction: one tile doubles `CASCADE_SWIPES` times running."""
    growing = set(swipes[0].merged)
    for swipe in swipes[1:]:
        growing = {swipe.goes_to[cell] for cell in growing if swipe.has_merged(cell)}
    return len(swipes) == CASCADE_SWIPES and bool(growing)


def _leans_on_full_line(swipe: Swipe, move: str) -> bool:
    """Whether `swipe` goes away from the corner, whose tile stays only as its line cannot slide."""
    starts = [lane[-1] for lane in lanes(swipe.size, move)]
    return swipe.keeps_corner and swipe.corner in starts
