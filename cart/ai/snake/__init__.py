"""The Snake coach. docs/coaches.md explains it."""

from cart.ai.advice import Advice, Thinker
from cart.ai.snake import circuit, routes
from cart.ai.snake.position import Position
from cart.rules import Snake

ORDERLY_SHARE = 0.2  # A snake shorter than this share of the field goes straight for the mice.


def think(game: Snake, level: str, variety: int) -> Thinker:
    return _think(Position(game), game.tick + variety)


def _think(position: Position, turn: int) -> Thinker:
    yield None
    path = None
    if len(position.body) >= ORDERLY_SHARE * len(position.exits):
        path = circuit.follow(position)
    path = path or (yield from routes.to_mouse(position))
    path = path or (yield from routes.bide_time(position, turn))
    safe = bool(path)
    if not path:
        path, safe = yield from routes.wriggle(position)
    meal = next((step for step, cell in enumerate(path, 1) if cell in position.mice), len(path))
    line = position.moves(path[:meal] or position.ahead[:1])
    yield Advice(line[0], line, float(safe), False)
