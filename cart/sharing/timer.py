"""A timer's scramble, as csTimer gives it: `D2 R U L2`, the ways that tiles move from solved."""

import re
import unicodedata

from cart.rules.document import BadRecord
from cart.rules.record import Record
from cart.sharing.solution import (
    MOST_CHARACTERS,
    GapPath,
    gap_path,
    named_size,
    puzzle_after,
    steps_in,
)

# Moves on each line of a list of scrambles. A shorter line is the end of a wrapped one.
LEAST_IN_A_LIST = 10
_ARROWS = str.maketrans("↑↓←→", "UDLR")
_WAY = r"[UDLR][1-9]?"
_LABEL = re.compile(r"\bscramble\b[^:\r\n]{0,20}:", re.IGNORECASE)
# In an exported list, a scramble has a number and perhaps a time before it, and a date after.
_TIME = r"[ \t]*+(?:DNF\()?\d\S{0,30}+[ \t]"
_NUMBERED = re.compile(rf"(?m)^[ \t]*+\d++[.)][ \t](?:{_TIME})?([^@\n]*)")
_LINES_OF_WAYS = re.compile(rf"(?im)(?:^[ \t]*+(?:{_WAY}[ \t,]*+)++(?:\n+|\Z))++")


def _scrambles(text: str) -> list[str]:
    """The moves of each sliding-puzzle scramble in a timer's text; empty if it has none."""
    if len(text) > MOST_CHARACTERS or re.search(r"(?i)\bsolution\b", text):
        return []
    text = "\n".join(unicodedata.normalize("NFKC", text).translate(_ARROWS).splitlines())
    if numbered := [line for line in _NUMBERED.findall(text) if _LINES_OF_WAYS.fullmatch(line)]:
        return numbered
    title, *labelled = _LABEL.split(text)
    moves = (labelled[0] if labelled else title).strip("\"'.` \t\n")
    found = _LINES_OF_WAYS.match(moves) if labelled else _LINES_OF_WAYS.fullmatch(moves)
    if not found:
        return []
    lines = [line for line in found[0].splitlines() if line]
    is_list = all(len(line.split()) >= LEAST_IN_A_LIST and _path(line) for line in lines)
    return (lines if is_list else [found[0]]) + labelled[1:]


def _path(moves: str) -> GapPath | None:
    """The gap's path as a scramble's `moves` are made from solved; None if they cannot be.

    The timer csTimer can also give the ways that the gap moves. Those begin with U or L, as a
    tile's cannot.
    """
    steps = steps_in(moves)
    path = gap_path(steps, -1 if steps[0] in "UL" else 1)
    return path if min(map(min, path)) == 0 else None


def _could_solve(moves: str) -> bool:
    """Whether `moves` could be a solution: they can end with the gap in its corner."""
    return min(map(min, gap_path(steps_in(moves)[::-1], -1))) == 0


def is_scramble(text: str) -> bool:
    """Whether `text` is a timer's scramble for a sliding puzzle, such as `D2 R U L2`.

    With no label, its spaces tell it from a solution. `D2 R2` alone is taken for Gomoku's squares.
    """
    if not (found := _scrambles(text)):
        return False
    if _LABEL.search(text):
        return True
    moves = found[0].strip()
    if not (re.search(r"\s", moves) and re.search(r"U|[DLR](?!\d)", moves, re.IGNORECASE)):
        return False
    # Moves that could be the gap's or a solution are more often a solution.
    return not _could_solve(moves) or bool(moves[0] in "DRdr" and _path(moves))


def read_scramble(text: str) -> Record:
    """Read a timer's first scramble, as a puzzle that starts where it leads. Raises `BadRecord`."""
    moves, *others = _scrambles(text)
    if not (path := _path(moves)):
        raise BadRecord(
            "these moves are no scramble, since they leave the board, and they solve no puzzle"
        )
    record = Record.of(puzzle_after(path, named_size(text)))
    is_in_doubt = _could_solve(moves) and not _LABEL.search(text)
    found = {"more_games": bool(others), "may_be_solution": is_in_doubt}
    record.play |= {key: value for key, value in found.items() if value}
    return record
