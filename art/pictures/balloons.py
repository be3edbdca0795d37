"""Balloons over tulip fields, with a windmill, a farm and mountains."""

import math

from art.pictures.canvas import INK, Canvas, Ramp, fade, shade

SKY = (0x3C80D8, 0x58A0E8, 0x80C0F0, 0xB0E0F8, 0xE8F4E8)
CLOUD = (0xFFFFFF, 0xF0F4FF, 0xC8D8F4, 0x98B4E4)
LEAF = (0xC0E070, 0x80C050, 0x489048, 0x286048)
RED = (0xFF8878, 0xE84048, 0xA02848)
GOLD = (0xFFF4A8, 0xFFCC40, 0xD88828)
TEAL = (0x90F0D8, 0x30B8A8, 0x187888)
PLUM = (0xE8A8F8, 0xA860D0, 0x683898)
CREAM = (0xFFFFF8, 0xF4E4D0, 0xC0A8A8)
WOOD = (0xD09858, 0x986038, 0x603828)


def paint(c: Canvas) -> None:
    c.rect(0, 0, 216, 140, fade(SKY, 0, 130))
    for ray in range(12):
        dx, dy = math.cos(ray * math.pi / 6), math.sin(ray * math.pi / 6)
        c.line([22 + 16 * dx, 22 + 16 * dy, 22 + 21 * dx, 22 + 21 * dy], GOLD[0], 0.6)
    c.ball(22, 22, 12, 12, (0xFFFFF8, *GOLD[:2]))
    for band, colour in enumerate((RED[0], GOLD[1], LEAF[0], TEAL[1], PLUM[1])):
        arc = [
            v
            for a in range(40)
            for v in (
                216 - (62 - band * 3) * math.cos(a / 24),
                122 - (62 - band * 3) * math.sin(a / 24),
            )
        ]
        c.line(arc, colour, 1.2)
    for x, y, w, h in ((140, 14, 20, 5), (16, 68, 18, 5), (134, 74, 14, 3), (208, 48, 12, 4)):
        c.clump(x, y, w, h, CLOUD, 6)
    for x, top, half in ((112, 92, 44), (68, 102, 36), (160, 106, 38)):
        _mountain(c, x, top, half)
    _land(c)
    _balloon(c, 80, 40, 27, (RED, GOLD))
    _balloon(c, 180, 30, 16, (TEAL, CREAM))
    _balloon(c, 132, 48, 10, (PLUM, GOLD))
    _windmill(c, 32, 124)
    _farm(c, 160, 146)


def _mountain(c: Canvas, x: int, top: int, half: int) -> None:
    def rock(px: int, py: int) -> int:
        sunny = px < x + (py - top) // 4 + py // 3 % 3
        snow = py < top + 11 + abs(px % 8 - 4)
        return (CLOUD[2], CLOUD[0])[sunny] if snow else (0x6878B8, 0x90A0D0)[sunny]

    c.shape([x - half, 140, x, top, x + half, 140], rock)


def _land(c: Canvas) -> None:
    for x in range(216):
        top = round(133 + 4 * math.sin(x / 22))
        c.rect(x, top, 1, 216 - top, fade(LEAF[:3], top, 190))
    for x, y in c.scatter(110, 0, 142, 216, 74):
        c.line([x, y, x + 1, y - 2], LEAF[2])
    for y in range(137, 216):
        middle, half = 116 + 13 * math.sin((y - 137) / 13) + (y - 137) / 5, 2 + (y - 137) / 5
        c.line([middle - half - 1, y, middle + half + 1, y], LEAF[3])
        c.line([middle - half, y, middle + half, y], fade(SKY[3::-1], 130, 230))
        c.rect(round(middle) + c.pick(-8, 4) * (y > 175), y, 4 * (y % 4 == 0), 1, SKY[3])
    for dx in range(-19, 20):
        y = 166 + dx * dx // 60
        c.rect(128 + dx, y - 1, 1, 6, INK)
        c.rect(128 + dx, y, 1, 4, WOOD[dx % 4 == 0])
        c.rect(128 + dx, y - 6, 1, 6 if dx % 6 == 0 else 1, WOOD[2])
    for row, ramp in enumerate((PLUM, CREAM, GOLD, RED)):
        for x in range(row % 2 * 4, 96 - row * 2, 6 + row):
            y, size = 174 + row * 10 + x // 22, 1.5 + row * 0.5
            c.line([x, y, x, y + 8, x + 3, y + 4], LEAF[3])
            c.ball(x, y, size, size + 1, ramp, ramp[2])
            c.dot(x, y - size - 1, LEAF[2])
    for x, y in ((72, 152), (90, 146), (88, 163), (178, 196), (200, 206)):
        size = 3 + (y - 140) // 16
        for dx in (-size + 1, size - 2):
            c.rect(x + dx, y, 2, size + 2, INK)
        c.ball(x, y, size + 1, size - 1, CREAM, CREAM[2])
        c.oval(x - size - 1, y - 1, size / 2.5, size / 2.5, INK)
    c.ball(130, 200, 6, 3, GOLD, INK)
    c.ball(135, 195, 2.5, 2.5, GOLD, INK)
    c.rect(138, 195, 3, 1, RED[1])


