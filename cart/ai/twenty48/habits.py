"""The habits of 2048. Each test compares two `Swipe`s from one position.

A *rank* is a tile as a power of two: 1 for a 2, 2 for a 4. The *home row* is the edge that runs
from the player's corner and holds the largest tiles.
"""

from cart.ai.findings import Framing, Reason
from cart.ai.habits import Contrast, Habit
from cart.ai.twenty48.swipe import (
    SMALL_RANK,
    WALL_RANK,
    Swipe,
    corners_held,
    corners_in_reach,
    neighbours,
    walled_in,
)
from cart.rules.game import EDGES, OPPOSITE, WAYS
from cart.rules.phrase import Phrase

# Nothing is said of a largest tile below 16, of a home row's below 16, or of a chain's below 32.
CORNER_RANK, ROW_RANK, CHAIN_RANK = 4, 4, 5
CHAIN_SIZES = 3  # Only the largest sizes on the board are its chain.
LEAST_RISK = 0.1


def _home_side(swipe: Swipe) -> str:
    """The side, "L", "R", "U" or "D", of the edge that held the largest tiles before `swipe`."""
    first, second, *_ = swipe.home_row
    if abs(first - second) == 1:
        return "D" if first // swipe.size else "U"
    return "R" if first % swipe.size else "L"


def row_name(swipe: Swipe) -> Phrase:
    """The name, such as "the bottom row", of the edge with the largest tiles before `swipe`."""
    return EDGES[_home_side(swipe)]


def guarding(played: Swipe, better: str) -> Framing:
    """The title, question and advice for `played`, a swipe that harmed the largest tiles' edge.

    They name that edge, and warn against swiping away from it, unless that is the `better` move.
    """
    row, away = row_name(played), OPPOSITE[_home_side(played)]
    advice = Phrase("Keep {row} full. Don't swipe {way}.", row=row, way=WAYS[away])
    return Framing(
        Phrase("Unlocking {row}", row=row),
        Phrase("Find a swipe that guards {row}.", row=row),
        Phrase("Keep {row} full.", row=row) if better == away else advice,
        played.places(*played.home_row),
    )


def _both(
    played: Swipe, fault: Phrase, better: Swipe, praise: Phrase, *cells: int, **names: int | Phrase
) -> Contrast:
    """Fill in the sentences `fault`, about `played`, and `praise`, about `better`, as a pair.

    Each gets its own swipe as {way}, and `names`. Both mark the tiles that start on `cells`.
    """
    return Contrast(
        played.reason(fault.given(way=played.way, **names), *cells),
        better.reason(praise.given(way=better.way, **names), *cells),
    )


def _corner(played: Swipe, better: Swipe) -> Contrast | None:
    """Sentences that contrast `played`, which costs the largest tile a corner, with `better`.

    `played` may pull the tile out, make it elsewhere, or miss a way in. None if it does none of
    those, or if `better` does no better.
    """
    made = max(played.after)
    if made < CORNER_RANK or (played.keeps_corner and played.ends_in_corner):
        return None
    is_pulled = played.top >= CORNER_RANK and not played.keeps_corner and better.keeps_corner
    if played.corner is not None and is_pulled:
        fault = Phrase("{way} pulls {tile} out of its corner.")
        praise = Phrase("{way} keeps {tile} in its corner.")
        if better.has_merged(played.corner):
            praise = Phrase("{way} merges two {tile}s in the corner.")
        found = _both(played, fault, better, praise, played.corner, tile=1 << played.top)
        if played.has_merged(played.corner) and not played.ends_in_corner:
            fault = Phrase("{way} makes {tile} outside the corner.", way=played.way, tile=1 << made)
            return found._replace(fault=found.fault._replace(words=fault))
        return found
    if played.ends_in_corner or made != max(better.after):
        return None
    fault = Phrase("{way} leaves {tile} out of the corner.")
    praise = Phrase("{way} brings {tile} into a corner.")
    if made > played.top:
        fault = Phrase("{way} makes {tile} outside the corner.")
        praise = Phrase("{way} makes {tile} in the corner.")
    if better.ends_in_corner:
        cells = better.sources(*corners_held(better.size, better.after))
        return Contrast(
            played.reason(fault.given(way=played.way, tile=1 << made), *played.sources_of(made)),
            better.reason(praise.given(way=better.way, tile=1 << made), *cells),
        )
    return _shut_out(played, better) if made == played.top else None


