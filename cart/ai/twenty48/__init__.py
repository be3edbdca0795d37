"""The 2048 coach. docs/coaches.md explains it."""

from cart.ai.advice import Advice, Thinker, Work
from cart.ai.twenty48 import network
from cart.ai.twenty48.learned import Learned
from cart.ai.twenty48.orderly import Orderly
from cart.ai.twenty48.reasons import explain as explain
from cart.rules import Twenty48

# How many plies to search, by the number of free cells: a crowded board is cheap, and dangerous.
LEARNED_PLIES = (4, 4, 4, 3, 3, 3, 3, 2)  # For the review's deep look at a few moves.
PLAYING_PLIES = (4, 3, 3, 3, 3, 2)
ORDERLY_PLIES = (3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1)
CROWDED_DOUBT = 3  # On a crowded board, a move must lead by this much more to be trusted.
FAMILIAR_RANK, LOWEST_GAP = 13, 4


def think(game: Twenty48, level: str, variety: int) -> Thinker:
    return _think(game.size, bytes(game.ranks), game.fours, variety)


def searcher(size: int, ranks: bytes, fours: bool) -> Work[Learned | Orderly]:
    if size == 4 and max(familiar := _scaled_down(ranks)) < network.HIGHEST_RANK:
        return Learned((yield from network.load()), familiar, fours)
    return Orderly(size, ranks, fours)


def _scaled_down(ranks: bytes) -> bytes:
    """Halve the tiles above the largest missing one, until the board is one the network knows.

    It has seldom seen 32768 made, but that is the same task as making 16384, one size up.
    """
    while max(ranks) > FAMILIAR_RANK:
        missing = max(set(range(max(ranks))).difference(ranks), default=0)
        if missing < LOWEST_GAP:
            break
        ranks = bytes(rank - (rank > missing) for rank in ranks)
    return ranks


def _think(size: int, ranks: bytes, fours: bool, variety: int) -> Thinker:
    search = yield from searcher(size, ranks, fours)
    depths = PLAYING_PLIES if isinstance(search, Learned) else ORDERLY_PLIES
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
