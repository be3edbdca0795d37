"""A 2048 position: rows or a list of values, or sixteen hex digits, each a tile's exponent."""

import re

from cart.rules import Twenty48
from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.record import Record
from cart.sharing.rows import MOST_CHARACTERS, Rows, check_square, numbers, rows_in

SIZES = range(3, 9)
_HEX = re.compile(r"""["']?(?:0x)?((?:[0-9a-f]{4}[\s_]*){4})["']?\s*""", re.IGNORECASE)
_SQUARES = re.compile(r"(?:[a-f](?:1[0-5]|[1-9])\s*)+", re.IGNORECASE)  # Those are Gomoku's.


def _is_cell(value: int) -> bool:
    return value == 0 or (value > 1 and value.bit_count() == 1)


def _is_whole(rows: Rows) -> bool:
    return len(numbers(rows)) >= 9 and all(map(_is_cell, numbers(rows)))


def _rows(text: str) -> Rows:
    if (found := _HEX.fullmatch(text.strip())) and not _SQUARES.fullmatch(found[1]):
        ranks = (int(digit, 16) for digit in re.sub(r"[\s_]", "", found[1]))
        text = " ".join(str(1 << rank if rank else 0) for rank in ranks)
    return rows_in(text, _is_whole)


def is_whole_position(text: str) -> bool:
    """Whether it is a square of tiles and empty cells, which no other kind of file is by chance."""
    rows = _rows(text) if len(text) <= MOST_CHARACTERS else []
    return _is_whole(rows) and all(len(row) == len(rows) for row in rows)


def is_position(text: str) -> bool:
    """Whether it is nearly all tiles and empty cells. `read_position` names the slips."""
    values = numbers(_rows(text)) if len(text) <= MOST_CHARACTERS else []
    return sum(map(_is_cell, values)) >= max(7, 0.75 * len(values))


def read_position(text: str) -> Record:
    rows = _rows(text)
    check_square(rows, SIZES, "a 2048 position", "an empty cell")
    for word, value in zip((word for row in rows for word in row), numbers(rows)):
        if not _is_cell(value):
            raise BadRecord(f"{quote(word)} is not a tile of 2048, which are 2, 4, 8 and so on")
    if not any(numbers(rows)):
        raise BadRecord("this 2048 position has no tile")
    return Record.of(Twenty48(start=[numbers([row]) for row in rows]))
