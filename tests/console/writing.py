"""Checks of what is written on the screen, and the ways in which a screen can be shown."""

import re
from contextlib import contextmanager
from functools import cache

import pytest
import pyxel

from cart.console import fonts, language, text
from cart.console.layout import HEIGHT, WIDTH
from cart.console.world import World, make_plain
from cart.rules.phrase import FIELD
from cart.views.twenty48.paint import tile_image

JARGON = (
    "variant|opened game|previous|absolute|relative|by the deal|aslant|a goal at a time"
    "|delete takes|press delete|smash|\\bsteer\\b|look into|play on\\b(?!\\.)|play here|\\bdeal\\b"
    "|seen before|stop keeping|\\bholds\\b|costly|has the line"
)


class Longer(language.Language):
    """A made-up language, in which every word has 40% more letters than in English."""

    code = "longer"

    def template(self, phrase):
        def stretched(found):
            word = found[0]
            return word if found[1] else word + (word.lower() * 2)[: round(len(word) * 0.4)]

        return re.sub(f"{FIELD.pattern}|[A-Za-z]+", stretched, super().template(phrase))


LANGUAGES = [*map(language.named, language.codes())]
LONGER = Longer()
every_language = pytest.mark.parametrize("tongue", LANGUAGES, ids=lambda tongue: tongue.code)


@contextmanager
def shown_in(tongue, plain=False):
    before = language.current, World.is_plain
    language.speak(tongue)
    make_plain(plain)
    try:
        yield
    finally:
        language.speak(before[0])
        make_plain(before[1])


def linear(index):
    channels = (value / 255 for value in pyxel.colors[index].to_bytes(3))
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


@cache
def contrast(first, second):
    """As WCAG defines it."""
    low, high = sorted(
        0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in map(linear, (first, second))
    )
    return (high + 0.05) / (low + 0.05)


def _under(image, x, y, words, font):
    """The colours on which the words will lie. Kanji are a row taller at either end."""
    rise = any(char >= "\u2e80" for char in words)
    rows = range(max(int(y) - rise, 0), min(int(y) + font.value + rise, image.height))
    pixels, left = memoryview(image.data_ptr()).cast("B"), max(int(x), 0)
    right = min(left + fonts.width(words, font), image.width)
    return {c for row in rows for c in pixels[row * image.width + left : row * image.width + right]}


@pytest.fixture
def faults(monkeypatch):
    """Looks under every text as it is written: too faint, on another, off its plate or screen."""
    found, seen, put = {}, set(), text.put

    def checked(image, x, y, words, colour, font, outline):
        tongue = language.current
        if words and (key := (x, y, words, colour, World.is_plain)) not in seen:
            seen.add(key)
            under = _under(image, x, y, words, font) if outline is None else {outline}
            if any(contrast(colour, ground) < 4.5 for ground in under):
                found[tongue.code, words] = f"in {colour} on {under}"
            if x < 0 or x + fonts.width(words, font) > WIDTH or y + font.value > HEIGHT:
                found[tongue.code, words] = "is off the screen"
            if fonts.drawable(words, font) != words:
                found[tongue.code, words] = "has a letter that its font lacks"
            if tongue is language.ENGLISH and re.search(JARGON, words, re.IGNORECASE):
                found[tongue.code, words] = "is not in a player's words"
        put(image, x, y, words, colour, font, outline)

    tile_image.cache_clear()
    monkeypatch.setattr(text, "put", checked)
    return found
