"""The Snake coach. docs/coaches.md explains it."""

from cart.ai.advice import Advice, Thinker, Work
from cart.ai.snake import circuit, routes
from cart.ai.snake.position import Position
from cart.ai.snake.reasons import explain as explain
from cart.rules import Snake

ORDERLY_SHARE = 0.2  # A snake shorter than this share of the field goes straight for the mice.
CROWDED_SHARE = 0.4  # A longer one puts order before mice.


def think(game: Snake, level: str, variety: int) -> Thinker:
    return _think(Position(game), game.tick + variety)


def _think(position: Position, turn: int) -> Thinker:
    yield (yield from advise(position, turn))


def advise(position: Position, turn: int, steps: int = routes.SEARCH_STEPS) -> Work[Advice]:
    """The route as far as its first mouse. Its value is 1 if it has a way out, else 0."""
    yield None
    path = None
    if len(position.body) >= ORDERLY_SHARE * position.area:
        # Laps spent on getting into order alternate with hunting, so that neither goes on for ever.
        crowded = len(position.body) >= CROWDED_SHARE * position.area
        path = circuit.follow(position, crowded and turn // position.area % 5 != 4)
        yield None
    path = path or (yield from routes.to_mouse(position, routes.SLACK))
    if len(position.body) + len(position.mice) == position.area:  # No mouse can appear now.
        path = path or (yield from routes.to_mouse(position, 0))
    path = path or (yield from routes.bide_time(position, turn))
    safe = bool(path)
    if not path:
        path, safe = yield from routes.wriggle(position, steps)
    meal = next((step for step, cell in enumerate(path, 1) if cell in position.mice), len(path))
    line = position.moves(path[:meal] or position.ahead[:1])
    return Advice(line[0], line, float(safe), False)
