"""The 15-puzzle's small boards in the review: plain numbered tiles, with some highlighted."""

import pyxel

from cart.ai.findings import Evidence, Still
from cart.console import colours as c
from cart.console import paint, text
from cart.console.colours import Ramp
from cart.console.layout import Box
from cart.console.text import Font
from cart.rules.fifteen import Fifteen
from cart.rules.squares import Cell

RIM = 4
OTHER = Ramp(c.AZURE, c.BLUE, c.NAVY, c.ICE)
AT_HOME = Ramp(c.WHITE, c.ICE, c.SKY, c.NAVY)
SPOKEN_OF = Ramp(c.CREAM, c.GOLD, c.ORANGE, c.INK)
ASTRAY = Ramp(c.PINK, c.SALMON, c.RED, c.INK)
ON_ROUTE = Ramp(c.SKY, c.AZURE, c.BLUE, c.INK)


def draw_evidence(game: Fifteen, evidence: Evidence, box: Box) -> None:
    """Draw `game` small in `box`, highlighting the tiles that the review's `evidence` is about."""
    _draw_frame(board := _board_in(box, game.size, RIM))
    _draw_tiles(game, evidence.cells, (), board)


def draw_still(game: Fifteen, route: tuple[str, ...], still: Still, box: Box) -> None:
    """Draw a lesson's small board in `box`, highlighting the tiles that `still` is about.

    Each tile that the moves of `route` slide has an arrow, which points the way that it goes.
    """
    pyxel.rect(*box, c.INK)
    _draw_tiles(game, still.cells, route, board := _board_in(box, game.size, 1))
    game = game.fork()
    for move in route:
        x, y, pitch, _ = _place(game.tiles.index(int(move)), game.size, board)
        step = game.push(move).step
        dx, dy = (step, 0) if abs(step) == 1 else (0, step // game.size)
        x, y = x + (1 + dx) * pitch // 2, y + (1 + dy) * pitch // 2
        for reach, colour in ((4, c.INK), (3, c.WHITE)) if pitch > 12 else ((2, c.WHITE),):
            base_x, base_y = x - dx * (reach - 2), y - dy * (reach - 2)
            wing_x, wing_y = dy * (2 * reach - 3), dx * (2 * reach - 3)
            tip = x + dx * (reach - 1), y + dy * (reach - 1)
            pyxel.tri(
                base_x - wing_x, base_y - wing_y, base_x + wing_x, base_y + wing_y, *tip, colour
            )


def _board_in(box: Box, size: int, rim: int) -> Box:
    """Return the box of the largest board of `size` columns that fits `rim` inside `box`."""
    side = (box.w - 2 * rim) // size * size
    return Box(box.x + (box.w - side) // 2, box.y + (box.w - side) // 2, side, side)


def _place(cell: int, size: int, board: Box) -> Box:
    """Return the box of `cell`, an index counted row by row, on a `board` of `size` columns."""
    pitch = board.w // size
    return Box(board.x + cell % size * pitch, board.y + cell // size * pitch, pitch, pitch)


def _draw_tiles(game: Fifteen, cells: tuple[Cell, ...], route: tuple[str, ...], board: Box) -> None:
    """Draw the tiles of `game` in `board`, coloured to show what a lesson is about.

    A tile on one of `cells` is gold if it is where it belongs. Otherwise it is red, and the cell
    where it belongs has a gold frame. The tiles that `route` moves are light blue.
    """
    size, tiles = game.size, game.tiles
    spoken_of = {tiles[y * size + x] for x, y in cells}
    done = next(cell for cell, tile in enumerate(tiles) if tile != cell + 1)
    for cell, tile in enumerate(tiles):
        ramp = ON_ROUTE if str(tile) in route else AT_HOME if cell < done else OTHER
        if tile in spoken_of:
            ramp = SPOKEN_OF if tile == cell + 1 else ASTRAY
        if tile:
            _draw_tile(_place(cell, size, board), tile, ramp)
    for tile in (tile for tile in spoken_of if tiles[tile - 1] != tile):
        x, y, pitch, _ = _place(tile - 1, size, board)
        pyxel.rectb(x, y, pitch, pitch, c.GOLD)
        pyxel.rectb(x + 1, y + 1, pitch - 2, pitch - 2, c.GOLD if pitch > 14 else c.INK)


def _draw_frame(board: Box) -> None:
    """Draw a wooden frame round `board`, and a dark ground inside it."""
    x, y, w, h = board
    for out, colour in zip(range(RIM, 0, -1), (c.INK, c.BIRCH, c.MAPLE, c.BARK)):
        paint.rounded(x - out, y - out, w + 2 * out, h + 2 * out, colour)
    pyxel.rect(*board, c.INK)


def _draw_tile(place: Box, tile: int, ramp: Ramp) -> None:
    """Fill `place` with a plain tile that bears the number `tile`, in the colours of `ramp`."""
    x, y, pitch, _ = place
    font = Font.TEXT if pitch > 16 else Font.TINY
    if pitch > 20 and ramp in (SPOKEN_OF, ASTRAY):
        font = Font.NUMERALS
    paint.slab(*place, ramp)
    text.write(x + pitch / 2, y + (pitch - font.value) // 2 - 1, tile, ramp.text, font, text.CENTRE)
