"""Writing in Quartet's own fonts."""

import unicodedata
from enum import IntEnum
from functools import cache, lru_cache

import pyxel

from cart.console.resources import ASSETS

LINE_HEIGHT = 11
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Font(IntEnum):
    """Each font's value is the height of its capitals."""

    TINY = 5
    TEXT = 7
    NUMERALS = 10
    TITLE = 14
    LARGE = 20


@cache
def _loaded(font: Font) -> pyxel.Font:
    return pyxel.Font(str(ASSETS / f"{font.name.lower()}.bdf"))


@lru_cache(maxsize=256)
def width(text: str, font: Font = Font.TEXT) -> int:
    return _loaded(font).text_width(text) - (2 if font is Font.LARGE else 1)


def write(
    x: float,
    y: float,
    text: str,
    colour: int,
    font: Font = Font.TEXT,
    align: float = LEFT,
    on: pyxel.Image | None = None,
    outline: int | None = None,
) -> None:
    """Write one line with its top at `y`, on the screen unless `on` is given."""
    image, face = on or pyxel.screen, _loaded(font)
    left = int(x - width(text, font) * align + 0.5) if align else x
    if outline is not None:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                image.text(left + dx, y + dy, text, outline, face)
    image.text(left, y, text, colour, face)


@lru_cache(maxsize=64)
def wrap(text: str, room: int) -> tuple[str, ...]:
    """`text` as lines no wider than `room`, in characters that the font has."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _printable(paragraph).split(" "):
            if line and width(f"{line} {word}") > room:
                lines.append(line)
                line = ""
            for char in f" {word}" if line else word:  # A path may be wider than a line.
                if width(line + char) > room:
                    lines.append(line)
                    line = ""
                line += char
        lines.append(line)
    return tuple(lines)


def paragraph(
    x: int, y: int, text: str, colour: int, room: int, align: float = LEFT, most: int = 20
) -> int:
    """Write up to `most` wrapped lines, and return the `y` below them."""
    for line in wrap(text, room)[:most]:
        write(x, y, line, colour, align=align)
        y += LINE_HEIGHT
    return y


def shorten(text: str, room: int) -> str:
    """`text` on one line, ending in … if it has to be cut."""
    text = _printable(text)
    if width(text) <= room:
        return text
    while text and width(text + "…") > room:
        text = text[:-1].rstrip(" ·")
    return text + "…"


def fit_number(value: int, room: int, *fonts: Font) -> tuple[str, Font]:
    """The first of `fonts` in which `value` fits; failing all, as 131K or 1M in the last."""
    for font in fonts:
        if width(str(value), font) <= room:
            return str(value), font
    for power, suffix in enumerate("KMGTPE", 1):
        if value < 1000 ** (power + 1):
            return f"{value // 1000**power}{suffix}", fonts[-1]
    return f"e{len(str(value)) - 1}", fonts[-1]


def _printable(text: str) -> str:
    plain = (c if c in "·…×" else unicodedata.normalize("NFKD", c)[0] for c in text)
    return "".join(c if " " <= c <= "~" or c in "·…×" else "?" for c in plain)
