"""Two beginners at Snake. Both go for mice, and look no further than the next cell."""

from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from random import Random

from cart.rules import Snake
from cart.rules.squares import Cell
from tools.beginners import Beginner

MOST_MOVES = 4000
KEEP_A_WAY = "Always keep a way open to your tail."
HEED_SIGNS = ("Treat a warning sign as a hedgehog.", "Look down each lane for signs and hedgehogs.")
CLOCKWISE = "URDLU"


def _gap(game: Snake, a: Cell, b: Cell) -> int:
    gaps = (abs(a[0] - b[0]), abs(a[1] - b[1]))
    return sum(gap if game.walls else min(gap, game.size - gap) for gap in gaps)


class Darter:
    """Darts at whichever mouse is nearest, by any staircase. Now and then it turns too late."""

    LATE_TURNS, NOTICING_STEPS = 0.01, 3

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, game: Snake, moves: list[str]) -> str:
        def nearest(move: str) -> float:
            cell = game.ahead(game.segments[0], move)
            return min((_gap(game, cell, m) for m in game.mice), default=0) + self._chance.random()

        return min(moves, key=nearest)


class Cruiser:
    """Fixes its eyes on one mouse, and goes straight until level with it, or a cell too far.

    It is slow to see a new hedgehog, and turns clockwise when neither side leads to its mouse.
    """

    LATE_TURNS, NOTICING_STEPS, OVERSHOOTS = 0.02, 12, 0.15

    def __init__(self, chance: Random) -> None:
        self._chance, self._mouse = chance, (-1, -1)

    def choose(self, game: Snake, moves: list[str]) -> str:
        head = game.segments[0]
        if self._mouse not in game.mice:
            self._mouse = min(game.mice, key=partial(_gap, game, head), default=head)
        now = _gap(game, head, self._mouse)
        nearer = [m for m in moves if _gap(game, game.ahead(head, m), self._mouse) < now]
        if game.heading in moves and self._chance.random() < self.OVERSHOOTS:
            return game.heading
        clockwise = CLOCKWISE[CLOCKWISE.index(game.heading) + 1]
        liked = [game.heading, clockwise] if nearer else [clockwise, game.heading]
        return next(move for move in (*liked, *moves) if move in (nearer or moves))


def _is_open(game: Snake, cell: Cell, blocked: set[Cell]) -> bool:
    return min(cell) >= 0 and max(cell) < game.size and cell not in blocked


def _leads_to_tail(game: Snake, move: str, blocked: set[Cell]) -> bool:
    tail, first = game.segments[-1], game.ahead(game.segments[0], move)
    seen, edge = {first}, [(0, first)]
    while edge and tail not in seen:
        _, cell = heappop(edge)
        for other in (game.ahead(cell, way) for way in "UDLR"):
            if other not in seen and _is_open(game, other, blocked):
                seen.add(other)
                heappush(edge, (_gap(game, other, tail), other))
    return tail in seen


def play(
    kind: type[Darter | Cruiser], seed: int, advice: str, deal: Callable[..., Snake] = Snake
) -> Snake:
    """A whole game, in which it follows `advice` if that is not empty."""
    if advice not in ("", KEEP_A_WAY, *HEED_SIGNS):
        raise KeyError(advice)
    game, chance = deal(seed=seed), Random(seed)
    player, watched = kind(chance), dict[Cell, int]()
    while not game.outcome and game.tick < MOST_MOVES:
        dangers = game.hedgehogs + (game.warnings if advice in HEED_SIGNS else [])
        watched = {cell: watched.get(cell, 0) + 1 for cell in dangers}
        noticed = (cell for cell, steps in watched.items() if steps > player.NOTICING_STEPS)
        blocked, head = {*game.body[:-1], *game.obstacles, *noticed}, game.segments[0]
        moves = [m for m in game.legal_moves() if _is_open(game, game.ahead(head, m), blocked)]
        if advice == KEEP_A_WAY:
            moves = [move for move in moves if _leads_to_tail(game, move, blocked)] or moves
        is_late = game.heading not in moves and chance.random() < player.LATE_TURNS
        game.push(player.choose(game, moves) if moves and not is_late else game.heading)
    return game


BEGINNERS = tuple(
    Beginner(name, partial(play, kind), "score", lambda game: game.score)
    for name, kind in (("darts at the nearest mouse", Darter), ("goes in long straights", Cruiser))
)
