"""The picture beside a review's evidence: a small board, on which the tiles in question are lit."""

from collections import Counter
from itertools import pairwise

import pyxel

from cart.ai.findings import Evidence
from cart.console import colours as c
from cart.console import paint, text
from cart.console.colours import Ramp
from cart.console.layout import Box
from cart.console.text import Font
from cart.rules.fifteen import Fifteen
from cart.rules.squares import Cell

RIM = 4
OTHER = Ramp(c.AZURE, c.BLUE, c.NAVY, c.SKY)
AT_HOME = Ramp(c.WHITE, c.ICE, c.SKY, c.NAVY)
SPOKEN_OF = Ramp(c.CREAM, c.GOLD, c.ORANGE, c.INK)
ASTRAY = Ramp(c.PINK, c.SALMON, c.RED, c.INK)
LANES = (0, 1, -1, 2, -2)  # Of the gap's walk, in sevenths of a tile from its middle.


def draw_evidence(game: Fifteen, evidence: Evidence, box: Box) -> None:
    """A tile that is spoken of is gold at home. Elsewhere it is red, and its home is bracketed.

    If the evidence has the gap's cell, the cells from that one on are drawn as the gap's walk.
    """
    size, tiles, cells = game.size, game.tiles, evidence.cells
    gap = game.gap % size, game.gap // size
    walk = cells[cells.index(gap) :] if gap in cells else ()
    spoken_of = {tiles[y * size + x] for x, y in cells[: len(cells) - len(walk)]}
    pitch = (box.w - 2 * RIM) // size
    margin = (box.w - pitch * size) // 2
    board = Box(box.x + margin, box.y + margin, pitch * size, pitch * size)

    def place(cell: int) -> Box:
        return Box(board.x + cell % size * pitch, board.y + cell // size * pitch, pitch, pitch)

    _draw_frame(board)
    done = next(cell for cell, tile in enumerate(tiles) if tile != cell + 1)
    for cell, tile in enumerate(tiles):
        if tile and tile not in spoken_of:
            is_bare = walk and cell >= done  # Its number would tangle with the walk.
            _draw_tile(place(cell), 0 if is_bare else tile, AT_HOME if cell < done else OTHER)
    _draw_walk(walk, board, pitch)
    for tile in spoken_of:
        is_home = tiles[tile - 1] == tile
        _draw_tile(place(tiles.index(tile)), tile, SPOKEN_OF if is_home else ASTRAY)
    for x, y, _, _ in (place(tile - 1) for tile in spoken_of if tiles[tile - 1] != tile):
        paint.brackets(x + 1, y + 1, pitch - 3, pitch - 3, c.SALMON)


def _draw_frame(board: Box) -> None:
    x, y, w, h = board
    for out, colour in zip(range(RIM, 0, -1), (c.INK, c.BIRCH, c.MAPLE, c.BARK)):
        paint.rounded(x - out, y - out, w + 2 * out, h + 2 * out, colour)
    pyxel.rect(*board, c.INK)


def _draw_tile(place: Box, tile: int, ramp: Ramp) -> None:
    """Tile 0 is drawn with no number."""
    x, y, pitch, _ = place
    font = Font.TEXT if pitch > 16 else Font.TINY
    if pitch > 20 and ramp in (SPOKEN_OF, ASTRAY):
        font = Font.NUMERALS
    paint.slab(*place, ramp)
    if tile:
        top = y + (pitch - font.value) // 2 - 1
        text.write(x + pitch / 2, top, tile, ramp.text, font, text.CENTRE)


def _draw_walk(walk: tuple[Cell, ...], board: Box, pitch: int) -> None:
    """A thread from a dot. It takes a new lane each time that it enters a row or a column."""
    columns, rows, points = Counter[int](), Counter[int](), list[Cell]()

    def lane(line: int, entries: Counter[int]) -> int:
        return line * pitch + pitch // 2 + LANES[(entries[line] - 1) % len(LANES)] * (pitch // 7)

    for (from_x, from_y), (x, y) in pairwise(((-1, -1), *walk)):
        columns[x] += x != from_x
        rows[y] += y != from_y
        points.append((board.x + lane(x, columns), board.y + lane(y, rows)))
    for drop, colour in ((1, c.INK), (0, c.CREAM)):
        for (x, y), (to_x, to_y) in pairwise(points):
            pyxel.line(x + drop, y + drop, to_x + drop, to_y + drop, colour)
        for x, y in points[:1]:
            pyxel.circ(x + drop, y + drop, 2, colour)
