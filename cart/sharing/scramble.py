"""A 15-puzzle's scramble, typed as rows: `1 2 3/4 5 6/7 0 8`."""

import re
import unicodedata
from math import isqrt

from cart.rules import Fifteen
from cart.rules.document import BadRecord
from cart.rules.fifteen import solvable
from cart.rules.game import quote
from cart.rules.record import Record

SIZES = range(3, 7)
MOST_CHARACTERS = 2000
GAP_MARKS = ("_", "__", "-", "--", ".", "*", "x", "X")
# A comma may part rows or tiles. So the first of these that parts several tiles ends the rows.
ROW_ENDS = (r"[/\\\r\n\])]", r"[;|]", r",")
_TILE = re.compile(r"[^\s,;|/\\\[\]()\"']+")
# A label up to its colon if the tiles follow it, or else any line with a word or a code fence.
_TITLE = re.compile(r"(?<![^\r\n])[^\r\n]*(?::(?=(?:[ ,/]+\d+){3})|(?:[^\W\d_]{2}|```)[^\r\n]*)")
_NUMBER = re.compile(r"[0-9]{1,3}")


def _plain(text: str) -> str:
    """Without wide digits, the full stop that ends a sentence, or a title above a whole puzzle."""
    text = re.sub(r"(?<=\d)\.\s*\Z", "", unicodedata.normalize("NFKC", text))
    untitled = _TITLE.sub("", text)
    return untitled if _has_every_tile(untitled) else text


def _has_every_tile(text: str) -> bool:
    words = ["0" if word in GAP_MARKS else word for row in _rows(text) for word in row]
    tiles = sorted(int(word) if _NUMBER.fullmatch(word) else -1 for word in words)
    return any(tiles == list(range(size * size)) for size in SIZES)


def _rows(text: str) -> list[list[str]]:
    tiles = _TILE.findall(text)
    if len(tiles) == 3 and all(len(row) == 3 for row in tiles):  # 123/456/708 needs no spaces.
        return [list(row) for row in tiles]
    for end in ROW_ENDS:
        rows = [row for part in re.split(end, text) if (row := _TILE.findall(part))]
        if 1 < len(rows) < len(tiles):
            return rows
    size = isqrt(len(tiles))
    if size and size * size == len(tiles):
        return [tiles[first : first + size] for first in range(0, len(tiles), size)]
    return [tiles]


def is_whole_scramble(text: str) -> bool:
    """Whether it has each tile of a puzzle once, which no other kind of file has by chance."""
    return len(text) <= MOST_CHARACTERS and _has_every_tile(_plain(text))


def is_scramble(text: str) -> bool:
    """Whether it is nearly all small numbers. The rest are slips, which `read_scramble` names."""
    if len(text) > MOST_CHARACTERS:
        return False
    tiles = [tile for row in _rows(_plain(text)) for tile in row]
    numbers = sum(bool(_NUMBER.fullmatch(tile)) for tile in tiles)
    is_readable = all(tile.isprintable() and "\ufffd" not in tile for tile in tiles)
    return is_readable and numbers >= max(4, 0.75 * len(tiles))


def read_scramble(text: str) -> Record:
    rows = _rows(_plain(text))
    size = len(rows)
    if size == 1:
        raise BadRecord(f"a scramble has 9, 16, 25 or 36 tiles with the gap, not {len(rows[0])}")
    if size not in SIZES:
        raise BadRecord(f"a scramble has {SIZES[0]} to {SIZES[-1]} rows, not {size}")
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            hint = "; write the gap as 0" if len(row) == size - 1 else ""
            fault = f"row {number} has {len(row)}{hint}"
            raise BadRecord(f"each of {size} rows needs {size} tiles: {fault}")
    tiles = [_tile(word, size) for row in rows for word in row]
    if repeated := [tile for tile in tiles if tiles.count(tile) > 1]:
        missing = min(set(range(size * size)) - set(tiles))
        raise BadRecord(f"{_name(repeated[0])} is repeated, and {_name(missing)} is missing")
    if not solvable(tiles):
        raise BadRecord("this scramble is unsolvable: swapping any two tiles would mend it")
    return Record.of(Fifteen(start=tiles))


def _tile(word: str, size: int) -> int:
    if word in GAP_MARKS:
        return 0
    if not _NUMBER.fullmatch(word) or int(word) >= size * size:
        tiles = f"1 to {size * size - 1}, and 0 for the gap"
        raise BadRecord(f"{quote(word)} is not a tile: a {size}x{size} puzzle has {tiles}")
    return int(word)


def _name(tile: int) -> str:
    return f"tile {tile}" if tile else "the gap, 0,"
