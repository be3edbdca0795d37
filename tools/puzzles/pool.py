"""From what a game's miner finds to a pool: which puzzles are kept, and how they are rated."""

import json
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import log2
from statistics import mean
from typing import Any, NamedTuple

from cart.play.rating import LEAST_RATING, Bout, performance
from cart.rules.document import Fields
from cart.stages import Stage
from cart.stages.fifteen import Home
from cart.stages.reading import read_task
from tools.pupils.puzzles import solves
from tools.puzzles import miner_of

PUPIL_RATINGS, TRIES = (600, 900, 1200, 1500, 1800), 6
MOST_OF_A_LAYOUT = 3
# Puzzles that thoughtless play solves: the most of a pool, and the easiest share that they are in.
OBVIOUS_SHARE, EASIEST_SHARE = 0.2, 0.25
OBVIOUS_RATING = 800  # No time is spent on one of those that the pupils rate higher.
POINTS_A_DOUBLING = 120  # What twice as many temptations add to a rating.


class Measured(NamedTuple):
    """A puzzle that has passed the filters, with all that is costly to find out about it."""

    seed: int  # Of the game that it came from.
    kind: str
    size: int | str
    idea: str
    habits: list[str]  # Those that it could train.
    is_obvious: bool
    temptations: int
    performance: int  # Against the simulated pupils.
    fields: dict[str, Any]


def against_pupils(puzzle: Stage, seed: int) -> int:
    """The puzzle's performance, if it wins a bout whenever a simulated pupil fails at it."""
    bouts = [
        Bout(pupil, not solves(puzzle, strength, 100 * seed + 10 * strength + number))
        for strength, pupil in enumerate(PUPIL_RATINGS)
        for number in range(TRIES)
    ]
    return performance(bouts)


def essence(puzzle: Stage) -> Hashable:
    """All that matters of its start. In the 15-puzzle, the tiles not to be placed are all alike."""
    if isinstance(puzzle.goal, Home):
        game = puzzle.deal()
        return game.gap, puzzle.goal.deliveries(game)
    return puzzle.record().text()


def measure(name: str, earlier: Sequence[Measured]) -> Iterator[Measured]:
    """More puzzles, from the game after the last of `earlier`, until the miner has all it wants."""
    miner, layouts, starts = miner_of(name), Counter[Hashable](), set[Hashable]()
    wanted, obvious = Counter(miner.WANTED), 0
    most_obvious = OBVIOUS_SHARE * wanted.total()

    def keep(found: Measured) -> None:
        nonlocal wanted, obvious
        puzzle = read_task(name, "mined", Fields(found.fields))
        layouts[miner.layout(puzzle.deal())] += 1
        starts.add(essence(puzzle))
        wanted -= Counter([(found.kind, found.size)])
        obvious += found.is_obvious

    for each in earlier:
        keep(each)
    for seed in range(earlier[-1].seed + 1 if earlier else 0, miner.MOST_GAMES):
        if not wanted:
            return
        for kind, habits, fields, idea in miner.mine(seed, wanted):
            puzzle = read_task(name, "mined", Fields(fields))
            is_worn = layouts[miner.layout(puzzle.deal())] >= MOST_OF_A_LAYOUT
            if kind not in wanted or is_worn or essence(puzzle) in starts:
                continue
            trained = [habit for habit in sorted(habits) if not miner.shows_habit(puzzle, habit)]
            if not trained:
                continue
            if (is_obvious := miner.is_obvious(puzzle)) and obvious + 1 > most_obvious:
                continue
            rated = against_pupils(puzzle, len(starts))
            if is_obvious and rated > OBVIOUS_RATING:
                continue
            if (temptations := miner.temptations(puzzle)) or is_obvious:
                keep(
                    found := Measured(
                        seed, *kind, idea, trained, is_obvious, temptations, rated, fields
                    )
                )
                yield found
        if seed % 20 == 0:
            print(f"{seed} games; still wanted: {dict(wanted)}", flush=True)


def rate(found: Sequence[Measured]) -> list[tuple[int, Measured]]:
    """The puzzles with their ratings, from the easiest up, less the obvious that rate too high.

    A rating is the performance, raised for more temptations than usual, and lowered for fewer.
    """
    usual = mean(log2(1 + each.temptations) for each in found)

    def rating(each: Measured) -> int:
        tempting = POINTS_A_DOUBLING * (log2(1 + each.temptations) - usual)
        return max(round(round(each.performance + tempting), -1), LEAST_RATING)

    rated = sorted(
        ((rating(each), each) for each in found), key=lambda r: (r[0], not r[1].is_obvious)
    )
    while places := [place for place, (_, each) in enumerate(rated) if each.is_obvious]:
        if places[-1] < EASIEST_SHARE * len(rated) and len(places) <= OBVIOUS_SHARE * len(rated):
            break
        del rated[places[-1]]
    return rated


def pool_text(found: Sequence[Measured]) -> str:
    """A pool's file. Of the habits that a puzzle could train, it gets the one that has fewest."""
    rated = rate(found)
    habits = Counter(each.habits[0] for _, each in rated if len(each.habits) == 1)
    lines = []
    for rating, each in rated:
        habit = min(each.habits, key=habits.__getitem__)
        habits[habit] += len(each.habits) > 1
        task = json.dumps(each.fields, separators=(",", ":"))
        lines.append(f"{rating} {habit} {each.kind} {each.idea} {task}\n")
    return "".join(lines)
