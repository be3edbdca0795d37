"""A harbour at sunset: a lighthouse, a hill town and boats."""

from art.pictures.canvas import INK, Canvas, fade, shade

SKY = (0x33306E, 0x553C8C, 0x8A4A9A, 0xC85A92, 0xF07878, 0xFFA564, 0xFFD27A)
SEA = (0xE08888, 0x8A68A8, 0x4A60A8, 0x2C5494, 0x1E4078, 0x182E5C)
ROCK = (0xB08C94, 0x7C647C, 0x52466A, 0x342E50)
LEAF = (0x9CC860, 0x5C9C50, 0x327050, 0x204848)
CLOUD = (0xFFE0C0, 0xFFB4A4, 0xE080A0, 0xA05898)
WALLS = ((0xFFE8C0, 0xD8B098), (0xFFC860, 0xD08C48), (0x80D0C8, 0x4C949C), (0xFF9C94, 0xC86878))
WHITE, LAMP, RED, WOOD, DARK_WOOD = 0xFFF8E8, 0xFFF0A0, 0xD83C48, 0xB07848, 0x68402E
HORIZON = 122


def paint(c: Canvas) -> None:
    _sky(c)
    _sea(c)
    _town(c)
    _lighthouse(c)
    _sailing_boat(c, 112, 176)
    _jetty(c)


def _sky(c: Canvas) -> None:
    c.rect(0, 0, 216, HORIZON, fade(SKY, 0, HORIZON - 6))
    for x, y in c.scatter(46, 0, 0, 216, 36):
        c.dot(x, y, 0xD8D0FF)
    c.oval(188, 20, 11, 11, lambda x, y: LAMP if (x - 183) ** 2 + (y - 17) ** 2 > 100 else None)
    c.oval(92, 112, 25, 25, 0xFFE090)
    c.oval(92, 112, 20, 20, 0xFFF6C8)
    for x, y, w in ((84, 66, 20), (140, 44, 22), (8, 92, 14), (124, 88, 12), (200, 52, 14)):
        c.clump(x, y, w, 4, CLOUD)
    for x, y in ((78, 20), (94, 30), (118, 14), (66, 90), (128, 70)):
        c.line([x - 6, y, x - 3, y - 2, x, y + 1, x + 3, y - 2, x + 6, y], WHITE)
        c.dot(x, y + 2, WHITE)


