"""Night. The field is drawn as by day, and the dark is then laid over it, round the lantern."""

from collections.abc import Mapping
from itertools import product
from math import hypot

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.layout import BOARD_SIDE, BOARD_Y

FRINGE_CELLS = 0.9  # Beyond the light's reach, things show dimly for so far.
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
    """From now on, what is drawn on `image` takes these colours."""
    image.pal()
    for colour, shade in shades.items():
        image.pal(colour, shade)


def draw_eyes(x: int, y: int, pitch: int, glance: int) -> None:
    """A mouse in the dark. It looks `glance` pixels to the right."""
    size, gap = (5, 2) if pitch > 18 else (3, 1)
    for left in (x - gap - size + 1, x + gap + 1):
        paint.rounded(left - 1, y - size // 2 - 1, size + 2, size + 2, c.RUST, radius=size // 2)
        paint.rounded(left, y - size // 2, size, size, c.CREAM, radius=size // 4)
        pyxel.rect(left + size // 2 + glance, y - size // 4, 1, size // 2 + 1, c.INK)


class Night:
    """`lawn` is the field with nothing on it. Its cells begin `edge` pixels in."""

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
        """On the board: the lantern, and where it seems to be from across a border that wraps."""
        shifts = (0, -self._span, self._span) if self._wraps else (0,)
        across, down = (
            [place + shift for shift in shifts if -radius < place + shift < BOARD_SIDE + radius]
            for place in (x, y - BOARD_Y)
        )
        return list(product(across, down))

    def draw(
        self, x: int, y: int, cells: float, mice: list[tuple[int, int]], clock: int, is_dim: bool
    ) -> None:
        """Light `cells` round `x`, `y`. The rest is dark but for the mice's eyes, or only dim."""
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
        """Put a part of `image` on the screen, but for a soft circle round each light."""
        for x, y in lights:
            image.circ(x, y, radius - BLUR, c.CLEAR)
            image.dither(0.5)
            for inset in range(BLUR):  # Rings cost a tenth of what a dithered disc would.
                image.circb(x, y, radius - inset, c.CLEAR)
            image.dither(1)
        left, top, w, h = box
        pyxel.blt(left, BOARD_Y + top, image, left, top, w, h, c.CLEAR)
