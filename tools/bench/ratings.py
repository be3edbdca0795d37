"""Simulated pupils at the puzzles: the rating and the success that they settle at."""

from statistics import mean

from cart.play.rating import Bout, running
from cart.play.specs import SPECS
from cart.results.puzzles import PuzzleRecord, next_puzzle
from cart.stages import puzzles
from tools.pupils import STRENGTHS
from tools.pupils.puzzles import solves

SETTLING, SETTLED, RUNS, FIRST_SEED = 30, 20, 8, 10**7


def bouts(name: str, strength: int, run: int, count: int) -> list[Bout]:
    pool, tried, found = puzzles(name), list[str](), list[Bout]()
    for seed in range(FIRST_SEED + run * 1000, FIRST_SEED + run * 1000 + count):
        record = PuzzleRecord(tried, running(found), "", "".join(tried[-1:]))
        puzzle = pool.read(next_puzzle(pool.listings, record, "", False, seed))
        tried.append(puzzle.id)
        found.append(Bout(puzzle.rating, solves(puzzle, strength, seed + 10**6)))
    return found


def run() -> None:
    for name in SPECS:
        print(f"{name}, {len(puzzles(name)):,} puzzles:", end="")
        for strength in STRENGTHS:
            runs = [bouts(name, strength, number, SETTLING + SETTLED) for number in range(RUNS)]
            rating = mean(running(each)[SETTLING] for each in runs)
            solved = mean(bout.score for each in runs for bout in each[SETTLING:])
            print(f"  {rating:.0f} at {solved:.0%}", end="", flush=True)
        print()
