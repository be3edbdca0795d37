"""The natural moves in a puzzle of Snake, and simulated players who make no others."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from cart.ai.snake.habits import TriedStep
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.routes import to_nearest_mouse
from cart.rules import Snake
from cart.rules.squares import Cell
from cart.rules.work import finish
from cart.stages import Stage
from cart.stages.snake_goals import InSteps, ReachTail
from cart.stages.snake_search import FAR, distances

SEARCH_STEPS = 20_000


def _aims(goal: InSteps, game: Snake) -> list[Cell]:
    return [game.segments[-1]] if isinstance(goal, ReachTail) else game.mice


def _gaps(game: Snake, aims: list[Cell]) -> dict[str, int]:
    """After each safe move, how far the nearest of `aims` is as the crow flies, along the axes."""
    ends = {move: game.ahead(game.segments[0], move) for move in game.safe_moves()}
    return {m: min(abs(x - u) + abs(y - v) for u, v in aims) for m, (x, y) in ends.items()}


def _by_eye(order: str, goal: InSteps, game: Snake) -> str | None:
    """Towards the nearest aim. Of equal moves it takes the first in `order`; S is straight on."""
    gaps, order = _gaps(game, _aims(goal, game)), order.replace("S", game.heading)
    return min(gaps, key=lambda move: (gaps[move], order.index(move)), default=None)


def _by_paths(order: str, goal: InSteps, game: Snake) -> str | None:
    """By a shortest way to the nearest aim, were the body to stand still. `order` breaks ties."""
    still, order = game.fork(), order.replace("S", game.heading)
    still.obstacles = game.obstacles | dict.fromkeys(game.segments, "body")
    far, head = distances(still, *_aims(goal, game)), game.segments[0]
    return min(
        game.safe_moves(),
        key=lambda move: (far.get(game.ahead(head, move), FAR), order.index(move)),
        default=None,
    )


def _to_nearest_mouse(goal: InSteps, game: Snake) -> str | None:
    """By the shortest way to the nearest mouse, knowing that the tail moves."""
    path = to_nearest_mouse(position := SnakePosition(game))
    return position.moves(path)[0] if path else _by_eye("SUDLR", goal, game)


THOUGHTLESS: tuple[Callable[[Any, Snake], str | None], ...] = (
    *(partial(_by_eye, order) for order in ("SUDLR", "UDLR", "RLDU")),
    *(partial(_by_paths, order) for order in ("SUDLR", "UDLR", "RLDU", "DULR", "LRUD")),
    _to_nearest_mouse,
)


@lru_cache(maxsize=256)
def lures(puzzle: Stage) -> list[TriedStep]:
    """The natural steps along the solution after which no way earns three stars."""
    game, goal, found = puzzle.deal(), puzzle.goal, []
    assert isinstance(goal, InSteps)
    for right in puzzle.solution:
        natural = {choose(goal, game) for choose in THOUGHTLESS}
        for step in (TriedStep(game, move) for move in game.safe_moves() if move != right):
            if step.move in natural and not goal.is_met(step.after):
                search = goal.search(SEARCH_STEPS)
                ways = finish(search.ways(step.after, goal.par - step.after.tick))
                found += [] if ways or search.has_given_up else [step]
        game = TriedStep(game, right).after
    return found
