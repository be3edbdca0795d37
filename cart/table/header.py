"""The header above a board: a sign with the title, two plates, and a line of status."""

import re

from cart.console import colours, paint, text
from cart.console.layout import BOARD_Y, STATUS_Y, WIDTH, Box
from cart.console.text import Font
from cart.console.world import World
from cart.rules.phrase import NOTHING, Phrase, listed, verbatim
from cart.views.look import Plate

# In pixels: both plates together, and the right one at its narrowest.
PLATES_WIDTH, LEAST_PLATE_WIDTH = 114, 56
PLATE_HEIGHT, PICTURE_WIDTH = 32, 24
LABEL_Y, LABEL_HEIGHT, LABEL_MARGIN = STATUS_Y - 3, 13, 4


def draw_header(
    title: Phrase, tags: Phrase, plates: tuple[Plate, Plate], status: Phrase, world: World
) -> None:
    """Draw a game's header: `title` over the few words `tags`, two plates, and the status."""
    world.draw_backdrop(0, BOARD_Y - 1)
    left = WIDTH
    for plate, width in zip(reversed(plates), _plate_widths(plates)):
        left -= width + 1
        (_draw_seat if plate.picture else _draw_figure)(
            Box(left, 1, width, PLATE_HEIGHT), plate, world
        )
    width = max(text.width(title, Font.TITLE) + 14, text.width(tags) + 12)
    width = min(width, left - 1)
    paint.slab(1, 0, width, PLATE_HEIGHT + 1, world.plain)
    world.write_title(1 + width / 2, 4 if tags else 8, title, width - 4)
    text.write(1 + width / 2, 22, tags, world.plain.text, align=text.CENTRE, room=width - 6)
    draw_status(status, world, (plates[0].aside, plates[1].aside))


def draw_status(
    status: Phrase, world: World, asides: tuple[Phrase, Phrase] = (NOTHING, NOTHING)
) -> None:
    """Draw the status line above the board, with `status` in its middle.

    The two `asides` are lesser figures for its left and right ends. Each is left out if the status
    needs its room.
    """
    width = min(text.width(status) + 2 * LABEL_MARGIN + 2, WIDTH) if status else 0
    if status:
        world.draw_label(Box((WIDTH - width) // 2, LABEL_Y, width, LABEL_HEIGHT))
        text.write(WIDTH // 2, STATUS_Y, status, colours.PAPER, align=text.CENTRE)
    for side, aside in enumerate(asides):
        room = text.width(aside) + 2 * LABEL_MARGIN
        if aside and room < (WIDTH - width) // 2:
            x = WIDTH - 1 - room if side else 1
            world.draw_label(Box(x, LABEL_Y, room, LABEL_HEIGHT))
            text.write(x + LABEL_MARGIN, STATUS_Y, aside, world.accent.face)


def _plate_widths(plates: tuple[Plate, Plate]) -> list[int]:
    """Return the widths in pixels of the header's two plates, the right one first."""
    if plates[0].picture:
        longest = (max(text.width(p.label), text.width(p.value)) for p in reversed(plates))
        return [PICTURE_WIDTH + 9 + width for width in longest]
    right = max(text.width(plates[1].label) + 6, LEAST_PLATE_WIDTH)
    return [right, max(PLATES_WIDTH - right, text.width(plates[0].label) + 6, 42)]


def _draw_figure(box: Box, plate: Plate, world: World) -> None:
    """Draw a header plate that shows a label over a value, such as the score."""
    middle, value = box.x + box.w / 2, text.letters(plate.value)
    world.draw_plate(box)
    text.write(middle, box.y + 4, plate.label, world.accent.face, align=text.CENTRE)
    if isinstance(plate.value, int):
        value, font = text.fit_number(plate.value, box.w - 6, Font.NUMERALS, Font.TEXT)
    else:
        font = Font.NUMERALS if re.fullmatch(r"[\d:.,]{1,7}", value) else Font.TEXT
    text.write(
        middle,
        box.y + 20 - (font.value + 1) // 2,
        value,
        colours.WHITE,
        font,
        text.CENTRE,
        room=box.w - 4,
    )


def _draw_seat(box: Box, plate: Plate, world: World) -> None:
    """Draw a header plate for one of two players. It is light on their turn, and else dark."""
    if plate.is_to_move:
        paint.slab(*box, world.accent)
    else:
        world.draw_plate(box)
    paint.sprite(plate.picture, box.x + 3 + PICTURE_WIDTH // 2, box.y + 15)
    inks = [world.accent.text] * 2 if plate.is_to_move else [colours.WHITE, colours.MIST]
    with text.picture(listed(plate.label, verbatim(plate.value), between=": ")):
        for top, line, ink in zip((6, 17), (plate.label, plate.value), inks):
            text.write(box.x + PICTURE_WIDTH + 5, box.y + top, line, ink)


def draw_wide_plate(world: World) -> None:
    """Draw one empty plate in place of the header, for screens that write sentences there."""
    world.draw_backdrop(0, BOARD_Y - 1)
    world.draw_plate(Box(-2, -1, WIDTH + 4, BOARD_Y))  # With no rim at the sides.
