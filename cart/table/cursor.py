"""The cursor on a board, which arrows move and a pointer aims."""

from cart.rules.game import DIRECTIONS
from cart.rules.squares import Cell


class Cursor:
    def __init__(self, size: int) -> None:
        self.cell: Cell = (size // 2, size // 2)
        self.is_aimed = False  # Whether the player has put it there.
        self._size = size

    def aim(self, cell: Cell | None) -> bool:
        """At `cell`, or at nothing. True if it was aimed there already.

        A mouse has hovered over the cell that it clicks. A finger has not, so it taps twice.
        """
        was_there = self.is_aimed and cell == self.cell
        self.cell, self.is_aimed = cell or self.cell, cell is not None
        return was_there

    def move(self, way: str) -> bool:
        """False at the edge of the board."""
        (x, y), (dx, dy) = self.cell, DIRECTIONS[way]
        is_on_board = 0 <= x + dx < self._size and 0 <= y + dy < self._size
        self.aim((x + dx, y + dy) if is_on_board else self.cell)
        return is_on_board