def _sea(c: Canvas) -> None:
    c.rect(0, HORIZON, 216, 216 - HORIZON, fade(SEA, HORIZON, 216))
    for x, y in c.scatter(170, -4, HORIZON + 3, 220, 92):
        c.rect(x, y, c.pick(3, 4 + (y - HORIZON) // 10), 1, fade(SEA, HORIZON + 20, 250))
    for y in range(HORIZON, 164, 2):
        half = c.pick(4, 22 - (y - HORIZON) // 3)
        c.rect(90 - half + c.pick(-4, 4), y, 2 * half, 1, 0xFFE090 if y < 142 else 0xFFA564)


def _town(c: Canvas) -> None:
    c.shape([128, 140, 146, 108, 172, 84, 216, 66, 216, 146], fade(LEAF[1:], 66, 140))
    for x, y in ((208, 72), (174, 88), (150, 108), (140, 126)):
        c.clump(x, y, 8, 5, LEAF, 4)
    c.rect(187, 62, 10, 30, WALLS[0][0], INK)
    c.shape([185, 62, 192, 44, 198, 62], 0x38988C, INK)
    c.oval(191.5, 70, 2.5, 2.5, LAMP, INK)
    rows = ((200, 86), (176, 94), (160, 108), (181, 112), (201, 108), (142, 128), (163, 130))
    for count, (x, y) in enumerate((*rows, (184, 132), (204, 130))):
        light, dark = WALLS[count % 4]
        c.rect(x, y, 17, 16, light, INK)
        c.rect(x + 13, y, 4, 16, dark)
        roof = (RED, 0x8C3858, 0xE07038)[count % 3]
        c.shape([x - 2, y + 1, x + 3, y - 6, x + 13, y - 6, x + 18, y + 1], roof, INK)
        for wx, wy in ((2, 4), (8, 4), (2, 10), (8, 10)):
            c.rect(x + wx, y + wy, 3, 4, 0x52466A if c.pick(0, 2) else 0xF89830)
    c.rect(134, 147, 82, 7, ROCK[1], INK)
    for x in range(134, 216, 7):
        c.rect(x, 147, 6, 3, ROCK[0])
        c.rect(x + 3, 151, 1, 3, ROCK[2])
        c.rect(x + c.pick(0, 3), 157 + c.pick(0, 7), 4, 1, 0xFFC860)


def _lighthouse(c: Canvas) -> None:
    c.shape(
        [38, 36, 112, 24, 112, 52],
        lambda x, y: LAMP if (x + y) % 2 and x % (x // 30) == 0 else None,
    )

    def stripes(x: int, y: int) -> int:
        red = (y + x // 3) // 16 % 2
        ramp = (0xFF7060, RED, 0x902848) if red else (WHITE, 0xF0D8D0, 0xB098B0)
        return shade(ramp, (x - 22) / 24, x, y)

    c.shape([26, 48, 42, 48, 48, 140, 20, 140], stripes, INK)
    c.rect(27, 30, 15, 15, LAMP, INK)
    c.oval(34, 37, 3, 4, WHITE)
    c.shape([23, 29, 34, 17, 45, 29], RED, INK)
    c.oval(34, 15, 1, 1, LAMP, INK)
    c.rect(22, 46, 25, 3, ROCK[2], INK)
    for x in range(22, 47, 4):
        c.line([x, 45, x, 41, min(x + 4, 46), 41], INK)
    for y in (64, 92, 124):
        c.rect(32, y, 4, 7, 0xF89830, INK)
    for x, y, r in ((6, 142, 14), (48, 146, 12), (26, 150, 16), (62, 158, 8), (4, 164, 13)):
        c.rect(x - r - 3, y + r * 2 // 3, 2 * r + 8, 2, 0xC8E0F8)
        c.ball(x, y, r, r * 0.7, ROCK, INK)
    c.clump(12, 134, 9, 3, LEAF, 3)
    c.shape([22, 206, 26, 184, 34, 184, 38, 206], fade((RED, WHITE, RED), 184, 206), INK)
    c.oval(30, 181, 2, 2, LAMP, INK)
    c.oval(30, 206, 12, 3, 0x902848, INK)


def _sailing_boat(c: Canvas, x: int, y: int) -> None:
    for row in range(y + 13, y + 32, 3):
        c.rect(x - c.pick(8, 24), row, c.pick(16, 40), 1, 0x88A0D0)
    c.line([x, y, x, y - 62], DARK_WOOD, 0.7)
    c.shape([x - 3, y - 58, x - 3, y - 6, x - 34, y - 6], fade((WHITE, 0xF0D8D0), y - 50, y), INK)
    c.shape([x - 3, y - 26, x - 3, y - 19, x - 25, y - 19, x - 21, y - 26], 0x38988C)
    c.shape(
        [x + 3, y - 52, x + 26, y - 5, x + 3, y - 8], fade((0xFFC860, 0xE07038), y - 50, y), INK
    )
    c.shape([x, y - 66, x - 11, y - 63, x, y - 60], RED)
    c.shape([x - 36, y - 1, x + 32, y - 3, x + 21, y + 11, x - 29, y + 11], RED, INK)
    c.line([x - 33, y + 1, x + 27, y], WHITE)
    for dx in (-18, -6, 6):
        c.oval(x + dx, y + 6, 1, 1, LAMP, 0x902848)
    c.rect(x - 34, y + 11, 60, 1, 0xC8E0F8)
    c.ball(76, 204, 7, 4, (WHITE, 0xC8C0D8), INK)
    c.oval(70, 198, 2.5, 2.5, WHITE, INK)
    c.line([66, 198, 64, 199], 0xF89830)
    c.dot(69, 197, INK)


def _jetty(c: Canvas) -> None:
    for x in (154, 180, 206):
        c.rect(x, 194, 5, 22, DARK_WOOD, INK)
    c.rect(148, 196, 68, 7, lambda x, y: DARK_WOOD if x % 9 == 0 or y > 200 else WOOD, INK)
    c.ball(204, 186, 7, 9, (0xD8A060, WOOD, DARK_WOOD), INK)
    for y in (182, 190):
        c.rect(198, y, 13, 1, ROCK[3])
    c.line([184, 193, 190, 190, 191, 184], INK, 1)
    c.oval(178, 189, 6, 6, 0xF89830, INK)
    for side in (-1, 1):
        c.shape([177 + side * 5, 178, 177 + side * 5, 171, 177, 176], 0xF89830, INK)
    c.oval(177, 179, 5, 4, 0xF89830)
    for x, y in ((175, 178), (179, 178), (177, 181)):
        c.dot(x, y, INK)
