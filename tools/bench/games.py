"""Letting a coach play whole games, for the benchmarks of strength."""

from time import process_time

from cart.ai import best_move
from cart.rules.game import Game


def play_out(game: Game, most: int = 10**9) -> float:
    """Follow the coach to the end, or for `most` moves, and return the processor's seconds."""
    began = process_time()
    while len(game.moves) < most and (advice := best_move(game)):
        game.push(advice.move)
    return process_time() - began
