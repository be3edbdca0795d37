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
# After STEERING_LAPS with no mouse, the snake stops seeking a circuit, and follows its tail.
# After PATIENT_LAPS it takes risks for a mouse.
STEERING_LAPS, PATIENT_LAPS = 2, 4
MOST_REMEMBERED = 64


class Memory(NamedTuple):
    """What the Snake coach remembers from one step to the next."""

    hungry_steps: int = 0  # Since the last mouse.
    untangles: bool = False  # Whether it has stopped steering towards a circuit.
    way: tuple[int, ...] = ()  # The rest of its way to the tail, if it is following one.


# Keyed by the field and body that each recent hint leads to, so that it serves a game's copy too.
_memories: dict[tuple[object, ...], Memory] = {}


def lap(area: int) -> int:
    """How many steps count as one lap of a field of `area` cells, in timing a wait for a mouse.

    It is a step for each cell, and at least enough to outlast a hedgehog.
    """
    return max(area, HEDGEHOG_TICKS)


def think(game: Snake, level: str, variety: int) -> Thinker:
    """Search for the snake's next step, yielding None to pause and then one `Advice`.

    `level` is ignored. `variety` seeds the random part of the search.
    """
    return _think(SnakePosition(game), game.tick + variety)


def _think(position: SnakePosition, seed: int) -> Thinker:
    """Yield pauses and then advice for `position`, using what the last step's search remembered.

    The new memory is kept under the position that the advice leads to. `seed` seeds the search.
    """
    memory = _memories.get((position.field, *position.body), Memory())
    advice, memory = yield from advise(position, seed, memory)
    step = [cell for cell, move in position.exits[position.body[0]].items() if move == advice.move]
    key = (position.field, *position.after(step))
    _memories.pop(key, None)  # So that it goes in as the newest.
    _memories[key] = memory
    if len(_memories) > MOST_REMEMBERED:
        del _memories[next(iter(_memories))]
    yield advice


def advise(
    position: SnakePosition, seed: int, memory: Memory, steps: int = routes.SEARCH_STEPS
) -> Work[tuple[Advice, Memory]]:
    """Choose the snake's route from `position`. Returns the advice, and the next step's memory.

    The advice's line ends at the first mouse. Its value is 1 if the snake can survive the route,
    else 0. `memory` is from the last step, `seed` seeds the random search, and `steps` limits the
    search for a way out of a tight place.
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
        path = yield from loop.way_to_tail(position, memory.way, seed)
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
    """A riskier route to a mouse, for a snake that has gone `hungry_laps` laps without one.

    Returns (route, whether the snake can survive it). The route is None while the snake can still
    wait, or if none is found. For one lap it must be survivable. After that any mouse will do, so
    that every game ends.
    """
    free_cells = position.area - len(position.body)
    patience = min(PATIENT_LAPS, free_cells - 1)  # With few cells free, waiting changes little.
    if hungry_laps >= patience and (path := (yield from routes.to_mouse_by_any_winding(position))):
        return path, True
    if hungry_laps > patience and (path := routes.to_nearest_mouse(position)):
        return path, False
    return None, True
