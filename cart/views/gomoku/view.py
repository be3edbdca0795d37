"""Playing Gomoku, against the computer or a friend."""

import re

import pyxel

from cart.ai import Advice
from cart.ai.advice import LEVELS
from cart.console import colours, motion, paint, sound, text
from cart.console.controls import Act, Event
from cart.console.layout import BOARD_Y
from cart.rules.game import DIRECTIONS
from cart.rules.gomoku import OTHER, Gomoku, Placement
from cart.rules.history import History
from cart.rules.squares import square, squares
from cart.views.gomoku.paint import Board, card, stone
from cart.views.gomoku.reasons import reason
from cart.views.options import Kind, Option, size_option
from cart.views.view import Ending, Measure, Preferences, View, counted

LAND_FRAMES, LIGHT_FRAMES = 7, 5

RULE = Option(
    "rule",
    "Rule",
    {"exact": "Exact five", "freestyle": "Freestyle", "renju": "Renju"},
    "exact",
    Kind.RULE,
    always_tagged=True,
)
OPPONENT = Option(
    "opponent",
    "Opponent",
    {**{level: level.title() for level in LEVELS}, "friend": "Two players"},
    "normal",
    Kind.PLAY,
    always_tagged=True,
)
SIDE = Option(
    "side",
    "You play",
    {"white": "White", "black": "Black"},
    "white",
    Kind.PLAY,
    "As {}",
    moot_when=("opponent", "friend"),
)


