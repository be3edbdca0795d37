"""How often Progress tells of a trend: to a pupil who never changes, and one who drops a habit.

Each simulated pupil plays a pool of games. A career is 20 of them, drawn by chance: all from one
pool, or ten with the habit and then ten without.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterable

from cart.library.summary import Summary, fresh_id
from cart.play.notes import Notes
from cart.play.result import MOVES
from cart.play.specs import SPECS
from cart.results.progress import story
from cart.rules.work import finish
from tools.bench.habits import findings_of, pupils_game
from tools.libraries import Memory, read_library
from tools.pupils import MIDDLING

HABITS = {"2048": "corner", "snake": "pocket", "fifteen": "one_at_a_time", "gomoku": "unblocked"}
POOL, CAREERS, HALF = 40, 300, 10
FIRST_SEED = 62_000
MILLISECONDS_A_MOVE = 600


def _pool(name: str, habit: str, size: int) -> list[Summary]:
    """Reviewed games. In Gomoku the pupil is Black, against a middling pupil."""
    spec, games = SPECS[name], []
    variant = spec.variant({"side": "black"})
    for seed in range(FIRST_SEED, FIRST_SEED + 2 * size, 2):
        game = pupils_game(name, MIDDLING, seed, habit, rival=MIDDLING)
        findings, result = findings_of(game), spec.result(game, variant)
        time = MILLISECONDS_A_MOVE * len(game.moves) if spec.rolling else None
        notes = Notes(
            begun=1, milliseconds=time, accuracy=findings.accuracy, habits=findings.habits
        )
        result = result._replace(measures={**result.measures, MOVES.key: len(game.moves)})
        games.append(Summary("", variant, seed, notes, notes.added_to(result)))
    return games


def _told(career: list[Summary], is_reviewed: bool) -> str | None:
    library = read_library(Memory())
    for order, game in enumerate(career, 1):
        unreviewed = {} if is_reviewed else {"accuracy": None, "habits": None}
        library.past.add(game._replace(id=fresh_id()).with_notes(order=order, **unreviewed))
    told = finish(story(library, career[0].spec))
    return told.trend.way if told else None


def run(names: Iterable[str] = HABITS, size: int = POOL) -> None:
    chance = random.Random(1)
    for name in names:
        careless, careful = (_pool(name, habit, size) for habit in (HABITS[name], ""))
        for title, careers in {
            "keeps its habit": [chance.sample(careless, 2 * HALF) for _ in range(CAREERS)],
            "never had it": [chance.sample(careful, 2 * HALF) for _ in range(CAREERS)],
            f"drops {HABITS[name]}": [
                chance.sample(careless, HALF) + chance.sample(careful, HALF) for _ in range(CAREERS)
            ],
        }.items():
            shares = (
                {
                    way: f"{n / CAREERS:.0%}"
                    for way, n in Counter(_told(c, r) for c in careers).items()
                }
                for r in (True, False)
            )
            print("{}, {}: {}; with no reviews {}".format(name, title, *shares), flush=True)


if __name__ == "__main__":
    run(sys.argv[1:])
