"""The Gomoku opponent and coach. docs/gomoku.md explains it."""

from cart.ai.advice import Thinker
from cart.ai.gomoku import easy, engine
from cart.ai.gomoku.engine import Effort
from cart.ai.gomoku.reasons import explain as explain
from cart.rules import Gomoku

# A weaker level looks less far, is swayed more by noise, and sometimes overlooks a three.
EFFORTS = {
    "normal": Effort(work=600, proof_work=0, depth=1, noise=90, sharp=False, oversights=36),
    "keen": Effort(work=600, proof_work=0, depth=2, noise=70, sharp=False, oversights=12),
    "sharp": Effort(work=900, proof_work=0, depth=3, noise=72),
    "hard": Effort(work=1_700, proof_work=200, depth=4, noise=24),
    "expert": Effort(work=9_000, proof_work=1_000, noise=12),
    "master": Effort(work=60_000, proof_work=7_000),
}


def think(game: Gomoku, level: str, variety: int) -> Thinker:
    """Search for a move in `game` at strength `level`, yielding pauses or the best `Advice` so far.

    `variety` seeds the choice among moves that are about as good.
    """
    if level == "easy":
        return easy.think(game.fork(), variety)
    return engine.think(game.fork(), EFFORTS[level], variety)
