"""The 2048 coach on seeds 0 to 99 at 4x4, and on 0 to 19 at 5x5 until it makes 2048."""

from statistics import mean

from cart.rules import Twenty48
from cart.rules.twenty48 import GOAL_RANK
from tools.bench.games import play_out

TILES = (2048, 4096, 8192, 16384, 32768)


def run() -> None:
    larger = [Twenty48(seed=seed, size=5) for seed in range(20)]
    for game in larger:
        while not game.outcome and max(game.ranks) < GOAL_RANK:
            play_out(game, len(game.moves) + 1)
    print(f"5x5: 2048 in {sum(not game.outcome for game in larger)} of {len(larger)}", flush=True)
    scores, tops, seconds, moves = [], [], 0.0, 0
    for seed in range(100):
        game = Twenty48(seed=seed)
        seconds += play_out(game)
        moves += len(game.moves)
        scores.append(game.score)
        tops.append(1 << max(game.ranks))
        if seed % 10 == 9:
            reached = ", ".join(f"{t} in {sum(top >= t for top in tops)}" for t in TILES)
            print(
                f"4x4, {seed + 1} games: mean {mean(scores):,.0f}; {reached}; "
                f"{seconds / moves * 1000:.2f} ms a move",
                flush=True,
            )
