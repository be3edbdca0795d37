"""Gomoku's stones, shaded as spheres, in every odd diameter that a board can need."""

from art.sheets import CLEAR, Sprite

# From the highlight to the far side, each with how far it reaches; then the outline.
SHADES = {
    "black": ([("m", 0.14), ("h", 0.3), ("s", 0.55), ("d", 0.88), ("n", 1.25), ("k", 9)], "k"),
    "white": ([("w", 0.62), ("p", 1.08), ("S", 9)], "5"),
}


def stones() -> dict[str, Sprite]:
    return {
        f"{colour}_{d}": _stone(d, *SHADES[colour]) for colour in SHADES for d in range(11, 24, 2)
    }


def _stone(diameter: int, shades: list[tuple[str, float]], outline: str) -> Sprite:
    radius = diameter / 2 - 0.15
    span = range(-(diameter // 2), diameter // 2 + 1)
    glint = -round(radius * 0.36)

    def mark(x: int, y: int) -> str:
        if x * x + y * y > radius**2:
            return CLEAR
        if max((abs(x) + 1) ** 2 + y * y, x * x + (abs(y) + 1) ** 2) > radius**2:
            return outline
        away = ((x - glint) ** 2 + (y - glint) ** 2) ** 0.5 / radius
        return next(mark for mark, reach in shades if away < reach)

    return ["".join(mark(x, y) for x in span) for y in span]
