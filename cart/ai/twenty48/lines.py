"""Sliding one row or column of 2048."""

from collections.abc import Iterable


def slide(ranks: Iterable[int]) -> tuple[list[int], int]:
    """Slide and merge a line towards its start. Returns (its tiles without gaps, the points).

    Tiles are given as powers of two, with 0 for an empty cell.
    """
    tiles: list[int] = []
    points = waiting = 0
    for rank in filter(None, ranks):
        if rank == waiting:
            tiles[-1], points, waiting = rank + 1, points + (2 << rank), 0
        else:
            tiles.append(waiting := rank)
    return tiles, points
