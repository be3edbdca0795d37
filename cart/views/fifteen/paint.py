"""The 15-puzzle's tiles, frame and menu card."""

from itertools import combinations

import pyxel

from cart.console import colours as c
from cart.console import motion, paint, text
from cart.console.colours import FIRST_PICTURE_COLOUR, Ramp
from cart.console.layout import BOARD_Y
from cart.console.text import Font
from cart.picture import SIDE, Picture
from cart.views.fifteen.world import SEASIDE

GLEAM_FRAMES, HOUSE_WIDTH = 24, 17
BANDS = (
    Ramp(c.PINK, c.SALMON, c.RED, c.INK),
    c.EMBER,
    c.MEADOW,
    c.WATER,
    Ramp(c.WHITE, c.LILAC, c.VIOLET, c.INK),
    Ramp(c.WHITE, c.PAPER, c.SAND, c.INK),
)
ALIKE = 40  # Colours whose channels all differ by less are hard to tell apart.


def load_palette(picture: Picture) -> None:
    """Put the colours of `picture` into Pyxel's palette, after those of the interface."""
    for index, rgb in enumerate(picture.palette):
        pyxel.colors[FIRST_PICTURE_COLOUR + index] = rgb


def picture_image(picture: Picture) -> pyxel.Image:
    """Return `picture` as a Pyxel image, and load its colours into Pyxel's palette."""
    load_palette(picture)
    shifted = bytes((index + FIRST_PICTURE_COLOUR) % 256 for index in range(256))
    image = pyxel.Image(SIDE, SIDE)
    memoryview(image.data_ptr()).cast("B")[:] = picture.pixels.translate(shifted)
    return image


