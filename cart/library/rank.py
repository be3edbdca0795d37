"""What a game counts for. Nothing else decides that, and it is never stored."""

from enum import Enum, auto
from typing import NamedTuple

from cart.play.notes import Notes
from cart.play.origin import Source


class Rank(Enum):
    FAIR = auto()  # The first attempt at its deal, with no help.
    HELPED = auto()  # The first attempt, with help.
    REPEAT = auto()
    NOT_OWN = auto()  # Somebody's game, a study, or play from a position that was no deal.


class Start(NamedTuple):
    """When an attempt was begun, and the family of its games."""

    begun: int
    family: str = ""


def rank(notes: Notes, family: str, first: Start | None) -> Rank:
    """`first` is the earliest start of any game that has shown the player the same deal."""
    if not (notes.is_from_deal or notes.stage):
        return Rank.NOT_OWN
    is_first = not first or family == first.family or 0 < notes.begun <= first.begun
    if not is_first or notes.origin is Source.BRANCH:
        return Rank.REPEAT
    return Rank.HELPED if notes.assisted else Rank.FAIR
