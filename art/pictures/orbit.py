"""A rocket among planets, seen from a moon with a visitor on it."""

import math

from art.pictures.canvas import INK, Canvas, fade, shade

NIGHT = (0x141030, 0x201850, 0x382070, 0x602888, 0x98389C, 0xD060A8)
STEEL = (0xFFFFFF, 0xD8DCF0, 0x9CA0C8, 0x606090)
RED = (0xFF9080, 0xE84050, 0xA02850)
FIRE = (0xFFFFE0, 0xFFE060, 0xFF9830, 0xE85030)
SANDY = (0xFFE8B8, 0xF8C078, 0xD88858, 0x985058, 0x583058)
OCEAN = (0x88D8FF, 0x4098E8, 0x2860B8, 0x203078)
GREEN = (0xC0F080, 0x68C858, 0x308858, 0x205050)
DUST = (0xD8D0E8, 0xA8A0C8, 0x7870A0, 0x504878)


def paint(c: Canvas) -> None:
    def nebula(x: int, y: int) -> int:
        swirl = 14 * math.sin(x / 17) + 9 * math.sin(y / 11 + x / 23)
        return shade(NIGHT, 0.95 * math.exp(-(((x * 0.6 + y - 172 + swirl) / 52) ** 2)), x, y)

    c.rect(0, 0, 216, 216, nebula)
    for count, (x, y) in enumerate(c.scatter(170, 0, 0, 216, 190)):
        colour = (STEEL[0], OCEAN[0], FIRE[1], STEEL[2])[count % 4]
        arm = 2 * (count % 13 == 0)
        c.line([x - arm, y, x + arm, y], colour)
        c.line([x, y - arm, x, y + arm], colour)
    for radius, colour in zip((34, 31, 27, 21), FIRE[::-1]):
        c.oval(6, 6, radius, radius, colour)
    for step in range(30, -1, -1):
        c.oval(
            72 + step * 1.3,
            30 - step * 0.7,
            4 - step / 9,
            4 - step / 9,
            (STEEL[0], *OCEAN)[step // 7],
        )
    for step in range(130):
        for turn in (0, math.pi):
            reach, angle = step / 6, step / 19 + turn
            c.dot(
                188 + reach * math.cos(angle) + c.pick(-1, 1),
                128 + reach * 0.6 * math.sin(angle),
                (FIRE[0], RED[0], OCEAN[0])[step // 44],
            )
    _ringed_planet(c, 166, 44)
    _earth(c, 30, 92)
    c.ball(84, 66, 8, 8, RED, INK)
    _saucer(c, 188, 94)
    _rocket(c, 116, 104)
    _moon(c)


def _ringed_planet(c: Canvas, x: int, y: int) -> None:
    def ring(px: int, py: int, front: bool) -> int | None:
        tilt = py - y + (px - x) * 0.3
        reach = math.hypot((px - x) / 47, tilt / 12)
        if (tilt > 0) != front or not 0.68 < reach < 1 or 0.84 < reach < 0.88:
            return None
        return (0x98E8D8, 0x50B0B8)[reach > 0.84]

    def bands(px: int, py: int) -> int:
        stripe = 0.13 * math.sin((py + (px - x) * 0.3) / 2.2)
        return shade(SANDY, math.hypot(px - x + 10, py - y + 11) / 44 + stripe, px, py)

    c.rect(x - 48, y - 28, 97, 57, lambda px, py: ring(px, py, False))
    c.oval(x, y, 26, 26, bands, INK)
    c.rect(x - 48, y - 28, 97, 57, lambda px, py: ring(px, py, True))


def _earth(c: Canvas, x: int, y: int) -> None:
    def surface(px: int, py: int) -> int:
        land = math.sin(px / 5 + 2 * math.sin(py / 7)) + math.sin(py / 4.5 + px / 13) > 0.45
        cloud = math.sin(py / 1.7 + math.sin(px / 6)) + math.sin(px / 7 + py) > 1.55
        ramp = STEEL if cloud else GREEN if land else OCEAN
        return shade(ramp, math.hypot(px - x + 9, py - y + 10) / 38, px, py)

    c.oval(x, y, 23, 23, surface, OCEAN[0])
    for dx in (-15, 6):
        c.rect(
            22 + dx, 136, 10, 7, lambda px, py: OCEAN[1 + (px % 3 == 0 or py % 3 == 0)], STEEL[2]
        )
    c.rect(19, 134, 7, 11, FIRE[1], INK)
    c.line([22, 133, 22, 127, 19, 125, 25, 125, 22, 127], STEEL[1])


def _saucer(c: Canvas, x: int, y: int) -> None:
    c.ball(x, y - 4, 8, 8, OCEAN[:3], INK)
    c.ball(x, y - 5, 3, 4, GREEN[:3])
    c.dot(x - 1, y - 6, INK)
    c.dot(x + 1, y - 6, INK)
    c.ball(x, y + 3, 19, 5, STEEL, INK)
    for dx in (-12, -4, 4, 12):
        c.oval(x + dx, y + 4, 1, 1, RED[1])


def _rocket(c: Canvas, x: int, y: int) -> None:
    def turned(*path: float) -> list[float]:
        """From along and across the rocket to the picture, where it climbs to the right."""
        pairs = zip(path[::2], path[1::2])
        return [v for a, b in pairs for v in (x + a * 0.6 + b * 0.8, y - a * 0.8 + b * 0.6)]

    def hull(px: int, py: int) -> int:
        along, across = (px - x) * 0.6 - (py - y) * 0.8, (px - x) * 0.8 + (py - y) * 0.6
        return shade(RED if along > 19 or -16 < along < -11 else STEEL, (across + 9) / 23, px, py)

    c.clump(66, 166, 14, 6, DUST)
    for half, length, colour in zip((10, 8, 5, 3), (72, 62, 52, 42), FIRE[::-1]):
        c.shape(turned(-26, -half / 2, -36, -half, -length, 0, -36, half, -26, half / 2), colour)
    for side in (-1, 1):
        c.shape(
            turned(-6, side * 11, -20, side * 22, -36, side * 22, -24, side * 8),
            RED[1 + (side > 0)],
            INK,
        )
    outline = [(-27, 8), (-12, 12), (4, 13), (18, 10), (29, 5), (37, 0)]
    c.shape(
        turned(*(v for a, b in outline + [(a, -b) for a, b in outline[::-1]] for v in (a, b))),
        hull,
        INK,
    )
    c.oval(x + 3, y - 4, 6, 6, FIRE[2], INK)
    c.ball(x + 3, y - 4, 4, 4, OCEAN, INK)


def _moon(c: Canvas) -> None:
    c.oval(108, 300, 230, 120, fade(DUST, 176, 232), INK)
    for x, y, r in ((20, 204, 12), (76, 198, 9), (98, 210, 6), (150, 208, 11), (52, 212, 4)):
        c.oval(x, y + 1, r + 1, r * 0.4 + 1, DUST[0])
        c.oval(x, y, r, r * 0.4, DUST[3])
        c.oval(x + 1, y + 1, r - 2, r * 0.4 - 1, DUST[2])
    for x, top in ((28, 168), (20, 176), (36, 177)):
        c.shape([x - 4, 190, x - 4, top + 6, x, top, x + 4, top + 6, x + 3, 190], 0x50B0B8, INK)
        c.rect(x - 2, top + 6, 2, 183 - top, 0x98E8D8)
    c.ball(190, 192, 19, 16, OCEAN, INK)
    c.rect(168, 196, 45, 12, fade(STEEL[1:], 196, 210), INK)
    for x in range(173, 210, 9):
        c.rect(x, 200, 4, 4, FIRE[1], INK)
    for path in (
        [128, 182, 126, 194],
        [134, 182, 137, 194],
        [126, 172, 119, 178],
        [136, 172, 146, 166],
    ):
        c.line(path, INK, 3)
        c.line(path, STEEL[1], 2)
    c.ball(131, 176, 7, 9, STEEL, INK)
    c.rect(129, 174, 5, 3, RED[1])
    c.ball(131, 161, 8, 8, STEEL, INK)
    c.ball(132, 161, 5, 4, FIRE, INK)
    c.line([148, 192, 148, 146], STEEL[0])
    c.shape([149, 146, 164, 151, 149, 157], GREEN[1], INK)
