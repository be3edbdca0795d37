"""What a view is asked to draw besides its game."""

from typing import NamedTuple

import pyxel

from cart.ai import Advice
from cart.console import colours, paint
from cart.play.goal import Delivery
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell


class Marks(NamedTuple):
    cells: tuple[Cell, ...] = ()  # Those that a reason speaks of.
    mistake: str = ""  # A move from this position, to be shown as a bad one.
    line: tuple[str, ...] = ()  # Moves to number, in a game whose moves stay on the board.
    done: int = 0  # How many of those have been played.
    best: tuple[str, ...] = ()  # The coach's moves from here, by rank.
    tried: tuple[str, ...] = ()  # The moves that a study's lines make from here.


class Overlay(NamedTuple):
    hint: Advice | None = None
    marks: Marks = Marks()
    cursor: Cell | None = None
    ghost: str = ""  # The side whose piece to show faintly under the cursor.
    is_tool_on: bool = False  # Whether the game's own button is pressed in.
    is_veiled: bool = False  # The position is not to be shown.
    is_live: bool = False  # The game is being played, and not looked back on.
    glide: int = 0  # While moves are played for the player, the frames from one to the next.
    banner: Phrase = NOTHING  # Words or a count, to stand on the board.
    deliveries: tuple[Delivery, ...] = ()  # The pieces that a goal wants, and where.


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
