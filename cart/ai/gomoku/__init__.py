"""The Gomoku opponent."""

from cart.ai.advice import Thinker
from cart.ai.gomoku import easy
from cart.rules import Gomoku


def think(game: Gomoku, level: str, variety: int) -> Thinker:
    return easy.think(game.fork(), variety)
