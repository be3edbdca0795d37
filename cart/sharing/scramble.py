"""A 15-puzzle's scramble, typed as rows: `1 2 3/4 5 6/7 0 8`."""

from cart.rules import Fifteen
from cart.rules.document import BadRecord
from cart.rules.fifteen import solvable
from cart.rules.game import quote
from cart.rules.record import Record
from cart.sharing.rows import MOST_CHARACTERS, Rows, check_square, numbers, rows_in

SIZES = range(3, 7)


def _has_every_tile(rows: Rows) -> bool:
    """Whether `rows` have each tile of a sliding puzzle, and the gap, exactly once."""
    tiles = sorted(numbers(rows))
    return any(tiles == list(range(size * size)) for size in SIZES)


def is_whole_scramble(text: str) -> bool:
    """Whether `text` has each tile of a sliding puzzle once, as no other file has by chance."""
    return len(text) <= MOST_CHARACTERS and _has_every_tile(rows_in(text, _has_every_tile))


def is_scramble(text: str) -> bool:
    """Whether `text` is nearly all small numbers. `read_scramble` reports the rest as mistakes."""
    if len(text) > MOST_CHARACTERS:
        return False
    rows = rows_in(text, _has_every_tile)
    tiles, words = numbers(rows), "".join(word for row in rows for word in row)
    is_readable = words.isprintable() and "\ufffd" not in words
    return is_readable and sum(0 <= tile < 1000 for tile in tiles) >= max(4, 0.75 * len(tiles))


def read_scramble(text: str) -> Record:
    """Read a sliding puzzle typed as rows, as a game that starts there. Raises `BadRecord`."""
    return Record.of(puzzle_in(text))


def puzzle_in(text: str) -> Fifteen:
    """The sliding puzzle that `text` gives as rows. Raises `BadRecord` if wrong or unsolvable."""
    rows = rows_in(text, _has_every_tile)
    check_square(rows, SIZES, "a scramble", "the gap")
    size, tiles = len(rows), numbers(rows)
    for word, tile in zip((word for row in rows for word in row), tiles):
        if not 0 <= tile < size * size:
            allowed = f"1 to {size * size - 1}, and 0 for the gap"
            raise BadRecord(f"{quote(word)} is not a tile: a {size}x{size} puzzle has {allowed}")
    if repeated := [tile for tile in tiles if tiles.count(tile) > 1]:
        missing = min(set(range(size * size)) - set(tiles))
        raise BadRecord(f"{_name(repeated[0])} is repeated, and {_name(missing)} is missing")
    if not solvable(tiles):
        raise BadRecord("this scramble is unsolvable: swapping any two tiles would mend it")
    return Fifteen(start=tiles)


def _name(tile: int) -> str:
    """What an error message calls `tile`."""
    return f"tile {tile}" if tile else "the gap, 0,"
