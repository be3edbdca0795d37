"""A good but imperfect Snake player, to show what the limits of the stages' hunts should be.

    python -m tools.stages.snake_player

It makes for the nearest mouse and plans no further. Like a person, it needs a moment to find the
next mouse, dislikes turning twice running, and misses some turns. It does not blunder into things.
"""

from random import Random

from cart.rules import Snake
from cart.rules.game import DIRECTIONS
from cart.rules.squares import Cell
from cart.stages import Stage, stages
from cart.stages.snake_goals import Catch
from cart.stages.snake_search import distances

RUNS = 200
LOOKING_STEPS = 2  # After a catch.
MISSED_TURNS = 0.15


def _room(game: Snake, move: str, grass: dict[Cell, int]) -> int:
    """The free cells that `move` leads to, counted up to the snake's length."""
    body, found = set(game.segments), set[Cell]()
    edge = [game.ahead(game.segments[0], move)]
    while edge and len(found) < len(body):
        cell = edge.pop()
        if cell in grass and cell not in body and cell not in found:
            found.add(cell)
            edge += [game.ahead(cell, onward) for onward in DIRECTIONS]
    return len(found)


def is_hunt(stage: Stage) -> bool:
    """Whether most of the mice that it asks for come by chance."""
    game = stage.deal()
    return isinstance(stage.goal, Catch) and stage.goal.length > len(game.body + game.mice)


def play(stage: Stage, seed: int) -> Snake:
    """Until the stage, which must be a hunt, is decided."""
    game: Snake = stage.deal()
    random, straight_steps, seen = Random(seed), 0, None
    while stage.goal.stars(game) is None:
        if game.animals is not seen:
            far, seen = distances(game, *game.mice), game.animals
        rooms = {move: _room(game, move, far) for move in game.legal_moves()}
        safe = [move for move, room in rooms.items() if room == max(rooms.values())]
        left = {move: far.get(game.ahead(game.segments[0], move), 0) for move in safe}
        best = [move for move in safe if left[move] == min(left.values())]
        is_late = straight_steps > 0 or random.random() < MISSED_TURNS
        if game.heading in (safe if is_late else best):
            move = game.heading
            straight_steps -= 1
        else:
            move = random.choice(best)
            straight_steps = random.randrange(2)
        if game.push(move).ate:
            straight_steps = LOOKING_STEPS
    return game


def main() -> None:
    for stage in stages("snake"):
        if is_hunt(stage):
            games = [play(stage, seed) for seed in range(RUNS)]
            stars = [stage.goal.stars(game) for game in games]
            steps = sorted(game.tick for game in games if not game.crash)
            print(
                f"{stage.id:10} limits {stage.goal.limits!s:16} median {steps[len(steps) // 2]:3}"
                f"  most {steps[-1]:3}  three stars {stars.count(3) / RUNS:.0%}"
                f"  failed {stars.count(0) / RUNS:.0%}"
            )


if __name__ == "__main__":
    main()
