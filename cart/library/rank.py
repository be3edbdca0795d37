"""What a game counts for. It follows from that game's own notes, so no merge can change it."""

from enum import Enum, auto

from cart.play.notes import Notes
from cart.play.origin import Source
from cart.play.result import Measure, Result


class Rank(Enum):
    FAIR = auto()  # A first try at its start, with no help.
    HELPED = auto()  # A first try, with help.
    REPEAT = auto()
    NOT_OWN = auto()  # Somebody's game, a study, or play from a position that was no deal.

    @property
    def is_first_try(self) -> bool:
        return self in (Rank.FAIR, Rank.HELPED)


def rank(notes: Notes) -> Rank:
    if not (notes.is_from_deal or notes.stage):
        return Rank.NOT_OWN
    if notes.repeat or notes.origin is Source.BRANCH:
        return Rank.REPEAT
    return Rank.HELPED if notes.assisted else Rank.FAIR


def reached(measure: Measure, notes: Notes, result: Result, assisted: bool) -> int | None:
    """The value with which a first try competes for the unassisted or the assisted best."""
    if assisted and notes.unaided is None:
        return None
    so_far = notes.uncoached if assisted else notes.unaided
    return measure.competing(result) if so_far is None else so_far.get(measure.key)
