"""The header above a board: a title, two plates, and a line of status."""

import pyxel

from cart.console import colours, paint, text
from cart.console.layout import BOARD_Y, STATUS_Y, WIDTH
from cart.console.text import Font
from cart.console.world import World
from cart.views.view import Plate

PLATES_WIDTH, LEAST_PLATE_WIDTH = 112, 56  # Of both together, and of the one on the right.


def draw_header(
    title: str, tags: str, plates: tuple[Plate, Plate], status: str, world: World
) -> None:
    pyxel.rect(0, 0, WIDTH, BOARD_Y - 1, colours.INK)
    text.write(5, 4 if tags else 10, title, world.accent.face, Font.TITLE)
    text.write(5, 23, tags, colours.MIST)
    right = max(text.width(plates[1].label) + 4, LEAST_PLATE_WIDTH)
    x = WIDTH
    for (label, value), width in zip(reversed(plates), (right, PLATES_WIDTH - right)):
        x -= width + 2
        middle = x + width / 2
        paint.rounded(x, 3, width, 29, colours.DUSK)
        text.write(middle, 6, label, colours.MIST, align=text.CENTRE)
        if isinstance(value, int):
            value, font = text.fit_number(value, width - 4, Font.NUMERALS, Font.TEXT)
        else:
            font = Font.NUMERALS if value.replace(":", "").isdigit() else Font.TEXT
        text.write(middle, 23 - (font.value + 1) // 2, value, colours.WHITE, font, text.CENTRE)
    text.paragraph(WIDTH // 2, STATUS_Y - 1, status, colours.PAPER, WIDTH - 4, text.CENTRE, 1)
