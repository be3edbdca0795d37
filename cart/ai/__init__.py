"""A thinker for each game, in plain Python. See docs/interface.md."""

from cart.ai.advice import LEVELS, Advice, Thinker
from cart.ai.coaches import thinker
from cart.ai.tables import CoachUnavailable
from cart.rules.game import Game, quote
from cart.rules.record import check_game

__all__ = ["Advice", "CoachUnavailable", "best_move", "think"]


def think(game: Game, level: str = "master", variety: int = 0) -> Thinker:
    """Think about a copy of the position: yields None to pause, or the best `Advice` so far."""
    check_game(game)
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {quote(level)}")
    if type(variety) is not int:
        raise ValueError(f"variety must be a whole number, not {quote(variety)}")
    if game.outcome:
        return iter(())
    return thinker(game.name)(game, level, variety % 2**32)


def best_move(game: Game, level: str = "master", variety: int = 0) -> Advice | None:
    """The last advice of `think`; None for a game that has ended."""
    best = None
    for advice in think(game, level, variety):
        best = advice or best
    return best
