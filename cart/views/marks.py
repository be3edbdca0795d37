"""What a review draws on a board, besides the coach's hint."""

from typing import NamedTuple

import pyxel

from cart.console import colours, paint


class Marks(NamedTuple):
    cells: tuple[tuple[int, int], ...] = ()  # Those that a reason speaks of.
    mistake: str = ""  # A move from this position, to be shown as a bad one.
    line: tuple[str, ...] = ()  # Moves to number, in a game whose moves stay on the board.
    done: int = 0  # How many of those have been played.


def ring(x: float, y: float, w: int, h: int) -> None:
    """Around a tile that is spoken of."""
    for inset, colour in enumerate((colours.WHITE, colours.ROSE, colours.ROSE, colours.INK)):
        pyxel.rectb(x + inset, y + inset, w - 2 * inset, h - 2 * inset, colour)


def bad_arrow(move: str, x: float, y: float, is_crossed: bool = True) -> None:
    """The coach's arrow in red, with a cross beside it, so that colour alone does not tell."""
    pyxel.pal(colours.MINT, colours.SALMON)
    pyxel.pal(colours.TEAL, colours.RED)
    paint.arrow(move, x, y)
    pyxel.pal()
    if is_crossed:
        paint.sprite("foul", x + 11, y - 9)
