"""What the Snake coach knows: the field as numbered cells, and when each will be free."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from cart.rules import Snake
from cart.rules.burrows import Burrow
from cart.rules.game import DIRECTIONS, OPPOSITE
from cart.rules.snake import MOLEHILLS, Cell

NEVER = 1 << 30
MOST_GROUNDS = 4  # How many layouts have their tables of neighbours cached.


class Ground(NamedTuple):
    """The layout of a Snake field: all that decides which cell leads to which."""

    size: int
    walls: bool
    garden: str
    burrows: tuple[Burrow, ...]
    molehills: tuple[Cell, ...]


_known_exits: dict[Ground, list[dict[int, str]]] = {}


def _exits(ground: Ground, game: Snake) -> list[dict[int, str]]:
    """For each cell number of `game`, a dictionary from each neighbour to the move to it.

    The table is cached under `ground`, which must be the layout of `game`.
    """
    if ground not in _known_exits:
        if len(_known_exits) >= MOST_GROUNDS:
            del _known_exits[next(iter(_known_exits))]
        cells = [(x, y) for y in range(game.size) for x in range(game.size)]
        grass = {cell: number for number, cell in enumerate(cells) if cell not in game.obstacles}
        _known_exits[ground] = [
            {grass[to]: move for move in DIRECTIONS if (to := game.ahead(cell, move)) in grass}
            for cell in cells
        ]
    return _known_exits[ground]


class SnakePosition:
    """A Snake position in the form that the coach searches. A cell is the number y * size + x.

    `body` runs from the head to the tail. `hazards` has the hedgehogs, and also their warning
    signs, which count as blocked for ever. `ahead` has the cells that the head can turn to.
    """

    def __init__(self, game: Snake) -> None:
        self.size = size = game.size
        self.area = game.area
        molehills = tuple(game.molehills) if game.twist == MOLEHILLS else ()
        self.field = Ground(size, game.walls, game.garden, tuple(game.burrows), molehills)
        self.exits = _exits(self.field, game)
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
        """The cells of the snake, head first, once it has followed `path` and eaten any mice."""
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
        """The moves, such as "L" and "U", that take the head along the cells of `path`."""
        return tuple(self.exits[a][b] for a, b in zip([self.body[0], *path], path))
