"""Following the hints to the end on Korf's 4x4 and 5x5 puzzles, and on 20 deals of other sizes."""

from statistics import mean
from time import process_time

from cart.ai import think
from cart.rules import Fifteen
from tools.reference import reference


def _follow(game: Fifteen) -> tuple[float, float, float]:
    """The processor's seconds: to the first advice, in all, and at most between pauses."""
    firsts, steps = [], []
    while not game.outcome:
        began = last = process_time()
        advices = []
        for advice in think(game):
            steps.append((now := process_time()) - last)
            last = now
            if advice:
                advices.append((now - began, advice))
        firsts.append(advices[0][0])
        game.push(advices[-1][1].move)
    return max(firsts), sum(steps), max(steps)


def _report(name: str, games: list[Fifteen]) -> None:
    firsts, seconds, steps = zip(*map(_follow, games))
    print(
        f"{name}: mean {mean(game.steps for game in games):.2f} moves; "
        f"mean {mean(seconds):.2f} s, at most {max(seconds):.2f} s; "
        f"first advice within {max(firsts):.2f} s; "
        f"at most {max(steps) * 1000:.1f} ms between pauses",
        flush=True,
    )


def run() -> None:
    for name, file in (("Korf's 100", "korf100.json"), ("Korf and Taylor's 10", "korf24.json")):
        cases = reference(file)["instances"]
        games = [Fifteen(start=case["tiles"]) for case in cases]
        _report(name, games)
        optimal = sum(game.steps == case["optimal"] for game, case in zip(games, cases))
        print(f"  {optimal} optimal; the optimum is {mean(case['optimal'] for case in cases):.2f}")
    for size in (3, 5, 6):
        _report(f"size {size}", [Fifteen(seed=seed, size=size) for seed in range(20)])
