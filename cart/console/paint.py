"""The shapes that every screen is made of. Light comes from the top left."""

from collections.abc import Sequence
from functools import lru_cache

import pyxel

from cart.console import materials
from cart.console.colours import CLEAR, DUSK, INK, WHITE, Ramp
from cart.console.resources import atlas


def blank(width: int, height: int) -> pyxel.Image:
    """Return a transparent image, to draw on once and `stamp` many times."""
    image = pyxel.Image(width, height)
    image.cls(CLEAR)
    return image


def stamp(image: pyxel.Image, x: float, y: float, on: pyxel.Image | None = None) -> None:
    """Draw all of `image` with its top left at `x`, `y`, on the screen unless `on` is given."""
    (on or pyxel.screen).blt(x, y, image, 0, 0, image.width, image.height, CLEAR)


def sprite(
    name: str,
    x: float,
    y: float,
    on: pyxel.Image | None = None,
    flip_x: bool = False,
    flip_y: bool = False,
) -> None:
    """Draw the sprite `name` with its middle at `x`, `y`, on the screen unless `on` is given."""
    u, v, w, h = atlas()["sprites"][name]
    size = (-w if flip_x else w, -h if flip_y else h)
    (on or pyxel.screen).blt(x - w // 2, y - h // 2, 0, u, v, *size, CLEAR)


def icon(name: str, x: float, y: float, colour: int) -> None:
    """Draw the sprite `name` with its middle at `x`, `y`, and its white pixels in `colour`."""
    pyxel.pal(WHITE, colour)
    sprite(name, x, y)
    pyxel.pal()


def arrow(move: str, x: float, y: float) -> None:
    """Draw the coach's hint arrow for `move` (U, D, L or R), with its middle at `x`, `y`."""
    name = "arrow_up" if move in "UD" else "arrow_right"
    sprite(name, x, y, flip_x=move == "L", flip_y=move == "D")


def rounded(
    x: float, y: float, w: int, h: int, colour: int, on: pyxel.Image | None = None, radius: int = 2
) -> None:
    """Fill a rectangle with rounded corners, on the screen unless `on` is given."""
    image = on or pyxel.screen
    for inset in range(radius + 1):
        other = radius - inset
        image.rect(x + inset, y + other, w - 2 * inset, h - 2 * other, colour)


def slab(x: float, y: float, w: int, h: int, ramp: Ramp, on: pyxel.Image | None = None) -> None:
    """Draw a raised, outlined rectangle, such as a button, in the ramp's colours and material."""
    (on or pyxel.screen).blt(x, y, _slab(w, h, ramp), 0, 0, w, h, CLEAR)


@lru_cache(maxsize=128)
def _slab(w: int, h: int, ramp: Ramp) -> pyxel.Image:
    """Return a cached image of a raised, outlined rectangle, textured with the ramp's material."""
    image = blank(w, h)
    rounded(0, 0, w, h, INK, image, 3)
    rounded(1, 1, w - 2, h - 2, ramp.shadow, image)
    rounded(1, 1, w - 3, h - 4, ramp.light, image)
    rounded(2, 2, w - 4, h - 5, ramp.face, image, 1)
    materials.finish(image, ramp)
    return image


def medal(x: float, y: float, radius: int, ramp: Ramp) -> None:
    """Draw a raised, outlined disc in the colours of `ramp`, with its middle at `x`, `y`."""
    pyxel.circ(x, y, radius, INK)
    pyxel.circ(x, y, radius - 1, ramp.shadow)
    pyxel.elli(x - radius + 1, y - radius + 1, 2 * radius - 2, 2 * radius - 3, ramp.light)
    pyxel.elli(x - radius + 2, y - radius + 2, 2 * radius - 3, 2 * radius - 4, ramp.face)


def brackets(x: float, y: float, w: int, h: int, colour: int) -> None:
    """Draw four outlined corners around a box. This is the cursor on every board."""
    arm = max(min(w, h) // 4, 3)
    for grow, shade in ((1, INK), (0, colour)):
        for left, post in ((x, x), (x + w - arm, x + w - 2)):
            for top, beam in ((y, y), (y + h - arm, y + h - 2)):
                pyxel.rect(left - grow, beam - grow, arm + 2 * grow, 2 + 2 * grow, shade)
                pyxel.rect(post - grow, top - grow, 2 + 2 * grow, arm + 2 * grow, shade)


def bands(image: pyxel.Image, stops: Sequence[tuple[int, int]]) -> None:
    """Fill `image` with horizontal bands of colour, as for a sky.

    Each of `stops` is the `y` at which a band begins and its colour. Stripes above it blend it in.
    """
    for y, colour in stops:
        for above, thickness in ((9, 1), (5, 2)):
            image.rect(0, y - above, image.width, thickness, colour)
        image.rect(0, y, image.width, image.height, colour)


def bar(x: int, y: int, w: int, share: float, colour: int) -> None:
    """Draw a progress bar, 10 pixels high, that is filled to `share`, from 0 to 1."""
    rounded(x, y, w, 10, INK)
    pyxel.rect(x + 2, y + 2, w - 4, 6, DUSK)
    pyxel.rect(x + 2, y + 2, (w - 4) * share, 6, colour)
