"""Two simulated beginners at Gomoku, and the casual player whom they both meet.

The builder is absorbed in its own lines, and often overlooks the other side's. The blocker answers
every three and four, and otherwise plays by feel, with no thought of what two lines make together.
"""

from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import NamedTuple

from cart.rules import Gomoku
from cart.rules.gomoku import OTHER, STONES
from cart.rules.grid import EMPTY, WALL
from tools.beginners import Beginner

NOTHING, TWO, CLOSED_THREE, THREE, FOUR, OPEN_FOUR, FIVE = range(7)
FEEL = (0, 2, 2, 6, 5, 9, 9)  # How much each of those catches the eye.
REACH, MOST_STONES = 5, 120

Lines = list[int]  # What a stone would make in each of its four lines, the best first.


class Point(NamedTuple):
    """An empty point, with what each side would make on it."""

    move: str
    mine: Lines
    theirs: Lines


Rule = Callable[[list[Point]], list[Point]]  # The points that it says to play, if any.


@cache
def _made(line: str) -> int:
    """What the middle stone of `line` is part of. `x` is one's own stone and `.` an empty point."""
    run = len(line) - len(line[:REACH].rstrip("x")) - len(line[REACH:].lstrip("x"))
    if run >= 5:
        return FIVE if run == 5 else NOTHING
    if not any(set(line[n : n + 5]) <= set("x.") for n in range(1, REACH + 1)):
        return NOTHING
    following = [_made(f"{line[:n]}x{line[n + 1 :]}") for n in range(1, 10) if line[n] == "."]
    if FIVE in following:
        return OPEN_FOUR if following.count(FIVE) > 1 else FOUR
    steps = ((OPEN_FOUR, THREE), (FOUR, CLOSED_THREE), (THREE, TWO))
    return next((now for later, now in steps if later in following), NOTHING)


@cache
def _read(cells: bytes, stone: int) -> int:
    """What `stone` would make on the middle one of a line's `cells`."""
    line = "".join({EMPTY: ".", stone: "x"}.get(cell, "o") for cell in cells)
    return _made(f"{line[:REACH]}x{line[REACH + 1 :]}")


def _points(game: Gomoku) -> list[Point]:
    """Those within two of a stone, along a line."""
    grid, sides = game.grid, (STONES[game.to_move], STONES[OTHER[game.to_move]])
    wall = bytes([WALL]) * REACH * max(grid.steps)
    cells, stones = wall + grid.cells + wall, map(game.point, game.stones)
    near = {stone + n * step for stone in stones for step in grid.steps for n in (-2, -1, 1, 2)}
    found = []
    for point in grid.points:
        if point in near and grid.cells[point] == EMPTY:
            at = len(wall) + point
            lines = [cells[at - REACH * step : at + REACH * step + 1 : step] for step in grid.steps]
            made = (sorted([_read(line, side) for line in lines], reverse=True) for side in sides)
            found.append(Point(game.square(point), *made))
    return found


def _five(points: list[Point]) -> list[Point]:
    return [point for point in points if point.mine[0] == FIVE]


def _open_four(points: list[Point]) -> list[Point]:
    return [point for point in points if point.mine[0] == OPEN_FOUR]


def _fork(points: list[Point]) -> list[Point]:
    return [point for point in points if point.mine[1] >= THREE]


def _block_four(points: list[Point]) -> list[Point]:
    return [point for point in points if point.theirs[0] == FIVE]


def _block_three(points: list[Point]) -> list[Point]:
    return [point for point in points if point.theirs[0] == OPEN_FOUR]


def _block_fork(points: list[Point]) -> list[Point]:
    return [point for point in points if point.theirs[1] >= THREE]


# The order in which anybody who notices two things attends to them.
URGENCY = (_five, _block_four, _open_four, _block_three, _fork, _block_fork)
ADVICE: dict[str, tuple[Rule, ...]] = {
    "": (),
    "Block a four or an open three at once.": (_block_four, _block_three),
    "Look first for a five, open four or fork.": (_five, _open_four, _fork),
    "Block where two of their lines cross.": (_block_fork,),
}


class Style(NamedTuple):
    notices: tuple[float, ...]  # How often it thinks of each rule in `URGENCY`.
    attack: float  # The weight of its own best line in a move by feel.
    defence: float  # That of the other side's.


BUILDER = Style((0.98, 0.8, 0.9, 0.4, 0.2, 0), attack=1, defence=0.2)
BLOCKER = Style((1, 1, 0.95, 0.97, 0.1, 0), attack=0.8, defence=0.7)
RIVAL = Style((1, 1, 1, 0.92, 0.8, 0.3), attack=1, defence=0.6)


def _move(game: Gomoku, style: Style, learned: tuple[Rule, ...], chance: Random) -> str:
    if not (points := _points(game)):
        return "h8" if not game.stones else chance.choice(game.legal_moves())
    for rule, share in zip(URGENCY, style.notices):
        if (chance.random() < share or rule in learned) and (found := rule(points)):
            points = found
            break

    def appeal(point: Point) -> float:
        feel = style.attack * FEEL[point.mine[0]] + style.defence * FEEL[point.theirs[0]]
        return feel + 3 * chance.random()

    return max(points, key=appeal).move


def _play(style: Style, seed: int, advice: str) -> Gomoku:
    game, chance, learned = Gomoku(seed=seed), Random(seed), ADVICE[advice]
    while not game.outcome and len(game.moves) < MOST_STONES:
        is_beginners = game.to_move == "black"
        player = (style, learned) if is_beginners else (RIVAL, ())
        game.push(_move(game, *player, chance))
    return game


def _result(game: Gomoku) -> float:
    return {"black": 100, "white": 0}.get(game.outcome or "", 50)


BEGINNERS = (
    Beginner("the builder", partial(_play, BUILDER), "% won", _result, games=400),
    Beginner("the blocker", partial(_play, BLOCKER), "% won", _result, games=400),
)
