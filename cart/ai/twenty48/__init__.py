"""The strongest 2048 coach. `method.py` has the one that teaches. See docs/coaches.md."""

from cart.ai.advice import Advice, Thinker
from cart.ai.twenty48 import network
from cart.ai.twenty48.learned import Learned, scaled_down
from cart.ai.twenty48.orderly import Orderly
from cart.ai.twenty48.reasons import explain as explain
from cart.rules import Twenty48

# How many plies to search, by the number of free cells: a crowded board is cheap, and dangerous.
LEARNED_PLIES = (4, 3, 3, 3, 3, 2)
ORDERLY_PLIES = (3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1)
CROWDED_DOUBT = 3  # On a crowded board, a move must lead by this much more to be trusted.
FAMILIAR_RANK = 13  # The largest tile, as a power of two, that the network knows well.


def think(game: Twenty48, level: str, variety: int) -> Thinker:
    """Search for the highest-scoring swipe, yielding None to pause or the best `Advice` so far.

    `level` is ignored. `variety` chooses among swipes of equal value.
    """
    return _think(game.size, bytes(game.ranks), game.fours, variety)


def _think(size: int, ranks: bytes, fours: bool, variety: int) -> Thinker:
    """Search the board `ranks` ever deeper, yielding pauses, and the best swipe at each depth.

    `ranks` has each cell's tile as a power of two, and `fours` is whether new tiles can be 4s.
    Swipes that fall far behind are dropped, and `variety` breaks ties.
    """
    search: Learned | Orderly = Orderly(size, ranks, fours)
    if size == 4 and max(familiar := scaled_down(ranks, FAMILIAR_RANK)) < network.HIGHEST_RANK:
        search = Learned((yield from network.load()).strips, familiar, fours)
    depths = LEARNED_PLIES if isinstance(search, Learned) else ORDERLY_PLIES
    deepest, moves = depths[min(ranks.count(0), len(depths) - 1)], list(search.moves)
    moves = moves[variety % len(moves) :] + moves[: variety % len(moves)]
    for plies in range(min(2, deepest), deepest + 1):
        values = {}
        for move in moves:
            values[move] = yield from search.value(move, plies)
        best = max(moves, key=values.__getitem__)
        yield Advice(best, (best,), values[best], False)
        margin = search.CLOSE * abs(values[best]) * (CROWDED_DOUBT if deepest > 3 else 1)
        moves = [move for move in moves if values[best] - values[move] <= margin]
        if len(moves) == 1:
            return
