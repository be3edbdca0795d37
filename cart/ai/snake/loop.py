"""Untangling. The body and a way from head to tail make a loop, which is grown to fill the field.

A snake can follow such a loop for ever, wherever mice appear. A free cell that the loop misses is a
hole. Only the way can be changed, but as the snake goes round, each part of the loop has its turn.
"""

from collections.abc import Sequence

from cart.ai.advice import Work
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.routes import Path
from cart.rules.dice import MAX_SEED, Dice

SHORTEST_LOOP = 4
STRETCHES = 3  # How many parts of the way are laid anew on each step.
CELLS_BEFORE, CELLS_AFTER = 15, 60  # The most that such a part reaches to either side of a hole.
TRIES, DROP_ONE_IN = 200, 7
CELL_VALUE = 10_000  # More than any distance, so that the longer way always wins.


def way_to_tail(position: SnakePosition, planned: Sequence[int], seed: int) -> Work[Path | None]:
    """A route from the head to the tail through as many free cells as can be found, or None.

    It improves on `planned`, which is what remains of the last step's route. `seed` seeds the
    random search.
    """
    if len(position.body) < SHORTEST_LOOP:
        return None
    head, tail, way = position.body[0], position.body[-1], list(planned)
    if way and way[-1] != tail:
        way.append(tail)
    distances = _distances_to_tail(position)
    yield None
    if not way or not all(cell in distances for cell in way):  # A hedgehog may be due on it.
        way = _shortest(position, distances)
    if not way:
        return None
    way, dice = _widened(position, [head, *way], distances.keys() - way), Dice(seed % MAX_SEED)
    for stretch in range(STRETCHES):
        yield None
        holes = distances.keys() - way
        beside = [i for i, cell in enumerate(way) if not holes.isdisjoint(position.exits[cell])]
        if not beside:
            break
        # The hole nearest the head comes first, since it is about to be left behind.
        place = beside[dice.below(len(beside))] if stretch else beside[0]
        start = max(place - dice.below(CELLS_BEFORE), 0)
        stop = place + 2 + dice.below(CELLS_AFTER)
        way[start:stop] = _laid_anew(position, way[start:stop], holes, distances, dice)
    return way[1:]


def _distances_to_tail(position: SnakePosition) -> dict[int, int]:
    """The number of steps to the snake's tail from each free cell that has a way there."""
    blocked, queue = {*position.body, *position.hazards}, [position.body[-1]]
    distances = {queue[0]: 0}
    for cell in queue:
        for other in position.exits[cell]:
            if other not in distances and other not in blocked:
                distances[other] = distances[cell] + 1
                queue.append(other)
    return distances


def _shortest(position: SnakePosition, distances: dict[int, int]) -> Path:
    """A shortest route from the head to the tail, given each cell's `distances` to the tail.

    It is empty if the head is cut off from the tail.
    """
    way, options = [], position.ahead
    while options := [cell for cell in options if cell in distances]:
        way.append(min(options, key=distances.__getitem__))
        options = list(position.exits[way[-1]]) if distances[way[-1]] else []
    return way


def _widened(position: SnakePosition, way: Path, holes: set[int]) -> Path:
    """Lengthen the route `way` by a detour wherever two free cells lie alongside one of its steps.

    `holes` are the free cells that the route misses. Those that it takes in are removed.
    """
    exits, done, rest = position.exits, way[:1], way[:0:-1]
    while rest:
        for first in exits[done[-1]]:
            if first in holes and (seconds := exits[first].keys() & exits[rest[-1]].keys() & holes):
                rest += (min(seconds), first)
                holes.difference_update(rest[-2:])
                break
        else:
            done.append(rest.pop())
    return done


def _laid_anew(
    position: SnakePosition, stretch: Path, holes: set[int], distances: dict[int, int], dice: Dice
) -> Path:
    """The longest route between the ends of `stretch` that a short random search finds.

    It may use `holes`, the free cells that the snake's route misses, and it leaves that set
    changed. Of two routes that are as long, the better leaves its holes nearer the tail, by
    `distances`. So a hole is carried along until it meets another, and the two can be taken in
    together.
    """
    exits, goal = position.exits, stretch[-1]
    best, path = stretch, stretch[:-1]
    gain = best_gain = 0
    # A random walk of the path's end: it steps back, steps into a hole, or jumps by a rotation.
    for _ in range(TRIES if path else 0):
        beside = list(exits[path[-1]])
        chance, side = divmod(dice.below(DROP_ONE_IN * len(beside)), len(beside))
        if chance == 0 and len(path) >= len(best) - 1 > 1:
            holes.add(cell := path.pop())
            gain -= CELL_VALUE + distances[cell]
        elif (cell := beside[side]) in holes:
            holes.remove(cell)
            path.append(cell)
            gain += CELL_VALUE + distances[cell]
        elif cell in path:
            # Pósa rotation: join the end to that cell, and cut after it. The same cells, a new end.
            cut = path.index(cell)
            path[cut + 1 :] = path[:cut:-1]
        if gain >= best_gain and goal in exits[path[-1]]:
            best, best_gain = [*path, goal], gain
    return best