def _shut_out(played: Swipe, better: Swipe) -> Contrast | None:
    """Sentences that contrast two swipes, of which only `better` opens a way to a corner.

    For use when neither puts the largest tile in a corner. None if `better` opens no way for that
    tile, or if `played` opens one too.
    """
    reach = corners_in_reach(better.size, better.after)
    if not reach or corners_in_reach(played.size, played.after):
        return None
    cells, tile = played.cells_of(played.top), 1 << played.top
    fault = Phrase("{way} leaves {tile} with no open way to a corner.", way=played.way, tile=tile)
    praise = Phrase("{way} opens a way for {tile} to the marked corner.", way=better.way, tile=tile)
    _, before, after = better.reason(praise, *cells)
    corner = better.places(reach[0])
    return Contrast(played.reason(fault, *cells), Reason(praise, before + corner, after + corner))


def _forced(played: Swipe, better: Swipe) -> Contrast | None:
    """Sentences that contrast `played`, which risks being forced out of the corner, with `better`.

    The risk is of a new tile after which every swipe moves the largest tile out. None if it is
    small, or if `better` has any.
    """
    if played.corner is None or played.top < CORNER_RANK or played.chance_of_ending:
        return None
    if not (played.keeps_corner and played.ends_in_corner and better.ends_in_corner):
        return None
    if played.chance_of_being_forced < LEAST_RISK or better.chance_of_being_forced:
        return None
    fault = Phrase(
        "After {way}, a new tile on a marked cell can leave only swipes that pull {tile} out."
    )
    praise = Phrase("After {way}, you can keep the corner wherever the new tile comes.")
    cells = played.places(*sorted({cell for cell, _ in played.forcing_tiles}))
    return Contrast(
        Reason(fault.given(way=played.way, tile=1 << played.top), cells, cells),
        better.reason(praise.given(way=better.way), played.corner),
    )


def _home_row(played: Swipe, better: Swipe) -> Contrast | None:
    """Sentences that contrast `played`, which harms the largest tiles' edge, with `better`.

    The harm is to pull a large tile off that edge, or to leave a gap in it. None if `played` does
    neither, if `better` does the same, or if either gives up the corner.
    """
    row = played.home_row
    if not (played.keeps_corner and better.keeps_corner) or played.top < CORNER_RANK:
        return None
    for cell in played.lifted(ROW_RANK):
        if better.goes_to[cell] in row:
            fault = Phrase("{way} pulls {tile} out of {row}.")
            if played.has_merged(cell):
                fault = Phrase("{way} merges two {tile}s outside {row}.")
            praise = Phrase("{way} keeps {tile} in {row}.")
            if better.has_merged(cell):
                praise = Phrase("{way} merges two {tile}s in {row}.")
            tile = 1 << played.before[cell]
            return _both(played, fault, better, praise, cell, tile=tile, row=row_name(played))
    gaps = [cell for cell in row if not played.after[cell]]
    if gaps and all(better.after[cell] for cell in row) and not set(played.merged) & set(row):
        names = {"way": played.way, "row": row_name(played)}
        marks = played.places(*row)
        fault = Phrase("{way} leaves a gap in {row}, so that it can slide.", **names)
        praise = Phrase("{way} fills {row}.")
        if all(played.before[cell] for cell in row):
            praise = Phrase("{way} keeps {row} full.")
        praise = praise.given(**names | {"way": better.way})
        return Contrast(Reason(fault, marks, played.places(*gaps)), Reason(praise, marks, marks))
    return None


def _chain(played: Swipe, better: Swipe) -> Contrast | None:
    """Sentences that contrast `played`, which leaves two large tiles apart, with `better`.

    None unless `better` merges those two tiles, or keeps them side by side.
    """
    for pair in played.links(max(played.top - CHAIN_SIZES + 1, CHAIN_RANK)):
        rank, other = (played.before[cell] for cell in pair)
        if played.has_merged(*pair) or played.has_link(rank, other):
            continue
        if better.merges(*pair):
            praise = Phrase("{way} merges two {tile}s.")
        elif not (played.touch(*pair) and better.end_side_by_side(*pair)):
            continue
        elif rank == other:
            praise = Phrase("{way} leaves two {tile}s side by side.")
        else:
            praise = Phrase("{way} keeps {other} beside {tile}.")
        fault = Phrase("{way} takes {other} away from {tile}.")
        if rank == other:
            fault = Phrase("{way} leaves two {tile}s apart.")
        return _both(played, fault, better, praise, *pair, tile=1 << rank, other=1 << other)
    return None


