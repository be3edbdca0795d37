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
OTHER_KANJI = ASSETS / "other-kanji.bdf"  # In a page: the rest of it, for comments and names.
# Each is loaded when it is first asked.
WIDE_FONTS = (ASSETS / "hanzi.bdf", EXCERPT, OTHER_KANJI, PYXELS_FONT)
WIDE_TOP, WIDE_HEIGHT = -2, 11  # Of their cells, from the top of a Latin capital.
TITLE_SCALE = 1.6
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
        advance, is_enlarged = face.text_width(part), face is not own and font is Font.TITLE
        runs.append(Run(part, face, face is not own, _spread(advance) if is_enlarged else advance))
    return tuple(runs)


@lru_cache(maxsize=512)
def width(text: str, font: Font = Font.TEXT) -> int:
    return sum(run.width for run in _runs(text, font)) - (2 if font is Font.LARGE else 1)


def draw(image: pyxel.Image, x: float, y: float, text: str, colour: int, font: Font) -> None:
    for part, face, is_wide, advance in _runs(text, font):
        if not is_wide:
            image.text(x, y, part, colour, face)
        elif font is Font.TITLE:
            paint.stamp(_enlarged(part, face, colour), x, y, image)
        else:
            image.text(x, y + WIDE_TOP, part, colour, face)
        x += advance


@lru_cache(maxsize=48)
def _enlarged(text: str, face: pyxel.Font, colour: int) -> pyxel.Image:
    """As tall as a Latin title. Pixels are spread out and joined again, with heavy uprights."""
    small = paint.blank(face.text_width(text) + 1, WIDE_HEIGHT + 1)
    small.text(0, -1, text, colour, face)  # A cell's top row is empty.
    points = {
        (x, y)
        for x in range(small.width)
        for y in range(small.height)
        if small.pget(x, y) == colour
    }
    large = paint.blank(_spread(small.width), _spread(small.height))
    for x, y in points:
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)):
            cuts_corner = dx and dy and {(x + dx, y), (x, y + dy)} & points
            if (x + dx, y + dy) in points and not cuts_corner:
                left, top, right, bottom = map(_spread, (x, y, x + dx, y + dy))
                for heavy in (0, 1):
                    large.line(left + heavy, top, right + heavy, bottom, colour)
    return large


def _spread(pixels: int) -> int:
    return round(TITLE_SCALE * pixels)
