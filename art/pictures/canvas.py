"""A painter's kit for the pictures: flat shapes, dithered ramps and lit spheres."""

import math
from collections.abc import Callable, Iterator, Sequence

from cart.picture import SIDE, Picture
from cart.rules.dice import Dice

Ramp = Sequence[int]
Paint = int | Callable[[int, int], int | None]
"""An RGB colour, or a function that gives one (or None, for no paint) for each pixel."""

INK = 0x1A1428
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def shade(ramp: Ramp, amount: float, x: int, y: int) -> int:
    """The colour `amount` of the way along `ramp`: flat bands, dithered only where they meet."""
    place = min(max(amount, 0), 1) * (len(ramp) - 1) + 0.5
    place += ((BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5) * 0.4
    return ramp[min(int(place), len(ramp) - 1)]


def fade(ramp: Ramp, top: float, bottom: float) -> Paint:
    return lambda x, y: shade(ramp, (y - top) / (bottom - top), x, y)


def lit(ramp: Ramp, cx: float, cy: float, rx: float, ry: float) -> Paint:
    """The shading of a round thing, lit from the top left. `ramp` runs from light to dark."""
    return lambda x, y: shade(
        ramp, math.hypot((x - cx) / rx + 0.4, (y - cy) / ry + 0.45) / 1.5, x, y
    )


class Canvas:
    def __init__(self) -> None:
        self.pixels = [INK] * SIDE**2
        self._dice = Dice(1)

    def pick(self, low: int, high: int) -> int:
        return low + self._dice.below(high - low + 1)

    def scatter(self, count: int, x: int, y: int, w: int, h: int) -> Iterator[tuple[int, int]]:
        for _ in range(count):
            yield x + self.pick(0, w - 1), y + self.pick(0, h - 1)

    def dot(self, x: float, y: float, paint: Paint) -> None:
        x, y = round(x), round(y)
        if 0 <= x < SIDE and 0 <= y < SIDE:
            colour = paint if isinstance(paint, int) else paint(x, y)
            if colour is not None:
                self.pixels[y * SIDE + x] = colour

    def rect(self, x: int, y: int, w: int, h: int, paint: Paint, edge: int | None = None) -> None:
        if edge is not None:
            self.rect(x - 1, y - 1, w + 2, h + 2, edge)
        for row in range(y, y + h):
            for column in range(x, x + w):
                self.dot(column, row, paint)

    def oval(
        self, x: float, y: float, rx: float, ry: float, paint: Paint, edge: int | None = None
    ) -> None:
        if edge is not None:
            self.oval(x, y, rx + 1, ry + 1, edge)
        for row in range(int(y - ry) - 1, int(y + ry) + 2):
            for column in range(int(x - rx) - 1, int(x + rx) + 2):
                if ((column - x) / (rx + 0.4)) ** 2 + ((row - y) / (ry + 0.4)) ** 2 <= 1:
                    self.dot(column, row, paint)

    def ball(
        self, x: float, y: float, rx: float, ry: float, ramp: Ramp, edge: int | None = None
    ) -> None:
        self.oval(x, y, rx, ry, lit(ramp, x, y, rx, ry), edge)

    def line(self, path: Sequence[float], paint: Paint, radius: float = 0) -> None:
        """A stroke through the points x, y, x, y, ..."""
        for x0, y0, x1, y1 in zip(path[::2], path[1::2], path[2::2], path[3::2]):
            steps = max(round(abs(x1 - x0)), round(abs(y1 - y0)), 1)
            for step in range(steps + 1):
                x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
                if radius:
                    self.oval(round(x), round(y), radius, radius, paint)
                else:
                    self.dot(x, y, paint)

    def shape(self, path: Sequence[float], paint: Paint, edge: int | None = None) -> None:
        """A filled polygon through the points x, y, x, y, ..."""
        corners = list(zip(path[::2], path[1::2]))
        for y in range(SIDE):
            crossings = sorted(
                x0 + (y - y0) * (x1 - x0) / (y1 - y0)
                for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1])
                if min(y0, y1) <= y < max(y0, y1)
            )
            for left, right in zip(crossings[::2], crossings[1::2]):
                self.rect(round(left), y, round(right) - round(left) + 1, 1, paint)
        if edge is not None:
            self.line([*path, *path[:2]], edge)

    def clump(self, x: int, y: int, w: int, h: int, ramp: Ramp, size: int = 5) -> None:
        """Foliage or cloud: overlapping lit puffs that fill an oval."""
        puffs = []
        for _ in range(4 + w * h // size**2 * 2):
            angle, reach = self.pick(0, 628) / 100, (self.pick(0, 100) / 100) ** 0.5
            puffs.append((y + h * reach * math.sin(angle), x + w * reach * math.cos(angle)))
        for py, px in puffs:
            self.oval(round(px) + 1, round(py) + 1, size, size * 0.8, ramp[-1])
        for py, px in sorted(puffs, reverse=True):
            depth = int(((px - x) / w * 0.3 + (py - y) / h * 0.7 + 1) / 2 * (len(ramp) - 1.5))
            self.oval(round(px), round(py), size, size * 0.8, ramp[depth + 1])
            self.oval(round(px) - 1, round(py) - 1, size - 1, size * 0.8 - 1, ramp[depth])

    def picture(self) -> Picture:
        indices = {colour: index for index, colour in enumerate(sorted(set(self.pixels)))}
        return Picture(tuple(indices), bytes(indices[colour] for colour in self.pixels))
