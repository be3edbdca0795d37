"""The Snake coach in each garden, with hedgehogs, on ten seeds."""

from statistics import mean

from cart.rules import Snake
from cart.rules.gardens import DRAWINGS
from tools.bench.games import play_out
from tools.bench.snake import MOST_STEPS


def run() -> None:
    for garden in DRAWINGS:
        games = [Snake(seed=seed, garden=garden) for seed in range(10)]
        for game in games:
            play_out(game, MOST_STEPS)
        outcomes = [game.outcome for game in games]
        steps = mean(len(game.moves) for game in games)
        print(
            f"{garden}: {outcomes.count('won')} of {len(games)} full, "
            f"{outcomes.count('lost')} lost, mean {steps:,.0f} steps",
            flush=True,
        )
