"""The study board: Gomoku's own view, with a cursor, the coach's moves and the lines' on top."""

from collections.abc import Sequence

import pyxel

from cart.console import colours, paint, text
from cart.console.events import Act, Event
from cart.play.gomoku import GomokuSpec
from cart.rules.game import DIRECTIONS
from cart.rules.gomoku import Gomoku
from cart.rules.squares import square, squares
from cart.views.gomoku.view import GomokuView
from cart.views.view import Preferences

RANK_COLOURS = (colours.MINT, colours.ICE, colours.ICE)


class StudyBoardView:
    """It has a cursor of its own, since here any point may be chosen, even after a five."""

    def __init__(self, game: Gomoku, preferences: Preferences) -> None:
        self.stones = GomokuView(game, GomokuSpec().variant({"opponent": "friend"}), preferences)
        self.stones.coached_frames = 1  # Which hides its cursor.
        self.world, self.size = self.stones.world, game.size
        self.cursor = square(game.size // 2, game.size // 2, game.size)
        self.is_aimed = False  # Whether the player has put the cursor there.
        self._is_numbered = False

    def number_stones(self, is_numbered: bool) -> None:
        if is_numbered != self._is_numbered:
            self._is_numbered = is_numbered
            self.stones.press_own()

    def square_at(self, event: Event) -> str | None:
        point = self.stones.board.point_at(event.x, event.y)
        return square(*point, self.size) if point else None

    def aim(self, name: str | None) -> None:
        self.cursor, self.is_aimed = name or self.cursor, name is not None

    def move_cursor(self, way: str) -> bool:
        """False at the edge of the board."""
        (x, y), (dx, dy) = squares(self.size)[self.cursor], DIRECTIONS[way]
        is_on_board = 0 <= x + dx < self.size and 0 <= y + dy < self.size
        self.aim(square(x + dx, y + dy, self.size) if is_on_board else self.cursor)
        return is_on_board

    def point(self, event: Event, name: str | None) -> bool:
        """Aim at `name`, and say whether it is chosen. A finger has not hovered, so taps twice."""
        was_aimed = self.is_aimed and name == self.cursor
        self.aim(name)
        return was_aimed and event.act is Act.TAP

    def _pixel(self, name: str) -> tuple[int, int]:
        return self.stones.board.place(*squares(self.size)[name])

    def draw_choices(self, best: Sequence[str], tried: Sequence[str]) -> None:
        """The coach's moves by rank, and a dot for each move that a line makes from here."""
        radius, colour = self.stones.board.diameter // 2, self.stones.game.to_move
        for rank, name in enumerate(best):
            draw_rank(rank, *self._pixel(name), max(radius - 1, 5))
        face, edge = (colours.INK, colours.WHITE)[:: 1 if colour == "black" else -1]
        for name in tried:
            (x, y), aside = self._pixel(name), (radius - 1) * (name in best)
            pyxel.circ(x + aside, y + aside, 3, edge)
            pyxel.circ(x + aside, y + aside, 2, face)

    def draw_cursor(self, ghost: str | None) -> None:
        """With the ghost of a stone of that colour, if the player has aimed at an empty point."""
        (x, y), diameter = self._pixel(self.cursor), self.stones.board.diameter
        if ghost and self.is_aimed and self.cursor not in self.stones.game.stones:
            pyxel.dither(0.5)
            paint.sprite(f"{ghost}_{diameter}", x, y)
            pyxel.dither(1)
        half = diameter // 2 + 2
        paint.brackets(x - half, y - half, 2 * half + 1, 2 * half + 1, colours.WHITE)


def draw_rank(rank: int, x: int, y: int, half: int) -> None:
    """A square, so that it is never taken for a numbered stone."""
    paint.rounded(x - half, y - half, 2 * half + 1, 2 * half + 1, colours.INK, radius=1)
    pyxel.rect(x - half + 1, y - half + 1, 2 * half - 1, 2 * half - 1, RANK_COLOURS[rank])
    text.write(x + 0.5, y - 2, str(rank + 1), colours.INK, text.Font.TINY, text.CENTRE)


def moves_in_room(moves: Sequence[str], room: int) -> str:
    """As many whole moves as fit, in capitals like the board's."""
    words = " ".join(moves).upper()
    shortened = text.shorten(words[: room // 2], room)  # No letter is as narrow as that.
    return words if shortened == words else shortened.rpartition(" ")[0] + "…"
