"""The notes in a record's `play`, and what they say about which game to keep."""

from typing import Any

from cart.rules.record import Record

# The keys of a record's `play` that every game shares.
PLAY_TYPES = {
    "assisted": bool,
    "started": bool,
    "won": bool,
    "ended": bool,
    "unranked": bool,
    "frames": int,
    "date": str,
}


def checked_play(play: dict[str, Any]) -> dict[str, Any]:
    """`play` without any value of the wrong type."""
    return {
        key: value
        for key, value in play.items()
        if type(value) is PLAY_TYPES.get(key, type(value))
        and (key != "frames" or 0 <= play[key] < 2**40)
    }


def worth(record: Record | None) -> int:
    """An unfinished game is never displaced by a finished one, nor any by one not begun."""
    if not (record and record.moves and record.play.get("started", True)):
        return 0
    return 1 if record.play.get("ended") else 2


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is the same game, with the same moves or more."""
    return earlier.same_deal(later) and later.moves[: len(earlier.moves)] == earlier.moves
