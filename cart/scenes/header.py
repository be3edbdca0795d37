"""The header above a board: a title, two plates, and a line of status."""

import pyxel

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import BOARD_Y, STATUS_Y, WIDTH
from cart.console.text import Font

PLATE_WIDTH = 56


def draw_header(
    title: str,
    tags: str,
    stats: list[tuple[str, int | str]],
    status: str,
    accent: Ramp,
    banner: Ramp | None = None,
) -> None:
    """An ending turns it into a banner, so that the board stays wholly in view."""
    accent, ended = banner or accent, banner is not None
    pyxel.rect(0, 0, WIDTH, BOARD_Y - 1, accent.face if ended else colours.INK)
    if ended:
        pyxel.rect(0, 0, WIDTH, 1, accent.light)
        pyxel.rect(0, BOARD_Y - 2, WIDTH, 1, accent.shadow)
    text.write(5, 4 if tags else 10, title, accent.text if ended else accent.face, Font.TITLE)
    text.write(5, 23, tags, accent.text if ended else colours.MIST)
    for count, (label, value) in enumerate(reversed(stats), 1):
        x = WIDTH - count * (PLATE_WIDTH + 2)
        middle = x + PLATE_WIDTH / 2
        paint.rounded(x, 3, PLATE_WIDTH, 29, colours.DUSK)
        text.write(middle, 6, label, colours.MIST, align=text.CENTRE)
        if isinstance(value, int):
            value, font = text.fit_number(value, PLATE_WIDTH - 4, Font.NUMERALS, Font.TEXT)
        else:
            font = Font.NUMERALS if value.replace(":", "").isdigit() else Font.TEXT
        text.write(middle, 23 - (font.value + 1) // 2, value, colours.WHITE, font, text.CENTRE)
    ink = accent.text if ended else colours.PAPER
    text.paragraph(WIDTH // 2, STATUS_Y - 1, status, ink, WIDTH - 4, text.CENTRE, 1)
