"""The pictures from which a twist and a garden are chosen."""

from functools import cache
from typing import Any

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.layout import Box
from cart.play.options import Option
from cart.play.snake import TWIST
from cart.rules.gardens import PLOT, layout
from cart.rules.snake import BURROWS, MOLEHILLS, NIGHT
from cart.views.snake.holes import draw_hole, draw_stubs
from cart.views.snake.night import draw_eyes
from cart.views.snake.paint import animal, face, girth, skull, spot, tube

PITCH, OPEN_SIZE = 11, 20
# The outline, face and light of each kind of obstacle.
SHADES = {
    "rock": (c.DUSK, c.HAZE, c.MIST),
    "pond": (c.SAND, c.LAGOON, c.TEAL),
    "wall": (c.MOSS, c.PINE, c.FERN),
}


def draw_picture(option: Option, value: Any, box: Box) -> None:
    """Fill `box` with the picture for `value` of `option`, which is the twist or the garden."""
    x, y, w, h = box
    if option is TWIST:
        paint.rounded(*box, c.INK)
        pyxel.clip(x + 1, y + 1, w - 2, h - 2)
        _draw_twist(value, x + w // 2, y + h // 2)
        pyxel.clip()
    else:
        plan = _plan(value, w, h)
        paint.stamp(plan, x + (w - plan.width) // 2, y + (h - plan.height) // 2)


def _draw_twist(twist: str, x: int, y: int) -> None:
    """Draw a little scene that shows the rule `twist`, such as night, centred on `x`, `y`."""
    light, dark = (c.NIGHT, c.INK) if twist == NIGHT else (c.GRASS, c.CLOVER)
    for column in range(-3, 3):
        for line in range(-2, 2):
            shade = dark if (column + line) % 2 else light
            pyxel.rect(x + column * PITCH + 5, y + line * PITCH, PITCH, PITCH, shade)
    if twist == BURROWS:
        _draw_body(x - 30, x + 6, y - 10)
        _draw_body(x - 8, x + 11, y + 9)
        for left, top, side in ((x + 12, y - 10, -1), (x - 14, y + 9, 1)):
            draw_hole(left, top, PITCH, 0)
            draw_stubs(left, top, PITCH, 0, [((side, 0), girth(PITCH))])
        _draw_head(x + 11, y + 9)
        return
    if twist == NIGHT:
        pyxel.circ(x - 9, y + 7, 21, c.PINE)
        pyxel.circ(x - 9, y + 7, 17, c.GRASS)
        draw_eyes(x + 15, y - 11, PITCH, 0)
        paint.sprite("lantern", x - 2, y - 4)
    elif twist == MOLEHILLS:
        for left, top in ((x - 14, y - 10), (x + 12, y - 2)):
            animal("molehill", left, top, 19 if left > x else 13)
        paint.sprite("mole_13", x + 12, y - 10)
    else:
        animal("mouse", x + 14, y - 4, 13)
    _draw_body(x - 30, x - 8, y + 8)
    _draw_head(x - 8, y + 8)


def _draw_body(left: int, right: int, y: int) -> None:
    """Draw a straight length of snake from `left` to `right`, at the height `y`."""
    tube([(x, y, girth(PITCH)) for x in range(left, right + 1, 2)], pyxel.screen)
    for x in range(right - 6, left, -PITCH):
        spot(x, y, girth(PITCH), pyxel.screen)


def _draw_head(x: int, y: int) -> None:
    """Draw a snake's head at `x`, `y`, facing right."""
    tube(skull(x, y, girth(PITCH) + 2, (1, 0)), pyxel.screen)
    face(x, y, girth(PITCH) + 2, (1, 0), True, "open")


@cache
def _plan(garden: str, width: int, height: int) -> pyxel.Image:
    """Return a cached map of the obstacles in `garden`, to fit a box of `width` by `height`."""
    size, _, obstacles = layout(garden, OPEN_SIZE)
    count, image = size // PLOT, paint.blank(width - 12, height)
    across, down = (
        [2 + (side - 4) * plot // count for plot in range(count + 1)]
        for side in (image.width, height)
    )
    paint.rounded(0, 0, image.width, height, c.MOSS, image)
    for y in range(count):
        for x in range(count):
            left, top, w, h = across[x], down[y], across[x + 1] - across[x], down[y + 1] - down[y]
            image.rect(left, top, w, h, c.CLOVER if (x + y) % 2 else c.GRASS)
            if not (kind := obstacles.get((x * PLOT, y * PLOT))):
                continue
            outline, shade, light = SHADES[kind]
            # It has an outline only on those sides where no more of its kind adjoins.
            west, north, east, south = (
                obstacles.get(((x + dx) * PLOT, (y + dy) * PLOT)) != kind
                for dx, dy in ((-1, 0), (0, -1), (1, 0), (0, 1))
            )
            if kind == "rock":
                paint.rounded(left, top, w, h, outline, image, 1)
                paint.rounded(left, top, w - 1, h - 1, shade, image, 1)
            else:
                image.rect(left, top, w, h, outline)
                image.rect(left + west, top + north, w - west - east, h - north - south, shade)
            image.rect(left + 1, top + 1, 2, 1, light if (x + y) % 2 or kind != "pond" else shade)
    return image
