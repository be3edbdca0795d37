"""The 2048 method on seeds 0 to 99 at 4x4, until it makes 4096."""

from time import process_time

from cart.ai import best_move
from cart.ai.twenty48.swipe import corners_held
from cart.rules import Twenty48

RANK_128, RANK_2048, RANK_4096 = 7, 11, 12


def run() -> None:
    tops, cornered, moves, began = [], [], 0, process_time()
    for seed in range(100):
        game = Twenty48(seed=seed)
        while max(game.ranks) < RANK_4096 and (advice := best_move(game, "method")):
            game.push(advice.move)
            if max(game.ranks) >= RANK_128:
                cornered.append(bool(corners_held(game.size, bytes(game.ranks))))
        tops.append(max(game.ranks))
        moves += len(game.moves)
    print(
        f"2048 in {sum(top >= RANK_2048 for top in tops)}, 4096 in {tops.count(RANK_4096)}; "
        f"in a corner in {sum(cornered) / len(cornered):.2%} of positions from 128 on; "
        f"{(process_time() - began) / moves * 1000:.2f} ms a move"
    )
