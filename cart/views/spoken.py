"""What each game's `spoken.py` has: its board, and its moves, in words for a screen reader."""

from collections.abc import Iterable
from typing import Any, Protocol

from cart.rules.phrase import Phrase, Squares, listed, verbatim
from cart.rules.squares import Cell, square


class Spoken(Protocol):
    SURVEY: Phrase  # The label of the button that asks for `survey`.

    def contents(self, game: Any) -> dict[Cell, Phrase]:
        """What is on each cell that is not empty."""

    def change(self, game: Any, change: Any) -> Phrase:
        """One short sentence on the move that `game` has just had."""

    def survey(self, game: Any, cell: Cell) -> Phrase:
        """What a sighted player takes in at a glance. `cell` is where the player is reading."""


def name_of(cell: Cell, size: int) -> Phrase:
    """Such as B3: the column from the left, and the row from the bottom."""
    return verbatim(Squares(square(*cell, size)))


def with_commas_between(parts: Iterable[Phrase]) -> Phrase:
    return listed(*parts, between=", ")


def sentences(*parts: Phrase) -> Phrase:
    """One after another, each with a full stop, at which speech pauses."""
    return listed(*(Phrase("{sentence}.", sentence=part) for part in parts if part), between=" ")
