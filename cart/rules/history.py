"""Undo and redo, once, for all four games."""

from typing import Any, Generic

from cart.rules.game import G
from cart.rules.record import Record


class History(Generic[G]):
    """A game and its record, kept in step. `game` must stand at the record's cursor."""

    def __init__(self, game: G, record: Record | None = None) -> None:
        self.game = game
        self.record = record or Record.of(game)
        self.revision = 0  # Grows with every change, so that others can tell when they are stale.

    @property
    def can_undo(self) -> bool:
        return self.record.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.record.cursor < len(self.record.moves)

    def push(self, move: str) -> Any:
        """Play `move` and return its change. The undone moves go, unless it is the next of them."""
        change = self.game.push(move)
        record = self.record
        if not self.can_redo or record.moves[record.cursor] != move:
            record.moves[record.cursor :] = self.game.moves[-1:]
        record.cursor += 1
        self.revision += 1
        return change

    def undo(self) -> None:
        self.game.pop()
        self.record.cursor -= 1
        self.revision += 1

    def redo(self) -> Any:
        return self.push(self.record.moves[self.record.cursor])
