"""Snake's world: a lawn under a tall hedge, with wooden signs."""

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.colours import Material, Ramp
from cart.console.layout import HEIGHT, WIDTH
from cart.console.world import World
from cart.rules.dice import Dice

HEDGE_HEIGHT, FENCE_Y = 50, 256


class GardenWorld(World):
    """The scenery and the colours of Snake's screens."""

    accent = c.MEADOW._replace(material=Material.PLANK, grain=c.LIME)
    plain = Ramp(c.OAK, c.BARK, c.UMBER, c.PAPER, Material.PLANK, c.UMBER)
    sunken = Ramp(c.BARK, c.UMBER, c.SOOT, c.MIST)
    trim = Ramp(c.BIRCH, c.MAPLE, c.OAK, c.INK)
    props = ("hedgehog_19", "mouse_19", "toadstool", "mouse_13", "hedgehog_13", "toadstool")
    corner = "corner_meadow"

    def paint_scenery(self, image: pyxel.Image) -> None:
        dice = Dice(20)
        image.cls(c.GRASS)
        for y in range(0, HEIGHT, 16):
            for x in range(y % 32, WIDTH, 32):
                image.rect(x, y, 16, 16, c.CLOVER)
        for count in range(90):
            plant = "daisy" if count % 9 == 0 else ("tuft", "tuft", "sprig", "flower")[count % 4]
            paint.sprite(plant, dice.below(WIDTH), dice.below(HEIGHT), image)
        for x in range(0, WIDTH + 1, 12):  # The shade of the upper hedge.
            image.circ(x, HEDGE_HEIGHT + 2, 8, c.FERN)
        self._build_fence(image)
        self._grow_hedge(image, dice, -4, HEDGE_HEIGHT)
        self._grow_hedge(image, dice, FENCE_Y + 27, HEIGHT + 4)
        for count in range(18):
            x, y = dice.below(WIDTH), dice.below(28)
            if count % 3:
                image.circ(x, y, 1, c.RED)
                image.pset(x, y - 1, c.SALMON)
            else:
                paint.sprite("blossom", x, y, image)
        paint.sprite("mouse_19", 88, 22, image)

    @staticmethod
    def _grow_hedge(image: pyxel.Image, dice: Dice, top: int, bottom: int) -> None:
        """Paint a hedge across the whole of `image`, from the height `top` down to `bottom`."""
        image.rect(0, top, WIDTH, bottom - top, c.MOSS)
        for y in range(bottom - 1, top - 3, -7):
            for x in range(-dice.below(8), WIDTH + 6, 10):
                paint.sprite("bush", x + dice.below(3), y + dice.below(3), image)

    @staticmethod
    def _build_fence(image: pyxel.Image) -> None:
        """Paint a picket fence across the bottom of `image`."""
        image.rect(0, FENCE_Y + 11, WIDTH, 6, c.UMBER)
        image.rect(0, FENCE_Y + 12, WIDTH, 4, c.OAK)
        for x in range(3, WIDTH, 15):
            for grow, colour in ((1, c.UMBER), (0, c.MAPLE)):
                left, right, shoulder = x - grow, x + 8 + grow, FENCE_Y + 5
                image.tri(left, shoulder, right, shoulder, x + 4, FENCE_Y + 1 - grow, colour)
                image.rect(left, shoulder, right - left + 1, HEIGHT, colour)
            image.rect(x, FENCE_Y + 5, 1, HEIGHT, c.BIRCH)
            image.rect(x + 8, FENCE_Y + 5, 1, HEIGHT, c.OAK)
            image.pset(x + 4, FENCE_Y + 13, c.BARK)


GARDEN = GardenWorld()
