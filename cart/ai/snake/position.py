"""What the Snake coach knows: the field as numbered cells, and when each will be free."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

from cart.rules import Snake
from cart.rules.game import DIRECTIONS, OPPOSITE
from cart.rules.gardens import layout

NEVER = 1 << 30


@lru_cache(maxsize=2)
def _exits(size: int, walls: bool, garden: str) -> list[dict[int, str]]:
    """For each cell, its neighbours on the grass and the move to each."""
    obstacles = layout(garden, size).obstacles
    return [
        {
            (y + dy) % size * size + (x + dx) % size: move
            for move, (dx, dy) in DIRECTIONS.items()
            if not walls or (0 <= x + dx < size and 0 <= y + dy < size)
            if ((x + dx) % size, (y + dy) % size) not in obstacles
        }
        for y in range(size)
        for x in range(size)
    ]


class SnakePosition:
    def __init__(self, game: Snake) -> None:
        self.size = size = game.size
        self.garden, self.area = game.garden, game.area
        self.field = (size, game.walls, game.garden)
        self.exits = _exits(*self.field)
        self.body = [y * size + x for x, y in game.segments]
        self.mice = {y * size + x for x, y in game.mice}
        # The first step on which each hedgehog's cell may be entered.
        self.hedgehogs = {
            y * size + x: until - game.tick + 1 for (x, y), until in game.animals.hedgehogs
        }
        self.hazards = self.hedgehogs | {y * size + x: NEVER for x, y in game.warnings}
        back = OPPOSITE[game.heading]
        self.ahead = [cell for cell, move in self.exits[self.body[0]].items() if move != back]

    def vacated(self, body: Sequence[int]) -> list[int]:
        """For each cell, the first step on which `body` has left it, if it eats nothing."""
        steps = [0] * len(self.exits)
        for left, cell in enumerate(reversed(body), 1):
            steps[cell] = left
        return steps

    def after(self, path: Sequence[int]) -> list[int]:
        """The body once its head has followed `path`."""
        length = len(self.body) + len(self.mice.intersection(path))
        return [*reversed(path), *self.body][:length]

    def later(self, path: Sequence[int]) -> "SnakePosition":
        """The position after `path`, if no animal appears meanwhile."""
        later = copy(self)
        later.body, later.mice = self.after(path), self.mice.difference(path)
        later.hedgehogs = {cell: step - len(path) for cell, step in self.hedgehogs.items()}
        later.hazards = {cell: step - len(path) for cell, step in self.hazards.items()}
        neck = [self.body[0], *path][-2]
        later.ahead = [cell for cell in self.exits[path[-1]] if cell != neck]
        return later

    def moves(self, path: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.exits[a][b] for a, b in zip([self.body[0], *path], path))
