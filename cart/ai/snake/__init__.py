"""The Snake coach. docs/coaches.md explains it."""

from typing import NamedTuple

from cart.ai.advice import Advice, Thinker, Work
from cart.ai.snake import circuit, loop, routes
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.reasons import explain as explain
from cart.rules import Snake
from cart.rules.snake import HEDGEHOG_TICKS

ORDERLY_SHARE = 0.2  # A snake shorter than this share of the field goes straight for the mice.
CROWDED_SHARE = 0.4  # A longer one puts order before mice.
# After so many laps with no mouse, it begins to untangle; and gives up.
STEERING_LAPS, PATIENT_LAPS = 2, 4
MOST_REMEMBERED = 64


class Memory(NamedTuple):
    """What the coach carries from one step to the next."""

    hungry_steps: int = 0  # Since the last mouse.
    untangles: bool = False  # Whether it has stopped steering towards a circuit.
    way: tuple[int, ...] = ()  # The rest of its way to the tail, if it is following one.


# By the field and the body that each of the latest hints leads to, so that a copy of a game has it.
_memories: dict[tuple[object, ...], Memory] = {}


def lap(area: int) -> int:
    """A step for each cell of the field, and at least enough to outlast a hedgehog."""
    return max(area, HEDGEHOG_TICKS)


def think(game: Snake, level: str, variety: int) -> Thinker:
    return _think(SnakePosition(game), game.tick + variety)


def _think(position: SnakePosition, turn: int) -> Thinker:
    memory = _memories.get((position.field, *position.body), Memory())
    advice, memory = yield from advise(position, turn, memory)
    step = [cell for cell, move in position.exits[position.body[0]].items() if move == advice.move]
    key = (position.field, *position.after(step))
    _memories.pop(key, None)  # So that it goes in as the newest.
    _memories[key] = memory
    if len(_memories) > MOST_REMEMBERED:
        del _memories[next(iter(_memories))]
    yield advice


def advise(
    position: SnakePosition, turn: int, memory: Memory, steps: int = routes.SEARCH_STEPS
) -> Work[tuple[Advice, Memory]]:
    """The route as far as its first mouse, and the memory to go on with after its first step.

    The advice's value is 1 if the route has a way out, else 0.
    """
    yield None
    length, area = len(position.body), position.area
    hungry_laps = memory.hungry_steps // lap(area)
    untangles = memory.untangles or hungry_laps >= STEERING_LAPS
    crowded = length >= CROWDED_SHARE * area
    path, safe = yield from _last_resort(position, hungry_laps)
    if not path and length >= ORDERLY_SHARE * area:
        path = circuit.follow(position, insist=crowded and not untangles)
        yield None
    way: tuple[int, ...] = ()
    if not path and (crowded or untangles):
        path = yield from loop.way_to_tail(position, memory.way, turn)
        way = tuple(path[1:]) if path else ()
    if not path and not crowded:
        path = yield from routes.to_mouse(position)
    path = path or (yield from routes.bide_time(position))
    if not path:
        path, safe = yield from routes.wriggle(position, steps)
    meal = next((step for step, cell in enumerate(path, 1) if cell in position.mice), len(path))
    line = position.moves(path[:meal] or position.ahead[:1])
    hungry_steps = 0 if position.mice.intersection(path[:1]) else memory.hungry_steps + 1
    return Advice(line[0], line, float(safe), False), Memory(hungry_steps, untangles, way)


def _last_resort(
    position: SnakePosition, hungry_laps: int
) -> Work[tuple[routes.Path | None, bool]]:
    """Once patience has run out, a route to a mouse, and whether it has a way out.

    For one lap it must have one. After that any mouse will do, so that every game ends.
    """
    free_cells = position.area - len(position.body)
    patience = min(PATIENT_LAPS, free_cells - 1)  # With few cells free, waiting changes little.
    if hungry_laps >= patience and (path := (yield from routes.to_mouse_by_any_winding(position))):
        return path, True
    if hungry_laps > patience and (path := routes.to_nearest_mouse(position)):
        return path, False
    return None, True