def _balloon(c: Canvas, x: int, y: int, radius: int, ramps: tuple[Ramp, Ramp]) -> None:
    neck = y + round(radius * 1.35)
    for row in range(y - radius - 1, neck + 1):
        down = (row - y) / radius
        half = radius * (
            math.sqrt(max(1 - down**2, 0.02)) if down < 0.62 else 0.785 - (down - 0.62) * 0.76
        )
        c.line([x - half - 1, row, x + half + 1, row], INK)
        for column in (
            range(round(x - half), round(x + half) + 1) if y - radius <= row < neck else ()
        ):
            across = max(min((column - x) / half, 1), -1)
            ramp = ramps[int((math.asin(across) / math.pi + 0.5) * 6.99) % 2]
            c.dot(column, row, shade(ramp, math.hypot(across + 0.4, down + 0.4) / 1.7, column, row))
    side = radius // 6 + 1
    for dx in (-side, side):
        c.line([x + dx, neck, x + dx, neck + 2 * side], INK)
    c.oval(x, neck + 2, side / 4, side / 2, GOLD[1])
    c.rect(
        x - side, neck + 2 * side, 2 * side + 1, side + 2, lambda px, py: WOOD[(px + py) % 2], INK
    )


def _windmill(c: Canvas, x: int, y: int) -> None:
    c.shape(
        [x - 8, y, x + 8, y, x + 14, y + 42, x - 14, y + 42],
        lambda px, py: shade(CREAM, (px - x + 12) / 24, px, py),
        INK,
    )
    c.rect(x - 3, y + 31, 7, 11, TEAL[2], INK)
    c.rect(x - 1, y + 16, 3, 5, SKY[1], INK)
    c.ball(x, y - 2, 10, 8, RED, INK)
    for sail in range(4):
        dx, dy = math.cos(0.6 + sail * math.pi / 2), math.sin(0.6 + sail * math.pi / 2)
        corners = ((8, 0), (32, 0), (32, 8), (8, 6))
        cloth = [v for a, b in corners for v in (x + a * dx - b * dy, y - 2 + a * dy + b * dx)]
        c.shape(cloth, lambda px, py: WOOD[0] if px % 3 == 0 or py % 3 == 0 else CREAM[0], WOOD[2])
        c.line([x, y - 2, x + 32 * dx, y - 2 + 32 * dy], WOOD[2], 0.7)
    c.oval(x, y - 2, 2, 2, GOLD[1], INK)


def _farm(c: Canvas, x: int, y: int) -> None:
    c.rect(x + 43, y - 4, 5, 26, WOOD[1], INK)
    c.clump(x + 45, y - 12, 12, 12, LEAF)
    for px, py in c.scatter(9, x + 35, y - 22, 20, 20):
        c.oval(px, py, 1, 1, RED[1])
    c.shape(
        [x, y + 26, x, y + 4, x + 17, y - 10, x + 34, y + 4, x + 34, y + 26],
        lambda px, py: RED[1 + (px % 4 == 0)],
        INK,
    )
    c.line([x - 2, y + 5, x + 17, y - 11, x + 36, y + 5], 0x484868, 1.6)
    for path in ([10, 25, 10, 11, 24, 11, 24, 25, 10, 11], [24, 11, 10, 25, 24, 25]):
        c.line([v + (y if i % 2 else x) for i, v in enumerate(path)], CREAM[0])
    c.oval(x + 17, y + 1, 2, 2, GOLD[0], INK)
    c.rect(x - 2, y + 35, 60, 1, CREAM[1], WOOD[2])
    for post in range(x, 216, 8):
        c.rect(post, y + 32, 2, 9, CREAM[0], WOOD[2])
