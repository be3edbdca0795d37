"""The coach that plays as the stages teach: the largest tile stays in the player's own corner.

The board is turned and mirrored until that corner is at the top left, and is then searched.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import NamedTuple

from cart.ai.advice import Advice, Thinker, Work
from cart.ai.twenty48 import cornered
from cart.ai.twenty48.learned import Learned, scaled_down
from cart.ai.twenty48.network import HIGHEST_RANK
from cart.ai.twenty48.orderly import Falling
from cart.ai.twenty48.reasons import explain as explain
from cart.ai.twenty48.swipe import LEAST_RANK, corners_held, slid
from cart.rules import Twenty48
from cart.rules.game import DIRECTIONS
from cart.rules.symmetry import Symmetry

# How many plies to search, by the number of free cells.
LEARNED_PLIES = (3, 3, 3, 3, 2)
FALLING_PLIES = (3, 3, 2)
FAMILIAR_RANK = 12  # The largest tile, as a power of two, that the network knows well.
# The least loss of value that makes a swipe a mistake.
COSTLY_POINTS, COSTLY_DISORDER = 700, 250


class Facing(NamedTuple):
    """One of the eight ways to turn and mirror a board."""

    cells: tuple[int, ...]  # The real cell that stands at each place.
    moves: dict[str, str]  # What each real swipe becomes.


@cache
def _facings(size: int) -> list[Facing]:
    """The eight ways to turn and mirror a board `size` wide, so that any corner is top left.

    Those for the bottom left corner, which the stages use, come first, and so win any tie.
    """
    facings = []
    for down, across, is_swapped in product((-1, 1), (1, -1), (False, True)):
        way = Symmetry(size, across, down, is_swapped)
        cells = sorted(range(size**2), key=lambda cell: way.cell((cell % size, cell // size))[::-1])
        facings.append(Facing(tuple(cells), {move: way.move(move) for move in DIRECTIONS}))
    return facings


class SwipeValuer:
    """Values the swipes in one 2048 position, for a player who keeps the largest tile in a corner.

    The position must have a legal swipe. `moves` lists them, `plies` is the depth to which a hint
    searches, and `costly` is the least loss of value that counts as a mistake.
    """

    def __init__(self, search: Learned | Falling, facing: Facing, size: int, ranks: bytes) -> None:
        self._search, self._facing, self._size, self._ranks = search, facing, size, ranks
        self.moves = [move for move in DIRECTIONS if facing.moves[move] in search.moves]
        is_learned = isinstance(search, Learned)
        self.costly = COSTLY_POINTS if is_learned else COSTLY_DISORDER
        depths = LEARNED_PLIES if is_learned else FALLING_PLIES
        self.plies = depths[min(ranks.count(0), len(depths) - 1)]

    def weigh(self, moves: Iterable[str], plies: int) -> Work[dict[str, float]]:
        """Search each of the swipes `moves` to a depth of `plies`, and return their values."""
        values = {}
        for move in moves:
            values[move] = yield from self._search.value(self._facing.moves[move], plies)
        return values

    def allowed(self) -> list[str]:
        """The legal swipes that keep the largest tile in its corner; all, if none does."""
        held = corners_held(self._size, self._ranks) if max(self._ranks) >= LEAST_RANK else []
        afters = {move: slid(self._size, self._ranks, move) for move in self.moves if held}
        for ranks in (map(max, afters.values()), [max(self._ranks)] * len(afters)):
            pairs = zip(afters.items(), ranks)
            if found := [m for (m, after), top in pairs if any(after[c] >= top for c in held)]:
                return found
        return self.moves


def valuer_for(size: int, ranks: bytes, fours: bool) -> Work[SwipeValuer]:
    """Prepare to value the swipes on the board `ranks`, for a player who keeps a corner.

    The board is turned whichever way looks best, of those that put the player's corner at the top
    left. `ranks` has each tile as a power of two, and `fours` is whether new tiles can be 4s.
    """
    held = corners_held(size, ranks) if max(ranks) >= LEAST_RANK else []
    familiar, tried = scaled_down(ranks, FAMILIAR_RANK), []
    is_learned = size == 4 and max(familiar) < HIGHEST_RANK
    network = (yield from cornered.load()) if is_learned else None
    for facing in _facings(size)[:: 1 if network else 2]:  # The rule of thumb knows no home row.
        if facing.cells[0] in held or not held:
            board = bytes([(familiar if network else ranks)[cell] for cell in facing.cells])
            search = (
                Learned(network.strips, board, fours) if network else Falling(size, board, fours)
            )
            each = SwipeValuer(search, facing, size, ranks)
            tried.append((max((yield from each.weigh(each.moves, 1)).values()), each))
    return max(tried, key=lambda pair: pair[0])[1]


def think(game: Twenty48, level: str, variety: int) -> Thinker:
    """Search for the best swipe that keeps the corner, yielding pauses and then one `Advice`.

    `level` and `variety` are ignored.
    """
    return _think(game.size, bytes(game.ranks), game.fours)


def _think(size: int, ranks: bytes, fours: bool) -> Thinker:
    """Yield pauses, and then the best corner-keeping swipe for the board `ranks`."""
    position = yield from valuer_for(size, ranks, fours)
    moves = position.allowed()
    values = yield from position.weigh(moves, position.plies if moves[1:] else 1)
    best = max(values, key=values.__getitem__)
    yield Advice(best, (best,), values[best], False)
