"""Circuits that run through every cell of a field."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cart.rules.gardens import OPEN, PLOT, laid_out
from cart.rules.squares import Cell

# By a cell's place in its plot: the way out to a joined plot, and else the way on within its own.
CLOCKWISE = {
    (0, 0): ((0, -1), (1, 0)),
    (1, 0): ((1, 0), (0, 1)),
    (1, 1): ((0, 1), (-1, 0)),
    (0, 1): ((-1, 0), (0, -1)),
}

PlotLink = frozenset[Cell]  # Two plots that are side by side.


class Circuit(NamedTuple):
    cells: list[int]
    places: dict[int, int]


@lru_cache(maxsize=2)
def circuits(size: int, garden: str) -> list[Circuit]:
    loops = _to_and_fro(size) if garden == OPEN else _round_trees(garden)
    return [Circuit(cells, {cell: place for place, cell in enumerate(cells)}) for cells in loops]


def _to_and_fro(size: int) -> Iterator[list[int]]:
    """And back along one edge, in all eight symmetries. An odd size has none."""
    rows = [(x if y % 2 == 0 else size - x, y) for y in range(size) for x in range(1, size)]
    loop, last = rows + [(0, y) for y in reversed(range(size))], size - 1
    for across, down in () if size % 2 else ((1, size), (size, 1)):
        for flip_x, flip_y in ((0, 0), (last, 0), (0, last), (last, last)):
            yield [abs(x - flip_x) * across + abs(y - flip_y) * down for x, y in loop]


def _round_trees(garden: str) -> Iterator[list[int]]:
    """Join the plots of grass as a tree. A walk that keeps to its outline passes every cell."""
    size, head, obstacles = laid_out(garden)
    starts = range(0, size, PLOT)
    plots = [(x // PLOT, y // PLOT) for y in starts for x in starts if (x, y) not in obstacles]
    for ways in (((1, 0), (0, 1)), ((0, 1), (1, 0))):
        for order in (plots, plots[::-1]):
            loop = [y * size + x for x, y in _outline(_tree(order, ways), head)]
            yield from (loop, loop[::-1])


def _tree(plots: list[Cell], ways: tuple[Cell, ...]) -> set[PlotLink]:
    """It has long runs in the first of `ways`."""
    groups, links = {plot: {plot} for plot in plots}, set[PlotLink]()
    for dx, dy in ways:
        for plot in plots:
            other = (plot[0] + dx, plot[1] + dy)
            if other in groups and other not in groups[plot]:
                links.add(frozenset((plot, other)))
                joined = groups[plot] | groups[other]
                groups |= dict.fromkeys(joined, joined)
    return links


def _outline(links: set[PlotLink], start: Cell) -> Iterator[Cell]:
    x, y = start
    while True:
        yield x, y
        out, within = CLOCKWISE[x % PLOT, y % PLOT]
        plot = (x // PLOT, y // PLOT)
        dx, dy = out if {plot, (plot[0] + out[0], plot[1] + out[1])} in links else within
        x, y = x + dx, y + dy
        if (x, y) == start:
            return
