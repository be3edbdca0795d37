"""Teach Gomoku's network by self-play: `python -m tools.train.gomoku`. It needs a C compiler.

It starts from a rough guess. Each round plays games with the network so far, and then fits a new
one to the latest rounds: its values to what the searches found, its appeals to the moves chosen.
"""

import argparse
import zlib
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from cart.ai.gomoku.network import TABLE
from cart.ai.tables import DATA
from tools.train.gomoku.fit import Learner, samples
from tools.train.gomoku.native import GAME, Array, call

# Games, the work for each move, and the passes over the positions.
ROUNDS = ((1_000, 1_000, 8), (9_000, 2_500, 4), (5_500, 4_000, 4), (5_000, 4_000, 10))
ROUNDS_REMEMBERED = 3
GAMES_A_JOB = 100
CHECKED_SHARE = 15  # One position in so many settles the value of the first move.


def play(table: bytes, seeds: range, work: int) -> Array:
    call("use_table", table)
    games = np.zeros(len(seeds), GAME)
    for number, seed in enumerate(seeds):
        call("play", games[number:], seed, work)
    return games


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train.gomoku", description=__doc__)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=DATA / TABLE)
    args = parser.parse_args()
    nothing = np.zeros(0, GAME)
    table, played = Learner().table(nothing, samples(nothing)), []
    with Pool(args.jobs) as pool:
        for number, (count, work, passes) in enumerate(ROUNDS):
            seeds = range(number * 1_000_000, number * 1_000_000 + count)
            jobs = [(table, seeds[at:][:GAMES_A_JOB], work) for at in range(0, count, GAMES_A_JOB)]
            played.append(np.concatenate(pool.starmap(play, jobs)))
            games, learner = np.concatenate(played[-ROUNDS_REMEMBERED:]), Learner()
            positions = samples(games)
            learner.fit(games, positions, passes)
            table = learner.table(games, positions[::CHECKED_SHARE])
            args.out.write_bytes(zlib.compress(table, 9))
            losses = learner.losses(games, positions).round(3)
            print(f"round {number + 1}: {len(positions)} positions, losses {losses}", flush=True)


if __name__ == "__main__":
    main()
