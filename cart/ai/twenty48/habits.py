"""The habits of 2048. Each test takes two `Swipe`s from one position."""

from cart.ai.findings import Reason
from cart.ai.habits import Contrast, Habit
from cart.ai.twenty48.swipe import Swipe, neighbours
from cart.rules.game import EDGES
from cart.rules.phrase import Phrase

CORNER_RANK, CHAIN_RANK = 5, 4  # Nothing is said of a largest tile below 32, or a chain's below 16.
CHAIN_SIZES = 4  # Only the largest sizes on the board are its chain.
LEAST_RISK = 0.1
FEW_FREE_CELLS = 2


def row_name(swipe: Swipe) -> Phrase:
    first, second, *_ = swipe.home_row
    if abs(first - second) == 1:
        return EDGES["D" if first // swipe.size else "U"]
    return EDGES["R" if first % swipe.size else "L"]


def _both(
    played: Swipe, fault: Phrase, better: Swipe, praise: Phrase, *cells: int, **names: int | Phrase
) -> Contrast:
    return Contrast(
        played.reason(fault.given(way=played.way, **names), *cells),
        better.reason(praise.given(way=better.way, **names), *cells),
    )


def _corner(played: Swipe, better: Swipe) -> Contrast | None:
    tile = 1 << played.top
    if played.top < CORNER_RANK or played.keeps_corner:
        return None
    if played.corner is not None and better.keeps_corner:
        fault = Phrase("{way} pulls {tile} out of its corner.")
        praise = Phrase("{way} keeps {tile} in its corner.")
        return _both(played, fault, better, praise, played.corner, tile=tile)
    is_one_tile = max(played.after) == max(better.after) == played.top
    if played.corner is None and is_one_tile and better.ends_in_corner > played.ends_in_corner:
        fault = Phrase("{way} leaves {tile} out of the corner.")
        praise = Phrase("{way} brings {tile} into a corner.")
        return _both(played, fault, better, praise, *played.cells_of(played.top), tile=tile)
    return None


def _forced(played: Swipe, better: Swipe) -> Contrast | None:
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
    row = played.home_row
    if not (played.keeps_corner and better.keeps_corner) or played.top < CORNER_RANK:
        return None
    for cell in (cell for cell in row[1:] if played.before[cell] >= CHAIN_RANK - 1):
        if played.goes_to[cell] not in row and better.goes_to[cell] in row:
            fault = Phrase("{way} pulls {tile} out of {row}.")
            praise = Phrase("{way} keeps {tile} in {row}.")
            tile = 1 << played.before[cell]
            return _both(played, fault, better, praise, cell, tile=tile, row=row_name(played))
    gaps = [cell for cell in row if not played.after[cell]]
    if gaps and all(better.after[cell] for cell in row) and not set(played.merged) & set(row):
        names = {"way": played.way, "row": row_name(played)}
        marks = played.places(*row)
        fault = Phrase("{way} leaves a gap in {row}, so that it can slide.", **names)
        praise = Phrase("{way} fills {row}.", **names | {"way": better.way})
        return Contrast(Reason(fault, marks, played.places(*gaps)), Reason(praise, marks, marks))
    return None


def _chain(played: Swipe, better: Swipe) -> Contrast | None:
    for pair in played.links(max(played.top - CHAIN_SIZES + 1, CHAIN_RANK)):
        rank, other = (played.before[cell] for cell in pair)
        if played.has_merged(*pair) or played.has_link(rank, other):
            continue
        if better.merges(*pair):
            praise = Phrase("{way} merges two {tile}s.")
        elif not better.end_side_by_side(*pair):
            continue
        elif rank == other:
            praise = Phrase("{way} leaves two {tile}s side by side.")
        elif played.touch(*pair):
            praise = Phrase("{way} keeps {other} beside {tile}.")
        else:
            praise = Phrase("{way} brings {other} beside {tile}.")
        fault = Phrase("{way} leaves {other} apart from {tile}.")
        if rank == other:
            fault = Phrase("{way} leaves two {tile}s apart.")
        elif played.touch(*pair):
            fault = Phrase("{way} takes {other} away from {tile}.")
        return _both(played, fault, better, praise, *pair, tile=1 << rank, other=1 << other)
    return None


def _buried(played: Swipe, better: Swipe) -> Contrast | None:
    if len({*map(played.goes_to.get, played.buried)}) <= len(
        {*map(better.goes_to.get, better.buried)}
    ):
        return None
    for cell in played.buried:
        if cell not in better.buried and not played.has_merged(cell):
            fault = Phrase("{way} leaves a {tile} walled in by much larger tiles.")
            praise = Phrase("{way} leaves that {tile} beside a free cell.")
            if better.has_merged(cell):
                praise = Phrase("{way} merges that {tile}.")
            elif all(better.after[n] for n in neighbours(better.size)[better.goes_to[cell]]):
                praise = Phrase("{way} leaves that {tile} beside a small tile.")
            return _both(played, fault, better, praise, cell, tile=1 << played.before[cell])
    return None


def ending(played: Swipe, better: Swipe) -> Contrast | None:
    """Before all else, if `played` has ended the game."""
    if (
        not played.ends_game
        or better.ends_game
        or better.chance_of_ending >= played.chance_of_ending
    ):
        return None
    fault = Phrase("{way} ends the game: after the new tile, nothing can move.", way=played.way)
    praise = Phrase("{way} leaves a move, whatever tile comes.", way=better.way)
    if better.chance_of_ending:
        praise = Phrase("{way} is less likely to end the game.", way=better.way)
    return Contrast(_room(played, fault), _room(better, praise))


def _crowding(played: Swipe, better: Swipe) -> Contrast | None:
    if played.free > FEW_FREE_CELLS or better.free <= played.free:
        return None
    fault = Phrase("{way} leaves no free cell.", way=played.way)
    if played.free:
        fault = Phrase("{way} leaves only one free cell.", "{way} leaves only {count} free cells.")
        fault = fault.given(way=played.way, count=played.free)
    praise = Phrase(
        "{way} merges more, and leaves one free cell.",
        "{way} merges more, and leaves {count} free cells.",
    )
    return Contrast(
        _room(played, fault), _room(better, praise.given(way=better.way, count=better.free))
    )


def _room(swipe: Swipe, words: Phrase) -> Reason:
    """It marks what merges, and then the cells that are free for the new tile."""
    free = (cell for cell, rank in enumerate(swipe.after) if not rank)
    before = swipe.sources(*swipe.merged) or [c for c, rank in enumerate(swipe.before) if not rank]
    return Reason(words, swipe.places(*before), swipe.places(*free))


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
    Phrase("Check that a safe swipe will be left."),
    "forced",
    _forced,
)
CROWDING = Habit(
    "crowding",
    Phrase("Running out of room"),
    Phrase("On a crowded board, merge all you can."),
    "room",
    _crowding,
)
HABITS = (  # A swipe that shows several is put down to the first.
    CORNER,
    FORCED,
    Habit(
        "home_row",
        Phrase("Unlocking the home row"),
        Phrase("Keep the corner's row full and still."),
        "full-row",
        _home_row,
    ),
    Habit(
        "chain",
        Phrase("Breaking the chain"),
        Phrase("Keep your large tiles side by side."),
        "build",
        _chain,
    ),
    Habit(
        "buried",
        Phrase("Burying a small tile"),
        Phrase("Do not wall a small tile in."),
        "buried",
        _buried,
    ),
    CROWDING,
)
