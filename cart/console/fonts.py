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
# Only in a build: the part of Pyxel's font that the translations need.
EXCERPT = ASSETS / "kanji.bdf"
# Only in the web build: the rest of Pyxel's font, for players' comments and names.
OTHER_KANJI = ASSETS / "other-kanji.bdf"
# The fonts for Japanese and Chinese, in the order tried. Each is loaded when first needed.
WIDE_FONTS = (ASSETS / "hanzi.bdf", EXCERPT, OTHER_KANJI, PYXELS_FONT)
# In pixels: where a wide character's cell begins, from the top of a Latin capital, and its height.
WIDE_TOP, WIDE_HEIGHT = -2, 11
TITLE_SCALE = 1.6
MISSING = "□"


class Font(IntEnum):
    """Quartet's own fonts. The value of each is the height of its capitals, in pixels."""

    TINY = 5
    TEXT = 7
    NUMERALS = 10
    TITLE = 14
    LARGE = 20


class Run(NamedTuple):
    """A stretch of text that is all drawn with one font file."""

    text: str
    face: pyxel.Font
    is_wide: bool  # Whether `face` is one of the Japanese and Chinese fonts.
    width: int


@cache
def _own_font(font: Font) -> pyxel.Font:
    return pyxel.Font(str(ASSETS / f"{font.name.lower()}.bdf"))


@cache
def _wide_font(path: Path) -> pyxel.Font | None:
    """Load a Japanese or Chinese font, or return None if this build does not have the file."""
    return pyxel.Font(str(path)) if path.exists() else None


@lru_cache(maxsize=4096)
def _face(char: str, font: Font) -> pyxel.Font | None:
    """Return the font file that draws `char` in the size of `font`, or None if none has it.

    Quartet's own font is tried first. Pyxel gives a width of 0 to a character that a font lacks.
    """
    if _own_font(font).text_width(char):
        return _own_font(font)
    faces = filter(None, map(_wide_font, WIDE_FONTS)) if font in (Font.TEXT, Font.TITLE) else ()
    return next((face for face in faces if face.text_width(char)), None)


def drawable(text: str, font: Font = Font.TEXT) -> str:
    """Return `text` with a stand-in for each character that no font has.

    The stand-in is the same letter without its accent, if a font has that, or else a box.
    """

    def shown(char: str) -> str:
        plain = " " if char.isspace() else unicodedata.normalize("NFKD", char)[0]
        return next((c for c in (char, plain) if c.isprintable() and _face(c, font)), MISSING)

    return "".join(map(shown, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=512)
def _runs(text: str, font: Font) -> tuple[Run, ...]:
    """Split `text` into stretches that are each drawn with one font file, and measure them."""
    own = _own_font(font)
    if text.isascii() and text.isprintable():
        return (Run(text, own, False, own.text_width(text)),)
    runs = []
    for chosen, chars in groupby(drawable(text, font), lambda char: _face(char, font)):
        part, face = "".join(chars), chosen or own
        advance, is_enlarged = face.text_width(part), face is not own and font is Font.TITLE
        runs.append(Run(part, face, face is not own, _scaled(advance) if is_enlarged else advance))
    return tuple(runs)


@lru_cache(maxsize=512)
def width(text: str, font: Font = Font.TEXT) -> int:
    """Return the width of `text` in pixels, without the gap after its last character."""
    return sum(run.width for run in _runs(text, font)) - (2 if font is Font.LARGE else 1)


def forget() -> None:
    """Forget which characters are missing, since a font's file may have arrived."""
    for cached in (_wide_font, _face, _runs, width):
        cached.cache_clear()


def draw(image: pyxel.Image, x: float, y: float, text: str, colour: int, font: Font) -> None:
    """Draw one line of `text` on `image`, taking each character from a font that has it."""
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
    """Return an image of Japanese or Chinese `text`, scaled up to the height of a Latin title.

    The pixels are spread apart and joined again with lines, and upright strokes are thickened.
    """
    small = paint.blank(face.text_width(text) + 1, WIDE_HEIGHT + 1)
    small.text(0, -1, text, colour, face)  # A cell's top row is empty.
    points = {
        (x, y)
        for x in range(small.width)
        for y in range(small.height)
        if small.pget(x, y) == colour
    }
    large = paint.blank(_scaled(small.width), _scaled(small.height))
    for x, y in points:
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)):
            cuts_corner = dx and dy and {(x + dx, y), (x, y + dy)} & points
            if (x + dx, y + dy) in points and not cuts_corner:
                left, top, right, bottom = map(_scaled, (x, y, x + dx, y + dy))
                for heavy in (0, 1):
                    large.line(left + heavy, top, right + heavy, bottom, colour)
    return large


def _scaled(pixels: int) -> int:
    """Return a length in the text font, in pixels, scaled up to the size of a title."""
    return round(TITLE_SCALE * pixels)
