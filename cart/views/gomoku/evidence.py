"""The picture on a review's card: a close view of the stones that make a threat."""

from collections.abc import Iterator
from itertools import combinations, product

import pyxel

from cart.ai.findings import Evidence
from cart.console import colours, paint, text
from cart.console.layout import Box
from cart.rules.gomoku import Gomoku
from cart.rules.squares import Cell, square
from cart.views.gomoku.paint import last_move_dot

FEWEST_POINTS = 7  # Along a side of the view.
LABELS = 10  # The room for the rows' numbers and the columns' letters.
WIDEST_PITCH, DIAMETER = 12, 11  # No stone has a smaller sprite.


def draw_evidence(game: Gomoku, evidence: Evidence, box: Box) -> None:
    """Draw in `box` a close view of the points that the review's `evidence` is about.

    They are ringed and joined in red. One that is still empty has a faint stone.
    """
    columns, rows = _view(evidence.cells, game.size)
    pitch = min((box.w - LABELS - 2) // len(columns), WIDEST_PITCH)
    inset = (box.w - LABELS - pitch * (len(columns) - 1)) // 2

    def place(x: int, y: int) -> tuple[int, int]:
        """Return the pixel of the board's point in column `x` and row `y`."""
        left, top = box.x + LABELS + inset, box.y + inset
        return left + (x - columns[0]) * pitch, top + (y - rows[0]) * pitch

    paint.slab(*box, colours.WOOD)
    _draw_grid(game.size, columns, rows, place(columns[0], rows[0]), pitch)
    stones = game.stones
    marked = {square(*cell, game.size): place(*cell) for cell in evidence.cells}
    for x, y in product(columns, rows):
        if (name := square(x, y, game.size)) in stones:
            _draw_stone(stones[name], *place(x, y), pitch)
    for grow, ink in ((2, colours.WINE), (1, colours.RED)):
        for x, y in marked.values():
            pyxel.circ(x, y, (pitch - 1) // 2 + grow + 1, ink)
        for start, end in threat_lines(evidence.cells):
            _draw_band(place(*start), place(*end), pitch // 6 + grow, ink)
    owner = next((stones[name] for name in marked if name in stones), game.to_move)
    for name, (x, y) in marked.items():
        pyxel.dither(1 if name in stones else 0.5)
        _draw_stone(stones.get(name, owner), x, y, pitch)
        pyxel.dither(1)
        if name in game.moves[-1:]:
            last_move_dot(stones[name], x, y, pitch)


def _view(cells: tuple[Cell, ...], size: int) -> list[range]:
    """Return the columns and the rows of a square part of the board, centred on `cells`."""
    spans = [(min(along), max(along)) for along in zip(*cells)]
    side = min(max(FEWEST_POINTS, *(high - low + 1 for low, high in spans)), size)
    firsts = (min(max((low + high + 1 - side) // 2, 0), size - side) for low, high in spans)
    return [range(first, first + side) for first in firsts]


def threat_lines(cells: tuple[Cell, ...]) -> Iterator[tuple[Cell, Cell]]:
    """Yield the two ends of every three of `cells` that could be part of one five in a row."""
    for (x0, y0), (x1, y1), (x2, y2) in combinations(sorted(cells), 3):
        across, down = abs(x2 - x0), abs(y2 - y0)
        is_straight = (x1 - x0) * (y2 - y0) == (y1 - y0) * (x2 - x0)
        if is_straight and (across == down or not across * down) and max(across, down) < 5:
            yield (x0, y0), (x2, y2)


def _draw_grid(size: int, columns: range, rows: range, corner: Cell, pitch: int) -> None:
    """Draw and label the `columns` and `rows` of a board, with the first point at `corner`.

    A line runs on past the last point in view, unless the board of `size` ends there.
    """
    (left, top), span, half = corner, pitch * (len(columns) - 1), pitch // 2
    west, north = (half * (along[0] > 0) for along in (columns, rows))
    east, south = (half * (along.stop < size) for along in (columns, rows))
    for count, (column, row) in enumerate(zip(columns, rows)):
        x, y = left + count * pitch, top + count * pitch
        pyxel.line(x, top - north, x, top + span + south, colours.OAK)
        pyxel.line(left - west, y, left + span + east, y, colours.OAK)
        letter, below = text.Letters(chr(ord("A") + column)), top + span + half + 2
        text.write(x + 0.5, below, letter, colours.UMBER, text.Font.TINY, text.CENTRE)
        text.write(left - half - 1, y - 2, size - row, colours.UMBER, text.Font.TINY, text.RIGHT)


def _draw_band(start: Cell, end: Cell, radius: int, ink: int) -> None:
    """Draw a thick line of the colour `ink` from the pixel `start` to the pixel `end`."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    length = max(abs(across), abs(down))
    for step in range(length):
        pyxel.circ(x + step * across // length, y + step * down // length, radius, ink)


def _draw_stone(colour: str, x: int, y: int, pitch: int) -> None:
    """Draw a stone at `x`, `y`, for points `pitch` pixels apart: a sprite, or a plain disc."""
    if pitch >= DIAMETER:
        paint.sprite(f"{colour}_{DIAMETER}", x, y)
    else:
        pyxel.circ(x, y, (pitch - 1) // 2, colours.INK if colour == "black" else colours.WHITE)
        pyxel.circb(x, y, (pitch - 1) // 2, colours.INK)
