"""Circuits that run through every cell of a field."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cart.rules.gardens import OPEN, PLOT, laid_out
from cart.rules.squares import Cell

# A garden is made of 2x2 plots. For each cell of a plot, the two ways to go on clockwise:
# out to the next plot if the two are linked, and else within the plot.
CLOCKWISE = {
    (0, 0): ((0, -1), (1, 0)),
    (1, 0): ((1, 0), (0, 1)),
    (1, 1): ((0, 1), (-1, 0)),
    (0, 1): ((-1, 0), (0, -1)),
}

PlotLink = frozenset[Cell]  # Two plots that are side by side.


class Circuit(NamedTuple):
    """A closed path that visits every free cell once. A cell is the number y * size + x."""

    cells: list[int]  # In the order of the path.
    places: dict[int, int]  # Each cell's index in `cells`.


@lru_cache(maxsize=2)
def circuits(size: int, garden: str) -> list[Circuit]:
    """Some closed paths through every free cell of the field with this `size` and `garden`."""
    loops = _to_and_fro(size) if garden == OPEN else _round_trees(garden)
    return [Circuit(cells, {cell: place for place, cell in enumerate(cells)}) for cells in loops]


def _to_and_fro(size: int) -> Iterator[list[int]]:
    """Yield circuits of an empty field that zigzag across it and return along one edge.

    There is one for each of the eight symmetries, and none if `size` is odd.
    """
    rows = [(x if y % 2 == 0 else size - x, y) for y in range(size) for x in range(1, size)]
    loop, last = rows + [(0, y) for y in reversed(range(size))], size - 1
    for across, down in () if size % 2 else ((1, size), (size, 1)):
        for flip_x, flip_y in ((0, 0), (last, 0), (0, last), (last, last)):
            yield [abs(x - flip_x) * across + abs(y - flip_y) * down for x, y in loop]


def _round_trees(garden: str) -> Iterator[list[int]]:
    """Yield circuits through every free cell of `garden`, as lists of cell numbers.

    Each links the garden's 2x2 plots of grass into a spanning tree, and walks round its outline.
    """
    size, head, obstacles = laid_out(garden)
    starts = range(0, size, PLOT)
    plots = [(x // PLOT, y // PLOT) for y in starts for x in starts if (x, y) not in obstacles]
    for ways in (((1, 0), (0, 1)), ((0, 1), (1, 0))):
        for order in (plots, plots[::-1]):
            loop = [y * size + x for x, y in _outline(_tree(order, ways), head)]
            yield from (loop, loop[::-1])


def _tree(plots: list[Cell], ways: tuple[Cell, ...]) -> set[PlotLink]:
    """The links of a spanning tree over `plots`, made along each direction in `ways` in turn.

    So the tree has long runs in the first direction.
    """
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
    """Yield each cell of a clockwise walk from `start` round the tree of 2x2 plots in `links`."""
    x, y = start
    while True:
        yield x, y
        out, within = CLOCKWISE[x % PLOT, y % PLOT]
        plot = (x // PLOT, y // PLOT)
        dx, dy = out if {plot, (plot[0] + out[0], plot[1] + out[1])} in links else within
        x, y = x + dx, y + dy
        if (x, y) == start:
            return
