"""Routes from any position. A route is safe if the head can then reach its own trail.

A snake that has reached a cell which its body has just left can follow itself for ever.
"""

from collections.abc import Iterator

from cart.ai.advice import Work
from cart.ai.snake.position import SnakePosition

SLACK = 2  # Steps to spare, in case mice appear on the way and hold the tail back.
SEARCH_STEPS, STEPS_AFTER_MOUSE, STEPS_PER_PAUSE = 30_000, 300, 200

Path = list[int]


def _flood(
    position: SnakePosition, path: Path, slack: int
) -> Iterator[tuple[int, bool, dict[int, int]]]:
    """Search outwards from the head once it has followed `path`, for mice and the snake's trail.

    The trail is the cells that the body will have left, with `slack` steps to spare, when the head
    arrives. Yields (cell, whether it is trail rather than a mouse, each cell's predecessor), the
    nearest first.
    """
    body, exits, hazards = position.after(path), position.exits, position.hazards
    vacated, mice = position.vacated(body), position.mice.difference(path)
    parents, frontier, step = {body[0]: -1}, [(body[0], 0)], 0
    behind = -1 if len(body) < 2 else body[1]
    # Breadth-first search in time: a cell of the body opens when the tail has left it.
    while frontier:
        step += 1
        reached, frontier = frontier, []
        for cell, eaten in reached:
            for other in exits[cell] if path or step > 1 else position.ahead:
                wait = vacated[other]
                if other in parents or (wait and step - eaten < wait + slack * (wait > 1)):
                    continue
                if (other in hazards and hazards[other] > step + len(path)) or (
                    step == 1 and other == behind
                ):
                    continue
                parents[other] = cell
                frontier.append((other, eaten + (other in mice)))
                if wait or other in mice:
                    yield other, bool(wait), parents


def _trace(parents: dict[int, int], cell: int) -> Path:
    """The route to `cell`, without its start, read from a search's `parents` (-1 at the start)."""
    path = []
    while parents[cell] >= 0:
        path.append(cell)
        cell = parents[cell]
    return path[::-1]


def escape(position: SnakePosition, path: Path, slack: int = SLACK) -> Path | None:
    """A route from the end of `path` to a cell that the snake's body has left; None if none.

    From there the snake can follow itself for ever, so such a route shows that `path` is safe.
    `slack` is how many steps it must have to spare.
    """
    length = len(position.body) + len(position.mice.intersection(path))
    if length == position.area:
        return []
    for cell, is_trail, parents in _flood(position, path, slack):
        # A snake of under five cells cannot bite itself.
        if is_trail or (length < 5 and not position.hazards):
            return _trace(parents, cell)
    return None


def open_cells(position: SnakePosition) -> Path:
    """The cells that the snake's next move can enter without crashing."""
    vacated = position.vacated(position.body)
    return [c for c in position.ahead if vacated[c] <= 1 and position.hedgehogs.get(c, 0) <= 1]


def _to_mice(position: SnakePosition, slack: int) -> Iterator[Path]:
    """Yield a shortest route to each mouse that the snake can reach, the nearest first.

    A route crosses a cell of the body only `slack` steps or more after the tail has left it.
    """
    for cell, is_trail, parents in _flood(position, [], slack):
        if not is_trail:
            yield _trace(parents, cell)


def to_mouse(position: SnakePosition) -> Work[Path | None]:
    """The route to the nearest mouse after which the snake can still escape; None if none."""
    for path in _to_mice(position, SLACK):
        if escape(position, path) is not None:
            return path
        yield None
    return None


def to_mouse_by_any_winding(position: SnakePosition) -> Work[Path | None]:
    """A route to a mouse after which the snake can survive, if only just; None if none is found.

    Unlike `to_mouse`, it keeps no steps to spare, and tries winding paths after the mouse.
    """
    for path in _to_mice(position, 0):
        later = position.later(path)
        if len(later.body) == position.area or (yield from wriggle(later, STEPS_AFTER_MOUSE))[1]:
            return path
    return None


def to_nearest_mouse(position: SnakePosition) -> Path | None:
    """The shortest route to any mouse, even if the snake is trapped after it; None if none."""
    return next(_to_mice(position, 0), None)


def bide_time(position: SnakePosition) -> Work[Path | None]:
    """A safe route that uses up time, for when no mouse is safe to take; None if there is none.

    It begins with the step after which the snake takes longest to reach its own trail, as that
    leaves the most room.
    """
    for slack in (SLACK, 0):
        ways = []
        for cell in open_cells(position):
            if (rest := escape(position, [cell], slack)) is not None:
                ways.append([cell, *rest])
            yield None
        if ways:
            return max(ways, key=len)
    return None


def wriggle(position: SnakePosition, steps: int) -> Work[tuple[Path, bool]]:
    """Search the winding paths of a snake in a tight place, trying at most `steps` steps.

    Returns (a path that gets out, True), or else (the longest path found, False).
    """
    exits, mice, hedgehogs = position.exits, position.mice, position.hedgehogs
    vacated, length = position.vacated(position.body), len(position.body)
    path: Path = []
    longest: Path = []
    eaten, stack = [0], [open_cells(position)]
    before: list[int] = []  # What `vacated` held for each cell of `path`.
    enough = max([length + 2, *hedgehogs.values()])
    # Depth-first search. `stack` holds the cells still to try after each cell of `path`.
    for count in range(steps):
        while stack and not stack[-1]:
            stack.pop()
            if path:
                vacated[path.pop()] = before.pop()
                eaten.pop()
        if not stack:
            break
        cell = stack[-1].pop()
        meals = eaten[-1] + (cell in mice and cell not in path)
        path.append(cell)
        before.append(vacated[cell])
        eaten.append(meals)
        if len(path) > len(longest):
            longest = path[:]
        if (before[-1] and length > 3) or len(path) >= enough or length + meals == position.area:
            return path, True
        step, neck = len(path) + 1, path[-2] if len(path) > 1 else position.body[0]
        vacated[cell] = len(path) + length
        free = [
            c
            for c in exits[cell]
            if vacated[c] <= step - meals and hedgehogs.get(c, 0) <= step and c != neck
        ]
        # Warnsdorff's rule: the cell with the fewest ways on is tried first.
        stack.append(sorted(free, key=lambda c: -sum(vacated[n] <= step for n in exits[c])))
        if count % STEPS_PER_PAUSE == 0:
            yield None
    return longest, False
