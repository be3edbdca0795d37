"""What a whole game of the 15-puzzle shows of its chief habit, in words that can be checked."""

from collections.abc import Iterable

from cart.ai.advice import Work
from cart.ai.fifteen.cases import Case, cases_of
from cart.ai.fifteen.habits import FINISHED_ROW, ONE_AT_A_TIME, finished_rows, last_two
from cart.ai.fifteen.trail import Trail
from cart.ai.fifteen.ways import ways
from cart.ai.findings import Evidence
from cart.ai.habits import Habit
from cart.rules.phrase import Phrase, listed
from cart.rules.squares import Cell


def evidence(habit: Habit, ply: int, trail: Trail) -> Work[Evidence]:
    """The review's summary of what `habit` cost in the game `trail`, with a position to picture.

    The position is from the part of the game that has the mistake at `ply`. The tiles that the
    words speak of are marked.
    """
    cases = yield from cases_of(habit, trail)
    chief = next(case for case in cases if ply in case.suspects)
    if habit is ONE_AT_A_TIME:
        return _placed_alone(cases, chief, trail.size)
    if habit is FINISHED_ROW:
        return (yield from _broken_row(chief, trail))
    return (yield from _detours(cases, chief, trail))


def _cells(cells: Iterable[int], size: int) -> tuple[Cell, ...]:
    """The (x, y) of each of `cells`, which are numbered row by row on a board `size` wide."""
    return tuple((cell % size, cell // size) for cell in cells)


def _spent(case: Case) -> int:
    """How many moves the player made in the part of the game that `case` covers."""
    return case.stop.steps - case.start.steps


def _placed_alone(cases: list[Case], chief: Case, size: int) -> Evidence:
    """The summary of `cases` in which a row's last two tiles went one by one, picturing `chief`."""
    first, last = last_two(chief.start.tiles, size)
    if len(cases) == 1:
        words = Phrase("You placed {first} before {last}, which shut {last} out.")
        words = words.given(first=first, last=last)
    elif len(cases) == 2:
        (a, b), (c, d) = (last_two(case.start.tiles, size) for case in cases)
        words = Phrase("You placed {a} before {b}, and {c} before {d}. That shut {b} and {d} out.")
        words = words.given(a=a, b=b, c=c, d=d)
    else:
        words = Phrase(
            "In {rows} rows you shut the last tile out, as {first} shuts {last} out here."
        )
        words = words.given(first=first, last=last, rows=len(cases))
    cost = Phrase("You spent {moves:,} moves on those tiles.", moves=sum(map(_spent, cases)))
    pair = _cells(map(chief.shown.tiles.index, (first, last)), size)
    return Evidence(listed(words, cost, between=" "), chief.shown.ply, pair)


def _broken_row(chief: Case, trail: Trail) -> Work[Evidence]:
    """The summary of how many moves a finished row lay broken for: the row that `chief` broke."""
    size, snapshots = trail.size, trail.snapshots
    row = finished_rows(chief.shown.tiles, size)
    left, moves = row * size, 0
    whole = bytes(range(left + 1, left + size + 1))
    finished = next(now for now in trail.firsts if finished_rows(now.tiles, size) > row)
    for ply in range(finished.ply + 1, len(snapshots)):
        if snapshots[ply].tiles[left : left + size] != whole:
            moves += snapshots[ply].steps - snapshots[ply - 1].steps
        if ply % 512 == 0:
            yield None
    words = Phrase("After row {row} was finished, it lay broken for {moves:,} of your moves.")
    tiles = _cells(map(chief.shown.tiles.index, whole), size)
    return Evidence(words.given(row=row + 1, moves=moves), chief.shown.ply, tiles)


def _detours(cases: list[Case], chief: Case, trail: Trail) -> Work[Evidence]:
    """The summary of the moves that the detour `chief` took, and that the other `cases` wasted."""
    size, start = trail.size, chief.start
    to_home = yield from ways(size, start.met)
    words = Phrase(
        "You spent {moves:,} moves on tile {tile}, where {count} was enough.",
        "You spent {moves:,} moves on tile {tile}, where {count} were enough.",
    ).given(moves=_spent(chief), tile=to_home.tiles[0], count=to_home.length(start.tiles))
    if others := sum(case.waste for case in cases if case is not chief):
        more = Phrase("Other detours cost {moves:,} more.", moves=others)
        words = listed(words, more, between=" ")
    return Evidence(words, start.ply, _cells([start.tiles.index(to_home.tiles[0])], size))
