"""Make a year of days' tasks: `python -m tools.puzzles.days GAME FILE`.

A date's task never changes, so the cartridge's own files are not to be made again. Gomoku's come
from `tools.stages.gomoku`.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

from cart.ai import best_move
from cart.ai.twenty48.swipe import corners_held
from cart.rules import Fifteen, Snake, Twenty48
from cart.rules.snake import FRESH_LENGTH
from cart.stages.daily import DAYS, WEEKS
from tools.pupils.snake import SnakePupil
from tools.pupils.twenty48 import Twenty48Pupil

Task = dict[str, Any]

# From Monday to Sunday. The tile to make, the sum of the tiles at the start, and the strength of
# the pupil who has played so far: a weaker one leaves more of a mess.
MIDDLE_GAMES = (
    (512, 270, 4),
    (512, 250, 2),
    (512, 230, 1),
    (1024, 760, 4),
    (1024, 720, 3),
    (1024, 680, 2),
    (2048, 1720, 4),
)
LEAST_ROOM = 3  # In free cells.
SWIPES_VALUE = 2.2  # What a new tile adds, on average.
SPARE_SWIPES, COACHS_SPARE, LASTING = (30, 200, 200), 50, 70
# The garden, its speed, whether it has hedgehogs, and the mice for one star, two and three.
GARDENS = (
    ("pond", "slow", False, (8, 24, 40)),
    ("rockery", "slow", False, (8, 24, 40)),
    ("corners", "slow", True, (8, 24, 40)),
    ("stream", "slow", True, (8, 26, 42)),
    ("courtyard", "normal", True, (8, 28, 45)),
    ("lakes", "normal", True, (8, 30, 48)),
    ("maze", "normal", True, (8, 30, 50)),
)
TIMES_PAR = (2.6, 2.5, 2.4, 2.3, 2.2, 2.1, 2.0)  # For three stars.
MORE_MOVES = (1, 1.4, 2.5)


def _seeds(weekday: int) -> Iterator[int]:
    return count(10**6 * (weekday + 1))


def _middle_game(weekday: int, seed: int) -> Task | None:
    tile, total, strength = MIDDLE_GAMES[weekday]
    game, pupil = Twenty48(seed=seed), Twenty48Pupil(strength, seed)
    while not game.outcome and sum(map(sum, game.rows)) < total:
        game.push(pupil.move(game))
    start, fewest = game.rows, round((tile - total) / SWIPES_VALUE)
    game, stars = Twenty48(seed=seed, start=start), [fewest + spare for spare in SPARE_SWIPES]
    if game.ranks.count(0) < LEAST_ROOM or not corners_held(game.size, bytes(game.ranks)):
        return None
    while 1 << max(game.ranks) < tile:
        if len(game.moves) == fewest + COACHS_SPARE or not (advice := best_move(game, "method")):
            return None
        game.push(advice.move)
    stars[0] = max(stars[0], len(game.moves))
    goal = {"make": tile, "last": LASTING}
    task = {"options": {"start": start}, "seed": seed, "goal": goal, "stars": stars}
    return task | {"solution": " ".join(game.moves)}


def _garden(weekday: int, seed: int) -> Task | None:
    garden, speed, hedgehogs, mice = GARDENS[weekday]
    options: Task = {"garden": garden, "hedgehogs": hedgehogs, "one_mouse": True}
    game, pupil = Snake(seed=seed, **options), SnakePupil(4, seed)
    while not game.outcome and len(game.segments) < FRESH_LENGTH + mice[-1]:
        game.push(pupil.move(game))
    task = {"options": options, "play": {"speed": speed}, "seed": seed, "goal": {"mice": mice}}
    return None if game.outcome else task | {"solution": " ".join(game.moves)}


def _deals() -> Iterator[Task]:
    """The solution is the coach's, and so its length is par. Later days have the longer ones."""
    plans = ((best_move(Fifteen(seed=seed)), seed) for seed in islice(_seeds(0), WEEKS * DAYS))
    lines = sorted((len(plan.line), seed, plan.line) for plan, seed in plans if plan)
    for weekday, times in enumerate(TIMES_PAR):
        for par, seed, line in sorted(lines[weekday * WEEKS :][:WEEKS], key=lambda each: each[1]):
            stars = [round(par * times * more) for more in MORE_MOVES]
            yield {"seed": seed, "stars": stars, "solution": " ".join(line)}


def tasks(name: str) -> Iterator[Task]:
    if name == "fifteen":
        yield from _deals()
        return
    make = _garden if name == "snake" else _middle_game
    for weekday in range(DAYS):
        yield from islice(filter(None, (make(weekday, seed) for seed in _seeds(weekday))), WEEKS)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.puzzles.days", description=__doc__)
    parser.add_argument("game", choices=("2048", "snake", "fifteen"))
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    text = "".join(json.dumps(task, separators=(",", ":")) + "\n" for task in tasks(arguments.game))
    arguments.file.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
