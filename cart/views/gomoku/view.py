"""Playing Gomoku, against the computer or a friend."""

import re

import pyxel

from cart.ai import Advice
from cart.ai.findings import Reason
from cart.console import colours, motion, paint, sound, text
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y
from cart.play.gomoku import OPPONENT, RULE, computer
from cart.play.notes import Notes
from cart.play.options import Variant
from cart.rules.game import DIRECTIONS
from cart.rules.gomoku import OTHER, Gomoku, Placement
from cart.rules.squares import square, squares
from cart.views.gomoku.paint import Board, card, stone
from cart.views.gomoku.world import TABLE
from cart.views.view import Plate, Preferences, View

LAND_FRAMES, LIGHT_FRAMES = 7, 5
FLASH_AT = LAND_FRAMES + 5 * LIGHT_FRAMES  # When the last of five stones has lit up.
PETALS = (colours.WHITE, colours.PINK, colours.ROSE)


class GomokuView(View[Gomoku]):
    world = TABLE
    controls = (
        "Aim with the arrows, and place with Enter or pad A; or click. A finger taps once for a "
        "ghost stone and again to place it. Order numbers the stones."
    )
    own_button = ("Order", "order")
    own_button_at_end = True
    beats, marks_stay = 2, True
    draw_card = staticmethod(card)

    def __init__(self, game: Gomoku, variant: Variant, preferences: Preferences) -> None:
        super().__init__(game, variant, preferences)
        self.board = Board(self.game.size)
        self._layer = TABLE.board_layer()  # The board with all but the last stone.
        self._cursor = (self.game.size // 2, self.game.size // 2)
        self._ghost = False  # Whether the player has aimed at the cursor's point.
        self._numbered = False
        self._chime_frame = 0  # When a five that has just been made begins to light up.
        self._fouls: list[tuple[int, int]] = []
        self._repaint()

    @property
    def _computer(self) -> str | None:
        return computer(self.seating.variant)

    @property
    def _is_computers_turn(self) -> bool:
        return self.game.to_move == self._computer

    def handle(self, event: Event) -> str | None:
        aimed = self._cursor if self._ghost else None
        if event.act in (Act.MOVE, Act.SWIPE):
            (x, y), (dx, dy), last = self._cursor, DIRECTIONS[event.way], self.game.size - 1
            self._cursor = (min(max(x + dx, 0), last), min(max(y + dy, 0), last))
            self._ghost = True
        elif event.act in (Act.HOVER, Act.TAP):
            # A mouse has hovered over the point that it clicks. A finger has not, so it taps twice.
            point = self.board.point_at(event.x, event.y)
            self._cursor, self._ghost = point or self._cursor, point is not None
            if event.act is Act.TAP and point:
                if point == aimed:
                    return self._place()
                sound.play("ghost")
                self.say(f"Tap again to play {square(*point, self.game.size)}")
        elif event.act is Act.OK:
            return self._place()
        return None

    def _place(self) -> str | None:
        if self._is_computers_turn:
            sound.play("refuse")
            return None
        return square(*self._cursor, self.game.size)

    def press_own(self) -> None:
        self._numbered = not self._numbered
        self._repaint()

    def jump(self, game: Gomoku) -> None:
        super().jump(game)
        self._repaint()

    def show(self, change: Placement) -> None:
        super().show(change)
        sound.play(change.colour)
        moves = self.game.moves
        if len(moves) > 1:
            self._settle(moves[-2], OTHER[change.colour], len(moves) - 1)
        self._find_fouls()
        if self.game.outcome in OTHER:
            self._chime_frame = self.clock + LAND_FRAMES

    def update(self) -> None:
        super().update()
        if self.clock == self._chime_frame and self.game.outcome:
            sound.play("five_lost" if self.game.outcome == self._computer else "five")

    def show_hint(self, advice: Advice, reason: Reason) -> None:
        super().show_hint(advice, reason)
        self._cursor, self._ghost = squares(self.game.size)[advice.move], True

    def display(self, words: str) -> str:
        """In capitals like the board's, since l8 looks like 18."""
        return re.sub(r"\b[a-t]\d+\b", lambda name: name[0].upper(), words)

    def prompt(self) -> str:
        if self._computer is None:
            return f"{self.game.to_move.title()} to move"
        level = OPPONENT.names[self.variant.value(OPPONENT)]
        if self._is_computers_turn:
            return f"{level} is thinking…"
        return f"Your move as {self.game.to_move}"

    def plates(self, notes: Notes, best: Plate) -> tuple[Plate, Plate]:
        first = OTHER[self._computer] if self._computer else self.seating.first_seat
        last = f"Last {self.game.moves[-1].upper()}" if self.game.moves else ""
        return self._seat(first, RULE.names[self.game.rule]), self._seat(OTHER[first], last)

    def _seat(self, colour: str, aside: str) -> Plate:
        """A person sits behind a bowl of their stones, and the computer shows its face."""
        name, picture = "You", f"bowl_{colour}"
        if colour == self._computer:
            level = self.variant.value(OPPONENT)
            name, picture = OPPONENT.names[level], f"face_{level}"
        elif not self._computer:
            name = "Player 1" if colour == self.seating.first_seat else "Player 2"
        is_to_move = colour == self.game.to_move and not self.game.outcome
        side = "Swap2" if self.seating.is_opening else colour.title()
        return Plate(name, side, aside, picture, is_to_move)

    def draw(self) -> None:
        game, board = self.game, self.board
        TABLE.lay(self._layer)
        for x, y in self._fouls:
            paint.sprite("foul", x, y)
        if game.moves:
            x, y = self._pixel(game.moves[-1])
            height = round(board.pitch * 0.6 * (1 - motion.ease(self.age, LAND_FRAMES)))
            stone(OTHER[game.to_move], x, y, board.diameter, pyxel.screen, height)
            if self._numbered:
                _number(x, y, len(game.moves), OTHER[game.to_move], pyxel.screen)
                pyxel.circb(x, y, board.diameter // 2 + 1, colours.RED)
            elif not height:
                pyxel.circ(x, y, board.diameter // 6, colours.RED)
        if game.outcome:
            self._draw_winning_line()
        self._draw_marks()
        if game.outcome or self.marks.line:
            return
        (x, y), half = board.place(*self._cursor), board.diameter // 2 + 2
        taken = game.grid.cells[game.grid.point(*self._cursor)]
        if self._ghost and not (
            taken or self._is_computers_turn or game.foul_at(square(*self._cursor, game.size))
        ):
            pyxel.dither(0.5)
            paint.sprite(f"{game.to_move}_{board.diameter}", x, y)
            pyxel.dither(1)
            pyxel.circb(x, y, board.diameter // 2, colours.UMBER)
        if self.hint or not self.coached_frames:
            paint.brackets(x - half, y - half, 2 * half + 1, 2 * half + 1, colours.WHITE)
        if self.hint:
            x, y = self._pixel(self.hint.move)
            radius = half - 3 - (not self.calm and self.clock // 20 % 2)
            pyxel.circ(x, y, radius + 1, colours.INK)
            pyxel.circ(x, y, radius, colours.MINT)
            paint.sprite("spark", x, y)

    def _draw_marks(self) -> None:
        """A line is numbered from its first move: on its stones, and on ghosts of those to come."""
        board, (cells, mistake, line, done) = self.board, self.marks
        for x, y in (board.place(*cell) for cell in cells):
            for grow, ink in ((2, colours.INK), (1, colours.ROSE), (0, colours.PINK)):
                pyxel.circb(x, y, board.diameter // 2 + grow, ink)
        for number, name in enumerate(line):
            colour = self.game.to_move if (number - done) % 2 == 0 else OTHER[self.game.to_move]
            x, y = self._pixel(name)
            pyxel.dither(1 if number < done else 0.5)
            paint.sprite(f"{colour}_{board.diameter}", x, y)
            pyxel.dither(1)
            _number(x, y, number + 1, colour, pyxel.screen)
        if mistake:
            (x, y), aside = self._pixel(mistake), board.diameter // 2 if line else 0
            paint.sprite("foul", x + aside, y - aside)  # Clear of a line's first number.
        if self.hint and line:
            (x, y), half = self._pixel(self.hint.move), board.diameter // 2 + 2
            paint.brackets(x - half, y - half, 2 * half + 1, 2 * half + 1, colours.MINT)

    def _draw_winning_line(self) -> None:
        """The stones ring out one by one, and then throw up petals."""
        radius = self.board.diameter // 2
        line = [self._pixel(name) for name in self.game.winning_line]
        lit = line[: max((self.age - LAND_FRAMES) // LIGHT_FRAMES + 1, 0)]
        for x, y in lit:
            pyxel.circ(x, y, radius + 3, colours.RUST)
        for x, y in lit:
            pyxel.circ(x, y, radius + 2, colours.CREAM)
        for count, (x, y) in enumerate(lit):
            paint.sprite(f"{self.game.outcome}_{self.board.diameter}", x, y)
            paint.sprite("star", x, y - (not self.calm and self.clock // 8 % 8 == count))
        for count, (x, y) in enumerate(lit):
            since = self.age - LAND_FRAMES - count * LIGHT_FRAMES
            motion.ripple(x, y, since, 3 * radius, colours.WHITE)
            motion.burst(x, y, self.age - FLASH_AT, 4 + count % 3, 34 + 5 * count, PETALS)
        if line:
            motion.shake(self.age - LAND_FRAMES, 2)

    def _pixel(self, name: str, top: int = BOARD_Y) -> tuple[int, int]:
        return self.board.place(*squares(self.game.size)[name], top)

    def _repaint(self) -> None:
        stones, moves = self.game.stones, self.game.moves
        paint.stamp(self.board.image, 0, 0, self._layer)
        numbers = {name: number for number, name in enumerate(moves, 1)}
        for name, colour in stones.items():
            if name not in moves[-1:]:
                self._settle(name, colour, numbers.get(name))
        self._find_fouls()

    def _settle(self, name: str, colour: str, number: int | None) -> None:
        """Paint a stone onto the layer. One that was set up has no number."""
        x, y = self._pixel(name, 0)
        stone(colour, x, y, self.board.diameter, self._layer)
        if self._numbered and number:
            _number(x, y, number, colour, self._layer)

    def _find_fouls(self) -> None:
        self._fouls = [] if self.game.outcome else list(map(self._pixel, self.game.forbidden()))


def _number(x: int, y: int, count: int, colour: str, on: pyxel.Image) -> None:
    ink, ground = (
        (colours.WHITE, colours.NIGHT) if colour == "black" else (colours.INK, colours.WHITE)
    )
    text.write(x + 0.5, y - 2, str(count), ink, text.Font.TINY, text.CENTRE, on, ground)
