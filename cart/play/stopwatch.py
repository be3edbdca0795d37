"""The clock of a timed game. A game that is not timed has None for its `milliseconds`."""

from typing import Any

from cart.play.session import Session
from cart.rules.document import LARGEST_COUNT


def waits(session: Session[Any]) -> bool:
    """Whether the game is timed, and its clock has not been started."""
    return session.notes.milliseconds == 0 and not (session.moves or session.game.outcome)


def runs(session: Session[Any]) -> bool:
    """Whether the game's clock is running: the game is timed, has been begun, and is not over."""
    has_begun = session.notes.milliseconds is not None and bool(session.notes.begun)
    return has_begun and not (session.is_settled or waits(session))


def start(session: Session[Any]) -> None:
    """Start a waiting clock now. The first move would start it anyway."""
    if waits(session):
        session.begin()
        session.note(milliseconds=1)


def tick(session: Session[Any], milliseconds: int) -> None:
    """Add real time that has gone by to the game's clock, if it is running."""
    if runs(session):
        total = (session.notes.milliseconds or 0) + milliseconds
        session.note(milliseconds=min(total, LARGEST_COUNT))
