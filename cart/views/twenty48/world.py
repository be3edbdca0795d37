"""2048's world: a forge of sooty brick, with iron plates and a bed of coals."""

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.colours import Material, Ramp
from cart.console.layout import HEIGHT, WIDTH
from cart.console.world import World
from cart.rules.dice import Dice

BRICK_WIDTH, BRICK_HEIGHT, COALS_Y = 22, 10, 300

# A brick's top edge, face and mortar, from the coldest to the one that is nearest the fire.
BRICKS = (
    (c.UMBER, c.SOOT, c.INK),
    (c.BARK, c.UMBER, c.INK),
    (c.BARK, c.UMBER, c.SOOT),
    (c.RUST, c.BARK, c.SOOT),
    (c.ORANGE, c.RUST, c.UMBER),
)


class Forge(World):
    """The scenery and the colours of 2048's screens."""

    accent = c.EMBER._replace(material=Material.IRON, grain=c.CREAM)
    plain = Ramp(c.MIST, c.SLATE, c.NIGHT, c.PAPER, Material.IRON, c.DUSK)
    sunken = Ramp(c.UMBER, c.SOOT, c.SOOT, c.MIST)
    trim = Ramp(c.AMBER, c.RUST, c.BARK, c.WHITE)
    road = Ramp(c.MIST, c.SLATE, c.DUSK, c.WHITE)
    corner = "corner_forge"

    def paint_scenery(self, image: pyxel.Image) -> None:
        dice = Dice(2048)
        self._lay_bricks(image, dice)
        for x, length in ((10, 30), (22, 16), (WIDTH - 13, 16), (WIDTH - 29, 10)):
            for y in range(2, length, 6):
                paint.sprite("link", x, y, image)
        paint.sprite("anvil", 84, 24, image)
        paint.sprite("hammer", WIDTH - 13, 24, image, flip_y=True)
        paint.sprite("hammer", WIDTH - 29, 18, image, flip_y=True)
        for dx, dy in ((-7, -4), (-3, -8), (4, -10), (8, -5), (12, -9), (-11, -9), (1, -4)):
            image.rect(85 + dx, 15 + dy, 1, 2, c.GOLD if dx % 2 else c.ORANGE)
        for _ in range(46):
            y = COALS_Y - dice.below(16) * dice.below(16)
            image.rect(dice.below(WIDTH), y, 1, 2, (c.ORANGE, c.GOLD, c.AMBER)[dice.below(3)])
        self._light_fire(image, dice)

    @staticmethod
    def _lay_bricks(image: pyxel.Image, dice: Dice) -> None:
        """Fill `image` with a brick wall, which glows more towards the fire at its foot."""
        for course, y in enumerate(range(-3, HEIGHT, BRICK_HEIGHT)):
            for x in range(-(course % 2) * BRICK_WIDTH // 2, WIDTH, BRICK_WIDTH):
                heat = max(y - 150, 0) // 4 + 6 + dice.below(12)
                edge, face, mortar = BRICKS[min(heat // 10, len(BRICKS) - 1)]
                image.rect(x, y, BRICK_WIDTH, BRICK_HEIGHT, mortar)
                image.rect(x, y, BRICK_WIDTH - 1, BRICK_HEIGHT - 1, face)
                image.rect(x, y, 9 + dice.below(12), 1, edge)
                image.rect(x + 3 + dice.below(14), y + 3 + dice.below(5), 2, 1, mortar)

    @staticmethod
    def _light_fire(image: pyxel.Image, dice: Dice) -> None:
        """Paint a row of flames and a bed of coals along the bottom of `image`."""
        flames = [(x, 14 + dice.below(20)) for x in range(0, WIDTH + 1, 10)]
        for colour, half, share in ((c.RED, 8, 1), (c.ORANGE, 6, 0.8), (c.GOLD, 3, 0.5)):
            for x, height in flames:
                lean = height % 5 - 2
                tip = COALS_Y - height * share
                image.tri(x - half, COALS_Y, x + half, COALS_Y, x + lean, tip, colour)
        image.rect(0, COALS_Y, WIDTH, HEIGHT, c.AMBER)
        for y in range(COALS_Y + 3, HEIGHT + 4, 7):
            for x in range(dice.below(5), WIDTH + 4, 9):
                top = y + dice.below(3)
                image.circ(x, top, 4, c.RUST)
                image.circ(x, top - 1, 3, c.SOOT if dice.below(3) else c.WINE)


FORGE = Forge()
