"""Replaying a stored game from the best of its copies."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple

from cart.library.packing import pack_moves
from cart.library.shelf import Shelf
from cart.play.notes import Notes
from cart.play.session import Session
from cart.rules.document import BadRecord
from cart.rules.record import BadMove, Record

Loading = Generator[float, None, Session[Any] | None]
"""Pauses with the share done, and returns the session, if there is one to be had."""


class Recovered(NamedTuple):
    session: Session[Any]
    text: str | None  # The first copy's; None if that would not do, and is to be written again.


def replay(record: Record, notes: Notes, review: str = "") -> Generator[float, None, Session[Any]]:
    """A session that can be saved within a frame, however long it is. Raises `BadRecord`."""
    session = yield from Session.replay(record, notes, review)
    for _ in pack_moves(session.moves):
        yield 1
    return session


def recover(
    shelf: Shelf, name: str, parse: Callable[[str], tuple[Record, Notes, str]]
) -> Generator[float, None, Recovered | None]:
    """The game from its first good copy, or else up to its last legal move.

    `parse` gives what `replay` takes.
    """
    salvage = None
    for file, text in shelf.copies(name):
        try:
            record, notes, review = parse(text)
            yield 0
            session = yield from replay(record, notes, review)
        except BadRecord as error:
            shelf.reject(file, error)
            if isinstance(error, BadMove):
                salvage = salvage or (
                    record.cut(error.legal),
                    notes._replace(accuracy=None, mistakes=(), stars=None),
                )
            continue
        if file == name:
            return Recovered(session, text)
        shelf.tell("The game goes on from its last good copy.")
        return Recovered(session, None)
    if not salvage:
        return None
    shelf.tell("The game goes on from its last legal move.")
    return Recovered((yield from replay(*salvage)), None)
