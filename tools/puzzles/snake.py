"""Snake's puzzles: two mice to catch, past a pocket. Nothing appears meanwhile."""

from collections.abc import Container, Iterator
from itertools import groupby, permutations
from random import Random

from cart.ai.snake.habits import POCKET, Turning
from cart.ai.snake.way_out import WayOutSearch
from cart.rules import Snake
from cart.rules.work import finish
from tools.pupils.puzzles import decisions
from tools.pupils.snake import SnakePupil
from tools.puzzles import Found, Kind

WANTED = {("catch", n): count for n, count in enumerate((25, 30, 30, 35, 30, 20), 2)}
MOST_GAMES = 150
OPTIONS = {"hedgehogs": False, "one_mouse": True}
SHORTEST, LONGEST, APART = 14, 48, 3  # Of the snake; and in mice, between two puzzles.
SPARE_STEPS, FEWEST_STEPS, MOST_STEPS, BEAM = (4, 16, 60), 7, 50, 30
TURN_COST = 0.3  # In steps. A way with few turns needs no quick fingers.


def mine(seed: int, wanted: Container[Kind]) -> Iterator[Found]:
    game = Snake(seed=seed, size=10 + 2 * (seed % 2), hedgehogs=False, one_mouse=True)
    pupil, chance, last = SnakePupil(4, seed), Random(seed), SHORTEST - APART
    while not game.outcome and len(game.segments) <= LONGEST:
        has_eaten = game.push(pupil.move(game)).ate
        if has_eaten and len(game.segments) >= last + APART:
            cells = [(x, y) for x in range(game.size) for y in range(game.size)]
            mice = [*game.mice, chance.choice(sorted({*cells} - {*game.body, *game.mice}))]
            start = {"body": game.body, "mice": mice}
            found = _puzzle(Snake(size=game.size, start=start, hedgehogs=False, one_mouse=True))
            if found and found.kind in wanted:
                last = len(game.segments)
                yield found


def _puzzle(game: Snake) -> Found | None:
    solution, habits = _quick_way(game), set()
    options = OPTIONS | {"size": game.size, "start": {"body": game.body, "mice": game.mice}}
    for move in solution:
        right = Turning(game, move)
        others = (Turning(game, other) for other in game.legal_moves() if other != move)
        habits |= {POCKET.key for other in others if _is_trap(other, right)}
        game = right.after
    if len(solution) < FEWEST_STEPS or not habits or not right.room.has_way_to_tail:
        return None
    stars = [len(solution) + spare for spare in SPARE_STEPS]
    fields = {
        "options": options,
        "goal": {"catch": 2},
        "stars": stars,
        "solution": " ".join(solution),
    }
    return Found(("catch", decisions(game.name, solution)), habits, fields)


def _is_trap(step: Turning, right: Turning) -> bool:
    return (
        bool(POCKET.test(step, right))
        and finish(WayOutSearch().fate(step.game, step.move)).is_trapped
    )


def _quick_way(first: Snake) -> list[str]:
    """By a beam search; nothing if it finds none."""

    def cost(way: tuple[list[str], Snake]) -> float:
        moves, game = way
        tours = ([game.segments[0], *mice] for mice in permutations(game.mice))
        steps = min(sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in zip(t, t[1:])) for t in tours)
        return steps + TURN_COST * len(list(groupby([first.heading, *moves])))

    ways: list[tuple[list[str], Snake]] = [([], first)]
    for _ in range(MOST_STEPS):
        longer = [
            ([*moves, m], Turning(game, m).after)
            for moves, game in ways
            for m in game.legal_moves()
        ]
        if done := [way for way in longer if len(way[1].segments) == len(first.segments) + 2]:
            return min(done, key=lambda way: len(list(groupby(way[0]))))[0]
        alive = sorted((way for way in longer if not way[1].crash), key=cost, reverse=True)
        best = {(game.segments[0], game.heading, len(game.mice)): (m, game) for m, game in alive}
        ways = sorted(best.values(), key=cost)[:BEAM]
    return []
