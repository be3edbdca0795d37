"""Names of squares: `h8` is column h, counted from a, and row 8, counted from 1 at the bottom."""

from functools import cache

Cell = tuple[int, int]  # From the left, and from the top.


def square(x: int, y: int, size: int) -> str:
    """The name of the cell `x` from the left and `y` from the top."""
    return f"{chr(ord('a') + x)}{size - y}"


@cache
def squares(size: int) -> dict[str, Cell]:
    """Every square's `(x, y)` by its name, in row order from the top left."""
    return {square(x, y, size): (x, y) for y in range(size) for x in range(size)}