class GomokuView(View[Gomoku]):
    name, title, accent = Gomoku.name, "Gomoku", colours.WOOD
    rules = (
        "Black starts. Five stones in a row win: across, down or aslant. Six do not, except in "
        "Freestyle, and for white in Renju. Renju also forbids black six, two open threes or two "
        "fours at once."
    )
    controls = (
        "Aim with the arrows, and place with Enter or pad A; or click. A finger taps once for a "
        "ghost stone and again to place it. Order numbers the stones."
    )
    options = (size_option((9, 13, 15, 19, 20), 15), RULE, OPPONENT, SIDE)
    measures = (Measure("stones", "Fastest win", -1, counted),)
    own_button = ("Order", "order")
    own_button_at_end = True
    has_daily, beats = False, 2
    draw_card = staticmethod(card)

    def __init__(self, history: History[Gomoku], preferences: Preferences) -> None:
        super().__init__(history, preferences)
        self._board = Board(self.game.size)
        self._layer = paint.board_layer()  # The board with all but the last stone.
        self._level: str = OPPONENT.read(self.notes)
        self._computer = None if self._level == "friend" else OTHER[SIDE.read(self.notes)]
        self._cursor = (self.game.size // 2, self.game.size // 2)
        self._ghost = False  # Whether the player has aimed at the cursor's point.
        self._numbered = False
        self._fouls: list[tuple[int, int]] = []
        self._repaint()

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(colour for colour in OTHER if colour != self._computer)

    def opponent(self) -> str | None:
        game = self.game
        return self._level if game.to_move == self._computer and not game.outcome else None

    def handle(self, event: Event) -> None:
        aimed = self._cursor if self._ghost else None
        if event.act in (Act.MOVE, Act.SWIPE):
            (x, y), (dx, dy), last = self._cursor, DIRECTIONS[event.way], self.game.size - 1
            self._cursor = (min(max(x + dx, 0), last), min(max(y + dy, 0), last))
            self._ghost = True
        elif event.act in (Act.HOVER, Act.TAP):
            # A mouse has hovered over the point that it clicks. A finger has not, so it taps twice.
            point = self._board.point_at(event.x, event.y)
            self._cursor, self._ghost = point or self._cursor, point is not None
            if event.act is Act.TAP and point:
                if point == aimed:
                    self._place()
                else:
                    sound.play("ghost")
                    self.say(f"Tap again to play {square(*point, self.game.size)}")
        elif event.act is Act.OK:
            self._place()

    def _place(self) -> None:
        if self.opponent():
            sound.play("refuse")
        else:
            self.attempt(square(*self._cursor, self.game.size))

    def press_own(self) -> None:
        self._numbered = not self._numbered
        self._repaint()

    @property
    def can_undo(self) -> bool:
        return self.undo_length() <= len(self.game.moves)

    def undo_length(self) -> int:
        return 2 if OTHER[self.game.to_move] == self._computer else 1

    redo_length = undo_length

    def sync(self) -> None:
        super().sync()
        self._repaint()

    def show(self, change: Placement) -> None:
        sound.play(change.colour)
        moves = self.game.moves
        if len(moves) > 1:
            self._settle(moves[-2], OTHER[change.colour], len(moves) - 1)
        self._find_fouls()

    def show_hint(self, advice: Advice) -> None:
        super().show_hint(advice)
        self._cursor, self._ghost = squares(self.game.size)[advice.move], True
        why = reason(self.game, advice)
        self.say(f"Play {advice.move}: {why}" if why else f"Play {advice.move}")

    def spell(self, words: str) -> str:
        """In capitals like the board's, since l8 looks like 18."""
        return re.sub(r"\b[a-t]\d+\b", lambda name: name[0].upper(), words)

    def prompt(self) -> str:
        if self._computer is None:
            return f"{self.game.to_move.title()} to move"
        if self.opponent():
            return f"{self._level.title()} is thinking…"
        return f"Your move as {self.game.to_move} against {self._level.title()}"

    def stats(self, best: int | None) -> list[tuple[str, int | str]]:
        last = self.game.moves[-1].upper() if self.game.moves else "none"
        return [("Rule", RULE.names[self.game.rule]), ("Last move", last)]

    @property
    def won(self) -> bool:
        return self._computer is not None and self.game.outcome == OTHER[self._computer]

    def result(self) -> dict[str, int]:
        return {"stones": (len(self.game.moves) + 1) // 2} if self.won else {}

    def ending(self) -> Ending:
        winner, line = self.game.outcome or "", self.game.winning_line
        if not line:
            full = len(self.game.stones) == self.game.size**2
            return Ending(
                "A draw", "The board is full" if full else "Black has no legal point", "drawn"
            )
        first, last = sorted((line[0].upper(), line[-1].upper()))
        cause = f"{winner.title()} has {len(line)} in a row, {first} to {last}"
        if self._computer is None:
            return Ending(f"{winner.title()} wins", cause, "won")
        return Ending("You win!", cause, "won") if self.won else Ending("You lose", cause, "lost")

    def draw(self) -> None:
        game, board = self.game, self._board
        paint.lay(self._layer)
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
            return
        (x, y), half = board.place(*self._cursor), board.diameter // 2 + 2
        taken = game.grid.cells[game.grid.point(*self._cursor)]
        if self._ghost and not (
            taken or self.opponent() or game.foul_at(square(*self._cursor, game.size))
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

    def _draw_winning_line(self) -> None:
        radius = self._board.diameter // 2
        lit = [self._pixel(name) for name in self.game.winning_line[: self.age // LIGHT_FRAMES]]
        for x, y in lit:
            pyxel.circ(x, y, radius + 3, colours.RUST)
        for x, y in lit:
            pyxel.circ(x, y, radius + 2, colours.CREAM)
        for count, (x, y) in enumerate(lit):
            paint.sprite(f"{self.game.outcome}_{self._board.diameter}", x, y)
            paint.sprite("star", x, y - (not self.calm and self.clock // 8 % 8 == count))

    def _pixel(self, name: str, top: int = BOARD_Y) -> tuple[int, int]:
        return self._board.place(*squares(self.game.size)[name], top)

    def _repaint(self) -> None:
        stones, moves = self.game.stones, self.game.moves
        paint.stamp(self._board.image, 0, 0, self._layer)
        numbers = {name: number for number, name in enumerate(moves, 1)}
        for name, colour in stones.items():
            if name not in moves[-1:]:
                self._settle(name, colour, numbers.get(name))
        self._find_fouls()

    def _settle(self, name: str, colour: str, number: int | None) -> None:
        """Paint a stone onto the layer. One that was set up has no number."""
        x, y = self._pixel(name, 0)
        stone(colour, x, y, self._board.diameter, self._layer)
        if self._numbered and number:
            _number(x, y, number, colour, self._layer)

    def _find_fouls(self) -> None:
        self._fouls = [] if self.game.outcome else list(map(self._pixel, self.game.forbidden()))


def _number(x: int, y: int, count: int, colour: str, on: pyxel.Image) -> None:
    ink, ground = (
        (colours.WHITE, colours.NIGHT) if colour == "black" else (colours.INK, colours.WHITE)
    )
    text.write(x + 0.5, y - 2, str(count), ink, text.Font.TINY, text.CENTRE, on, ground)
