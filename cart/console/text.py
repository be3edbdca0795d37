"""Writing in Quartet's own fonts. Here alone does a phrase become the letters on the screen."""

import unicodedata
from enum import IntEnum
from functools import cache, lru_cache
from typing import NewType

import pyxel

from cart.console.layout import Box
from cart.console.resources import ASSETS
from cart.rules.phrase import Phrase, Squares, fill

LINE_HEIGHT = 11
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Letters = NewType("Letters", str)
"""Text as it is drawn: a line that has been wrapped or shortened here, or a mark on a board."""

Words = Phrase | Letters | int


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


def letters(words: str | int) -> Letters:
    """Squares are in capitals like the board's, since l8 looks like 18."""
    if isinstance(words, Phrase) and words.arguments:
        is_plural = words.plural and words.arguments.get("count") != 1
        return Letters(
            fill(words.plural if is_plural else words.template, words.arguments, letters)
        )
    return Letters(words.upper() if isinstance(words, Squares) else str(words))


def width(words: Words, font: Font = Font.TEXT) -> int:
    return _width(letters(words), font)


@lru_cache(maxsize=256)
def _width(text: str, font: Font = Font.TEXT) -> int:
    return _loaded(font).text_width(text) - (2 if font is Font.LARGE else 1)


def write(
    x: float,
    y: float,
    words: Words,
    colour: int,
    font: Font = Font.TEXT,
    align: float = LEFT,
    on: pyxel.Image | None = None,
    outline: int | None = None,
) -> None:
    """Write one line with its top at `y`, on the screen unless `on` is given."""
    image, face, text = on or pyxel.screen, _loaded(font), letters(words)
    left = int(x - _width(text, font) * align + 0.5) if align else x
    if outline is not None:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                image.text(left + dx, y + dy, text, outline, face)
    image.text(left, y, text, colour, face)


def wrap(words: Words, room: int) -> tuple[Letters, ...]:
    """As lines no wider than `room`, in characters that the font has."""
    return _wrap(letters(words), room)


@lru_cache(maxsize=64)
def _wrap(text: str, room: int) -> tuple[Letters, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _printable(paragraph).split(" "):
            if line and _width(f"{line} {word}") > room:
                lines.append(line)
                line = ""
            for char in f" {word}" if line else word:  # A path may be wider than a line.
                if _width(line + char) > room:
                    lines.append(line)
                    line = ""
                line += char
        lines.append(line)
    return tuple(map(Letters, lines))


def paragraph(
    x: int, y: int, words: Words, colour: int, room: int, align: float = LEFT, most: int = 20
) -> int:
    """Write up to `most` wrapped lines, and return the `y` below them."""
    for line in wrap(words, room)[:most]:
        write(x, y, line, colour, align=align)
        y += LINE_HEIGHT
    return y


def block(box: Box, words: Words, colour: int) -> None:
    """Wrapped lines in the middle of a card, as many as it has room for."""
    room, most = box.w - 20, (box.h - 10) // LINE_HEIGHT
    top = box.y + (box.h - len(wrap(words, room)[:most]) * LINE_HEIGHT) // 2 + 2
    paragraph(box.x + box.w // 2, top, words, colour, room, CENTRE, most)


def shorten(words: Words, room: int) -> Letters:
    """On one line, ending in … if it has to be cut."""
    text = _printable(letters(words)[:room])  # No letter is narrower than a pixel.
    if _width(text) <= room:
        return Letters(text)
    while text and _width(text + "…") > room:
        text = text[:-1].rstrip(" ·")
    return Letters(text + "…")


def fit_number(value: int, room: int, *fonts: Font) -> tuple[Letters, Font]:
    """The first of `fonts` in which `value` fits; failing all, as 131K or 1M in the last."""
    for font in fonts:
        if width(value, font) <= room:
            return letters(value), font
    for power, suffix in enumerate("KMGTPE", 1):
        if value < 1000 ** (power + 1):
            return Letters(f"{value // 1000**power}{suffix}"), fonts[-1]
    return Letters(f"e{len(str(value)) - 1}"), fonts[-1]


def _printable(text: str) -> str:
    plain = (c if c in "·…×" else unicodedata.normalize("NFKD", c)[0] for c in text)
    return "".join(c if " " <= c <= "~" or c in "·…×" else "?" for c in plain)
