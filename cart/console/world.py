"""What a screen is made of. Each game has a world of its own, and the menu has `HOME`."""

import pyxel

from cart.console import colours, paint
from cart.console.colours import Ramp
from cart.console.layout import HEIGHT, ROW_Y, WIDTH, Box


class World:
    def __init__(self, accent: Ramp) -> None:
        self.accent = accent  # Of titles, and of the button that has the focus.
        self.plain, self.sunken = colours.PLAIN, colours.SUNKEN  # Of other buttons; of idle ones.

    def draw_backdrop(self) -> None:
        """The whole screen, behind a page."""
        paint.backdrop()

    def draw_foot(self) -> None:
        """The strip under a board, behind its row of buttons."""
        pyxel.rect(0, ROW_Y - 1, WIDTH, HEIGHT, colours.NIGHT)

    def draw_card(self, box: Box) -> None:
        """A plate for words. WHITE, PAPER, MIST, GOLD and the accent's light are legible on it."""
        paint.slab(*box, colours.SUNKEN)


HOME = World(colours.EMBER)
