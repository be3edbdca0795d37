"""What the readers of Gomoku's own formats share."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cart.rules import Gomoku, IllegalMove
from cart.rules.document import BadRecord
from cart.rules.record import BadMove, Record
from cart.rules.squares import square

MOST_MOVES = 401  # One more than the largest board holds: a reader can stop there.
RULE_NAMES = {
    "exact": ("1", "standard", "exact"),
    "freestyle": ("0", "freestyle", "free-style", "free"),
    "renju": ("4", "renju", "rif"),
}


def rule_named(name: str) -> str | None:
    return next((rule for rule, names in RULE_NAMES.items() if name.strip().lower() in names), None)


def on_board(x: int, y: int, size: int, place: str, written: str) -> str:
    """The square `x` from the left and `y` from the top, which a file at `place` has `written`."""
    if not (0 <= x < size and 0 <= y < size):
        raise BadRecord(f"{place}: {written} is not on the {size}x{size} board")
    return square(x, y, size)


def _played(moves: list[str], **options: Any) -> Gomoku:
    try:
        game = Gomoku(**options)
    except ValueError as error:
        raise BadRecord(str(error)) from None
    for count, move in enumerate(moves):
        try:
            game.push(move)
        except IllegalMove as error:
            raise BadMove(count, error) from None
    return game


def gomoku_record(
    moves: list[str], size: int = 15, rule: str | None = None, start: Any = None
) -> Record:
    """Where no rule is named it is exactly five, unless the game ends on a longer line."""
    game = _played(moves, size=size, rule=rule or "exact", start=start)
    if not rule and not game.outcome:
        with suppress(BadRecord):
            loose = _played(moves, size=size, rule="freestyle", start=start)
            game = loose if loose.outcome else game
    return replace(Record.of(game), play={"opponent": "friend"})