def _buried(played: Swipe, better: Swipe) -> Contrast | None:
    """Sentences that contrast `played`, which walls a 2 or 4 in among large tiles, with `better`.

    None unless `better` merges that tile, or leaves it a way out.
    """
    already = walled_in(played.size, played.before)
    for cell in played.buried if len(played.buried) > len(better.buried) else ():
        beside = (better.after[n] for n in neighbours(better.size)[better.goes_to[cell]])
        is_freed = better.has_merged(cell) or min(beside) <= SMALL_RANK
        if is_freed and cell not in (*already, *better.buried) and not played.has_merged(cell):
            fault = Phrase("{way} walls a {tile} in, among tiles of {wall} or more.")
            praise = Phrase("{way} leaves that {tile} a way out.")
            if better.has_merged(cell):
                praise = Phrase("{way} merges that {tile}.")
            tile = 1 << played.before[cell]
            return _both(played, fault, better, praise, cell, tile=tile, wall=1 << WALL_RANK)
    return None


def _ending(played: Swipe, better: Swipe) -> Contrast | None:
    """Sentences that contrast `played`, a swipe that ended the game, with `better`.

    None if `better` would have ended it too, or had more than half the risk of doing so.
    """
    if better.ends_game or better.chance_of_ending > played.chance_of_ending / 2:
        return None
    fault = Phrase("{way} leaves no pair to merge, so the new tile ends the game.", way=played.way)
    return Contrast(_room(played, fault)._replace(after=()), _saving(better))


def _saving(swipe: Swipe) -> Reason:
    """Say what keeps a crowded game going after `swipe`: a pair, free cells or a possible match."""
    after, around = swipe.after, neighbours(swipe.size)
    pairs = [(a, b) for a, rank in enumerate(after) for b in around[a] if after[b] == rank > 0]
    if pairs:
        cells = list(pairs[0])
        words = Phrase("{way} leaves two {tile}s side by side, ready to merge next.")
    elif swipe.free:
        return _more_room(swipe)
    else:
        cells = [cell for cell in around[after.index(0)] if after[cell] <= SMALL_RANK]
        words = Phrase("{way} leaves the free cell beside a {tile}, which the new tile may match.")
    words = words.given(way=swipe.way, tile=1 << min(after[cell] for cell in cells))
    return Reason(words, swipe.places(*swipe.sources(*cells)), swipe.places(*cells))


def _crowding(played: Swipe, better: Swipe) -> Contrast | None:
    """Sentences that contrast `played`, which fills the board or ends the game, with `better`.

    None if `played` leaves a cell free, or if `better` is no safer.
    """
    if played.ends_game:
        return _ending(played, better)
    if played.free or not better.free:
        return None
    fault = Phrase("After {way}, the new tile fills the last free cell.", way=played.way)
    return Contrast(_room(played, fault), _more_room(better))


def _more_room(swipe: Swipe) -> Reason:
    """Say that `swipe` merges more tiles than another, and how many cells it leaves free."""
    words = Phrase(
        "{way} merges more, and leaves one free cell.",
        "{way} merges more, and leaves {count} free cells.",
    )
    return _room(swipe, words.given(way=swipe.way, count=swipe.free))


def _room(swipe: Swipe, words: Phrase) -> Reason:
    """Attach to `words`, a sentence on the free space after `swipe`, the cells to mark.

    They are the tiles that merge or, if the new tile will fill the board, the cell where it comes.
    """
    before = swipe.sources(*swipe.merged) or [c for c, rank in enumerate(swipe.before) if not rank]
    after = swipe.merged if swipe.free else [swipe.after.index(0)]
    return Reason(words, swipe.places(*before), swipe.places(*after))


CORNER = Habit(
    "corner",
    Phrase("Leaving the corner"),
    Phrase("Keep your largest tile in one corner."),
    "corner",
    _corner,
)
FORCED = Habit(
    "forced",
    Phrase("Being forced the wrong way"),
    Phrase("Leave a next swipe that keeps the corner."),
    "forced",
    _forced,
)
HOME_ROW = Habit(
    "home_row",
    Phrase("Unlocking the home row"),
    Phrase("Keep your corner's row or column full."),
    "full-row",
    _home_row,
)
CHAIN = Habit(
    "chain",
    Phrase("Breaking the chain"),
    Phrase("Keep your large tiles side by side."),
    "build",
    _chain,
)
BURIED = Habit(
    "buried",
    Phrase("Burying a small tile"),
    Phrase("Do not wall a small tile in."),
    "buried",
    _buried,
)
CROWDING = Habit(
    "crowding",
    Phrase("Running out of room"),
    Phrase("When crowded, merge and line up pairs."),
    "room",
    _crowding,
)
HABITS = (CORNER, HOME_ROW, FORCED, CHAIN, BURIED, CROWDING)  # In the order of learning.
