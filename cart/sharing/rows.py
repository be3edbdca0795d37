"""A square of tiles as people type it: `1 2 3/4 5 6/7 0 8`, a list, a table or a drawing."""

import re
import unicodedata
from collections.abc import Callable
from math import isqrt

from cart.rules.document import BadRecord

MOST_CHARACTERS = 2000
EMPTY_MARKS = ("_", "__", "-", "--", ".", "*", "x", "X")
# A comma may part rows or tiles. So the first of these that parts several tiles ends the rows.
ROW_ENDS = (r"[/\\\r\n\])]", r"[;|]", r",")

_TILE = re.compile(r"[^\s,;|/\\\[\]()\"']+")
# A label up to its colon if the tiles follow it, or else any line with a word or a code fence.
_TITLE = re.compile(r"(?<![^\r\n])[^\r\n]*(?::(?=(?:[ ,/\[]+\d+){3})|(?:[^\W\d_]{2}|```)[^\r\n]*)")
_GRID_LINE = re.compile(r"(?m)^[ \t]*[+|](?:-+\+)+-*\|?")

Rows = list[list[str]]


def rows_in(text: str, is_whole: Callable[[Rows], bool]) -> Rows:
    """Split a typed square of tiles into rows of words, with "0" for an empty cell.

    Lines that look like titles are left out if `is_whole` accepts the rows that remain.
    """
    text = re.sub(r"(?<=\d)\.(?:0\b|\s*\Z)", "", unicodedata.normalize("NFKC", text))
    lines = [line for line in text.splitlines() if line.strip(" ")]
    text = "\n".join(lines)
    for mark in "\t,;":  # A spreadsheet leaves an empty cell empty.
        table = [line.split(mark) for line in lines if line.count(mark) > 1]
        if table[2:] and all(len(row) == len(table) for row in table):
            text = "\n".join(mark.join(cell.strip() or "0" for cell in row) for row in table)
    if _GRID_LINE.search(text):
        text = re.sub(r"\|[ \t]+(?=\|)", "|0", _GRID_LINE.sub("", text))
    rows, untitled = _rows(text), _rows(_TITLE.sub("", text))
    if is_square(rows) and not is_square(untitled):  # That word is a wrong tile, and no title.
        return rows
    return untitled if is_whole(untitled) else rows


def is_square(rows: Rows) -> bool:
    return all(len(row) == len(rows) for row in rows)


def _rows(text: str) -> Rows:
    """Split text that has only tiles into rows of words, working out what ends a row."""

    def words(part: str) -> list[str]:
        """The tiles in `part`, with any mark for an empty cell made "0"."""
        return ["0" if word in EMPTY_MARKS else word for word in _TILE.findall(part)]

    tiles = words(text)
    if len(tiles) == 3 and all(len(row) == 3 for row in tiles):  # 123/456/708 needs no spaces.
        return [words(" ".join(row)) for row in tiles]
    for end in ROW_ENDS:
        rows = [row for part in re.split(end, text) if (row := words(part))]
        if 1 < len(rows) < len(tiles):
            return rows
    size = isqrt(len(tiles))
    if size and size * size == len(tiles):
        return [tiles[first : first + size] for first in range(0, len(tiles), size)]
    return [tiles]


def numbers(rows: Rows) -> list[int]:
    """The words of `rows` as one list of numbers, with -1 for a word that is not a number."""
    return [int(word) if re.fullmatch("[0-9]{1,9}", word) else -1 for row in rows for word in row]


def check_square(rows: Rows, sizes: range, name: str, empty: str) -> None:
    """Raise `BadRecord` unless `rows` make a square with one of the `sizes`.

    The message calls the whole `name`, such as "a scramble", and a cell with no tile `empty`, such
    as "the gap".
    """
    size = len(rows)
    if size == 1:
        *counts, last = (str(each * each) for each in sizes)
        allowed = f"{', '.join(counts)} or {last}"
        raise BadRecord(f"{name} has {allowed} tiles with {empty}, not {len(rows[0])}")
    if size not in sizes:
        raise BadRecord(f"{name} has {sizes[0]} to {sizes[-1]} rows, not {size}")
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            hint = f"; write {empty} as 0" if len(row) < size else ""
            fault = f"row {number} has {len(row)}{hint}"
            raise BadRecord(f"each of {size} rows needs {size} tiles: {fault}")
