"""Painting the holes of burrows, and the body where it goes down one."""

from functools import lru_cache

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.views.snake.paint import OVERHANG, Way, tube

# For each burrow: the outline, shade, face and light of its rims, and the flowers beside them.
# The first is round and the second square, so that colour alone does not tell them apart.
RIMS = (
    (c.UMBER, c.RUST, c.AMBER, c.CREAM, c.WHITE),
    (c.INDIGO, c.PURPLE, c.VIOLET, c.LILAC, c.PINK),
)


@lru_cache(maxsize=8)
def hole_image(pitch: int, burrow: int) -> pyxel.Image:
    """Return a cached image of a hole of burrow number `burrow`, for cells `pitch` pixels wide.

    The image reaches `OVERHANG` pixels beyond its cell on every side.
    """
    side, radius, lip = pitch + 2 * OVERHANG, pitch // 2 + 1, 2 + pitch // 16
    image, middle = paint.blank(side, side), OVERHANG + pitch // 2
    outline, shade, face, light, petal = RIMS[burrow]

    def fill(dx: int, dy: int, size: int, colour: int) -> None:
        """Paint one layer of the hole, of radius `size`, `dx` and `dy` from the image's middle."""
        x, y = middle + dx, middle + dy
        if burrow:
            paint.rounded(x - size, y - size, 2 * size + 1, 2 * size + 1, colour, image, size // 3)
        else:
            image.circ(x, y, size, colour)

    radius -= burrow  # A square looks larger.
    fill(1, 1, radius + 1, c.FERN)
    fill(0, 0, radius + 1, outline)
    fill(0, 0, radius, shade)
    fill(-1, -1, radius - 1, light)
    fill(0, 0, radius - 1, face)
    fill(0, 0, radius - lip, c.BARK)
    fill(0, -1 if pitch > 12 else 0, radius - lip - (pitch > 12), c.INK)
    for dx, dy in ((-1, 1), (1, -1)) if pitch > 12 else ():
        x, y = middle + dx * (pitch // 2), middle + dy * (pitch // 2)
        image.circ(x, y, 2, c.PINE)
        image.circ(x, y, 1, petal)
        image.pset(x, y, c.GOLD)
    return image


@lru_cache(maxsize=64)
def stub_image(pitch: int, side: Way, radius: int) -> pyxel.Image:
    """Return a cached image of the snake's body as it sinks into a hole, to lay over the hole.

    The body has this `radius`, and comes into the cell from the direction `side`.
    """
    image, half = paint.blank(pitch, pitch), pitch // 2

    def disc(step: int) -> tuple[int, int, int]:
        """Return the x, y and radius of the body at `step` pixels from the hole's middle."""
        size = round(radius * min(0.3 + 0.7 * step / half, 1))
        return half + side[0] * step, half + side[1] * step, size

    for step in range(1, half + 2):
        x, y, size = disc(step)
        image.circ(x, y, size + 1, c.INK)
    for step in range(1, half + 2):
        image.circ(*disc(step), c.NAVY if step < 0.6 * half else c.BLUE)
    tube([disc(step) for step in range(half + 1, half + 4)], image, is_outlined=False)
    return image


def draw_hole(x: int, y: int, pitch: int, burrow: int, on: pyxel.Image | None = None) -> None:
    """Draw a hole of burrow number `burrow`, with its middle at `x`, `y`."""
    reach = OVERHANG + pitch // 2
    paint.stamp(hole_image(pitch, burrow), x - reach, y - reach, on)


def draw_stubs(x: int, y: int, pitch: int, burrow: int, stubs: list[tuple[Way, int]]) -> None:
    """Redraw the hole whose middle is at `x`, `y`, with the snake's body going down it.

    Each of `stubs` is a direction from which the body comes in, and its radius there.
    """
    left, top, hole = x - pitch // 2, y - pitch // 2, hole_image(pitch, burrow)
    pyxel.blt(left, top, hole, OVERHANG, OVERHANG, pitch, pitch, c.CLEAR)
    for side, radius in stubs:
        paint.stamp(stub_image(pitch, side, radius), left, top)
