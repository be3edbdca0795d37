"""Any position of a long game, at the cost of a few moves."""

from collections.abc import Generator
from typing import Generic

from cart.rules.game import G

MOVES_PER_MARK = 128
MOST_MARKS = 1500


class Timeline(Generic[G]):
    """Gives the position after any number of a game's moves, quickly.

    It keeps a copy of the game every so many moves. `build` must run before `at` is called.
    """

    def __init__(self, deal: G, moves: list[str]) -> None:
        self.moves = moves
        self._marks = [deal]
        self._gap = max(MOVES_PER_MARK, len(moves) // MOST_MARKS)

    def build(self) -> Generator[float, None, None]:
        """Play the moves and keep the copies that `at` needs, pausing with the share done."""
        game = self._marks[0].fork()
        for ply, move in enumerate(self.moves, 1):
            game.push(move)
            if ply % self._gap == 0:
                self._marks.append(game.fork())
                game = game.fork()  # This drops the undo history, to save memory.
            if ply % 32 == 0:
                yield ply / len(self.moves)

    def at(self, ply: int) -> G:
        """A new copy of the game after `ply` moves, which the caller may change."""
        game = self._marks[ply // self._gap].fork()
        for move in self.moves[ply - ply % self._gap : ply]:
            game.push(move)
        return game

    def samples(self, count: int) -> list[int]:
        """Up to `count` plies, evenly spread from the deal to the end."""
        return sorted({len(self.moves) * step // (count - 1) for step in range(count)})
