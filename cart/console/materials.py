"""The textures that make a plain slab look like iron, a plank, a boat, lacquer or cloth.

Words may come close to a slab's rim. So texture on the face is drawn in the ramp's `grain`, on
which the ramp's text can still be read, and brighter marks keep to the rim and the corners.
"""

import pyxel

from cart.console.colours import CLEAR, INK, Material, Ramp
from cart.rules.dice import Dice

ROOMY = 38  # A slab that is this wide and high has room for ornament.


def finish(image: pyxel.Image, ramp: Ramp) -> None:
    """Draw the texture of the ramp's material, if it has one, on the slab that fills `image`."""
    if ramp.material:
        _FINISHES[ramp.material](image, image.width, image.height, ramp)


def _iron(image: pyxel.Image, w: int, h: int, ramp: Ramp) -> None:
    """Texture a slab as iron: a sheen across one corner, and rivets."""
    for offset in (9, 10, 11, 14):
        reach = min(offset + h // 5, w - 6, h - 6)
        image.line(2, 2 + reach, 2 + reach, 2, ramp.grain)
    inset = 5 if min(w, h) >= ROOMY else 3
    rows = (inset, h - inset - 3) if w >= 56 else (inset,)  # Lower rivets would hit the label.
    for x in (inset, w - inset - 2):
        for y in rows:
            image.rect(x, y, 2, 2, ramp.shadow)
            image.pset(x, y, ramp.light)


def _plank(image: pyxel.Image, w: int, h: int, ramp: Ramp) -> None:
    """Texture a slab as a plank: streaks of grain, split ends, and two nails."""
    dice = Dice(w * h)
    for y in range(5, h - 4, 6):
        x = 2 + dice.below(30)
        while x < w - 6:
            length = min(5 + dice.below(22), w - 3 - x)
            image.rect(x, y + dice.below(2), length, 1, ramp.grain)
            x += length + 14 + dice.below(40)
    for x, inward, y in ((0, 1, h // 3), (w - 1, -1, h // 2 - 2)):
        image.pset(x, y, CLEAR)
        image.line(x + inward, y, x + 3 * inward, y, INK)
        image.line(x + inward, y + 1, x + 2 * inward, y + 1, ramp.light)
    for x in (4, w - 5):
        image.pset(x, 4, INK)
        image.pset(x, 5, ramp.light)


def _boat(image: pyxel.Image, w: int, h: int, ramp: Ramp) -> None:
    """Texture a slab as a boat's side: a wave along the waterline, and rope along the top."""
    line = h - 5 - h // 4
    image.rect(2, line + 2, w - 4, h - 5 - line, ramp.grain)
    for x in range(2, w - 2):
        crest = (0, 0, 1, 2, 2, 2, 2, 1)[x % 8]
        image.rect(x, line + crest, 1, 2 - crest, ramp.grain)
    for x in range(4, w - 4, 4):
        image.pset(x, 1, ramp.face)


def _lacquer(image: pyxel.Image, w: int, h: int, ramp: Ramp) -> None:
    """Texture a slab as lacquer: a gloss over the upper part, and inlaid corners."""
    image.rect(3, 3, w - 6, min(h // 3, 12), ramp.grain)
    if min(w, h) >= ROOMY:
        corners, arm = (4, w - 5, 4, h - 6), 4
    else:
        corners, arm = (2, w - 3, 2, h - 4), 1
    left, right, top, bottom = corners
    for x, dx in ((left, arm), (right, -arm)):
        for y, dy in ((top, arm), (bottom, -arm)):
            colour = ramp.light if dy > 0 else ramp.shadow
            image.line(x, y, x + dx, y, colour)
            image.line(x, y, x, y + dy, colour)


def _cloth(image: pyxel.Image, w: int, h: int, ramp: Ramp) -> None:
    """Texture a slab as a patch of cloth, stitched all round."""
    for x in range(4, w - 5, 4):
        for y in (3, h - 5):
            image.rect(x, y, 2, 1, ramp.grain)
    for y in range(5, h - 6, 4):
        for x in (3, w - 4):
            image.rect(x, y, 1, 2, ramp.grain)


_FINISHES = {
    Material.IRON: _iron,
    Material.PLANK: _plank,
    Material.BOAT: _boat,
    Material.LACQUER: _lacquer,
    Material.CLOTH: _cloth,
}
