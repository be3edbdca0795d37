"""The 15-puzzle's view."""

from collections import Counter
from functools import cache

import pyxel

from cart.console import colours, motion, paint, sound, text
from cart.console.events import Act, Event
from cart.console.layout import BOARD_MIDDLE_Y, WIDTH
from cart.console.resources import ASSETS
from cart.picture import SIDE, Picture
from cart.play.goal import Delivery
from cart.play.options import Variant
from cart.rules.fifteen import Fifteen, Slide
from cart.rules.game import DIRECTIONS
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell
from cart.views.fifteen.options import (
    ARROWS,
    COLOURS,
    FACES,
    PICTURE,
    PICTURES,
    SLIDING,
)
from cart.views.fifteen.paint import (
    HOUSE_WIDTH,
    frame,
    gleam,
    gold_edge,
    house,
    load_palette,
    look_alikes,
    picture_image,
    tile_sheet,
)
from cart.views.fifteen.world import SEASIDE
from cart.views.overlay import Overlay, bad_arrow, ring
from cart.views.view import LONG_AGO, Preferences, View

ROUTE_MOVES = 9  # The most moves of a hint that are numbered. More would crowd the board.
SLIDE_FRAMES, DROP_FRAMES, HEAL_FRAMES = 6, 22, 20


@cache
def _shipped(name: str) -> Picture:
    """Load the picture `name`, one of those that come with the cartridge."""
    return Picture.parse((ASSETS / f"{name}.json").read_text(encoding="utf-8"))


