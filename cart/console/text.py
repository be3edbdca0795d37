"""Writing on the screen. Words that are too long for their room wrap, shrink or take turns."""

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
    return language.current.letters(words)


def width(words: Words, font: Font = Font.TEXT) -> int:
    return fonts.width(letters(words), font)


def title_font(title: Words, room: float) -> Font:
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
    """Write one line with its top at `y`, on the screen unless `on` is given."""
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
    """All writing ends here."""
    if outline is not None:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                fonts.draw(image, x + dx, y + dy, text, outline, font)
    fonts.draw(image, x, y, text, colour, font)


def wrap(words: Words, room: int) -> tuple[Letters, ...]:
    """As lines no wider than `room`."""
    found = lines.wrap(whole := letters(words), room)
    if transcript.current:
        transcript.current.note_parts(found, whole)
    return found


def describe(words: Phrase) -> None:
    """Say what a picture that is being drawn shows, for a player who cannot see it."""
    if transcript.current:
        transcript.current.add(letters(words), -1)


def picture(description: Phrase = NOTHING) -> AbstractContextManager[None]:
    """Lettering drawn within this is part of a picture: a screen reader gets `description`."""
    describe(description)
    return transcript.current.owned_by("a picture") if transcript.current else nullcontext()


def page(words: Words, room: int, most: int) -> Sequence[Letters]:
    """Its lines; or if there are over `most`, those whose turn it is."""
    if len(found := wrap(words, room)) <= most:
        return found
    found = wrap(words, room - fonts.width(MORE) - 1)
    *first, last = shown = lines.PAGES.shown(found, most)
    return shown if last is found[-1] else [*first, Letters(last + MORE)]


def least_width(words: Words) -> int:
    """On two lines, with no word broken."""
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
    """Write up to `most` wrapped lines, and return the `y` below them."""
    for number, line in enumerate(page(words, room, most)):
        write(x, y + number * pitch, line, colour, align=align)
    return y + min(len(wrap(words, room)), most) * pitch


def around(
    x: float, y: int, words: Words, colour: int, room: int, most: int = 2, align: float = CENTRE
) -> None:
    """Close lines, whose middle is where that of one line at `y` would be."""
    count = min(len(wrap(words, room)), most)
    paragraph(x, y - (count - 1) * 5, words, colour, room, align, most, pitch=10)


def block(box: Box, words: Words, colour: int) -> None:
    """Wrapped lines in the middle of a card."""
    room, most = box.w - 20, (box.h - 10) // LINE_HEIGHT
    top = box.y + (box.h - len(wrap(words, room)[:most]) * LINE_HEIGHT) // 2 + 2
    paragraph(box.x + box.w // 2, top, words, colour, room, CENTRE, most)


def shorten(words: Words, room: int) -> Letters:
    """For a row of a list, whose own page has all of it: one line, ending in … if it is cut."""
    text: str = letters(words)[:room]  # No letter is narrower than a pixel.
    if fonts.width(text) <= room:
        return Letters(text)
    while text and fonts.width(text + MORE) > room:
        text = text[:-1].rstrip(" ·")
    if transcript.current:
        transcript.current.note_parts([text], letters(words))
    return Letters(text + MORE)


def fit_number(value: int, room: int, *fonts: Font) -> tuple[Letters, Font]:
    """The first of `fonts` in which `value` fits; failing all, as 131K or 1M in the last."""
    for font in fonts:
        if width(value, font) <= room:
            return letters(value), font
    for power, suffix in enumerate("KMGTPE", 1):
        if value < 1000 ** (power + 1):
            return Letters(f"{value // 1000**power}{suffix}"), fonts[-1]
    return Letters(f"e{len(str(value)) - 1}"), fonts[-1]
