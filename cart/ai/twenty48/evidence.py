"""For each habit of 2048, a fact about the whole game that the player can check by replaying it."""

from collections import Counter

from cart.ai.advice import Work
from cart.ai.findings import Evidence, TurningPoint, percent
from cart.ai.twenty48.habits import (
    BURIED,
    CHAIN,
    CORNER,
    CORNER_RANK,
    FORCED,
    HOME_ROW,
    ROW_RANK,
    row_name,
)
from cart.ai.twenty48.survey import Survey
from cart.ai.twenty48.swipe import (
    WALL_RANK,
    Swipe,
    corners,
    corners_held,
    home_row,
    slid,
    walled_in,
)
from cart.rules.game import DIRECTIONS
from cart.rules.phrase import Phrase
from cart.rules.twenty48 import lanes

MOSTLY = 80  # From this percentage, the time in a corner no longer shows a fault.


def evidence(whole: Survey, lesson: TurningPoint, played: Swipe) -> Work[Evidence]:
    """The review's summary of how often the game `whole` showed the habit of the mistake `lesson`.

    `played` is that mistake's swipe, and the picture is of the board after it.
    """
    found = Evidence(lesson.reason, lesson.ply + 1, lesson.mistake.reason.after)
    if lesson.habit == CORNER.key:
        words, shares = yield from _corner(whole, played)
        found = found._replace(cells=(), shares=shares)
        if whole.is_cornerless and whole.swipes_every_way:
            found = found._replace(tip=Phrase("Swipe mostly towards one corner."))
    elif lesson.habit == HOME_ROW.key:
        words = yield from _home_row(whole, played)
        found = found._replace(advice=lesson.framing.advice, aims=lesson.framing.aims)
    else:
        words = yield from _other_habit(whole, lesson.habit)
    if whole.first:
        words = Phrase("Last {count:,} moves: {fact}", count=whole.end - whole.first, fact=words)
    return found._replace(words=words)


def time_in_corner(whole: Survey) -> Phrase:
    """A sentence on how much of the game `whole` the largest tile spent in a corner."""
    share = percent(len(whole.cornered), len(whole.boards))
    return Phrase("Your largest tile was in a corner for {share}% of the game.", share=share)


def _corner(whole: Survey, played: Swipe) -> Work[tuple[Phrase, tuple[int, ...]]]:
    """Sum up how badly the game `whole` kept its corner, for a lesson on the swipe `played`.

    Returns (a sentence, the percentage of the game that the largest tile spent on each cell).
    """
    size, visits = whole.size, Counter[int]()

    def visit(ply: int) -> None:
        """Count a visit to the largest tile's cell at `ply`. A corner wins a tie."""
        ranks = whole.boards[ply]
        visits[next(iter(corners_held(size, ranks)), ranks.index(max(ranks)))] += 1

    yield from whole.plies_where(visit)
    # Rounded as a running total, corners first, so that the corners add up to the words' figure.
    shares, total = [0] * size**2, 0
    for cell in sorted(range(size**2), key=lambda cell: cell not in corners(size)):
        total += visits[cell]
        shares[cell] = percent(total, len(whole.boards)) - sum(shares)
    share, words = percent(len(whole.cornered), len(whole.boards)), time_in_corner(whole)
    if share >= MOSTLY and played.corner is not None:
        words = Phrase(
            "From {tile} on, your largest tile lost the corner once.",
            "From {tile} on, your largest tile lost the corner {count:,} times.",
            tile=1 << CORNER_RANK,
            count=len((yield from whole.plies_where(whole.loses_corner))),
        )
    elif share >= MOSTLY:
        words = Phrase(
            "From {tile} on, your largest tile was out of the corner for one move.",
            "From {tile} on, your largest tile was out of the corner for {count:,} moves.",
            tile=1 << CORNER_RANK,
            count=len((yield from whole.plies_where(whole.lacks_corner))),
        )
    return words, tuple(shares)


def _home_row(whole: Survey, played: Swipe) -> Work[Phrase]:
    """A sentence on how often the game `whole` harmed the edge with its largest tiles.

    It counts swipes that pulled a large tile out of that edge, if `played` did so, and otherwise
    swipes that left a needless gap in it.
    """
    size, boards = whole.size, whole.boards

    def leaves_gap(ply: int) -> bool:
        """Whether the swipe at `ply` left an avoidable gap in the edge with the largest tiles."""
        row = home_row(size, boards[ply]) if whole.has_swipe(ply) else ()
        if not row or all(map(slid(size, boards[ply], whole.moves[ply]).__getitem__, row)):
            return False
        afters = {slid(size, boards[ply], move) for move in DIRECTIONS} - {boards[ply]}
        top = max(boards[ply])
        return any(after[row[0]] >= top and all(after[c] for c in row) for after in afters)

    def lifts(ply: int) -> bool:
        """Whether the swipe at `ply` pulled a large tile off the edge with the largest tiles."""
        row = home_row(size, ranks := boards[ply])
        if not (row and whole.has_swipe(ply)):
            return False
        move = whole.moves[ply]
        ends = [lane[-1] for lane in lanes(size, move) if lane[0] not in row]
        large = (cell for cell in ends if cell in row and ranks[cell] >= ROW_RANK)
        return any(not slid(size, ranks, move)[cell] for cell in large)

    if not played.lifted(ROW_RANK):
        return Phrase(
            "Once, you left a needless gap in your largest tiles' line: here, {row}.",
            "{count:,} times, you left a needless gap in your largest tiles' line: here, {row}.",
            row=row_name(played),
            count=len((yield from whole.plies_where(leaves_gap))),
        )
    return Phrase(
        "One swipe pulled {tile} or more out of your largest tiles' line: here, {row}.",
        "{count:,} swipes pulled {tile} or more out of your largest tiles' line: here, {row}.",
        row=row_name(played),
        tile=1 << ROW_RANK,
        count=len((yield from whole.plies_where(lifts))),
    )


def _other_habit(whole: Survey, habit: str) -> Work[Phrase]:
    """A sentence on how often the game `whole` showed the harm of the habit with key `habit`.

    It serves every habit but leaving the corner and unlocking the home row.
    """
    boards = whole.boards
    if habit == FORCED.key:
        return Phrase(
            "From {tile} on, you once had no swipe that kept the corner.",
            "From {tile} on, you had no swipe that kept the corner {count:,} times.",
            tile=1 << CORNER_RANK,
            count=len((yield from whole.plies_where(whole.is_forced))),
        )
    if habit == CHAIN.key:
        return Phrase(
            "Your three largest tiles were not side by side for {share}% of the game.",
            share=percent(len((yield from whole.plies_where(whole.is_scattered))), len(boards)),
        )
    if habit == BURIED.key:
        plies = yield from whole.plies_where(lambda ply: walled_in(whole.size, boards[ply]))
        return Phrase(
            "For one move, a 2 or 4 was walled in by tiles of {wall} or more.",
            "For {count:,} moves, a 2 or 4 was walled in by tiles of {wall} or more.",
            wall=1 << WALL_RANK,
            count=len(plies),
        )
    return Phrase(
        "Your board was full once.",
        "Your board was full {count:,} times.",
        count=len((yield from whole.plies_where(lambda ply: 0 not in boards[ply]))),
    )