def look_alikes(picture: Picture, size: int) -> set[int]:
    """Return the tiles that need a number when `picture` is cut `size` by `size`.

    Those are the ones that look the same as another tile, at 25 points spread over each.
    """
    pitch = SIDE // size
    spots = [pitch * odd // 10 for odd in range(1, 10, 2)]
    looks = {
        cell + 1: b"".join(
            picture.palette[
                picture.pixels[(cell // size * pitch + y) * SIDE + cell % size * pitch + x]
            ].to_bytes(3)
            for y in spots
            for x in spots
        )
        for cell in range(size * size - 1)
    }
    pairs = combinations(looks, 2)
    alike = (p for p in pairs if all(abs(a - b) < ALIKE for a, b in zip(looks[p[0]], looks[p[1]])))
    return {tile for pair in alike for tile in pair}


def band(cell: int, size: int, colouring: str) -> Ramp | None:
    """Return the colours for the number of the tile that belongs on `cell`; None if plain.

    `colouring` is the player's setting: "plain", "rows" or "fringe".
    """
    row, column = divmod(cell, size)
    return {"rows": BANDS[row], "fringe": BANDS[min(row, column)]}.get(colouring)


def tile_sheet(
    size: int, art: pyxel.Image | None, numbered: set[int], colouring: str
) -> pyxel.Image:
    """Return an image of every tile in its solved place, from which tiles are then drawn.

    They are cut from `art`, and only those in `numbered` bear a number. With no `art`, all are
    plain with a large number. `colouring` is the setting that colours the numbers.
    """
    pitch, sheet = SIDE // size, paint.blank(SIDE, SIDE)
    for cell in range(size * size):
        x, y, label = cell % size * pitch, cell // size * pitch, cell + 1
        coloured = band(cell, size, colouring)
        if art is None:
            # A chequer, so that a tile's colour also says something about where it belongs.
            ramp = (
                c.WATER if (cell % size + cell // size) % 2 else Ramp(c.WHITE, c.ICE, c.SKY, c.INK)
            )
            font = Font.LARGE if pitch > 40 else Font.NUMERALS
            paint.slab(x, y, pitch, pitch, coloured or ramp, sheet)
            text.write(
                x + pitch / 2,
                y + (pitch - font.value) // 2 - 1,
                label,
                c.INK if coloured else c.NAVY,
                font,
                text.CENTRE,
                sheet,
            )
            continue
        sheet.blt(x, y, art, x, y, pitch, pitch)
        sheet.rectb(x, y, pitch, pitch, c.MIST)
        sheet.rect(x, y + pitch - 1, pitch, 1, c.INK)
        sheet.rect(x + pitch - 1, y, 1, pitch, c.INK)
        for corner_x, corner_y in ((0, 0), (pitch - 2, 0), (0, pitch - 2), (pitch - 2, pitch - 2)):
            sheet.pset(x + corner_x, y + corner_y, c.INK)
        if cell + 1 in numbered:
            font = Font.NUMERALS if pitch > 50 else Font.TEXT
            width, height = text.width(label, font) + 6, font.value + 4
            paint.rounded(x + 2, y + 2, width, height, c.INK, sheet, 1)
            if coloured:
                paint.rounded(x + 1, y + 1, width + 2, height + 2, c.INK, sheet, 1)
                paint.rounded(x + 2, y + 2, width, height, coloured.face, sheet, 1)
            text.write(x + 5, y + 4, label, c.INK if coloured else c.WHITE, font, on=sheet)
    return sheet


def frame(x: int, y: int, span: int) -> pyxel.Image:
    """Return the board's background, for tiles that fill `span` pixels each way from `x`, `y`.

    It has a white frame with a rope, and deep water where the tiles go.
    """
    image, y = SEASIDE.board_layer(), y - BOARD_Y
    paint.slab(x - 11, y - 11, span + 22, span + 24, SEASIDE.trim, image)
    left, top, outer = x - 8, y - 8, span + 16
    for inset, colour in enumerate((c.OAK, c.MAPLE, c.BIRCH, c.MAPLE, c.BARK)):
        image.rectb(left + inset, top + inset, outer - 2 * inset, outer - 2 * inset, colour)
    for along in range(4, outer - 6, 4):
        for across in (1, outer - 4):
            image.line(left + along, top + across + 2, left + along + 2, top + across, c.OAK)
            image.line(left + across + 2, top + along, left + across, top + along + 2, c.OAK)
    image.rect(x - 1, y - 1, span + 2, span + 2, c.INK)
    image.rect(x + 2, y + 2, span - 2, span - 2, c.NAVY)
    for row, down in enumerate(range(y + 9, y + span - 2, 9)):
        for across in range(x + 6 + row % 2 * 9, x + span - 7, 18):
            image.rect(across, down, 3, 1, c.BLUE)
            image.rect(across + 3, down + 1, 3, 1, c.BLUE)
    for dx in (-6, span + 5):
        for dy in (-6, span + 5):
            paint.sprite(SEASIDE.corner, x + dx, y + dy, image)
    return image


def gold_edge(x: float, y: float, pitch: int) -> None:
    """Draw a gold edge on the tile at `x`, `y`, to mark it as one that is to be placed."""
    for inset, colour in enumerate((c.INK, c.GOLD, c.CREAM, c.GOLD)):
        pyxel.rectb(x + inset, y + inset, pitch - 2 * inset, pitch - 2 * inset, colour)


def house(x: int, y: int, tile: int) -> None:
    """Draw a little house numbered `tile` at `x`, `y`, to mark the cell where that tile belongs."""
    middle, right, eaves = x + HOUSE_WIDTH // 2, x + HOUSE_WIDTH - 1, y + 8
    pyxel.tri(x - 2, eaves + 1, right + 2, eaves + 1, middle, y - 1, c.INK)
    pyxel.rect(x, eaves, HOUSE_WIDTH, 13, c.INK)
    pyxel.rect(x + 1, eaves, HOUSE_WIDTH - 2, 12, c.GOLD)
    pyxel.tri(x, eaves, right, eaves, middle, y, c.RED)
    text.write(middle + 0.5, eaves + 2, tile, c.INK, align=text.CENTRE)


def gleam(x: int, y: int, span: int, pitch: int, frames: int) -> None:
    """Draw the light and spray that run along a row, `frames` after it was solved.

    The row has its top left at `x`, `y`, and is `span` pixels wide and `pitch` high.
    """
    if 0 <= frames < GLEAM_FRAMES:
        slant = pitch // 2
        front = x - 20 + (span + slant + 20) * frames // GLEAM_FRAMES
        pyxel.clip(x, y, span, pitch)
        for offset in (*range(5), *range(8, 20)):
            pyxel.line(front + offset, y, front + offset - slant, y + pitch, c.WHITE)
        pyxel.clip()
    for left in range(pitch // 2, span, pitch):
        passed = frames - GLEAM_FRAMES * left // span
        motion.burst(x + left, y + pitch // 2, passed, 7, pitch // 2, (c.WHITE, c.ICE, c.SKY))


def card(x: int, y: int, frame: int) -> None:
    """Draw the menu's picture of the 15-puzzle at `x`, `y`: five tiles, one sliding to and fro."""
    pyxel.rect(x, y, 104, 64, c.NAVY)
    time = frame % 120
    slide = round(32 * (motion.ease(time - 20, 12) - motion.ease(time - 80, 12)))
    for tile in range(5):
        left, top = x + 4 + tile % 3 * 32 + slide * (tile == 4), y + 1 + tile // 3 * 31
        u, v = left - tile % 3 * 32, top - tile // 3 * 31
        pyxel.clip(left, top, 31, 30)
        pyxel.rect(u, v, 96, 44, c.SKY)
        pyxel.rect(u, v + 44, 96, 18, c.AZURE)
        pyxel.circ(u + 82, v + 17, 10, c.CREAM)
        pyxel.circ(u + 82, v + 17, 8, c.GOLD)
        for dx, dy, radius in ((10, 23, 4), (17, 20, 6), (24, 23, 4)):
            pyxel.circ(u + dx, v + dy, radius, c.WHITE)
        pyxel.tri(u + 48, v + 5, u + 48, v + 44, u + 26, v + 44, c.PAPER)
        pyxel.tri(u + 51, v + 12, u + 51, v + 44, u + 62, v + 44, c.ORANGE)
        paint.rounded(u + 22, v + 46, 41, 8, c.CRIMSON, radius=3)
        for wave in range(7):
            pyxel.rect(u + wave * 13, v + 53 + wave % 2 * 4, 7, 1, c.ICE)
        pyxel.rectb(left, top, 32, 31, c.ICE)
        paint.rounded(left + 1, top + 1, 9, 11, c.INK, radius=1)
        text.write(left + 3, top + 3, tile + 1, c.WHITE)
    pyxel.clip()
