"""The logo: the word Quartet in the ramps of the four games, lit from the top left."""

from art.sheets import ART, CLEAR, Sprite, doubled, mark_at, sheet

# Each letter's marks: highlight, top, bottom, side.
LETTERS = [
    ("Q", "cyau"),
    ("u", "lgfF"),
    ("a", "ebzB"),
    ("r", "ProW"),
    ("t", "cyau"),
    ("e", "lgfF"),
    ("t", "ebzB"),
]
DEPTH = 3


def logo() -> Sprite:
    shapes = sheet(ART / "fonts/logo.txt")
    letters = [_letter(doubled(shapes[char]), ramp) for char, ramp in LETTERS]
    return ["".join(rows) for rows in zip(*letters)]


def _letter(shape: Sprite, ramp: str) -> Sprite:
    def inside(x: int, y: int) -> bool:
        return mark_at(shape, x, y) != CLEAR

    def solid(x: int, y: int) -> bool:
        return any(inside(x, y - drop) for drop in range(DEPTH + 1))

    def mark(x: int, y: int) -> str:
        if inside(x, y):
            if not inside(x, y - 1) or not inside(x - 1, y):
                return ramp[0]
            return ramp[1] if y + (x + y) % 2 * 2 < 20 else ramp[2]
        if solid(x, y):
            return ramp[3]
        edge = any(solid(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return "k" if edge else CLEAR

    columns = range(-1, len(shape[0]) + 2)
    return ["".join(mark(x, y) for x in columns) for y in range(-1, len(shape) + DEPTH + 1)]
