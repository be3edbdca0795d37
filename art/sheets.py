"""Reading the text files of art/: the palette, and sheets of glyphs or sprites."""

from pathlib import Path

ART = Path(__file__).parent
CLEAR = "."

Sprite = list[str]
"""Rows of the palette's marks, with a dot where there is nothing."""


def table(name: str) -> list[str]:
    """The lines of a file, without comments and blank lines."""
    lines = (ART / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith(";")]


def palette() -> dict[str, tuple[str, int]]:
    """Each colour's name and RGB by its mark, in index order."""
    return {mark: (name, int(rgb, 16)) for mark, name, rgb in map(str.split, table("palette.txt"))}


def sheet(path: Path) -> dict[str, Sprite]:
    """Blocks of one line of names and then rows, with the sprites side by side."""
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line[:2] != ";;"]
    sprites = {}
    for block in "\n".join(lines).strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for name, *sprite in zip(names, *rows, strict=True):
            if len({len(row) for row in sprite}) != 1:
                raise ValueError(f"{path.name}: the rows of {name} differ in length")
            sprites[name] = sprite
    return sprites


def mark_at(sprite: Sprite, x: int, y: int) -> str:
    return sprite[y][x] if 0 <= y < len(sprite) and 0 <= x < len(sprite[0]) else CLEAR


def doubled(sprite: Sprite) -> Sprite:
    """Twice the size, with the inside of each diagonal step filled in."""

    def mark(x: int, y: int) -> str:
        dx, dy = x % 2 * 2 - 1, y % 2 * 2 - 1
        x, y = x // 2, y // 2
        beside, above = mark_at(sprite, x + dx, y), mark_at(sprite, x, y + dy)
        corner = beside == above != mark_at(sprite, x - dx, y)
        corner = corner and beside != mark_at(sprite, x, y - dy)
        return beside if corner else sprite[y][x]

    return ["".join(mark(x, y) for x in range(2 * len(sprite[0]))) for y in range(2 * len(sprite))]
