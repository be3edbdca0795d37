"""A Gomoku board as one row of bytes, walled so that a scan needs no bounds check."""

from copy import copy
from typing import Self

EMPTY, BLACK, WHITE, WALL = range(4)


class Grid:
    """A Gomoku board in which each square is a *point*: an index into `cells`.

    `cells[point]` is what stands there. Adding one of `steps` to a point follows a line.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = size + 1  # One column of wall serves both edges.
        self.steps = (1, self.stride, self.stride + 1, self.stride - 1)
        self.points = [self.point(x, y) for y in range(size) for x in range(size)]
        self.cells = bytearray([WALL]) * (self.stride * (size + 2) + 1)
        for point in self.points:
            self.cells[point] = EMPTY

    def point(self, x: int, y: int) -> int:
        """The index in `cells` of the square `x` from the left and `y` from the top."""
        return (y + 1) * self.stride + x + 1

    def xy(self, point: int) -> tuple[int, int]:
        """The column and the row of `point`, counted from 0 at the top left."""
        y, x = divmod(point, self.stride)
        return x - 1, y - 1

    def ends(self, point: int, step: int, colour: int) -> tuple[int, int]:
        """The two points just beyond the unbroken run of `colour` through `point`, along `step`.

        `point` itself is taken to hold `colour`.
        """
        cells, low, high = self.cells, point - step, point + step
        while cells[low] == colour:
            low -= step
        while cells[high] == colour:
            high += step
        return low, high

    def run(self, point: int, step: int, colour: int) -> int:
        """The length of the unbroken run of `colour` along `step`, with a stone on `point`."""
        low, high = self.ends(point, step, colour)
        return (high - low) // step - 1

    def five(self, point: int, colour: int, exact: bool) -> range | None:
        """The points of the winning line that a stone of `colour` on `point` makes, or None.

        If `exact`, a line of six or more does not win.
        """
        for step in self.steps:
            low, high = self.ends(point, step, colour)
            line = range(low + step, high, step)
            if len(line) == 5 or (len(line) > 5 and not exact):
                return line
        return None

    def fork(self) -> Self:
        """An independent copy of the board."""
        twin = copy(self)
        twin.cells = self.cells[:]
        return twin
