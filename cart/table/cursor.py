"""The cursor on a board, which arrows move and a pointer aims."""

from cart.rules.game import DIRECTIONS
from cart.rules.squares import Cell


class Cursor:
    """The selected cell of a board that is `size` cells wide. It starts in the middle."""

    def __init__(self, size: int) -> None:
        self.cell: Cell = (size // 2, size // 2)
        self.is_aimed = False  # Whether the player has put it there.
        self._size = size

    def aim(self, cell: Cell | None) -> bool:
        """Put the cursor on `cell`, and return whether the player had already aimed it there.

        With None, it stays where it is but no longer counts as aimed. A mouse has hovered over the
        cell that it clicks. A finger has not, which is why it taps twice.
        """
        was_there = self.is_aimed and cell == self.cell
        self.cell, self.is_aimed = cell or self.cell, cell is not None
        return was_there

    def move(self, way: str) -> bool:
        """Move the cursor one cell in the direction `way`. Return False if the edge stops it."""
        (x, y), (dx, dy) = self.cell, DIRECTIONS[way]
        is_on_board = 0 <= x + dx < self._size and 0 <= y + dy < self._size
        self.aim((x + dx, y + dy) if is_on_board else self.cell)
        return is_on_board
