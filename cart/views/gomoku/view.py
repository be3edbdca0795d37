"""Gomoku's view."""

import pyxel

from cart.console import colours, motion, paint, sound, text
from cart.console.layout import BOARD_Y
from cart.play.gomoku import opponents_colour
from cart.play.options import Variant
from cart.rules.gomoku import OTHER, Gomoku, Placement
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell, squares
from cart.views.gomoku.evidence import threat_lines
from cart.views.gomoku.paint import Goban, diamond, draw_rank, last_move_dot, stone
from cart.views.gomoku.world import TEA_HOUSE
from cart.views.overlay import Marks, Overlay
from cart.views.view import Preferences, View

LAND_FRAMES, LIGHT_FRAMES = 7, 5
FLASH_AT = LAND_FRAMES + 5 * LIGHT_FRAMES  # When the last of five stones has lit up.
PETALS = (colours.WHITE, colours.PINK, colours.ROSE)


class GomokuView(View[Gomoku]):
    """Draws a game of Gomoku, with its cursor and marks, and animates stones and a five."""

    def __init__(self, game: Gomoku, variant: Variant, preferences: Preferences) -> None:
        super().__init__(game, variant, preferences)
        self._board = Goban(game.size)
        self._layer = TEA_HOUSE.board_layer()  # The board with all but the last stone.
        self._is_numbered = False  # Whether the stones on the layer bear their moves' numbers.
        self._chime_frame = 0  # When a five that has just been made begins to light up.
        self._fouls: list[tuple[int, int]] = []
        self._repaint()

    def cell_at(self, x: int, y: int) -> Cell | None:
        return self._board.point_at(x, y)

    def jump(self, game: Gomoku) -> None:
        super().jump(game)
        self._repaint()

    def animate(self, change: Placement) -> Phrase:
        super().animate(change)
        sound.play(change.colour)
        moves = self._game.moves
        if len(moves) > 1:
            self._settle(moves[-2], OTHER[change.colour], len(moves) - 1)
        self._find_fouls()
        if self._game.outcome in OTHER:
            self._chime_frame = self._clock + LAND_FRAMES
        return NOTHING

    def update(self) -> None:
        """Advance the animations by one frame, and play the sound of a five as it lights up."""
        super().update()
        if self._clock == self._chime_frame and self._game.outcome:
            sound.play(
                "five_lost" if self._game.outcome == opponents_colour(self._variant) else "five"
            )

    def draw(self, overlay: Overlay) -> None:
        game, board = self._game, self._board
        if self._is_numbered != overlay.is_tool_on:
            self._is_numbered = overlay.is_tool_on
            self._repaint()
        TEA_HOUSE.lay(self._layer)
        for x, y in self._fouls:
            paint.sprite("foul", x, y)
        if game.moves:
            x, y = self._pixel(game.moves[-1])
            height = round(board.pitch * 0.6 * (1 - motion.ease(self._age, LAND_FRAMES)))
            stone(OTHER[game.to_move], x, y, board.diameter, pyxel.screen, height)
            if self._is_numbered:
                _number(x, y, len(game.moves), OTHER[game.to_move], pyxel.screen)
                pyxel.circb(x, y, board.diameter // 2 + 1, colours.RED)
            elif not height:
                last_move_dot(OTHER[game.to_move], x, y, board.diameter)
        if game.outcome:
            self._draw_winning_line()
        self._draw_marks(overlay.marks)
        if overlay.cursor:
            self._draw_cursor(overlay.cursor, overlay.ghost)
        if overlay.hint:
            self._draw_hint(overlay.hint.move, is_in_line=bool(overlay.marks.line))

    def _draw_cursor(self, cursor: Cell, ghost: str) -> None:
        """Draw brackets on `cursor`, and a faint stone of the colour `ghost` if it can go there."""
        game, diameter, (x, y) = self._game, self._board.diameter, self._board.place(*cursor)
        is_taken = game.grid.cells[game.grid.point(*cursor)]
        if ghost and not (is_taken or (x, y) in self._fouls):
            pyxel.dither(0.5)
            paint.sprite(f"{ghost}_{diameter}", x, y)
            pyxel.dither(1)
            pyxel.circb(x, y, diameter // 2, colours.UMBER)
        half = diameter // 2 + 2
        paint.brackets(x - half, y - half, 2 * half + 1, 2 * half + 1, colours.WHITE)

    def _draw_hint(self, move: str, is_in_line: bool) -> None:
        """Mark the hinted `move` with a diamond, a shape that nothing else on the board has.

        If it `is_in_line`, as one of a numbered line of moves, the diamond is hollow.
        """
        (x, y), reach = self._pixel(move), self._board.diameter // 2 + 1
        if is_in_line:  # Its number is to stay in view.
            reach += 4
        else:
            reach += not self._is_calm and self._clock // 20 % 2
            for dy in (-reach, reach):
                pyxel.tri(x - reach, y, x + reach, y, x, y + dy, colours.LAGOON)
            paint.sprite("spark", x, y)
        diamond(x, y, reach + 2, colours.INK)
        diamond(x, y, reach, colours.MINT)

    def _draw_marks(self, marks: Marks) -> None:
        """Draw what a lesson or a study points out: points, a line, a mistake and best moves.

        A line's moves are numbered, and those still to be played are faint stones.
        """
        board, to_move, radius = self._board, self._game.to_move, self._board.diameter // 2
        for start, end in (
            threat_lines(marks.cells) if marks.line else ()
        ):  # Only a lesson has a line.
            (x, y), (to_x, to_y) = board.place(*start), board.place(*end)
            for dx, dy in ((0, 0), (1, 0), (0, 1)):
                pyxel.line(x + dx, y + dy, to_x + dx, to_y + dy, colours.RED)
        for x, y in (board.place(*cell) for cell in marks.cells):
            for grow, ink in (
                (3, colours.INK),
                (2, colours.WHITE),
                (1, colours.WHITE),
                (0, colours.INK),
            ):
                pyxel.circb(x, y, radius + grow, ink)
        for number, name in enumerate(marks.line):
            colour = to_move if (number - marks.done) % 2 == 0 else OTHER[to_move]
            x, y = self._pixel(name)
            pyxel.dither(1 if number < marks.done else 0.5)
            paint.sprite(f"{colour}_{board.diameter}", x, y)
            pyxel.dither(1)
            _number(x, y, number + 1, colour, pyxel.screen)
        if marks.mistake:
            (x, y), aside = self._pixel(marks.mistake), radius if marks.line else 0
            paint.sprite("foul", x + aside, y - aside)  # Clear of a line's first number.
        for rank, name in enumerate(marks.best):
            draw_rank(rank, *self._pixel(name), max(radius - 1, 5))
        face, edge = (colours.INK, colours.WHITE)[:: 1 if to_move == "black" else -1]
        for name in marks.tried:
            (x, y), aside = self._pixel(name), (radius - 1) * (name in marks.best)
            pyxel.circ(x + aside, y + aside, 3, edge)
            pyxel.circ(x + aside, y + aside, 2, face)

    def _draw_winning_line(self) -> None:
        """Draw the winning five: its stones light up one by one, and then throw up petals."""
        radius = self._board.diameter // 2
        line = [self._pixel(name) for name in self._game.winning_line]
        lit = line[: max((self._age - LAND_FRAMES) // LIGHT_FRAMES + 1, 0)]
        for x, y in lit:
            pyxel.circ(x, y, radius + 3, colours.RUST)
        for x, y in lit:
            pyxel.circ(x, y, radius + 2, colours.CREAM)
        for count, (x, y) in enumerate(lit):
            paint.sprite(f"{self._game.outcome}_{self._board.diameter}", x, y)
            paint.sprite("star", x, y - (not self._is_calm and self._clock // 8 % 8 == count))
        for count, (x, y) in enumerate(lit):
            since = self._age - LAND_FRAMES - count * LIGHT_FRAMES
            motion.ripple(x, y, since, 3 * radius, colours.WHITE)
            motion.burst(x, y, self._age - FLASH_AT, 4 + count % 3, 34 + 5 * count, PETALS)
        if line:
            motion.shake(self._age - LAND_FRAMES, 2)

    def _pixel(self, name: str, top: int = BOARD_Y) -> tuple[int, int]:
        """Return the pixel of the point `name`, such as "h8". A `top` of 0 gives the layer's."""
        return self._board.place(*squares(self._game.size)[name], top)

    def _repaint(self) -> None:
        """Paint afresh the layer that holds the board and every stone but the last."""
        stones, moves = self._game.stones, self._game.moves
        paint.stamp(self._board.image, 0, 0, self._layer)
        numbers = {name: number for number, name in enumerate(moves, 1)}
        for name, colour in stones.items():
            if name not in moves[-1:]:
                self._settle(name, colour, numbers.get(name))
        self._find_fouls()

    def _settle(self, name: str, colour: str, number: int | None) -> None:
        """Paint a stone on the point `name` of the layer, so that no frame need draw it again.

        `number` is its move's number, or None for a stone that was set up before the game.
        """
        x, y = self._pixel(name, 0)
        stone(colour, x, y, self._board.diameter, self._layer)
        if self._is_numbered and number:
            _number(x, y, number, colour, self._layer)

    def _find_fouls(self) -> None:
        """Note the pixels of the points that renju forbids now, where `draw` puts crosses."""
        self._fouls = [] if self._game.outcome else list(map(self._pixel, self._game.forbidden()))


def _number(x: int, y: int, count: int, colour: str, on: pyxel.Image) -> None:
    """Write the move number `count` at `x`, `y`, to be legible on a stone of `colour`."""
    ink, ground = (
        (colours.WHITE, colours.NIGHT) if colour == "black" else (colours.INK, colours.WHITE)
    )
    text.write(x + 0.5, y - 2, count, ink, text.Font.TINY, text.CENTRE, on, ground)
