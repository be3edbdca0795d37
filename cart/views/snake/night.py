"""Night. The field is drawn as by day, and the dark is then laid over it, round the lantern."""

from collections.abc import Mapping
from itertools import product
from math import hypot

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.layout import BOARD_SIDE, BOARD_Y

FRINGE_CELLS = 0.9  # The width of the dim ring round the lantern's light.
BLUR = 2  # Pixels over which one shade is dithered into the next.

# What each colour turns into: in dim light, on dark grass, and on the hedge under the moon.
DIM = {
    **{c.GRASS: c.PINE, c.CLOVER: c.PINE, c.LIME: c.FERN, c.FERN: c.MOSS, c.PINE: c.MOSS},
    **{c.MOSS: c.NIGHT, c.ICE: c.SKY, c.SKY: c.AZURE, c.AZURE: c.BLUE, c.BLUE: c.NAVY},
    **{c.WHITE: c.MIST, c.PAPER: c.MIST, c.MIST: c.HAZE, c.HAZE: c.SLATE, c.SLATE: c.DUSK},
    **{c.BIRCH: c.OAK, c.MAPLE: c.OAK, c.OAK: c.BARK, c.BARK: c.UMBER, c.SAND: c.SLATE},
    **{c.CREAM: c.AMBER, c.GOLD: c.AMBER, c.PINK: c.ROSE, c.TEAL: c.LAGOON, c.LAGOON: c.DEEP},
}
DARK = {c.GRASS: c.NIGHT, c.CLOVER: c.INK, c.FERN: c.DUSK, c.LIME: c.DUSK, c.CREAM: c.SLATE}
MOONLIT = {c.MOSS: c.INK, c.PINE: c.DEEP, c.FERN: c.LAGOON, c.GRASS: c.TEAL, c.LIME: c.MINT}


def _recolour(image: pyxel.Image, shades: Mapping[int, int]) -> None:
    """Make all later drawing on `image` replace each colour by its entry in `shades`."""
    image.pal()
    for colour, shade in shades.items():
        image.pal(colour, shade)


def draw_eyes(x: int, y: int, pitch: int, glance: int) -> None:
    """Draw the eyes of a mouse in the dark at `x`, `y`, looking `glance` pixels to the right."""
    size, gap = (5, 2) if pitch > 18 else (3, 1)
    for left in (x - gap - size + 1, x + gap + 1):
        paint.rounded(left - 1, y - size // 2 - 1, size + 2, size + 2, c.RUST, radius=size // 2)
        paint.rounded(left, y - size // 2, size, size, c.CREAM, radius=size // 4)
        pyxel.rect(left + size // 2 + glance, y - size // 4, 1, size // 2 + 1, c.INK)


class Night:
    """Darkens a field that has been drawn as by day, except round the snake's lantern.

    `lawn` is a picture of the empty field, whose cells are `pitch` pixels wide and begin `edge`
    pixels in. If the field `wraps`, light passes across its borders.
    """

    def __init__(self, lawn: pyxel.Image, edge: int, pitch: int, wraps: bool) -> None:
        self._span, self._pitch, self._wraps = (
            (BOARD_SIDE - 2 * edge) // pitch * pitch,
            pitch,
            wraps,
        )
        self._dark, self._dim, self._veil = (paint.blank(BOARD_SIDE, BOARD_SIDE) for _ in range(3))
        _recolour(self._dark, MOONLIT)
        paint.stamp(lawn, 0, 0, self._dark)
        _recolour(self._dark, DARK)
        self._dark.blt(edge, edge, lawn, edge, edge, self._span, self._span)
        _recolour(self._dim, DIM)

    def _lights(self, x: int, y: int, radius: float) -> list[tuple[int, int]]:
        """Return the middles, in the board's pixels, of the circles of light to draw.

        One is the lantern, at the screen's `x`, `y`. On a field that wraps, there is another beyond
        each border across which a light of `radius` shines.
        """
        shifts = (0, -self._span, self._span) if self._wraps else (0,)
        across, down = (
            [place + shift for shift in shifts if -radius < place + shift < BOARD_SIDE + radius]
            for place in (x, y - BOARD_Y)
        )
        return list(product(across, down))

    def draw(
        self, x: int, y: int, cells: float, mice: list[tuple[int, int]], clock: int, is_dim: bool
    ) -> None:
        """Darken the field on screen, except within `cells` cells of the lantern at `x`, `y`.

        In the dark only eyes show, at the pixels `mice`. If `is_dim`, the field is dimmed instead
        of hidden. `clock` counts frames, for the flicker.
        """
        lit = cells * self._pitch + BLUR + (clock // 9 % 3 == 1)  # The flame flickers.
        seen = lit + FRINGE_CELLS * self._pitch + BLUR
        lights, reach = self._lights(x, y, seen), 2 * BOARD_SIDE if is_dim else round(seen) + 1
        left, top = (max(min(axis) - reach, 0) for axis in zip(*lights))
        right, bottom = (min(max(axis) + reach, BOARD_SIDE) for axis in zip(*lights))
        box = (left, top, right - left, bottom - top)
        self._dim.blt(left, top, pyxel.screen, left, BOARD_Y + top, *box[2:])
        self._lay(self._dim, box, lights, lit)
        if is_dim:
            return
        self._veil.blt(left, top, self._dark, *box)
        self._lay(self._veil, box, lights, seen)
        for u, v, w, h in (
            (0, 0, BOARD_SIDE, top),
            (0, bottom, BOARD_SIDE, BOARD_SIDE - bottom),
            (0, top, left, bottom - top),
            (right, top, BOARD_SIDE - right, bottom - top),
        ):
            pyxel.blt(u, BOARD_Y + v, self._dark, u, v, w, h)
        for u, v in mice:
            if all(hypot(u - a, v - BOARD_Y - b) > seen - 2 * BLUR for a, b in lights):
                draw_eyes(u, v, self._pitch, (0, 1, 0, -1)[(clock + 7 * u + 3 * v) // 40 % 4])

    @staticmethod
    def _lay(
        image: pyxel.Image, box: tuple[int, ...], lights: list[tuple[int, int]], radius: float
    ) -> None:
        """Draw the part `box` of `image` over the board, leaving a soft hole round each light.

        The holes, of `radius`, are cut into `image` itself.
        """
        for x, y in lights:
            image.circ(x, y, radius - BLUR, c.CLEAR)
            image.dither(0.5)
            for inset in range(BLUR):  # Rings cost a tenth of what a dithered disc would.
                image.circb(x, y, radius - inset, c.CLEAR)
            image.dither(1)
        left, top, w, h = box
        pyxel.blt(left, BOARD_Y + top, image, left, top, w, h, c.CLEAR)
