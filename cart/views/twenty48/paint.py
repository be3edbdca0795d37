"""2048's tiles, tray and menu card."""

from functools import lru_cache

import pyxel

from cart.console import colours as c
from cart.console import motion, paint, text
from cart.console.colours import Ramp
from cart.console.layout import BOARD_MIDDLE_Y, BOARD_Y, WIDTH
from cart.console.text import Font
from cart.rules.twenty48 import GOAL_RANK
from cart.views.twenty48.world import FORGE

BIG_RANK = 7  # From 128 up, a tile has studs, and making one strikes sparks.

IRON = Ramp(c.MIST, c.SLATE, c.DUSK, c.PAPER)

# The colours of the tiles from 2 to 1024. From 2048 on, a tile has a dark face and a metal trim.
RAMPS = (
    Ramp(c.WHITE, c.PAPER, c.SAND, c.UMBER),
    Ramp(c.ICE, c.MIST, c.HAZE, c.INK),
    Ramp(c.CREAM, c.GOLD, c.AMBER, c.UMBER),
    Ramp(c.GOLD, c.AMBER, c.ORANGE, c.UMBER),
    Ramp(c.AMBER, c.ORANGE, c.RUST, c.INK),
    Ramp(c.RED, c.CRIMSON, c.WINE, c.WHITE),
    Ramp(c.ROSE, c.PLUM, c.WINE, c.WHITE),
    Ramp(c.VIOLET, c.PURPLE, c.INDIGO, c.WHITE),
    Ramp(c.AZURE, c.BLUE, c.NAVY, c.WHITE),
    Ramp(c.TEAL, c.LAGOON, c.DEEP, c.WHITE),
)
DARK_FACES = (c.INK, c.WINE, c.INDIGO, c.NAVY, c.MOSS)
TRIMS = ((c.CREAM, c.GOLD, c.ORANGE), (c.WHITE, c.ICE, c.AZURE), (c.WHITE, c.PINK, c.ROSE))


def tile(
    x: float, y: float, side: int, rank: int, room: int, on: pyxel.Image | None = None
) -> None:
    """Draw the tile of value 2 ** `rank`, `side` pixels wide, with its top left at `x`, `y`.

    Its number is fitted to `room`, the tile's width at rest, so that it keeps its font while the
    tile grows or shrinks. A 2 is round, so that its shape tells it from a 4. It is drawn on the
    screen unless `on` is given.
    """
    lip = 2 + side // 24
    if rank < GOAL_RANK:
        ramp = RAMPS[rank - 1]
    else:
        trim, face = divmod(rank - GOAL_RANK, len(DARK_FACES))
        light, metal, shadow = TRIMS[trim % len(TRIMS)]
        ramp = Ramp(light, metal, shadow, light)
    image = on or pyxel.screen
    for inset, shorter, lower, shade, radius in (
        (0, 0, 0, c.INK, 3),
        (1, 2, 2, ramp.shadow, 2),
        (1, 3, 2 + lip, ramp.light, 2),
        (2, 4, 3 + lip, ramp.face, 1),
    ):
        if rank == 1:
            image.elli(x + inset, y + inset, side - shorter, side - lower, shade)
        else:
            paint.rounded(x + inset, y + inset, side - shorter, side - lower, shade, on, radius)
    if side > 40 and rank < GOAL_RANK:
        _engrave(x, y, side, side - lip, rank, image)
    if rank >= GOAL_RANK:
        rim = 3 if side > 40 else 2
        wall = rim - (side < 31)  # Four digits need the whole width of the smallest tile.
        inner = (side - 2 * wall, side - 2 * rim - lip + 1)
        paint.rounded(x + wall, y + rim, *inner, DARK_FACES[face], on, 1 + (side < 31))
    if side >= room - 2:
        fonts = [Font.LARGE] * (room > 36) + [Font.TITLE] * (room > 44) + [Font.NUMERALS, Font.TEXT]
        label, font = text.fit_number(1 << rank, room - (4 if room < 31 else 9), *fonts)
        top = y + (side - lip + 1 - font.value) // 2
        text.write(x + side / 2, top, label, ramp.text, font, text.CENTRE, on)


def _engrave(x: float, y: float, w: int, h: int, rank: int, image: pyxel.Image) -> None:
    """Decorate the face of a tile of value 2 ** `rank`, which fills the box `x`, `y`, `w`, `h`.

    A 2 gets a coin's rim, the other small tiles a glint, and the big ones studs.
    """
    ramp = RAMPS[rank - 1]
    if rank == 1:
        image.ellib(x + 5, y + 5, w - 10, h - 9, ramp.shadow)
    elif rank < BIG_RANK:
        for reach in (5, 6, 9):
            image.line(x + 2, y + 2 + reach, x + 2 + reach, y + 2, ramp.light)
    else:
        for left in (x + 5, x + w - 8):
            for top in (y + 5, y + h - 7):
                image.rect(left, top, 3, 3, ramp.shadow)
                image.rect(left, top, 2, 2, ramp.light)


