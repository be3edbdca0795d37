"""Gomoku's wooden board, its stones and the menu card."""

import pyxel

from cart.console import colours as c
from cart.console import motion, paint, text
from cart.console.layout import BOARD_SIDE, BOARD_Y
from cart.console.text import Font
from cart.rules.dice import Dice
from cart.views.gomoku.world import TEA_HOUSE

GRID_SIDE = 220
WIDEST_PITCH = 24


def grain(x: int, y: int, w: int, h: int, on: pyxel.Image) -> None:
    """Paint the long streaks of a plank's grain in the box `x`, `y`, `w`, `h` of the image `on`."""
    dice = Dice(w)
    for _ in range(w // 3):
        left, top = x + 1 + dice.below(w - 4), y + dice.below(h) - 20
        for _ in range(3):
            length = 10 + dice.below(30)
            start, end = max(top, y), min(top + length, y + h)
            on.rect(left, start, 1 + dice.below(2), max(end - start, 0), c.GRAIN)
            left, top = min(max(left + dice.below(3) - 1, x), x + w - 2), top + length


def stone(colour: str, x: int, y: int, diameter: int, on: pyxel.Image, height: int = 0) -> None:
    """Paint a stone and its shadow at `x`, `y`. One that is landing is `height` pixels up."""
    on.circ(x + 1, y + 1, diameter // 2, c.OAK)
    paint.sprite(f"{colour}_{diameter}", x - height // 2, y - height, on)


def last_move_dot(colour: str, x: int, y: int, diameter: int) -> None:
    """Draw the red dot that marks the last move, on a stone of `colour` at `x`, `y`."""
    if colour == "black":  # Red alone is faint on black, to some eyes.
        pyxel.circ(x, y, diameter // 6 + 1, c.WHITE)
    pyxel.circ(x, y, diameter // 6, c.RED)


def draw_rank(rank: int, x: int, y: int, half: int) -> None:
    """Draw the label of one of the coach's best moves at `x`, `y`. `rank` 0 is shown as 1.

    It is a square, reaching `half` pixels each way, so that it is never taken for a stone.
    """
    paint.rounded(x - half, y - half, 2 * half + 1, 2 * half + 1, c.INK, radius=1)
    pyxel.rect(x - half + 1, y - half + 1, 2 * half - 1, 2 * half - 1, c.ICE if rank else c.MINT)
    text.write(x + 0.5, y - 2, rank + 1, c.INK, Font.TINY, text.CENTRE)


def _lay_wood(image: pyxel.Image, inset: int) -> None:
    """Paint the wooden board, with no lines yet, `inset` pixels inside the edges of `image`."""
    side = BOARD_SIDE - 2 * inset
    paint.rounded(inset + 2, inset + 2, side, side + 1, c.WINE, image, 3)
    paint.rounded(inset, inset + 2, side, side, c.INK, image, 3)
    paint.slab(inset, inset - 1, side, side, c.WOOD, image)
    paint.rounded(inset + 1, inset + side - 3, side - 2, 4, c.BARK, image, 1)
    image.rect(inset + 1, inset + side - 4, side - 2, 2, c.OAK)
    grain(inset + 3, inset + 1, side - 6, side - 5, image)


def diamond(x: int, y: int, reach: int, colour: int) -> None:
    """Draw a diamond's outline, two pixels thick, with its corners `reach` from `x`, `y`."""
    for size in (reach, reach - 1):
        for dx in (-size, size):
            for dy in (-size, size):
                pyxel.line(x + dx, y, x, y + dy, colour)


class Goban:
    """The picture of an empty board of `size` by `size` points, and where they lie on screen."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.pitch = min(GRID_SIDE // size, WIDEST_PITCH)
        self.diameter = self.pitch - 1 + self.pitch % 2
        span = self.pitch * (size - 1)
        self._left, self._top = (BOARD_SIDE - span) // 2 + 4, (BOARD_SIDE - span) // 2 - 5
        self.image = image = TEA_HOUSE.board_layer()
        if TEA_HOUSE.is_plain:
            image.cls(c.MAPLE)
            lines, ink, font = c.UMBER, c.INK, Font.TEXT
        else:
            _lay_wood(image, inset=2 if span > 200 else 4)
            lines, ink, font = c.OAK, c.UMBER, Font.TINY
        margin = self.diameter // 2 + 2
        for line in range(size):
            x, y = self.place(line, line, 0)
            image.rect(x, self._top, 1, span, lines)
            image.rect(self._left, y, span, 1, lines)
            letter, below = text.Letters(chr(ord("A") + line)), self._top + span + margin + 1
            text.write(x + 0.5, below, letter, ink, font, text.CENTRE, image)
            text.write(
                self._left - margin + 1, y - font // 2, size - line, ink, font, text.RIGHT, image
            )
        image.rectb(self._left, self._top, span + 1, span + 1, c.BARK)
        inset = 3 if size > 11 else 2
        stars = [(x, y) for x in (inset, size - 1 - inset) for y in (inset, size - 1 - inset)]
        for star in stars + [(size // 2, size // 2)] * (size % 2):
            x, y = self.place(*star, 0)
            image.rect(x - 1, y - 1, 3, 3, c.BARK)

    def place(self, x: int, y: int, top: int = BOARD_Y) -> tuple[int, int]:
        """Return the pixel of the point in column `x` and row `y`.

        It is on the screen, or with a `top` of 0 on the board's own image.
        """
        return self._left + x * self.pitch, top + self._top + y * self.pitch

    def point_at(self, x: int, y: int) -> tuple[int, int] | None:
        """Return the (column, row) of the point nearest the pixel `x`, `y`; None off the board."""
        column = round((x - self._left) / self.pitch)
        row = round((y - BOARD_Y - self._top) / self.pitch)
        return (column, row) if 0 <= column < self.size and 0 <= row < self.size else None


def card(x: int, y: int, frame: int) -> None:
    """Draw the menu's picture of Gomoku at `x`, `y`: black's fifth stone lands, in a loop."""
    pyxel.rect(x, y, 104, 64, c.MAPLE)
    for line in range(7):
        pyxel.rect(x + line * 31 % 97 + 2, y + line * 17 % 30, 2, 34, c.GRAIN)
    for line in range(7):
        pyxel.rect(x + 10 + line * 14, y, 1, 64, c.OAK)
        pyxel.rect(x, y + 4 + line % 5 * 14, 104, 1, c.OAK)
    for row, marks in enumerate(("..O.X..", "OXXXX..", ".OOXO..")):
        for column, mark in enumerate(marks):
            if mark != ".":
                colour = "black" if mark == "X" else "white"
                stone(colour, x + 10 + column * 14, y + 18 + row * 14, 13, pyxel.screen)
    time = (frame + 130) % 140
    if time >= 30:
        stone(
            "black", x + 80, y + 32, 13, pyxel.screen, round(10 * (1 - motion.ease(time - 30, 8)))
        )
        for count in range(min((time - 36) // 5, 5)):
            pyxel.circb(x + 24 + count * 14, y + 32, 7, c.WHITE)
            paint.sprite("spark", x + 24 + count * 14, y + 32)
