"""What the readers of Gomoku's own formats share: rules by name, and moves into a record.

A reader gives a *line*: a list of squares, in which `PASS` and `RESIGNATION` may also stand.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from cart.rules import Gomoku, IllegalMove
from cart.rules.codec import to_json
from cart.rules.commentary import COMMENTARY, Commentary
from cart.rules.document import BadRecord
from cart.rules.record import VARIATIONS, BadMove, Record
from cart.rules.squares import square, squares

LARGEST_BOARD = 20
MOST_MOVES = LARGEST_BOARD**2 + 1  # One more than any board holds: a reader can stop there.
MOST_SIDE_LINES = 5000
PASS, RESIGNATION, FOUL = "pass", "resignation", "foul"
# Renju's opening rules, whose names stand for renju itself.
RENJU_OPENINGS = r"\b(rif|yamaguchi|sakata|tarann?ikov|jonsson|taraguchi|soosyrv)(?![a-z])"
_RULE_NAMES = {
    "renju": rf"^4$|\brenju|{RENJU_OPENINGS}",
    "freestyle": r"^0$|^free$|\bfree[- ]?style|\bfastgame",
    "exact": r"^1$|^standard|^exact",
}


class Extras(NamedTuple):
    """What a file has besides its first game's main line."""

    side_lines: Sequence[list[str] | None] = ()  # None for one that cannot be read.
    commentary: Commentary = Commentary()
    cut: str = ""  # Why its further lines were not read: "limit" or "damage".
    more_games: bool = False


NO_EXTRAS = Extras()


def rule_named(name: str) -> str | None:
    """Quartet's Gomoku rule for the name or number that a file gives; None if it is unknown."""
    name = name.strip().lower()
    return next((rule for rule, names in _RULE_NAMES.items() if re.search(names, name)), None)


def on_board(x: int, y: int, size: int, place: str, written: str) -> str:
    """The name of the square `x` from the left and `y` from the top of a Gomoku board.

    If it is off the board, this raises a `BadRecord` that says at which `place` in the file it was,
    and how it was `written`.
    """
    if not (0 <= x < size and 0 <= y < size):
        raise BadRecord(f"{place}: {written} is not on the {size}x{size} board")
    return square(x, y, size)


def square_board(width: int, height: int, place: str) -> int:
    """The size of a Gomoku board whose sides a file gives at `place`.

    Raises `BadRecord` if it is not square, or is too large.
    """
    if width != height or width > LARGEST_BOARD:
        fault = f"the board is {width}x{height}, not a square of up to {LARGEST_BOARD}"
        raise BadRecord(f"{place}: {fault}")
    return width


def _split_ending(line: list[str]) -> tuple[list[str], str | None]:
    """The squares of `line`, and the pass or resignation that follows them, if any."""
    moves = [move for move in line if move not in (PASS, RESIGNATION)]
    for count, move in enumerate(line[: len(moves)], 1):
        if move in (PASS, RESIGNATION):
            raise BadRecord(f"move {count}: a {move} can only end a game, but more moves follow")
    ending = line[len(moves) :]
    return moves, RESIGNATION if RESIGNATION in ending else PASS if ending else None


def _played(moves: list[str], **options: Any) -> Gomoku:
    """A Gomoku game with `options`, after `moves`, or just before the first that is a foul.

    Any other illegal move raises `BadRecord`.
    """
    try:
        game = Gomoku(**options)
    except ValueError as error:
        raise BadRecord(str(error)) from None
    for count, move in enumerate(moves):
        try:
            game.push(move)
        except IllegalMove as error:
            is_free = move in squares(game.size) and move not in game.stones
            if is_free and not game.outcome:
                break
            raise BadMove(count, error) from None
    return game


def _variations(game: Gomoku, lines: Sequence[list[str] | None]) -> tuple[list[str], int]:
    """Check the side `lines` of `game`; return the legal ones as text, and how many are not.

    A line that adds nothing to the game's own moves is left out.
    """
    board = game.fork()
    found: dict[str, None] = {}
    illegal = lines.count(None)
    for line in filter(None, lines):
        try:
            moves, _ = _split_ending(line)
            # Lines of a tree begin alike, so only what differs from the last one is played.
            while board.moves != moves[: len(board.moves)]:
                board.pop()
            for move in moves[len(board.moves) :]:
                board.push(move)
        except (BadRecord, IllegalMove):
            illegal += 1
        else:
            if moves != game.moves[: len(moves)]:
                found[" ".join(moves)] = None
    return list(found), illegal


def gomoku_record(
    line: list[str],
    size: int = 15,
    rule: str | None = None,
    start: Any = None,
    extras: Extras = NO_EXTRAS,
) -> Record:
    """Make the record of a Gomoku game that a reader has found in a file.

    Raises `BadRecord`. `line` is its main line, and `start` any stones that were set up. With no
    `rule` it is exactly five, unless the game ends on a longer line.
    """
    moves, stopped = _split_ending(line)
    game = _played(moves, size=size, rule=rule or "exact", start=start)
    if not rule and not game.outcome:
        with suppress(BadRecord):
            loose = _played(moves, size=size, rule="freestyle", start=start)
            game = loose if loose.outcome else game
    play: dict[str, Any] = {"opponent": "friend"}
    if not rule:
        play["rule_assumed"] = True
    if len(game.moves) < len(moves):
        play["stopped"] = FOUL
    elif stopped and not game.outcome:
        play["stopped"] = stopped
    variations, illegal = _variations(game, extras.side_lines)
    commentary = extras.commentary.along([game.moves, *map(str.split, variations)])
    found = {VARIATIONS: variations, COMMENTARY: to_json(commentary), "illegal_lines": illegal}
    found |= {"cut": extras.cut, "more_games": extras.more_games}
    return replace(Record.of(game), play=play | {key: v for key, v in found.items() if v})
