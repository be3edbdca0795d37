"""Mine a game's pool of puzzles: `python -m tools.puzzles GAME`. It takes some minutes."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from random import Random

from cart.play.goal import MOST_STARS
from cart.play.rating import Bout, performance
from cart.rules.document import Fields
from cart.stages import Stage
from cart.stages.reading import CONTENT, COURSES, read_task
from tools.pupils.puzzles import solves

PUPIL_RATINGS, TRIES = (600, 900, 1200, 1500, 1800), 6
RANDOM_TRIES, MOST_RANDOM_SUCCESSES = 60, 4


def rating(stage: Stage, seed: int) -> int:
    """The puzzle wins a bout whenever a pupil fails at it."""
    bouts = [
        Bout(pupil, not solves(stage, strength, 100 * seed + 10 * strength + number))
        for strength, pupil in enumerate(PUPIL_RATINGS)
        for number in range(TRIES)
    ]
    return round(performance(bouts), -1)


def random_successes(stage: Stage, tries: int) -> int:
    """Not for Gomoku, where the other side must answer."""
    chance, successes = Random(0), 0
    for _ in range(tries):
        game, stars = stage.deal(), None
        while stars is None and stage.goal.spent(game) < stage.goal.limits[0]:
            game.push(chance.choice(game.legal_moves()))
            stars = stage.goal.stars(game)
        successes += stars == MOST_STARS
    return successes


def mine(name: str) -> Iterator[tuple[int, str, str]]:
    """Of the habits that a puzzle could stand for, it gets the one that has fewest so far."""
    miner = import_module(f"tools.puzzles.{COURSES[name]}")
    wanted, habits, seen = Counter(miner.WANTED), Counter[str](), set[str]()
    for seed in range(miner.MOST_GAMES):
        if not wanted:
            return
        for kind, shown, fields in miner.mine(seed, wanted):
            stage = read_task(name, "mined", Fields(fields))
            if (position := stage.record().text()) in seen:
                continue
            seen.add(position)
            if name != "gomoku" and random_successes(stage, RANDOM_TRIES) > MOST_RANDOM_SUCCESSES:
                continue
            wanted -= Counter([kind])
            habits[habit := min(sorted(shown), key=habits.__getitem__)] += 1
            yield rating(stage, habits.total()), habit, json.dumps(fields, separators=(",", ":"))
        if seed % 20 == 0:
            print(f"{seed} games; still wanted: {dict(wanted)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.puzzles", description=__doc__)
    parser.add_argument("game", choices=COURSES)
    name = parser.parse_args().game
    text = "".join(f"{rated} {habit} {task}\n" for rated, habit, task in sorted(mine(name)))
    (CONTENT / f"puzzles-{name}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
