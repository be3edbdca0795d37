"""The Snake coach on 16x16, 100 seeds without hedgehogs and 30 with; then from tangled starts."""

from statistics import mean

from cart.rules import Snake
from tools.bench import tangles
from tools.bench.games import play_out

MOST_STEPS = 30_000


def run() -> None:
    for hedgehogs, count in ((False, 100), (True, 30)):
        games = [Snake(seed=seed, size=16, hedgehogs=hedgehogs) for seed in range(count)]
        seconds = sum(play_out(game, MOST_STEPS) for game in games)
        steps = mean(len(game.moves) for game in games)
        full = sum(game.outcome == "won" for game in games)
        print(
            f"hedgehogs {hedgehogs}: {full} of {count} full, "
            f"mean length {mean(len(game.body) for game in games):.1f}, mean {steps:,.0f} steps, "
            f"{seconds / steps / count * 1000:.2f} ms a step",
            flush=True,
        )
    tangles.run()
