"""The fonts, and which of them draws each character.

Latin letters and the simplified hanzi that Japanese lacks are Quartet's own. Kana and kanji come
from the font that is installed with Pyxel. A character that none has is drawn as a box.
"""

import unicodedata
from enum import IntEnum
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pyxel

from cart.console import paint
from cart.console.resources import ASSETS

PYXELS_FONT = Path(pyxel.__file__).parent / "examples" / "assets" / "umplus_j10r.bdf"
EXCERPT = ASSETS / "kanji.bdf"  # In a build: the part of that font which the catalogues need.
WIDE_FONTS = (ASSETS / "hanzi.bdf", EXCERPT, PYXELS_FONT)  # Each is loaded when it is first asked.
WIDE_TOP, WIDE_HEIGHT = -2, 11  # Of their cells, from the top of a Latin capital.
MISSING = "□"


class Font(IntEnum):
    """Each font's value is the height of its capitals."""

    TINY = 5
    TEXT = 7
    NUMERALS = 10
    TITLE = 14
    LARGE = 20


class Run(NamedTuple):
    """Characters that one face draws."""

    text: str
    face: pyxel.Font
    is_wide: bool
    width: int


@cache
def _own(font: Font) -> pyxel.Font:
    return pyxel.Font(str(ASSETS / f"{font.name.lower()}.bdf"))


@cache
def _wide(path: Path) -> pyxel.Font | None:
    return pyxel.Font(str(path)) if path.exists() else None


@lru_cache(maxsize=4096)
def _face(char: str, font: Font) -> pyxel.Font | None:
    """Pyxel gives no width to a character that a font lacks."""
    if _own(font).text_width(char):
        return _own(font)
    faces = filter(None, map(_wide, WIDE_FONTS)) if font in (Font.TEXT, Font.TITLE) else ()
    return next((face for face in faces if face.text_width(char)), None)


def drawable(text: str, font: Font = Font.TEXT) -> str:
    """With a box in place of each character that no font has, or else its letter with no mark."""

    def shown(char: str) -> str:
        plain = " " if char.isspace() else unicodedata.normalize("NFKD", char)[0]
        return next((c for c in (char, plain) if c.isprintable() and _face(c, font)), MISSING)

    return "".join(map(shown, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=512)
def _runs(text: str, font: Font) -> tuple[Run, ...]:
    own = _own(font)
    if text.isascii() and text.isprintable():
        return (Run(text, own, False, own.text_width(text)),)
    runs = []
    for found, chars in groupby(drawable(text, font), lambda char: _face(char, font)):
        part, face = "".join(chars), found or own
        scale = 2 if face is not own and font is Font.TITLE else 1
        runs.append(Run(part, face, face is not own, scale * face.text_width(part)))
    return tuple(runs)


@lru_cache(maxsize=512)
def width(text: str, font: Font = Font.TEXT) -> int:
    return sum(run.width for run in _runs(text, font)) - (2 if font is Font.LARGE else 1)


def draw(image: pyxel.Image, x: float, y: float, text: str, colour: int, font: Font) -> None:
    for part, face, is_wide, advance in _runs(text, font):
        if not is_wide:
            image.text(x, y, part, colour, face)
        elif font is Font.TITLE:
            paint.stamp(_enlarged(part, face, colour), x, y + 2 * WIDE_TOP, image)
        else:
            image.text(x, y + WIDE_TOP, part, colour, face)
        x += advance


@lru_cache(maxsize=48)
def _enlarged(text: str, face: pyxel.Font, colour: int) -> pyxel.Image:
    """Twice the size, with heavier uprights, as the Latin titles have."""
    small = paint.blank(face.text_width(text), WIDE_HEIGHT)
    small.text(0, 0, text, colour, face)
    large = paint.blank(2 * small.width + 1, 2 * WIDE_HEIGHT)
    for y in range(WIDE_HEIGHT):
        for x in range(small.width):
            if small.pget(x, y) == colour:
                large.rect(2 * x, 2 * y, 3, 2, colour)
    return large
