"""A 2048 position: rows or a list of values, or a digit for each tile's exponent."""

import re
from math import isqrt

from cart.rules import Twenty48
from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.record import Record
from cart.sharing.rows import MOST_CHARACTERS, Rows, check_square, is_square, numbers, rows_in

SIZES = range(3, 9)
_HEX = re.compile(r"""["']?(?:0x)?((?:[0-9a-f]{4}[\s_]*){4})["']?\s*""", re.IGNORECASE)
_SQUARES = re.compile(r"(?:[a-f](?:1[0-5]|[1-9])\s*)+", re.IGNORECASE)  # Those are Gomoku's.
# As a spreadsheet shows a large tile. No tile is written 048, so `2,048` is never two of them.
_GROUPED = re.compile(
    r"(?<!\d)(\d{1,3})[,.'\xa0\u202f ](024|048|096|192|384|768|536|072)(?:E\+03)?\b"
)
_VERSE = re.compile(r"2048verse\.com/p/([0-9a-z]*)", re.IGNORECASE)
# Nine exponents, in which the signs after 9 in ASCII stand for 10 and more, and then a remark.
_TRAINER_LINE = re.compile(r"([0-9:;<]{9})(?:[ \t]+[^\W\d].*)?")


def _is_cell(value: int) -> bool:
    """Whether a cell of 2048 can hold `value`: 0 for empty, or a power of two from 2."""
    return value == 0 or (value > 1 and value.bit_count() == 1)


def _tile(exponent: int) -> int:
    """The number on the 2048 tile with this exponent. 0 stands for an empty cell."""
    return 1 << exponent if exponent else 0


def _is_whole(rows: Rows) -> bool:
    """Whether `rows` have enough cells for a 2048 board, and all are tiles or empty."""
    return len(numbers(rows)) >= 9 and all(map(_is_cell, numbers(rows)))


def _ungrouped(number: re.Match[str]) -> str:
    """Rewrite a matched number such as `2,048` without its separator, if that makes it a tile."""
    return digits if _is_cell(int(digits := number[1] + number[2])) else number[0]


def _rows(text: str) -> Rows:
    """Split a typed 2048 position into rows of words. Sixteen hex digits are read as exponents."""
    if (found := _HEX.fullmatch(text.strip())) and not _SQUARES.fullmatch(found[1]):
        digits = re.sub(r"[\s_]", "", found[1])
        text = " ".join(str(_tile(int(digit, 16))) for digit in digits)
    return rows_in(_GROUPED.sub(_ungrouped, text), _is_whole)


def is_whole_position(text: str) -> bool:
    """Whether `text` is a square of 2048 tiles and empty cells, as no other file is by chance."""
    rows = _rows(text) if len(text) <= MOST_CHARACTERS else []
    return _is_whole(rows) and is_square(rows)


def is_position(text: str) -> bool:
    """Whether `text` is nearly all 2048 tiles and empty cells. `read_position` reports the rest."""
    values = numbers(_rows(text)) if len(text) <= MOST_CHARACTERS else []
    return sum(map(_is_cell, values)) >= max(7, 0.75 * len(values))


def read_position(text: str) -> Record:
    """Read a typed 2048 position as a game that starts there. Raises `BadRecord`."""
    rows = _rows(text)
    check_square(rows, SIZES, "a 2048 position", "an empty cell")
    for word, value in zip((word for row in rows for word in row), numbers(rows)):
        if not _is_cell(value):
            raise BadRecord(f"{quote(word)} is not a tile of 2048, which are 2, 4, 8 and so on")
    return _record([numbers([row]) for row in rows])


def _record(rows: list[list[int]]) -> Record:
    """The record of a 2048 game that starts from `rows`.

    Raises `BadRecord` if they have no tile.
    """
    if not any(map(any, rows)):
        raise BadRecord("this 2048 position has no tile")
    return Record.of(Twenty48(start=rows))


def is_verse_link(text: str) -> bool:
    """Whether `text` has a link to a position on the site 2048verse."""
    return bool(_VERSE.search(text[:MOST_CHARACTERS]))


def read_verse_link(text: str) -> Record:
    """Read the 2048 position in a link to 2048verse.

    It has an exponent for each cell, in base 36, column by column from the top left.
    """
    tiles = [_tile(int(digit, 36)) for digit in _VERSE.findall(text)[0]]
    size = isqrt(len(tiles))
    if size * size != len(tiles) or size not in SIZES:
        fault = f"this 2048verse link has {len(tiles)} cells"
        raise BadRecord(f"{fault}, and Quartet's boards are squares from 3x3 to 8x8")
    return _record([tiles[row::size] for row in range(size)])


def is_trainer_list(text: str) -> bool:
    """Whether `text` is a 2048 trainer's list of 3x3 positions, with nine exponents on each line.

    One number alone could be anything, and each digit from 0 to 8 once is a sliding puzzle, so
    those are not.
    """
    lines = [line.strip() for line in text[:MOST_CHARACTERS].strip().splitlines()[:2]]
    if not all(map(_TRAINER_LINE.fullmatch, filter(None, lines))):
        return False
    return len(text.split(maxsplit=1)) > 1 and set(text[:9]) != set("012345678")


def read_trainer_list(text: str) -> Record:
    """Read the first of a 2048 trainer's 3x3 positions: nine exponents, the bottom row first."""
    tiles = [_tile(ord(digit) - ord("0")) for digit in text[:9]]
    record = _record([tiles[6:], tiles[3:6], tiles[:3]])
    record.play |= {"more_games": True} if text.strip().splitlines()[1:] else {}
    return record
