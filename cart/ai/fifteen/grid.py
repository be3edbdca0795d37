"""Cells of a square board, counted in row order."""

from functools import cache


def distance(cell: int, other: int, size: int) -> int:
    """The Manhattan distance between two cells, numbered row by row on a board `size` wide."""
    return abs(cell % size - other % size) + abs(cell // size - other // size)


@cache
def neighbours(size: int) -> list[list[int]]:
    """For each cell of a board `size` wide, numbered row by row, the cells next to it."""
    cells = range(size * size)
    return [[other for other in cells if distance(cell, other, size) == 1] for cell in cells]


def swap(tile: int) -> bytes:
    """The table with which `bytes.translate` makes `tile` and the gap change places."""
    return bytes.maketrans(bytes([0, tile]), bytes([tile, 0]))
