"""Snake's stages: catch so many mice, or stay alive for so many steps."""

from typing import Any

from cart.ai import think
from cart.ai.advice import Thinker
from cart.play.goal import MOST_STARS, Goal
from cart.rules import Snake
from cart.rules.document import BadRecord, Fields
from cart.rules.game import DIRECTIONS
from cart.rules.phrase import Phrase
from cart.rules.snake import BURROWS, MOLEHILLS, TWISTS

ARROWS = {"^": "U", "v": "D", "<": "L", ">": "R"}
HEAD = "@"
THINGS = {"m": "mice", "h": "hedgehogs", "o": MOLEHILLS, "1": BURROWS, "2": BURROWS}


class _InSteps(Goal[Snake]):
    used_up = Phrase("No steps left")

    def count(self, spent: int, limit: int) -> Phrase:
        return Phrase("Steps {spent} of {limit}", spent=spent, limit=limit)


class Catch(_InSteps):
    def __init__(self, mice: int, limits: tuple[int, ...], game: Snake) -> None:
        super().__init__(Phrase("Catch a mouse", "Catch {count} mice", count=mice), limits)
        self.first_length, self.length = len(game.segments), len(game.segments) + mice

    def progress(self, game: Snake) -> Phrase:
        if not (caught := len(game.segments) - self.first_length):
            return self.words
        return Phrase(
            "Catch a mouse: {caught} so far",
            "Catch {count} mice: {caught} so far",
            count=self.length - self.first_length,
            caught=caught,
        )

    def is_met(self, game: Snake) -> bool:
        return len(game.segments) >= self.length


class Feast(Goal[Snake]):
    """The more mice before a crash, the more stars. `mice` has the least for each."""

    def __init__(self, mice: list[int], game: Snake) -> None:
        super().__init__(
            Phrase("Catch a mouse", "Catch {count} mice", count=mice[-1]), (), mice[-1]
        )
        self.mice, self._first_length = mice, len(game.segments)

    def spent(self, game: Snake) -> int:
        return len(game.segments) - self._first_length

    def count(self, spent: int, limit: int) -> Phrase:
        return Phrase("Mice {spent} of {limit}", spent=spent, limit=limit)

    def shortfall(self, game: Snake) -> Phrase:
        caught = self.spent(game)
        more = next(count for count in self.mice if count > caught)
        return Phrase("{caught} mice. Catch {more} for another star", caught=caught, more=more)

    def is_met(self, game: Snake) -> bool:
        return self.spent(game) >= self.lasting

    def stars_so_far(self, game: Snake) -> int:
        return sum(self.spent(game) >= count for count in self.mice)

    def stars(self, game: Snake) -> int | None:
        return self.stars_so_far(game) if game.outcome or self.is_met(game) else None


class Survive(_InSteps):
    def __init__(self, steps: int) -> None:
        words = Phrase("Stay alive for {count} step", "Stay alive for {count} steps", count=steps)
        super().__init__(words, (), steps)

    def is_met(self, game: Snake) -> bool:
        return not game.crash and (game.tick >= self.lasting or game.outcome == "won")


def start(board: str) -> dict[str, Any]:
    """A square of dots, with `@` for the head, arrows that lead to it, and the marks of `THINGS`.

    The two holes of a burrow are both `1`, or both `2`. Holes or molehills bring their twist.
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
    return {"speed": "slow"}


def goal(fields: Fields, limits: tuple[int, ...], game: Snake) -> Goal[Snake]:
    if mice := fields.each("mice", int):
        if len(mice) != MOST_STARS or not 0 < mice[0] < mice[1] < mice[2]:
            raise BadRecord(f"mice must be {MOST_STARS} rising numbers")
        return Feast(mice, game)
    if "catch" in fields and fields.count("catch") and limits:
        return Catch(fields.count("catch"), limits, game)
    if "survive" in fields and fields.count("survive") and not limits:
        return Survive(fields.count("survive"))
    raise BadRecord("the goal is to catch 1 or more, with stars, or survive 1 or more, without")


def guide(game: Snake, goal: Goal[Snake]) -> Thinker:
    return think(game)
