"""A coral reef: a turtle, an octopus, bright fish and a treasure chest."""

import math

from art.pictures.canvas import INK, Canvas, Ramp, fade, lit, shade

WATER = (0x90F0E8, 0x58D0E0, 0x38A8D8, 0x2880C0, 0x2060A8, 0x204488)
SAND = (0xF8E0A8, 0xE0BC84, 0xB89070)
ROCK = (0x8890C0, 0x606498, 0x444474, 0x2C2C58)
KELP = (0xA8E068, 0x58B058, 0x28805C, 0x185050)
PINK = (0xFFC8D8, 0xF888B0, 0xD05090, 0x883070)
ORANGE = (0xFFC070, 0xF88830, 0xD05828, 0x903030)
YELLOW = (0xFFF8B0, 0xFFD840, 0xE8A020)
PURPLE = (0xE0B0FF, 0xB078E8, 0x8050C0, 0x503090)
WOOD = (0xC88850, 0x985C38, 0x603828)
WHITE = 0xFFFFF8


def paint(c: Canvas) -> None:
    def water(x: int, y: int) -> int:
        sunbeam = (x + y // 3) % 58 < 14 and y < 130
        return shade(WATER, y / 190 - 0.1 * sunbeam, x, y)

    c.rect(0, 0, 216, 216, water)
    for x in range(216):
        c.rect(x, 0, 1, round(4 + 2 * math.sin(x / 5)), 0xE0FFF8)
    c.oval(60, 3, 30, 9, fade(WOOD, 0, 12), INK)
    c.line([78, 10, 84, 36], INK)
    c.line([84, 36, 84, 43, 80, 45, 78, 41], 0xE0FFF8)
    for x, y in c.scatter(22, 118, 58, 90, 20):
        c.oval(x, y + (x - 160) ** 2 // 200, 2, 1, 0xE0FFF8)
        c.line(
            [x + 4, y + (x - 160) ** 2 // 200 - 1, x + 4, y + (x - 160) ** 2 // 200 + 1], 0xE0FFF8
        )
    _seabed(c)
    _turtle(c, 134, 32)
    _jellyfish(c, 24, 40, PINK)
    _jellyfish(c, 196, 22, PURPLE)
    _fish(c, 78, 78, 19, 12, ORANGE, WHITE, 1)
    _fish(c, 138, 106, 14, 15, YELLOW, 0x303060, -1)
    _fish(c, 84, 130, 11, 7, (0x98F0C0, 0x38C098, 0x187878), YELLOW[1], 1)
    _fish(c, 188, 98, 10, 6, (0xFF9890, 0xE84050, 0x982848), 0xFFC8D8, -1)
    _octopus(c, 44, 168)
    _chest(c, 108, 176)
    for x, y in c.scatter(20, 4, 14, 208, 140):
        radius = c.pick(1, 3)
        for step in range(16):
            c.dot(x + radius * math.cos(step * 0.39), y + radius * math.sin(step * 0.39), 0xE0FFF8)


def _seabed(c: Canvas) -> None:
    for x, top in ((6, 74), (18, 92), (29, 112), (210, 110), (160, 140), (100, 150)):
        for y in range(196, top, -3):
            sway = x + 4 * math.sin(y / 9 + x)
            c.oval(sway, y, 1, 2, KELP[2])
            c.ball(sway + (4 if y % 2 else -4), y, 3, 1.5, KELP[:3])
    for x, y, r in ((196, 178, 28), (166, 190, 18), (4, 190, 20)):
        c.ball(x, y, r, r * 0.8, ROCK, INK)
    for x in range(216):
        top = round(193 + 4 * math.sin(x / 19))
        c.rect(x, top, 1, 216 - top, fade(SAND, top, 222))
    for x, y in c.scatter(70, 0, 198, 216, 18):
        c.rect(x, y, 2, 1, SAND[2])
    for colour, extra in ((INK, 1), (PINK[2], 0), (PINK[1], -0.8)):
        _coral(c, 188, 162, -1.6, 15, 4, colour, extra)
    for x, h in ((164, 20), (172, 27), (180, 16)):
        c.rect(x, 190 - h, 6, h, lit(YELLOW, x + 3, 180, 4, 40), INK)
        c.oval(x + 2.5, 190 - h, 3, 1, ORANGE[2], INK)
    c.clump(200, 190, 12, 6, KELP, 3)
    star = [
        v
        for i in range(10)
        for v in (
            80 + (4 + i % 2 * 7) * math.sin(i * 0.628),
            204 + (3 + i % 2 * 6) * math.cos(i * 0.628),
        )
    ]
    c.shape(star, lit(ORANGE, 80, 204, 10, 9), INK)
    for side in (-1, 1):
        c.line([174 + side * 6, 207, 174 + side * 12, 207, 174 + side * 13, 211], 0x982848)
        c.oval(174 + side * 11, 200, 2, 3, 0xE84050, INK)
        c.oval(174 + side * 3, 200, 1, 1, WHITE, INK)
    c.ball(174, 207, 7, 4, (0xFF9890, 0xE84050, 0x982848), INK)


def _coral(
    c: Canvas,
    x: float,
    y: float,
    angle: float,
    length: float,
    depth: int,
    colour: int,
    extra: float,
) -> None:
    tip = (x + length * math.cos(angle), y + length * math.sin(angle))
    c.line([x, y, *tip], colour, 0.9 + depth * 0.3 + extra)
    for turn in (-0.6, 0.55) if depth > 1 else ():
        _coral(c, *tip, angle + turn, length * 0.76, depth - 1, colour, extra)


def _eye(c: Canvas, x: float, y: float, radius: float) -> None:
    c.oval(x, y, radius, radius, WHITE, INK)
    c.oval(x, y, radius - 1.4, radius - 1, INK)


def _fish(c: Canvas, x: int, y: int, rx: int, ry: int, ramp: Ramp, band: int, way: int) -> None:
    def scales(px: int, py: int) -> int:
        along = ((px - x) * way + (py - y) ** 2 / 24 + rx) / rx * 1.6 % 1
        return band if 0.45 < along < 0.75 else shade(ramp, (py - y + ry) / (2.2 * ry), px, py)

    back = x - way * rx
    c.shape(
        [
            back + way * 3,
            y,
            back - way * 9,
            y - ry * 0.7,
            back - way * 6,
            y,
            back - way * 9,
            y + ry * 0.7,
        ],
        ramp[1],
        INK,
    )
    c.shape(
        [x + way * 5, y - ry + 1, x - way * 4, y - ry - 6, x - way * rx * 0.7, y - ry // 2],
        ramp[2],
        INK,
    )
    c.oval(x, y, rx, ry, scales, INK)
    c.shape([x + way * 2, y + 2, x - way * 5, y + ry * 0.7, x - way * 5, y + 1], ramp[0], INK)
    _eye(c, round(x + way * rx * 0.6), y - 2, 2 + rx // 15)


def _turtle(c: Canvas, x: int, y: int) -> None:
    c.shape([x + 12, y + 6, x + 34, y + 16, x + 22, y + 2], KELP[1], INK)
    c.ball(x - 28, y + 1, 9, 6, KELP[:3], INK)
    c.oval(x, y + 5, 21, 6, SAND[0], INK)

    def shell(px: int, py: int) -> int | None:
        seam = (py - y) % 7 == 0 or (px - x + (py - y) // 7 * 5) % 11 == 0
        return None if py > y + 4 else WOOD[2] if seam else shade(WOOD, (py - y + 14) / 26, px, py)

    c.oval(x, y + 3, 24, 18, lambda px, py: INK if py <= y + 5 else None)
    c.oval(x, y + 3, 23, 17, shell)
    c.shape(
        [x - 16, y + 6, x - 10, y + 22, x + 4, y + 27, x - 5, y + 7], fade(KELP, y, y + 34), INK
    )
    _eye(c, x - 31, y - 1, 2)


def _jellyfish(c: Canvas, x: int, y: int, ramp: Ramp) -> None:
    for dx in range(-8, 9, 4):
        c.line(
            [v for d in range(0, 27, 2) for v in (x + dx + 2 * math.sin(d / 3 + dx), y + d)],
            ramp[dx % 8 // 4],
        )

    def bell(px: int, py: int) -> int | None:
        return shade(ramp, math.hypot(px - x + 4, py - y + 7) / 20, px, py) if py <= y + 2 else None

    c.oval(x, y, 13, 12, lambda px, py: ramp[3] if py <= y + 3 else None)
    c.oval(x, y, 12, 11, bell)


def _octopus(c: Canvas, x: int, y: int) -> None:
    for arm in (-3, 3, -2, 2, -1, 1):
        path = [
            v
            for d in range(12)
            for v in (
                x + arm * (3 + d * 0.7) + 3 * math.sin(d / 2),
                y + 12 + d * (2.9 - abs(arm) * 0.55) - (d > 8) * (d - 8) * 2,
            )
        ]
        c.line(path, INK, 3)
        c.line(path, PURPLE[1 + abs(arm) % 2], 2)
        for dx, dy in zip(path[6::4], path[7::4]):
            c.dot(dx, dy + 1, PINK[0])
    c.ball(x, y - 2, 16, 18, PURPLE, INK)
    for side in (-1, 1):
        _eye(c, x + side * 7, y + 4, 4)
        c.dot(x + side * 7 - 1, y + 2, WHITE)
    c.line([x - 2, y + 11, x, y + 12, x + 2, y + 11], INK)


def _chest(c: Canvas, x: int, y: int) -> None:
    c.shape(
        [x, y + 8, x + 4, y - 12, x + 42, y - 12, x + 38, y + 8], fade(WOOD[1:], y - 12, y), INK
    )
    c.clump(x + 19, y + 7, 15, 3, (*YELLOW, ORANGE[2]), 3)
    c.rect(x, y + 10, 38, 20, lambda px, py: WOOD[2] if py % 5 == 0 else WOOD[px > x + 26], INK)
    for dx in (3, 31):
        c.rect(x + dx, y + 10, 4, 20, YELLOW[2], INK)
    c.rect(x + 16, y + 12, 7, 8, YELLOW[1], INK)
    c.rect(x + 19, y + 15, 1, 3, INK)
    c.oval(x + 12, y + 3, 2, 2, 0xE84050, INK)
