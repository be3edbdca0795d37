"""What a game counts for. It follows from that game's own notes, so no merge can change it."""

from enum import Enum, auto

from cart.play.notes import Notes
from cart.play.origin import Source
from cart.play.result import Measure, Result


class Rank(Enum):
    """What a game counts for in bests, averages and Progress."""

    FAIR = auto()  # A first try at its start, with no help.
    HELPED = auto()  # A first try, with help.
    REPEAT = auto()  # The player had seen its start before, or played on from a review.
    NOT_OWN = auto()  # Somebody's game, a study, or play from a position that was no deal.

    @property
    def is_first_try(self) -> bool:
        """Whether the game was the player's first on its deal, with or without help."""
        return self in (Rank.FAIR, Rank.HELPED)


def rank(notes: Notes) -> Rank:
    """Decide from a game's notes whether it is fair, helped, a repeat or not the player's own."""
    if not (notes.is_from_deal or notes.stage):
        return Rank.NOT_OWN
    if notes.repeat or notes.origin is Source.BRANCH:
        return Rank.REPEAT
    return Rank.HELPED if notes.assisted else Rank.FAIR


def reached(measure: Measure, notes: Notes, result: Result, assisted: bool) -> int | None:
    """The value of `measure` with which a game competes for a best; None if it does not compete.

    For the unassisted best that is what it had reached before any help. For the `assisted` best it
    is what it had reached with help, before the coach played. Call it only for a game that may
    compete.
    """
    if assisted and notes.unaided is None:
        return None
    so_far = notes.uncoached if assisted else notes.unaided
    return measure.competing(result) if so_far is None else so_far.get(measure.key)
