"""Snake's stages: their boards, which goal each has, and the hints."""

from typing import Any

from cart.ai import think
from cart.ai.advice import Advice, Thinker
from cart.play.goal import MOST_STARS, Goal
from cart.rules import Snake
from cart.rules.document import BadRecord, Fields
from cart.rules.game import DIRECTIONS
from cart.rules.snake import BURROWS, MOLEHILLS, TWISTS
from cart.stages.snake_goals import LONGEST_PLAN, Catch, Feast, Fill, InSteps, ReachTail, Survive

ARROWS = {"^": "U", "v": "D", "<": "L", ">": "R"}
HEAD = "@"
SHORTEST_CHASER = 4  # A snake this short reaches its tail just by turning, which is no task.
THINGS = {
    "m": "mice",
    "h": "hedgehogs",
    "!": "warnings",
    "o": MOLEHILLS,
    "1": BURROWS,
    "2": BURROWS,
}


def start(board: str) -> dict[str, Any]:
    """Read a stage's drawn `board` into keywords for `Snake`. Raises `BadRecord`.

    It is a square of dots, with `@` for the head, arrows that lead to it, and the marks of
    `THINGS`. The two holes of a burrow are both `1`, or both `2`. Holes or molehills turn on their
    rule.
    """
    rows = [line.replace(" ", "") for line in board.strip().splitlines()]
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    if {*map(len, rows)} != {len(rows)} or {*marks.values()} - {".", HEAD, *ARROWS, *THINGS}:
        raise BadRecord(f"a board is a square of dots, arrows, @, {', '.join(THINGS)}")
    behind = {}
    for (x, y), mark in marks.items():
        if mark in ARROWS:
            dx, dy = DIRECTIONS[ARROWS[mark]]
            behind[x + dx, y + dy] = (x, y)
    body = [cell for cell, mark in marks.items() if mark == HEAD]
    while body and body[-1] in behind:
        body.append(behind[body[-1]])
    heads = [*marks.values()].count(HEAD)
    if heads != 1 or len(body) != 1 + sum(mark in ARROWS for mark in marks.values()):
        raise BadRecord("the arrows do not all lead to one head")
    things = {"body": body}
    for mark, kind in THINGS.items():
        if cells := [cell for cell, there in marks.items() if there == mark]:
            things[kind] = things.get(kind, []) + cells
    twist = next((twist for twist in TWISTS if twist in things), None)
    return {"size": len(rows), "start": things} | ({"twist": twist} if twist else {})


def conditions(game: Snake) -> dict[str, Any]:
    """The play settings for a stage's record: Snake's stages run at the slow speed."""
    return {"speed": "slow"}


def goal(fields: Fields, limits: tuple[int, ...], game: Snake) -> Goal[Snake]:
    """Read the goal of a Snake stage from `fields`. Raises `BadRecord`.

    `limits` are the most steps for three stars, two and one. `game` is the starting position.
    """
    if mice := fields.each("mice", int):
        if len(mice) != MOST_STARS or not 0 < mice[0] < mice[1] < mice[2]:
            raise BadRecord(f"mice must be {MOST_STARS} rising numbers")
        return Feast(mice, game)
    if "catch" in fields and fields.count("catch") and limits:
        return Catch(fields.count("catch"), limits, game)
    if "survive" in fields and fields.count("survive") and not limits:
        return Survive(fields.count("survive"), game)
    if fields.get("fill", bool, False) and limits and not game.outcome:
        return Fill(limits, game)
    if fields.get("tail", bool, False) and limits and len(game.segments) > SHORTEST_CHASER:
        return ReachTail(limits, game)
    raise BadRecord(
        "the goal is to catch 1 or more, fill the field or reach a long snake's tail, with stars, "
        "or survive 1 or more, without"
    )


def guide(game: Snake, goal: Goal[Snake]) -> Thinker:
    """Search for a hint in a Snake stage, once `game` has left the stage's own solution.

    It advises the quickest way to meet `goal`, if a search finds one, and else the coach's step.
    """
    if isinstance(goal, InSteps) and goal.is_planned:
        return _plan(game.fork(), goal, think(game))
    return think(game)


def _plan(game: Snake, goal: InSteps, otherwise: Thinker) -> Thinker:
    """Yield pauses and then a route that meets `goal`; if none is found, yield from `otherwise`."""
    search = goal.search()
    if goal.limits:
        ways = yield from search.shortest(game, min(goal.limits[-1] - game.tick, LONGEST_PLAN))
    else:
        ways = yield from search.ways(game, goal.lasting - game.tick)
    yield from [Advice(ways[0][0], ways[0], 1, proven=False)] if ways else otherwise
