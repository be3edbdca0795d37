"""Where Snake's burrows lie. This is part of the record format.

A burrow is two holes. A head that steps into one comes out on the far side of the other, so no
part of the snake ever lies on a hole, and every way through a burrow can be gone in reverse.
"""

from collections.abc import Collection, Container, Iterable

from cart.rules.dice import Dice
from cart.rules.game import DIRECTIONS
from cart.rules.squares import Cell

Burrow = tuple[Cell, Cell]

MOST_BURROWS = 2
LEAST_SIZE_FOR_TWO = 12
LEAST_STEPS_APART = 4  # So that two cells are never joined in two ways.
LONGEST_RUNWAY = 3  # Cells of grass on each side of a hole, for a snake that comes out to turn in.


def runway(hole: Cell, size: int, obstacles: Container[Cell]) -> int:
    """How many cells of grass `hole` has in a straight line, on the side that has the fewest."""
    for steps in range(1, LONGEST_RUNWAY + 1):
        for dx, dy in DIRECTIONS.values():
            x, y = hole[0] + dx * steps, hole[1] + dy * steps
            if not (0 <= x < size and 0 <= y < size) or (x, y) in obstacles:
                return steps - 1
    return LONGEST_RUNWAY


def is_apart(hole: Cell, others: Iterable[Cell], size: int) -> bool:
    """Whether `hole` is far enough from each of `others`, even on a field that wraps."""
    gaps = ((abs(hole[0] - x), abs(hole[1] - y)) for x, y in others)
    return all(sum(min(g, size - g) for g in gap) >= LEAST_STEPS_APART for gap in gaps)


def dig(
    size: int, obstacles: Container[Cell], used: Collection[Cell], head: Cell, dice: Dice
) -> list[Burrow]:
    """Choose where a new game's burrows lie, on grass that is not `used`.

    A crowded field may get fewer than usual, or none. The first hole lies to the right of `head` if
    it can, where a new snake soon finds it.
    """
    grass = [(x, y) for y in range(size) for x in range(size) if (x, y) not in obstacles]
    runways = {cell: runway(cell, size, obstacles) for cell in grass if cell not in used}
    burrows = list[Burrow]()
    for _ in range(MOST_BURROWS if size >= LEAST_SIZE_FOR_TWO else 1):
        holes = [hole for burrow in burrows for hole in burrow]
        free = [cell for cell in runways if is_apart(cell, holes, size)]
        for least in range(min(LONGEST_RUNWAY, size // 5), 0, -1):
            sites = [cell for cell in free if runways[cell] >= least]
            ahead = [(x, y) for x, y in sites if y == head[1] and x > head[0] + 1 and not burrows]
            if burrow := _pair(ahead[-1:], sites, size, dice) or _pair(sites, sites, size, dice):
                burrows.append(burrow)
                break
    return burrows


def _pair(firsts: list[Cell], sites: list[Cell], size: int, dice: Dice) -> Burrow | None:
    """Choose a burrow's two holes: one of `firsts`, and one of the `sites` farthest from it.

    The two differ in colour, as on a chessboard, so that every step still changes colour. None if
    no such pair exists.
    """
    turn = dice.below(len(firsts)) if firsts else 0
    for x, y in firsts[turn:] + firsts[:turn]:
        steps = {site: abs(site[0] - x) + abs(site[1] - y) for site in sites}
        twins = [site for site in sites if steps[site] % 2 and is_apart(site, [(x, y)], size)]
        if twins:
            most = max(steps[twin] for twin in twins)
            twins = [twin for twin in twins if 4 * steps[twin] >= 3 * most]
            return (x, y), twins[dice.below(len(twins))]
    return None
