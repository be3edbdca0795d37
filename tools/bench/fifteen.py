"""Following the hints to the end on Korf's 100 puzzles, and on 20 deals of each other size."""

from statistics import mean

from cart.rules import Fifteen
from tools.bench.games import play_out
from tools.reference import reference


def run() -> None:
    cases = reference("korf100.json")["instances"]
    games = [Fifteen(start=case["tiles"]) for case in cases]
    seconds = mean(map(play_out, games))
    optimal = sum(game.steps == case["optimal"] for game, case in zip(games, cases))
    steps = mean(game.steps for game in games)
    print(f"Korf's 100: mean {steps:.2f} moves, {optimal} optimal, {seconds:.2f} s each")
    for size in (3, 5, 6):
        games = [Fifteen(seed=seed, size=size) for seed in range(20)]
        first = max(play_out(game, 1) for game in games)
        for game in games:
            play_out(game, 5000)
        solved = sum(game.outcome == "won" for game in games)
        steps = mean(game.steps for game in games)
        print(f"size {size}: {solved} solved, mean {steps:.1f} moves, first hint {first:.2f} s")
