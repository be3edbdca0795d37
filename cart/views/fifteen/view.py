"""Playing the 15-puzzle."""

from typing import Any

import pyxel

from cart.console import colours, motion, paint, sound
from cart.console.events import Act, Event
from cart.console.layout import BOARD_MIDDLE_Y, WIDTH
from cart.console.resources import ASSETS
from cart.picture import SIDE, Picture
from cart.play.notes import Notes
from cart.play.options import Variant
from cart.play.result import clock_face, solve_time
from cart.rules.fifteen import Fifteen, Slide
from cart.rules.game import DIRECTIONS
from cart.views.fifteen.options import (
    ARROWS,
    COLOURS,
    FACES,
    HIDING,
    HINTS,
    PICTURE,
    PICTURES,
    SLIDING,
)
from cart.views.fifteen.paint import card, develop, frame, gleam, look_alikes, tile_sheet
from cart.views.fifteen.world import SEASIDE
from cart.views.marks import bad_arrow, ring
from cart.views.view import LONG_AGO, Plate, Preferences, View

SLIDE_FRAMES, DROP_FRAMES, HEAL_FRAMES = 6, 22, 20


class FifteenView(View[Fifteen]):
    world = SEASIDE
    controls = (
        "Arrows, WASD, the pad or a swipe slide a tile into the gap. Tap a tile in line with the "
        "gap to slide it and those between. Peek shows it solved."
    )
    settings = (FACES, PICTURE, HINTS, SLIDING, ARROWS, COLOURS, HIDING)
    own_button = ("Peek", "peek")
    takes_picture = True
    draw_card = staticmethod(card)

    @staticmethod
    def choose_own_picture(values: dict[str, Any]) -> None:
        prefix = f"{Fifteen.name}."
        values[prefix + PICTURE.key] = "own"
        if FACES.read(values, prefix) == "numbers":
            values[prefix + FACES.key] = FACES.default

    def __init__(self, game: Fifteen, variant: Variant, preferences: Preferences) -> None:
        super().__init__(game, variant, preferences)
        self._pitch = SIDE // self.game.size
        self._span = self._pitch * self.game.size
        self._left, self._top = (WIDTH - self._span) // 2, BOARD_MIDDLE_Y - self._span // 2 - 1
        self._frame = frame(self._left, self._top, self._span)
        self._slide = Slide([], 0)
        self._most_rows = self._rows_home()  # A row that is broken and mended is not news.
        self._new_rows, self._row_frame = range(0), -LONG_AGO
        self._peeking = False
        self._holds_gap = False  # Whether the gap is following the pointer.
        self._cut: tuple[object, ...] = ()  # What the sheet was made from.
        self._sheet = self._whole = paint.blank(1, 1)

    def resume(self) -> None:
        super().resume()
        self._holds_gap = False
        faces, colouring, size = self.setting(FACES), self.setting(COLOURS), self.game.size
        picture = None if faces == "numbers" else self._picture()
        art = develop(picture) if picture else None  # Another view may have used the palette.
        if self._cut != (picture, faces, colouring):
            self._cut = (picture, faces, colouring)
            numbered = set(range(size * size))
            if picture and faces == "picture":
                numbered = look_alikes(picture, size)
            self._sheet = tile_sheet(size, art, numbered, colouring)
            self._whole = art or self._sheet

    def _picture(self) -> Picture:
        name = self.setting(PICTURE)
        if name == "own":
            if own := self.preferences.picture():
                return own
            self.say("You have no picture yet: see Options")
        if name not in PICTURES:
            name = PICTURES[self.game.seed % len(PICTURES)]
        return Picture.parse((ASSETS / f"{name}.json").read_text(encoding="utf-8"))

    def handle(self, event: Event) -> str | None:
        sliding = self.setting(SLIDING)
        if sliding == "tap" or event.act in (Act.MOVE, Act.OK) or self._peeking:
            return self.answer(event)
        if event.act in (Act.PRESS, Act.DRAG) or (event.act is Act.HOVER and sliding == "hover"):
            return self._follow(event)
        return None

    def answer(self, event: Event) -> str | None:
        size, gap = self.game.size, self.game.gap
        if event.act in (Act.MOVE, Act.SWIPE) and not event.again:
            dx, dy = DIRECTIONS[event.way]
            sign = 1 if event.act is Act.MOVE and self.setting(ARROWS) == "gap" else -1
            cell = self._cell(gap % size + sign * dx, gap // size + sign * dy)
        elif event.act in (Act.TAP, Act.OK) and self._peeking:
            self._peeking = False
            return None
        elif event.act is Act.TAP:
            cell = self._cell_under(event)
        else:
            return None
        self._peeking = False
        if cell is None or cell == gap:
            sound.play("refuse")
            return None
        return str(self.game.tiles[cell])

    def _follow(self, event: Event) -> str | None:
        """The pointer takes hold of the gap by a press, or by passing over it.

        So a mouse that only crosses the board on its way from a button moves nothing.
        """
        size, gap, cell = self.game.size, self.game.gap, self._cell_under(event)
        if event.act is Act.PRESS:
            self._holds_gap = cell is not None
        elif cell == gap:
            self._holds_gap = True
        if cell is None or cell == gap or self.coached_frames or not self._holds_gap:
            return None
        is_in_line = cell % size == gap % size or cell // size == gap // size
        return str(self.game.tiles[cell]) if is_in_line else None

    def _cell(self, x: int, y: int) -> int | None:
        size = self.game.size
        return y * size + x if 0 <= x < size and 0 <= y < size else None

    def _cell_under(self, event: Event) -> int | None:
        return self._cell(
            (event.x - self._left) // self._pitch, (event.y - self._top) // self._pitch
        )

    def press_own(self) -> None:
        self._peeking = not self._peeking and not self.game.outcome

    def halt(self) -> None:
        self._peeking = self._holds_gap = False

    def show(self, change: Slide) -> None:
        super().show(change)
        self._slide, self._peeking = change, False
        rows = self._rows_home()
        if rows > self._most_rows and not self.game.outcome:
            self._new_rows, self._row_frame = range(self._most_rows, rows), self.clock
            self._most_rows = rows
            sound.play("row")
        else:
            sound.play("click")

    def jump(self, game: Fifteen) -> None:
        super().jump(game)
        self._most_rows, self._new_rows = self._rows_home(), range(0)

    def _rows_home(self) -> int:
        """How many rows are solved, counting from the top."""
        astray = (cell for cell, tile in enumerate(self.game.tiles) if tile != cell + 1)
        return self.game.size if self.game.outcome else next(astray) // self.game.size

    @property
    def wants_method(self) -> bool:
        return bool(self.setting(HINTS) == "method")

    def move_name(self, move: str) -> str:
        return f"tile {move}"

    def prompt(self) -> str:
        if self._peeking:
            return "This is the goal"
        if self.is_veiled:
            return "Tap, or press an arrow, to start the clock"
        if self.setting(SLIDING) == "hover" and not (self._holds_gap or self.game.moves):
            return "Point at the gap, and it will follow"
        return ""

    @property
    def wants_veil(self) -> bool:
        return bool(self.setting(HIDING))

    def plates(self, notes: Notes, best: Plate) -> tuple[Plate, Plate]:
        show = solve_time if self.game.outcome else clock_face
        time = "Off" if notes.milliseconds is None else show(notes.milliseconds)
        return Plate("Moves", self.game.steps), Plate("Time", time)

    def draw(self) -> None:
        self.world.lay(self._frame)
        if self.is_veiled and not self._peeking:
            for cell in range(self.game.size**2):
                paint.slab(*self.place(cell), self._pitch, self._pitch, self.world.plain)
            return
        self._draw_row_stars()
        solved_for = self.age - SLIDE_FRAMES if self.game.outcome else -1
        if self._peeking or solved_for >= DROP_FRAMES + HEAL_FRAMES:
            self._draw_whole()
            return
        behind = self._pitch * (1 - motion.ease(self.age, SLIDE_FRAMES))
        dx, dy = self._direction(self._slide.step)
        for cell, tile in enumerate(self.game.tiles):
            if tile:
                x, y = self.place(cell)
                lag = behind if behind and tile in self._slide.tiles else 0
                self._draw_tile(tile, x - dx * lag, y - dy * lag)
        if solved_for >= 0:
            self._draw_finish(solved_for)
        else:
            self._draw_marks()
            for line in () if self.calm else self._new_rows:
                frames = self.clock - self._row_frame - SLIDE_FRAMES
                gleam(*self.place(line * self.game.size), self._span, self._pitch, frames)

    def _draw_row_stars(self) -> None:
        """On the frame, at both ends of each solved row."""
        for line in range(self._rows_home()):
            y = self._top + line * self._pitch + self._pitch // 2
            for x in (self._left - 6, self._left + self._span + 5):
                paint.sprite("star", x, y)

    def _draw_marks(self) -> None:
        pitch = self._pitch
        for column, line in self.marks.cells:
            ring(*self.place(line * self.game.size + column), pitch, pitch)
        if self.marks.mistake:
            bad_arrow(*self._arrow(self.marks.mistake))
        if self.hint:
            way, x, y = self._arrow(self.hint.move)
            paint.brackets(
                x - pitch // 2 + 1, y - pitch // 2 + 1, pitch - 3, pitch - 3, colours.MINT
            )
            paint.arrow(way, x, y)

    def _arrow(self, move: str) -> tuple[str, int, int]:
        """Which way a tile would slide, and its middle."""
        cell = self.game.tiles.index(int(move))
        (x, y), towards = self.place(cell), self._direction(self.game.gap - cell)
        way = next(way for way, step in DIRECTIONS.items() if step == towards)
        return way, x + self._pitch // 2, y + self._pitch // 2

    def _draw_finish(self, frames: int) -> None:
        """The last tile drops in with a bounce, and then the seams heal."""
        x, y = self.place(self.game.gap)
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
        pyxel.blt(self._left, self._top, self._whole, 0, 0, self._span, self._span, colours.CLEAR)

    def _draw_tile(self, tile: int, x: float, y: float) -> None:
        v, u = divmod(tile - 1, self.game.size)
        pitch = self._pitch
        pyxel.blt(x, y, self._sheet, u * pitch, v * pitch, pitch, pitch, colours.CLEAR)

    def place(self, cell: int) -> tuple[int, int]:
        y, x = divmod(cell, self.game.size)
        return self._left + x * self._pitch, self._top + y * self._pitch

    def _direction(self, step: int) -> tuple[int, int]:
        """Which way on screen a change of `step` in a cell's index goes."""
        sign = (step > 0) - (step < 0)
        return (sign, 0) if abs(step) < self.game.size else (0, sign)
