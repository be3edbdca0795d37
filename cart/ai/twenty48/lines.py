"""Sliding one line of ranks."""

from collections.abc import Iterable


def slide(ranks: Iterable[int]) -> tuple[list[int], int]:
    """The tiles after sliding towards the start, without the empty cells, and the points."""
    tiles: list[int] = []
    points = waiting = 0
    for rank in filter(None, ranks):
        if rank == waiting:
            tiles[-1], points, waiting = rank + 1, points + (2 << rank), 0
        else:
            tiles.append(waiting := rank)
    return tiles, points
