"""Renju's fouls: the points that black may not play."""

from cart.rules.grid import BLACK, EMPTY, Grid


def foul(grid: Grid, point: int) -> str | None:
    """Why black may not play the empty `point`, or None. A five outranks every foul."""
    runs = [grid.run(point, step, BLACK) for step in grid.steps]
    if 5 in runs:
        return None
    if max(runs) > 5:
        return "overline"
    grid.cells[point] = BLACK
    try:
        fours = [_fours(grid, point, step) for step in grid.steps]
        if sum(fours) > 1:
            return "double-four"
        threes = [
            growth
            for step, four in zip(grid.steps, fours)
            if not four and (growth := _straight_four_points(grid, point, step))
        ]
        # A three is real only if black could legally make it a straight four, so this recurses.
        if len(threes) > 1 and sum(_any_playable(grid, growth) for growth in threes) > 1:
            return "double-three"
        return None
    finally:
        grid.cells[point] = EMPTY


def _five_points(grid: Grid, point: int, step: int) -> int:
    """How many ends of black's run through `point`, along `step`, would complete exactly five."""
    ends = grid.ends(point, step, BLACK)
    return sum(grid.cells[end] == EMPTY and grid.run(end, step, BLACK) == 5 for end in ends)


def _fours(grid: Grid, point: int, step: int) -> int:
    """How many fours black has through `point` along `step`.

    `X.XXX.X` holds two, and a straight four is one.
    """
    count = _five_points(grid, point, step)
    return 1 if count == 2 and grid.run(point, step, BLACK) == 4 else count


def _straight_four_points(grid: Grid, point: int, step: int) -> list[int]:
    """The points on which black would make the run through `point` a four with both ends open."""
    found = []
    for end in grid.ends(point, step, BLACK):
        if grid.cells[end] == EMPTY and grid.run(end, step, BLACK) == 4:
            grid.cells[end] = BLACK
            if _five_points(grid, end, step) == 2:
                found.append(end)
            grid.cells[end] = EMPTY
    return found


def _any_playable(grid: Grid, points: list[int]) -> bool:
    """Whether black could play on any of `points` with neither a foul nor a five."""
    return any(not grid.five(p, BLACK, exact=True) and not foul(grid, p) for p in points)
