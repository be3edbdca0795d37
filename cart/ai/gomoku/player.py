"""The strongest engine, for matches on a clock. It remembers its search between moves."""

import sys

from cart.ai.advice import Thinker
from cart.ai.gomoku import engine
from cart.ai.gomoku.search import Transpositions
from cart.rules import Gomoku

PROOF_WORK_PER_MS = 5
# Entries of the table: some ten moves' worth. A larger one takes too long to drop in a short turn.
KEPT_PER_MS, MOST_KEPT = 160, 120_000


class Player:
    """The engine at full strength for timed matches. It keeps its search table between moves."""

    def __init__(self, variety: int) -> None:
        self._variety = variety
        self._kind = (0, "")  # The size and rule that the table is about.
        self._table: Transpositions = {}

    def think(self, game: Gomoku, allowed_ms: int) -> Thinker:
        """Search for a move in `game`, yielding None to pause or the best `Advice` so far.

        The caller must stop it when `allowed_ms` are up. It ends by itself only if the move is
        forced, or the result is known.
        """
        is_full = len(self._table) > min(KEPT_PER_MS * allowed_ms, MOST_KEPT)
        if is_full or self._kind != (game.size, game.rule):
            self._kind, self._table = (game.size, game.rule), {}
        effort = engine.Effort(sys.maxsize, allowed_ms * PROOF_WORK_PER_MS)
        return engine.think(game.fork(), effort, self._variety, self._table)
