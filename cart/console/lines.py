"""Breaking text into lines, and showing more lines than there is room for."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

import pyxel

from cart.console import fonts
from cart.console.language import Letters

T = TypeVar("T")

PAGE_FRAMES = 150
# Japanese and Chinese break between any two characters, but not inside a word of Latin letters,
# after a mark that opens, or before one that closes, a small kana or a long vowel.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENS = "（「『【〈《“‘"
_CLOSES = "、。，．：；！？）」』】〉》”’…・ー〜々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ.,:;!?)%"
# The dot that separates the items of a list stays with the item before it.
_UNBROKEN = f" *[{_OPENS}]*(?:[{_WIDE}]|[^ {_OPENS}{_WIDE}]+|$)[{_CLOSES}]*(?: ·)?"


def unbroken(text: str) -> list[str]:
    """Split `text` at every place where a line may end. Each part keeps its leading spaces."""
    return [part for part in re.findall(_UNBROKEN, text) if part]


@lru_cache(maxsize=128)
def wrap(text: str, room: int) -> tuple[Letters, ...]:
    """Break `text` into lines that are at most `room` pixels wide."""
    if "\n" not in text and len(text) <= room and fonts.width(text) <= room:
        return (Letters(text),)  # This saves compiling the slow pattern at start-up.
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for part in unbroken(paragraph):
            if line and fonts.width(line + part) > room:
                lines.append(line)
                line, part = "", part.lstrip(" ")
            if fonts.width(line + part) <= room:
                line += part
                continue
            for char in part:  # A path may be wider than a line.
                if line and fonts.width(line + char) > room:
                    lines.append(line)
                    line = ""
                line += char
        lines.append(line)
    return tuple(map(Letters, lines))


class Pages:
    """Shows text that has too many lines a page at a time, turning the pages by itself."""

    def __init__(self) -> None:
        # Counts the calls that had to page, so that a cache can tell that a drawing will change.
        self.turned = 0
        # For each text, the frames in which it was first and last shown.
        self._frames: dict[object, tuple[int, int]] = {}
        self.unseen_frames = 0  # Those that have passed while Pyxel's loop was stopped.

    def shown(self, lines: Sequence[T], most: int) -> Sequence[T]:
        """Return the page of `lines` to draw in this frame, which has at most `most` lines.

        Call it on every frame. A text that has not been drawn for a moment starts at its first
        page.
        """
        if len(lines) <= most:
            return lines
        now, key = pyxel.frame_count + self.unseen_frames, tuple(lines)
        self._frames = {k: frames for k, frames in self._frames.items() if frames[1] > now - 9}
        first, _ = self._frames.get(key, (now, now))
        self._frames[key], self.turned = (first, now), self.turned + 1
        page = (now - first) // (PAGE_FRAMES * (most + 1) // 2) % -(-len(lines) // most)
        return lines[page * most :][:most]


PAGES = Pages()
