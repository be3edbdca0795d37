"""Gomoku's world: a red lacquered table, with a pattern of waves and a sprig of plum."""

import pyxel

from cart.console import colours as c
from cart.console import paint
from cart.console.colours import Material, Ramp
from cart.console.layout import HEIGHT, WIDTH
from cart.console.world import World

FAN_RADIUS, WAVES_Y = 12, 252
BRANCH = ((-2, 36), (14, 27), (24, 28), (40, 16), (62, 12), (80, 20), (92, 17), (102, 8))
BLOSSOMS = ((8, 25), (18, 29), (27, 19), (42, 10), (58, 17), (84, 13), (89, 25), (98, 7))


class TeaHouse(World):
    """The scenery and the colours of Gomoku's screens."""

    accent = Ramp(c.CREAM, c.GOLD, c.OAK, c.INK, Material.LACQUER, c.CREAM)
    plain = Ramp(c.GRAIN, c.INK, c.OAK, c.PAPER, Material.LACQUER, c.NIGHT)
    sunken = Ramp(c.UMBER, c.SOOT, c.SOOT, c.MIST)
    trim = Ramp(c.GOLD, c.CRIMSON, c.OAK, c.WHITE)
    road = Ramp(c.ROSE, c.WINE, c.SOOT, c.WHITE)
    props = ("bowl_black", "bowl_white")
    corner = "corner_lacquer"

    def paint_scenery(self, image: pyxel.Image) -> None:
        """Paint the table on `image`: rows of overlapping fans, a plum branch and two bowls."""
        for row, y in enumerate(range(-6, HEIGHT + FAN_RADIUS, FAN_RADIUS // 2)):
            face, line = (c.WINE, c.RUST) if y > WAVES_Y else (c.CRIMSON, c.WINE)
            for x in range(row % 2 * FAN_RADIUS, WIDTH + FAN_RADIUS, 2 * FAN_RADIUS):
                image.circ(x, y, FAN_RADIUS, face)
                for radius in (FAN_RADIUS, 8, 4) if y > WAVES_Y else (FAN_RADIUS,):
                    image.circb(x, y, radius, line)
        for (x0, y0), (x1, y1) in zip(BRANCH, BRANCH[1:]):
            for drop, colour in ((0, c.UMBER), (1, c.INK), (2, c.INK)):
                image.line(x0, y0 + drop, x1, y1 + drop, colour)
        for x, y in BLOSSOMS:
            paint.sprite("blossom", x, y, image)
        paint.sprite("bowl_white", 224, 12, image)
        paint.sprite("bowl_black", 207, 23, image)


TEA_HOUSE = TeaHouse()
