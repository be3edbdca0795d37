"""A simulated player of Snake. It chases the nearest mouse, and does not always look ahead."""

from functools import lru_cache
from random import Random

from cart.ai.snake.habits import TriedStep
from cart.rules import Snake
from cart.rules.game import DIRECTIONS
from cart.rules.squares import Cell

# By strength: how often it turns too late for something in its way, and how often it dawdles.
SLIPS = (0.1, 0.04, 0.012, 0.004, 0.001)
DAWDLING = (0.45, 0.3, 0.2, 0.1, 0.03)
LOOKING = (0.5, 0.75, 0.95, 0.99, 1.0)  # How often it looks where a turn by its own body leads.
SURPRISE_STEPS = 14  # One that ignores warnings takes so long to notice the hedgehog.
HEDGEHOG_STEPS = 110


class SnakePupil:
    def __init__(self, strength: int, seed: int, habit: str = "") -> None:
        self._strength, self._habit, self._chance = strength, habit, Random(seed)

    def move(self, game: Snake) -> str:
        chance, head = self._chance, game.segments[0]
        blocked = {*list(game.segments)[:-1], *game.obstacles, *self._hedgehogs(game)}
        far = _distances(game.size, game.walls, game.garden, game.animals.mice)
        ahead = {move: game.ahead(head, move) for move in game.legal_moves()}
        moves = [m for m, cell in ahead.items() if cell not in blocked and _is_on_field(game, cell)]
        if not moves or (game.heading not in moves and chance.random() < SLIPS[self._strength]):
            return game.heading
        is_by_something = any(_touches(game, ahead[move], blocked) for move in moves)
        if is_by_something and len(game.segments) > 4 and moves[1:]:
            moves = self._thought_over(game, moves)
        if game.heading in moves and chance.random() < DAWDLING[self._strength]:
            return game.heading
        return min(
            moves, key=lambda m: (far.get(ahead[m], 999), m != game.heading, chance.random())
        )

    def _hedgehogs(self, game: Snake) -> list[Cell]:
        """Those that it knows of."""
        if self._habit != "warning":
            return game.hedgehogs + game.warnings
        since = game.tick + HEDGEHOG_STEPS - SURPRISE_STEPS
        return [cell for cell, leaves in game.animals.hedgehogs if leaves <= since]

    def _thought_over(self, game: Snake, moves: list[str]) -> list[str]:
        steps, looking = [TriedStep(game, move) for move in moves], LOOKING[self._strength]
        if any(step.after.crash for step in steps):  # Into a hedgehog that it has not noticed.
            return moves
        if self._habit != "pocket" and self._chance.random() < looking:
            most = min(max(step.room.count for step in steps), len(game.segments))
            steps = [step for step in steps if step.room.count >= most]
        return [step.move for step in steps]


def _is_on_field(game: Snake, cell: Cell) -> bool:
    return min(cell) >= 0 and max(cell) < game.size


def _touches(game: Snake, cell: Cell, blocked: set[Cell]) -> bool:
    """Whether anything but the snake's own neck is next to `cell`."""
    neck = {game.segments[place] for place in range(min(3, len(game.segments)))}
    around = {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - neck
    return any(other in blocked or not _is_on_field(game, other) for other in around)


@lru_cache(maxsize=8)
def _distances(size: int, walls: bool, garden: str, mice: tuple[Cell, ...]) -> dict[Cell, int]:
    """To the nearest mouse, round the garden's own things. It expects all else to move."""
    game = Snake(size=size, walls=walls, garden=garden)
    far, edge = dict.fromkeys(mice, 0), list(mice)
    for cell in edge:
        for other in (game.ahead(cell, move) for move in DIRECTIONS):
            if other not in far and other not in game.obstacles and _is_on_field(game, other):
                far[other] = far[cell] + 1
                edge.append(other)
    return far
