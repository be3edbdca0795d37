"""Writing on the screen. Text that is too long wraps, shrinks, or is shown a page at a time.

Throughout, `room` is the available width in pixels.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import pyxel

from cart.console import fonts, language, lines, transcript
from cart.console.fonts import Font
from cart.console.language import Letters
from cart.console.layout import WIDTH, Box
from cart.rules.phrase import NOTHING, Phrase

__all__ = ["Font", "Letters"]

LINE_HEIGHT = 11
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
MORE = "…"

Words = Phrase | Letters | int


def letters(words: str | int) -> Letters:
    """Return `words` as the text to draw, translated into the player's language if a phrase."""
    return language.current.letters(words)


def width(words: Words, font: Font = Font.TEXT) -> int:
    """Return the width of `words` in pixels, in the player's language."""
    return fonts.width(letters(words), font)


def title_font(title: Words, room: float) -> Font:
    """Return the title font if `title` fits in `room` pixels in it, or else the text font."""
    return Font.TITLE if width(title, Font.TITLE) <= room else Font.TEXT


def write(
    x: float,
    y: float,
    words: Words,
    colour: int,
    font: Font = Font.TEXT,
    align: float = LEFT,
    on: pyxel.Image | None = None,
    outline: int | None = None,
    room: float = WIDTH - 4,
) -> None:
    """Write one line with its top at `y`, on the screen unless `on` is given.

    `align` says whether `x` is its left, centre or right. A title that is wider than `room` pixels
    drops to the text font, and text that is still too wide is shown a part at a time.
    """
    text = letters(words)
    if transcript.current and not on:
        transcript.current.add(text, y, font is Font.TITLE)
    if font in (Font.TEXT, Font.TITLE) and fonts.width(text, font) > room:
        y, font = y + (font - Font.TEXT) // 2, Font.TEXT
        (text,) = page(Letters(text.replace("\n", " ")), int(room), 1)
    left = int(x - fonts.width(text, font) * align + 0.5) if align else x
    put(on or pyxel.screen, left, y, text, colour, font, outline)


def put(
    image: pyxel.Image, x: float, y: float, text: str, colour: int, font: Font, outline: int | None
) -> None:
    """Draw `text` exactly as given, with an outline in the colour `outline` unless that is None.

    This is the last step of `write`, through which all text on the screen passes.
    """
    if outline is not None:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                fonts.draw(image, x + dx, y + dy, text, outline, font)
    fonts.draw(image, x, y, text, colour, font)


def wrap(words: Words, room: int) -> tuple[Letters, ...]:
    """Translate `words` and break them into lines that are at most `room` pixels wide."""
    wrapped = lines.wrap(whole := letters(words), room)
    if transcript.current:
        transcript.current.note_parts(wrapped, whole)
    return wrapped


def describe(words: Phrase) -> None:
    """Give a screen reader `words` for a picture that is being drawn. Nothing is drawn."""
    if transcript.current:
        transcript.current.add(letters(words), -1)


def picture(description: Phrase = NOTHING) -> AbstractContextManager[None]:
    """Return a context in which text that is drawn counts as part of a picture.

    A screen reader is given `description` in place of that text.
    """
    describe(description)
    return transcript.current.owned_by("a picture") if transcript.current else nullcontext()


def page(words: Words, room: int, most: int) -> Sequence[Letters]:
    """Wrap `words` to `room` pixels, and return the lines to draw in this frame.

    If there are more than `most` lines, they are shown a page at a time. Every page but the last
    ends in an ellipsis.
    """
    if len(wrapped := wrap(words, room)) <= most:
        return wrapped
    wrapped = wrap(words, room - fonts.width(MORE) - 1)
    *first, last = shown = lines.PAGES.shown(wrapped, most)
    return shown if last is wrapped[-1] else [*first, Letters(last + MORE)]


def least_width(words: Words) -> int:
    """Return the fewest pixels of width in which `words` fit on two lines, with no word broken."""
    parts = lines.unbroken(letters(words))
    halves = (("".join(parts[:n]), "".join(parts[n:]).lstrip()) for n in range(len(parts) + 1))
    return min(max(map(fonts.width, both)) for both in halves)


def paragraph(
    x: float,
    y: int,
    words: Words,
    colour: int,
    room: int,
    align: float = LEFT,
    most: int = 20,
    pitch: int = LINE_HEIGHT,
) -> int:
    """Write `words` wrapped to `room` pixels, and return the `y` below them.

    Lines are `pitch` pixels apart. If there are more than `most`, they are shown a page at a time.
    """
    for number, line in enumerate(page(words, room, most)):
        write(x, y + number * pitch, line, colour, align=align)
    return y + min(len(wrap(words, room)), most) * pitch


def around(
    x: float, y: int, words: Words, colour: int, room: int, most: int = 2, align: float = CENTRE
) -> None:
    """Write `words` on up to `most` closely spaced lines, as for a button's label.

    The lines are centred vertically on where a single line with its top at `y` would be.
    """
    count = min(len(wrap(words, room)), most)
    paragraph(x, y - (count - 1) * 5, words, colour, room, align, most, pitch=10)


def block(box: Box, words: Words, colour: int) -> None:
    """Write `words` wrapped and centred in `box`, leaving a margin for a card's frame."""
    room, most = box.w - 20, (box.h - 10) // LINE_HEIGHT
    top = box.y + (box.h - len(wrap(words, room)[:most]) * LINE_HEIGHT) // 2 + 2
    paragraph(box.x + box.w // 2, top, words, colour, room, CENTRE, most)


def shorten(words: Words, room: int) -> Letters:
    """Return `words` cut to fit `room` pixels on one line, ending in … if anything was cut.

    Use it only where the player can read the whole text elsewhere, as for a row of a list.
    """
    text: str = letters(words)[:room]  # No letter is narrower than a pixel.
    if fonts.width(text) <= room:
        return Letters(text)
    while text and fonts.width(text + MORE) > room:
        text = text[:-1].rstrip(" ·")
    if transcript.current:
        transcript.current.note_parts([text], letters(words))
    return Letters(text + MORE)


def fit_number(value: int, room: int, *fonts: Font) -> tuple[Letters, Font]:
    """Return the text of `value`, and the first of `fonts` in which it fits `room` pixels.

    If it fits in none, it is abbreviated, as 131K or 1M, and given the last font.
    """
    for font in fonts:
        if width(value, font) <= room:
            return letters(value), font
    for power, suffix in enumerate("KMGTPE", 1):
        if value < 1000 ** (power + 1):
            return Letters(f"{value // 1000**power}{suffix}"), fonts[-1]
    return Letters(f"e{len(str(value)) - 1}"), fonts[-1]
