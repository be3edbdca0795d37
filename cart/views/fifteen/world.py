"""The 15-puzzle's world: the seaside, with boards painted like a boat's."""

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.colours import Material, Ramp
from cart.console.layout import HEIGHT, WIDTH
from cart.console.world import World
from cart.rules.dice import Dice

HORIZON_Y, SHORE_Y = 30, 258


class Seaside(World):
    """The scenery and the colours of the 15-puzzle's screens."""

    accent = Ramp(c.WHITE, c.ICE, c.AZURE, c.INK, Material.BOAT, c.SKY)
    plain = Ramp(c.ICE, c.BLUE, c.NIGHT, c.PAPER, Material.BOAT, c.NAVY)
    sunken = Ramp(c.BLUE, c.NAVY, c.NIGHT, c.MIST)
    trim = Ramp(c.WHITE, c.PAPER, c.SAND, c.INK)
    props = ("crab", "shell", "boat", "gull", "boat", "starfish")
    corner = "corner_seaside"

    def paint_scenery(self, image: pyxel.Image) -> None:
        dice = Dice(15)
        paint.bands(image, ((0, c.SKY), (22, c.ICE), (60, c.AZURE), (190, c.TEAL)))
        image.rect(0, HORIZON_Y, WIDTH, 50, c.AZURE)
        image.rect(0, HORIZON_Y, WIDTH, 1, c.BLUE)
        image.circ(218, 12, 9, c.CREAM)
        image.circ(218, 12, 7, c.GOLD)
        for x, y in ((10, 12), (168, 6), (232, 21)):
            for dx, dy, radius in ((-8, 2, 3), (-2, 0, 5), (5, 1, 4), (10, 3, 2)):
                image.circ(x + dx, y + dy, radius, c.WHITE)
        for _ in range(110):
            x, y = dice.below(WIDTH), HORIZON_Y + 3 + dice.below(SHORE_Y - HORIZON_Y)
            colour, length = c.SKY if y < 190 else c.MINT, 2 + y // 70
            image.rect(x, y, length, 1, colour)
            image.rect(x + length, y + 1, length, 1, colour)
        image.elli(99, 27, 24, 10, c.DUSK)
        image.elli(100, 27, 20, 7, c.HAZE)
        for name, x, y in (("lighthouse", 110, 17), ("boat", 22, 27), ("gull", 38, 8)):
            paint.sprite(name, x, y, image)
        self._spread_beach(image, dice)

    @staticmethod
    def _spread_beach(image: pyxel.Image, dice: Dice) -> None:
        """Paint a wavy line of surf, and sand below it, along the bottom of `image`."""
        for colour, drop in ((c.MINT, -9), (c.WHITE, -3), (c.MAPLE, 0), (c.BIRCH, 6)):
            for x in range(WIDTH):
                wave = 4 * pyxel.sin(x * 3 + drop * 4) + 1.5 * pyxel.sin(x * 11 + drop * 9)
                image.rect(x, SHORE_Y + drop + wave, 1, HEIGHT, colour)
        for count in range(130):
            y = SHORE_Y + 12 + dice.below(HEIGHT - SHORE_Y - 12)
            image.pset(dice.below(WIDTH), y, c.MAPLE if count % 4 else c.WHITE)


SEASIDE = Seaside()
