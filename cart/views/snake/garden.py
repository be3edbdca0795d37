"""Painting a garden's rocks, ponds and hedges onto the meadow."""

from collections.abc import Iterator, Mapping

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.rules.dice import Dice
from cart.rules.gardens import PLOT
from cart.rules.squares import Cell

Patch = tuple[int, int, int, int]  # A rectangle in pixels: x, y, width and height.


class Painter:
    """Paints obstacles onto `image`, whose cells are `pitch` pixels wide and begin `edge` in.

    Obstacles come in plots, which are squares of `PLOT` by `PLOT` cells. Each fills its plots
    nearly to their edges, so that it is plain which cells are deadly.
    """

    def __init__(self, image: pyxel.Image, edge: int, pitch: int) -> None:
        self._image, self._edge, self._side = image, edge, pitch * PLOT
        self._dice = Dice(pitch)

    def paint(self, obstacles: Mapping[Cell, str]) -> None:
        """Paint `obstacles`, which gives the kind on each cell: "pond", "wall" or "rock"."""

        def plots(kind: str) -> set[Cell]:
            """Return the (column, row) of each block of cells with this `kind` of obstacle."""
            return {(x // PLOT, y // PLOT) for (x, y), there in obstacles.items() if there == kind}

        self._ponds(plots("pond"))
        self._hedges(plots("wall"))
        for plot in sorted(plots("rock")):
            self._rock(*self._corner(plot))

    def _corner(self, plot: Cell) -> tuple[int, int]:
        """Return the pixel at the top left of `plot`, a square block of cells."""
        return self._edge + plot[0] * self._side, self._edge + plot[1] * self._side

    def _patches(self, plots: set[Cell]) -> Iterator[Patch]:
        """Yield pixel rectangles that cover `plots`. They overlap, so neighbours join up."""
        for x, y in plots:
            for w, h in ((1, 1), (2, 1), (1, 2), (2, 2)):
                if all((x + dx, y + dy) in plots for dx in range(w) for dy in range(h)):
                    yield (*self._corner((x, y)), w * self._side, h * self._side)

    def _fill(self, plots: set[Cell], colour: int, inset: int, radius: int, drop: int = 0) -> None:
        """Fill the blocks of cells `plots` as one shape, whose corners are rounded by `radius`.

        The shape is `inset` pixels smaller on every side, and its top is lower by `drop` more.
        """
        for x, y, w, h in self._patches(plots):
            x, y, w, h = x + inset, y + inset + drop, w - 2 * inset, h - 2 * inset - drop
            self._image.rect(x + radius, y, w - 2 * radius, h, colour)
            self._image.rect(x, y + radius, w, h - 2 * radius, colour)
            for across in (x + radius, x + w - 1 - radius):
                for down in (y + radius, y + h - 1 - radius):
                    self._image.circ(across, down, radius, colour)

    def _ponds(self, plots: set[Cell]) -> None:
        """Paint water with a sandy shore, ripples and lilies on the blocks of cells `plots`."""
        image, side = self._image, self._side
        for colour, inset, drop in (
            (c.FERN, 0, 0),
            (c.SAND, 1, 0),
            (c.DEEP, 3, 0),
            (c.LAGOON, 3, 2),
        ):
            self._fill(plots, colour, inset, 7 - inset, drop)
        for left, top in map(self._corner, sorted(plots)):
            x, y = (start + 8 + self._dice.below(side - 17) for start in (left, top))
            if self._dice.below(4):
                image.rect(x - 2, y, 5, 1, c.TEAL)
                image.rect(x + 1, y + 3, 3, 1, c.TEAL)
                image.pset(x - 1, y, c.MINT)
            else:  # A water lily.
                image.elli(x - 3, y - 1, 8, 6, c.DEEP)
                image.elli(x - 3, y - 2, 8, 6, c.FERN)
                image.rect(x + 2, y + 1, 3, 1, c.LAGOON)
                image.circ(x, y - 1, 1, c.PINK)
                image.pset(x, y - 1, c.WHITE)

    def _hedges(self, plots: set[Cell]) -> None:
        """Paint bushes on the blocks of cells `plots`."""
        self._fill(plots, c.FERN, 0, 3)
        self._fill(plots, c.MOSS, 1, 3)
        count = (self._side + 4) // 8
        places = [self._side * (2 * step + 1) // (2 * count) for step in range(count)]
        for left, top in map(self._corner, sorted(plots)):
            for down in places:
                for across in places:
                    paint.sprite("bush", left + across, top + down, self._image)

    def _rock(self, x: int, y: int) -> None:
        """Paint a boulder with a smaller stone against it, with its top left at `x`, `y`."""
        image, side = self._image, self._side
        image.elli(x, y + side // 2, side, side // 2, c.FERN)
        small = side * 2 // 5
        stones = (x, y, side - 1, side - 3), (x + side - small, y + side - small, small, small - 1)
        for left, top, w, h in stones:
            image.elli(left, top, w, h, c.DUSK)
            image.elli(left + 1, top + 1, w - 2, h - 2, c.SLATE)
            image.elli(left + 1, top + 1, w - 2 - w // 8, h - 2 - h // 5, c.HAZE)
            image.elli(left + w // 5, top + h // 7 + 1, w * 2 // 5, h // 4, c.MIST)
        crack_x, crack_y = x + side // 4 + self._dice.below(side // 5), y + side // 2
        image.line(crack_x, crack_y, crack_x + 2, crack_y + 2, c.SLATE)
        image.line(crack_x + 2, crack_y + 2, crack_x + 1, crack_y + 5, c.SLATE)
        paint.sprite("tuft", x + 4, y + side - 3, image)
