"""2048's small boards in the review: the position after a swipe, and the picture of a habit."""

from collections.abc import Iterator

import pyxel

from cart.ai.findings import Evidence, Still
from cart.console import colours as c
from cart.console import paint, text
from cart.console.colours import Ramp
from cart.console.layout import Box
from cart.console.text import Font
from cart.rules.phrase import Phrase
from cart.rules.squares import Cell
from cart.rules.twenty48 import Twenty48
from cart.views.overlay import outline, ring
from cart.views.twenty48.paint import IRON, RAMPS, tile

LEAST_SIDE = 26  # In pixels. A smaller tile is drawn as a plain block.
# The colours of the heat map, from the coldest cell to the hottest.
HEATS = (
    Ramp(c.CRIMSON, c.WINE, c.SOOT, c.PAPER),
    Ramp(c.ORANGE, c.RUST, c.BARK, c.WHITE),
    Ramp(c.AMBER, c.ORANGE, c.RUST, c.INK),
    Ramp(c.CREAM, c.GOLD, c.AMBER, c.INK),
)


def _cells(size: int, box: Box) -> Iterator[Box]:
    """Yield the box of each cell, row by row, of a `size` by `size` board that fills `box`."""
    side = (box.w - 2) // size
    margin = (box.w - side * size) // 2
    for row in range(size):
        for column in range(size):
            yield Box(box.x + margin + column * side, box.y + margin + row * side, side, side)


def _block(cell: Box, ramp: Ramp, label: text.Words) -> None:
    """Fill `cell` with a plain block that bears `label`, where a real tile would not fit."""
    x, y, side, _ = cell
    pyxel.rect(x, y, side - 1, side - 1, ramp.shadow)
    pyxel.rect(x, y, side - 1, side - 2, ramp.light)
    pyxel.rect(x, y + 1, side - 1, side - 3, ramp.face)
    font = Font.TEXT if side > 16 and text.width(label) < side - 1 else Font.TINY
    top = y + (side - font.value) // 2
    text.write(x + side // 2, top, label, ramp.text, font, text.CENTRE)


def _draw_board(game: Twenty48, marks: tuple[Cell, ...], line: tuple[Cell, ...], box: Box) -> None:
    """Draw `game` small in `box`, with a ring on each of `marks` and one frame round `line`."""
    pyxel.rect(*box, c.INK)
    cells = list(_cells(game.size, box))
    for cell, rank in zip(cells, game.ranks):
        if not rank:
            pyxel.rect(cell.x + 1, cell.y + 1, cell.w - 2, cell.h - 2, c.SOOT)
        elif cell.w >= LEAST_SIDE:
            tile(cell.x, cell.y, cell.w, rank, cell.w + 2)  # With room for four digits.
        else:
            label = text.fit_number(1 << rank, cell.w - 1, Font.TINY)[0]
            _block(cell, RAMPS[min(rank, len(RAMPS)) - 1], label)
    outline([cells[row * game.size + column] for column, row in line], 2)
    for column, row in marks:
        x, y, side, _ = cells[row * game.size + column]
        ring(x - 2, y - 2, side + 4, side + 4)


def draw_still(game: Twenty48, route: tuple[str, ...], still: Still, box: Box) -> None:
    """Draw a lesson's small board in `box`: `game` after a swipe, with the marks of `still`.

    The tile that the swipe added has a plus sign.
    """
    _draw_board(game, still.cells, still.aims, box)
    born = game.push(game.pop()).born
    if born is not None:
        cell = list(_cells(game.size, box))[born]
        x, y = cell.x + cell.w - 4, cell.y + 3
        pyxel.circ(x, y, 4 if cell.w > 16 else 3, c.INK)
        pyxel.line(x - 2, y, x + 2, y, c.MINT)
        pyxel.line(x, y - 2, x, y + 2, c.MINT)


def draw_evidence(game: Twenty48, evidence: Evidence, box: Box) -> None:
    """Draw in `box` the picture that supports the review's finding, `evidence`.

    It is the board of `game` with cells marked. If the evidence has `shares`, it is instead a map
    that is hottest where the largest tile stayed longest.
    """
    paint.slab(*box, IRON)
    inside = Box(box.x + 1, box.y + 1, box.w - 2, box.h - 2)
    if not evidence.shares:
        _draw_board(game, evidence.cells, evidence.aims, inside)
        return
    pyxel.rect(*inside, c.INK)
    cells, most = list(_cells(game.size, inside)), max(evidence.shares)
    for cell, share in zip(cells, evidence.shares):
        if share:
            label = Phrase("{share}%", share=share) if cell.w > 16 else text.letters(share)
            _block(cell, HEATS[(share * len(HEATS) - 1) // most], label)
        else:
            pyxel.rect(cell.x, cell.y, cell.w - 1, cell.h - 1, c.SOOT)
    for corner in (0, game.size - 1, -game.size, -1):
        x, y, side, _ = cells[corner]
        pyxel.rectb(x - 1, y - 1, side + 1, side + 1, c.MINT)