class FifteenView(View[Fifteen]):
    """Draws a 15-puzzle, animates its slides, and turns arrows and touches into moves."""

    def __init__(self, game: Fifteen, variant: Variant, preferences: Preferences) -> None:
        super().__init__(game, variant, preferences)
        self._pitch = SIDE // self._game.size
        self._span = self._pitch * self._game.size
        self._left, self._top = (WIDTH - self._span) // 2, BOARD_MIDDLE_Y - self._span // 2 - 1
        self._frame = frame(self._left, self._top, self._span)
        self._slide = Slide([], 0)
        self._most_rows = self._rows_home()  # So that a row is celebrated only once.
        self._new_rows, self._row_frame = range(0), -LONG_AGO
        self._holds_gap = False  # Whether the gap is following the pointer.
        self._cut: tuple[object, ...] = ()  # The picture and settings of the present `_sheet`.
        self._sheet = self._whole = paint.blank(1, 1)
        self._cut_tiles()

    def _cut_tiles(self) -> None:
        """Make the tiles' images from the chosen picture and settings, unless they are current."""
        faces, colouring, size = self._setting(FACES), self._setting(COLOURS), self._game.size
        picture = None if faces == "numbers" else self._picture()
        if self._cut != (picture, faces, colouring):
            self._cut, art = (
                (picture, faces, colouring),
                picture_image(picture) if picture else None,
            )
            numbered = set(range(size * size))
            if picture and faces == "picture":
                numbered = look_alikes(picture, size)
            self._sheet = tile_sheet(size, art, numbered, colouring)
            self._whole = art or self._sheet
        elif picture:
            load_palette(picture)  # Another view may have loaded its own colours.

    def _picture(self) -> Picture:
        """Return the picture that the settings ask for. For "Surprise me", the seed chooses."""
        name = self._setting(PICTURE)
        if name == "own" and (own := self._preferences.picture()):
            return own
        return _shipped(name if name in PICTURES else PICTURES[self._game.seed % len(PICTURES)])

    def move_for(self, event: Event) -> str | None:
        """Return the number of the tile that `event` asks to slide, as text, or None."""
        sliding, size, gap = self._setting(SLIDING), self._game.size, self._game.gap
        if event.act is Act.PICK:
            return str(tile) if (tile := self._game.tiles[event.y * size + event.x]) else None
        if sliding != "tap" and event.act is not Act.MOVE:
            follows = (
                (Act.PRESS, Act.DRAG, Act.HOVER) if sliding == "hover" else (Act.PRESS, Act.DRAG)
            )
            return self._follow(event) if event.act in follows else None
        if event.act in (Act.MOVE, Act.SWIPE) and not event.again:
            dx, dy = DIRECTIONS[event.way]
            sign = 1 if event.act is Act.MOVE and self._setting(ARROWS) == "gap" else -1
            cell = self._cell(gap % size + sign * dx, gap // size + sign * dy)
        elif event.act is Act.TAP:
            cell = self._cell_under(event)
        else:
            return None
        if cell is None or cell == gap:
            sound.play("refuse")
            return None
        return str(self._game.tiles[cell])

    def _follow(self, event: Event) -> str | None:
        """Return the tile to slide so that the gap follows a drag or a hover, or None.

        The gap follows only after a press on the board, or once the pointer has passed over it. So
        a mouse that only crosses the board on its way from a button moves nothing.
        """
        size, gap, cell = self._game.size, self._game.gap, self._cell_under(event)
        if event.act is Act.PRESS:
            self._holds_gap = cell is not None
        elif cell == gap:
            self._holds_gap = True
        if cell is None or cell == gap or not self._holds_gap:
            return None
        is_in_line = cell % size == gap % size or cell // size == gap // size
        return str(self._game.tiles[cell]) if is_in_line else None

    def _cell(self, x: int, y: int) -> int | None:
        """Return the index of the cell in column `x` and row `y`; None if that is off the board."""
        size = self._game.size
        return y * size + x if 0 <= x < size and 0 <= y < size else None

    def cell_at(self, x: int, y: int) -> Cell | None:
        cell = (x - self._left) // self._pitch, (y - self._top) // self._pitch
        return cell if self._cell(*cell) is not None else None

    def _cell_under(self, event: Event) -> int | None:
        """Return the index of the cell under the pointer in `event`; None off the board."""
        cell = self.cell_at(event.x, event.y)
        return self._cell(*cell) if cell else None

    def animate(self, change: Slide) -> Phrase:
        super().animate(change)
        self._slide = change
        rows = self._rows_home()
        if rows > self._most_rows and not self._game.outcome:
            self._new_rows, self._row_frame = range(self._most_rows, rows), self._clock
            self._most_rows = rows
            sound.play("row")
        else:
            sound.play("click")
        return NOTHING

    def jump(self, game: Fifteen) -> None:
        super().jump(game)
        self._most_rows, self._new_rows = self._rows_home(), range(0)
        self._holds_gap = False
        self._cut_tiles()

    def _rows_home(self) -> int:
        """How many rows are solved, counting from the top."""
        astray = (cell for cell, tile in enumerate(self._game.tiles) if tile != cell + 1)
        return self._game.size if self._game.outcome else next(astray) // self._game.size

    def draw(self, overlay: Overlay) -> None:
        SEASIDE.lay(self._frame)
        if overlay.is_veiled and not overlay.is_tool_on:
            for cell in range(self._game.size**2):
                paint.slab(*self._place(cell), self._pitch, self._pitch, SEASIDE.plain)
            return
        self._draw_row_stars()
        if overlay.marks.aims:
            overlay = overlay._replace(deliveries=tuple(map(self._delivery, overlay.marks.aims)))
        solved_for = self._age - SLIDE_FRAMES if self._game.outcome else -1
        if overlay.is_tool_on or solved_for >= DROP_FRAMES + HEAL_FRAMES:
            self._draw_whole()
            return
        behind = self._pitch * (1 - motion.ease(self._age, SLIDE_FRAMES))
        dx, dy = self._direction(self._slide.step)
        for cell, tile in enumerate(self._game.tiles):
            if tile:
                x, y = self._place(cell)
                lag = behind if behind and tile in self._slide.tiles else 0
                self._draw_tile(tile, x - dx * lag, y - dy * lag)
                if any(tile == each.number for each in overlay.deliveries):
                    gold_edge(x - dx * lag, y - dy * lag, self._pitch)
        if solved_for >= 0:
            self._draw_finish(solved_for)
        else:
            self._draw_marks(overlay)
            for line in () if self._is_calm else self._new_rows:
                frames = self._clock - self._row_frame - SLIDE_FRAMES
                gleam(*self._place(line * self._game.size), self._span, self._pitch, frames)

    def _delivery(self, home: Cell) -> Delivery:
        """Return the tile that belongs on the cell `home`, with where it is now, for marking."""
        tile = home[1] * self._game.size + home[0] + 1
        y, x = divmod(self._game.tiles.index(tile), self._game.size)
        return Delivery(tile, (x, y), home)

    def _draw_route(self, moves: tuple[str, ...]) -> None:
        """Draw a numbered dot on each cell to which `moves` would take the gap.

        A second visit to a cell has its dot beside the first.
        """
        game, visits = self._game.fork(), Counter[int]()
        for number, move in enumerate(moves, 1):
            game.push(move)
            left, top = self._place(game.gap)
            x, y = left + self._pitch - 9 - 12 * visits[game.gap], top + self._pitch - 9
            visits[game.gap] += 1
            pyxel.circ(x, y, 6, colours.INK)
            pyxel.circ(x, y, 5, colours.MINT)
            text.write(x + 0.5, y - 2, number, colours.INK, text.Font.TINY, text.CENTRE)

    def _draw_row_stars(self) -> None:
        """Draw a star on the frame at both ends of each solved row."""
        for line in range(self._rows_home()):
            y = self._top + line * self._pitch + self._pitch // 2
            for x in (self._left - 6, self._left + self._span + 5):
                paint.sprite("star", x, y)

    def _draw_marks(self, overlay: Overlay) -> None:
        """Draw what `overlay` points out: tiles' homes, ringed cells, a mistake and the hint."""
        pitch = self._pitch
        for tile, cell, home in overlay.deliveries:
            if cell != home:
                left, top = self._place(tile - 1)
                house(left + pitch - HOUSE_WIDTH - 4, top + 4, tile)
        for column, line in overlay.marks.cells:
            ring(*self._place(line * self._game.size + column), pitch, pitch)
        if overlay.hint and overlay.marks.line:
            self._draw_route(overlay.marks.line[:ROUTE_MOVES])
        if overlay.marks.mistake:
            way, x, y = self._arrow(overlay.marks.mistake)
            dx, dy = DIRECTIONS[way]  # On the tile's edge, where it hides no number.
            bad_arrow(way, x + dx * pitch // 2, y + dy * pitch // 2)
        if overlay.hint:
            way, x, y = self._arrow(overlay.hint.move)
            paint.brackets(
                x - pitch // 2 + 1, y - pitch // 2 + 1, pitch - 3, pitch - 3, colours.MINT
            )
            paint.arrow(way, x, y)

    def _arrow(self, move: str) -> tuple[str, int, int]:
        """Return the direction in which `move` slides its tile, and that tile's middle x and y."""
        cell = self._game.tiles.index(int(move))
        (x, y), towards = self._place(cell), self._direction(self._game.gap - cell)
        way = next(way for way, step in DIRECTIONS.items() if step == towards)
        return way, x + self._pitch // 2, y + self._pitch // 2

    def _draw_finish(self, frames: int) -> None:
        """Draw the solved puzzle's ending, `frames` in: the last tile drops, and the seams fade."""
        x, y = self._place(self._game.gap)
        fall = min(frames / DROP_FRAMES, 1)
        nearness = (1 - fall) ** 2 * abs(pyxel.cos(fall * 270))  # It falls from the player's side.
        pitch, corner, lift = self._pitch, self._span - self._pitch, 14 * nearness
        pyxel.blt(
            x - lift,
            y - lift,
            self._sheet,
            corner,
            corner,
            pitch,
            pitch,
            colours.CLEAR,
            scale=1 + 0.7 * nearness,
        )
        pyxel.dither(max(frames - DROP_FRAMES, 0) / HEAL_FRAMES)
        self._draw_whole()
        pyxel.dither(1)

    def _draw_whole(self) -> None:
        """Draw the solved picture in one piece, for Peek and for a finished puzzle."""
        pyxel.blt(self._left, self._top, self._whole, 0, 0, self._span, self._span, colours.CLEAR)

    def _draw_tile(self, tile: int, x: float, y: float) -> None:
        v, u = divmod(tile - 1, self._game.size)
        pitch = self._pitch
        pyxel.blt(x, y, self._sheet, u * pitch, v * pitch, pitch, pitch, colours.CLEAR)

    def _place(self, cell: int) -> tuple[int, int]:
        """Return the pixel at the top left of `cell`, which is an index counted row by row."""
        y, x = divmod(cell, self._game.size)
        return self._left + x * self._pitch, self._top + y * self._pitch

    def _direction(self, step: int) -> tuple[int, int]:
        """Return the (dx, dy) in which a tile goes when `step` is added to its cell's index."""
        sign = (step > 0) - (step < 0)
        return (sign, 0) if abs(step) < self._game.size else (0, sign)
