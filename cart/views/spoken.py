"""What each game's `spoken.py` has: its board, and its moves, in words for a screen reader."""

from collections.abc import Iterable
from typing import Any, Protocol

from cart.rules.phrase import Phrase, Squares, listed, verbatim
from cart.rules.squares import Cell, square


class Spoken(Protocol):
    """What each game's `spoken` module offers, to put its board and its moves into words."""

    SURVEY: Phrase  # The label of the button that asks for `survey`.

    def contents(self, game: Any) -> dict[Cell, Phrase]:
        """Return words for what is on each cell of the board that is not empty."""

    def change(self, game: Any, change: Any) -> Phrase:
        """Return a short sentence on the move just played. `change` is what `push` returned."""

    def survey(self, game: Any, cell: Cell) -> Phrase:
        """Return a summary of what a sighted player sees at a glance on the board.

        `cell` is where the player is reading.
        """


def name_of(cell: Cell, size: int) -> Phrase:
    """Return a cell's name, such as B3: its column from the left, and its row from the bottom."""
    return verbatim(Squares(square(*cell, size)))


def with_commas_between(parts: Iterable[Phrase]) -> Phrase:
    return listed(*parts, between=", ")


def sentences(*parts: Phrase) -> Phrase:
    """Join the `parts` that are not empty, each with a full stop, at which speech pauses."""
    return listed(*(Phrase("{sentence}.", sentence=part) for part in parts if part), between=" ")
