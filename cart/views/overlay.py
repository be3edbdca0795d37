"""What a view is asked to draw besides its game."""

from collections.abc import Sequence
from typing import NamedTuple

import pyxel

from cart.ai import Advice
from cart.console import colours, paint
from cart.console.layout import Box
from cart.play.goal import Delivery
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell


class Marks(NamedTuple):
    """What a lesson, a hint or a study points out on the board."""

    cells: tuple[Cell, ...] = ()  # The cells that an explanation refers to.
    mistake: str = ""  # A move from this position, to be shown as a bad one.
    line: tuple[str, ...] = ()  # Moves to number, in a game whose moves stay on the board.
    done: int = 0  # How many moves of `line` have been played.
    best: tuple[str, ...] = ()  # The coach's choices in this position, the best first.
    tried: tuple[str, ...] = ()  # The moves with which a study's variations go on from here.
    aims: tuple[Cell, ...] = ()  # The places that a lesson wants reached or guarded.


class Overlay(NamedTuple):
    """All that a view is to draw in one frame besides the game's position."""

    hint: Advice | None = None
    marks: Marks = Marks()
    cursor: Cell | None = None
    ghost: str = ""  # The side whose piece to show faintly under the cursor.
    is_tool_on: bool = False  # Whether the game's own button is switched on.
    is_veiled: bool = False  # Whether to hide the position, as before a timed solve.
    is_live: bool = False  # Whether the game is being played, and not reviewed.
    glide: int = 0  # The frames between moves that are played for the player, or else 0.
    banner: Phrase = NOTHING  # Words or a countdown, to show on the board.
    # The tiles that a stage's goal wants moved, and where to.
    deliveries: tuple[Delivery, ...] = ()


def ring(x: float, y: float, w: int, h: int) -> None:
    """Draw a pink frame just inside a box, to mark a tile that an explanation refers to."""
    for inset, colour in enumerate((colours.WHITE, colours.ROSE, colours.ROSE, colours.INK)):
        pyxel.rectb(x + inset, y + inset, w - 2 * inset, h - 2 * inset, colour)


def outline(cells: Sequence[Box], margin: int) -> None:
    """One frame around all of `cells`, if there are any: a place to reach or to guard."""
    if cells:
        (left, top, _, _), (x, y, w, h) = min(cells), max(cells)
        for inset, colour in enumerate((colours.INK, colours.MINT, colours.MINT, colours.INK)):
            out = margin - inset
            pyxel.rectb(
                left - out, top - out, x + w - left + 2 * out, y + h - top + 2 * out, colour
            )


def bad_arrow(move: str, x: float, y: float, is_crossed: bool = True) -> None:
    """Draw a red arrow for the mistaken `move` (U, D, L or R), with its middle at `x`, `y`.

    If `is_crossed`, a cross stands beside it, so that it is not told by colour alone.
    """
    pyxel.pal(colours.MINT, colours.SALMON)
    pyxel.pal(colours.TEAL, colours.RED)
    paint.arrow(move, x, y)
    pyxel.pal()
    if is_crossed:
        paint.sprite("foul", x + 11, y - 9)
