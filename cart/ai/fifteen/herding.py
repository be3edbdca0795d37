"""A* that brings some tiles home, whatever becomes of the rest."""

from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from math import isqrt

from cart.ai.advice import Work
from cart.ai.fifteen.grid import distance, neighbours

STATES_PER_PAUSE = 80


def herd(
    tiles: Sequence[int], wanted: Sequence[int], locked: Collection[int] = ()
) -> Work[list[int]]:
    """Find the fewest slides that bring the `wanted` tiles home, on the board `tiles`.

    Returns the cells that the gap goes through. It never enters the `locked` cells, and the other
    tiles may end anywhere. There must be a way.
    """
    size = isqrt(len(tiles))
    away = [[distance(cell, tile - 1, size) for cell in range(len(tiles))] for tile in wanted]
    # A state is each wanted tile's cell, and then the gap's.
    start = bytes(tiles.index(tile) for tile in (*wanted, 0))
    queue = [(0, sum(far[cell] for far, cell in zip(away, start)), 0, start, b"")]
    parents: dict[bytes, bytes] = {}
    # A*: the state with the least steps taken plus Manhattan distance left goes first.
    while True:
        _, left, steps, state, parent = heappop(queue)
        if state in parents:
            continue
        parents[state] = parent
        if not left:
            break
        gap = state[-1]
        for cell in neighbours(size)[gap]:
            if cell not in locked:
                child, now, moved = bytearray(state), left, state.find(cell)
                child[-1] = cell
                if moved >= 0:
                    child[moved] = gap
                    now += away[moved][gap] - away[moved][cell]
                heappush(queue, (steps + 1 + now, now, steps + 1, bytes(child), state))
        if len(parents) % STATES_PER_PAUSE == 0:
            yield None
    path = []
    while parents[state]:
        path.append(state[-1])
        state = parents[state]
    return path[::-1]
