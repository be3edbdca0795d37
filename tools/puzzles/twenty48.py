"""2048's puzzles: a tile to make or room to find, in swipes that are enough whatever appears."""

from collections.abc import Container, Iterator
from itertools import islice

from cart.ai.habits import tell_apart
from cart.ai.twenty48.habits import HABITS
from cart.ai.twenty48.swipe import Swipe, corners_held
from cart.rules import Twenty48
from cart.rules.work import finish
from cart.stages.certain import Certain
from cart.stages.twenty48 import Build
from tools.pupils.twenty48 import Twenty48Pupil
from tools.puzzles import Found, Kind

WANTED = {("make", n): count for n, count in enumerate((25, 35, 50, 65, 30, 1), 2)}
WANTED |= {("free", n): count for n, count in enumerate((20, 30, 35, 30), 2)}
MOST_GAMES = 250
LEAST_RANK, MOST_RANK, MOST_SWIPES, PAUSES = 6, 10, 7, 100
SPARE_SWIPES = (0, 2, 5)
CROWDED, APART = 2, 40  # In free cells; and in swipes between two puzzles on room.


def mine(seed: int, wanted: Container[Kind]) -> Iterator[Found]:
    game, pupil = Twenty48(seed=seed), Twenty48Pupil(2 + seed % 3, seed)
    past, last = list[Twenty48](), 0
    while not game.outcome and max(game.ranks) <= MOST_RANK:
        past.append(game.fork())
        game.push(pupil.move(game))
        if (rank := max(game.ranks)) > max(past[-1].ranks) >= LEAST_RANK:
            tries = (_puzzle(each, {"make": 1 << rank}, wanted) for each in past[-MOST_SWIPES:])
            yield from islice(filter(None, tries), 1)
        elif game.ranks.count(0) <= CROWDED and len(past) > last + APART and not game.outcome:
            last = len(past)
            yield from filter(None, [_puzzle(game, {"free": 4 + last % 4}, wanted)])


def _puzzle(position: Twenty48, goal: dict[str, int], wanted: Container[Kind]) -> Found | None:
    corners = corners_held(position.size, bytes(position.ranks))
    if len(corners) != 1 or max(position.ranks) < LEAST_RANK:
        return None
    game, (name,) = Twenty48(seed=position.seed, start=position.rows), goal
    aim = Build(goal.get("make", 0), goal.get("free", 0), corners[0], ())
    swipes = _fewest_swipes(game, aim)
    if (name, swipes) not in wanted:
        return None
    habits = set()
    while not aim.is_met(game):
        search, left = Certain(game, aim), swipes - len(game.moves)
        right = [move for move in game.legal_moves() if finish(search.is_certain(move, left))]
        for wrong in set(game.legal_moves()) - set(right):
            if told := tell_apart(HABITS, Swipe(game, wrong), Swipe(game, right[0])):
                habits.add(told[0].key)
        game.push(right[0])
    fields = {
        "options": {"start": position.rows},
        "seed": game.seed,
        "goal": goal | {"corner": True},
    }
    fields |= {
        "stars": [swipes + spare for spare in SPARE_SWIPES],
        "solution": " ".join(game.moves),
    }
    return Found((name, swipes), habits, fields) if habits else None


def _fewest_swipes(game: Twenty48, aim: Build) -> int:
    """0 if they are not found soon."""
    search = Certain(game, aim).shortest(MOST_SWIPES)
    try:
        for _ in range(PAUSES):
            next(search)
    except StopIteration as done:
        return done.value[1] if done.value else 0
    return 0