@lru_cache(maxsize=64)
def tile_image(side: int, rank: int) -> pyxel.Image:
    """Return a cached image of the tile of value 2 ** `rank`, `side` pixels wide."""
    image = paint.blank(side, side)
    tile(0, 0, side, rank, side, image)
    return image


def _empty_cell(x: int, y: int, side: int, on: pyxel.Image) -> None:
    """Paint an empty cell at `x`, `y`: a grate, with fire glowing at the foot of its slots."""
    paint.rounded(x, y, side, side, c.INK, on)
    paint.rounded(x + 1, y + 2, side - 1, side - 2, c.SOOT, on)
    slots, height = side // 8, side * 3 // 5
    for slot in range(slots):
        left, foot = x + (side - slots * 6) // 2 + 2 + slot * 6, y + (side + height) // 2 + 1
        for colour, share in ((c.INK, 1), (c.WINE, 3), (c.RUST, 8)):
            on.rect(left, foot - height // share, 2, height // share, colour)


class Tray:
    """The picture of an empty board of `size` by `size` cells, and where they lie on screen."""

    def __init__(self, size: int) -> None:
        gap, room = (3, 218) if size < 6 else (1, 226)  # Small tiles need all the room there is.
        self.pitch = (room + gap) // size
        self.side = self.pitch - gap
        span = self.pitch * size - gap
        self.left, self.top = (WIDTH - span) // 2, BOARD_MIDDLE_Y - span // 2
        self.places = [
            (self.left + x * self.pitch, self.top + y * self.pitch)
            for y in range(size)
            for x in range(size)
        ]
        self._image = image = FORGE.board_layer()
        wall = min(self.left, 9)
        left, top, outer = self.left - wall, self.top - wall - BOARD_Y, span + 2 * wall
        paint.slab(left, top, outer, outer, IRON, image)
        paint.rounded(self.left - 1, top + wall - 1, span + 2, span + 2, c.NIGHT, image)
        for along in range(1, 8):
            for across in (3, outer - 5):
                for x, y in ((outer * along // 8, across), (across, outer * along // 8)):
                    image.rect(left + x, top + y, 2, 2, c.NIGHT)
                    image.pset(left + x, top + y, c.MIST)
        for x in (left + 4, left + outer - 5):
            for y in (top + 4, top + outer - 5):
                paint.sprite(FORGE.corner, x, y, image, x > left + 4, y > top + 4)
        for x, y in self.places:
            _empty_cell(x + 1, y + 1 - BOARD_Y, self.side - 2, image)

    def middle(self, cell: int) -> tuple[int, int]:
        """Return the pixel at the middle of `cell`, which is an index counted row by row."""
        x, y = self.places[cell]
        return x + self.side // 2, y + self.side // 2

    def draw(self) -> None:
        FORGE.lay(self._image)

    def draw_tile(self, x: float, y: float, rank: int, grow: int = 0) -> None:
        """Draw the tile of value 2 ** `rank` at `x`, `y`, `grow` pixels larger on every side."""
        if grow:
            tile(x - grow, y - grow, self.side + 2 * grow, rank, self.side)
        else:
            pyxel.blt(x, y, tile_image(self.side, rank), 0, 0, self.side, self.side, c.CLEAR)


def fanfare(frames: int, length: int) -> None:
    """Draw the celebration of a 2048: that tile, rising in a sunburst over the board.

    The animation lasts `length` frames, of which `frames` have passed.
    """
    size = motion.ease(frames, 14) * motion.ease(length - frames, 12)
    x, y = WIDTH // 2, BOARD_MIDDLE_Y
    for ray in range(12):
        angle, reach = ray * 30 + frames * 1.5, size * (96 if ray % 2 else 76)
        ends = [(x + reach * pyxel.cos(a), y + reach * pyxel.sin(a)) for a in (angle, angle + 13)]
        pyxel.tri(x, y, *ends[0], *ends[1], c.CREAM if ray % 2 else c.GOLD)
    half = round(41 * size)
    if half > 6:
        tile(x - half, y - half, 2 * half, GOAL_RANK, 82)


def card(x: int, y: int, frame: int) -> None:
    """Draw the menu's picture of 2048 at `x`, `y`: two eights that slide together, in a loop."""
    pyxel.rect(x, y, 104, 64, c.NIGHT)
    for cell in range(6):
        _empty_cell(x + 6 + cell % 3 * 31, y + 3 + cell // 3 * 30, 28, pyxel.screen)
    for column, rank in enumerate((9, 7, 6)):
        tile(x + 5 + column * 31, y + 32, 30, rank, 30)
    time = frame % 100
    if time < 36:
        tile(x + 5, y + 2, 30, 3, 30)
        tile(x + 67 - 62 * motion.ease(time - 24, 12), y + 2, 30, 3, 30)
    else:
        grow = round(2 * pyxel.sin(min(time - 36, 12) * 15))
        tile(x + 5 - grow, y + 2 - grow, 30 + 2 * grow, 4, 30)
        shrink = round(12 * (1 - motion.ease(time - 40, 12)))
        tile(x + 67 + shrink, y + 2 + shrink, 30 - 2 * shrink, 1, 30)
