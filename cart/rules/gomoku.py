"""The rules of Gomoku: exactly five, freestyle and renju."""

from collections.abc import Iterator, Mapping
from copy import copy
from typing import Any, ClassVar, NamedTuple, Self

from cart.rules.dice import MAX_SEED
from cart.rules.game import ENDED, IllegalMove, fields, listing, quote, take_last, whole_number
from cart.rules.grid import BLACK, EMPTY, WHITE, Grid
from cart.rules.phrase import Phrase, Squares
from cart.rules.renju import foul
from cart.rules.squares import square, squares

RULES = ("exact", "freestyle", "renju")
STONES = {"black": BLACK, "white": WHITE}
OTHER = {"black": "white", "white": "black"}
COLOUR_NAMES = {"black": Phrase("Black"), "white": Phrase("White")}
FOUL_NAMES = {
    "overline": Phrase("overline"),
    "double-four": Phrase("double-four"),
    "double-three": Phrase("double-three"),
}


class Placement(NamedTuple):
    """What one move did, as the script of its animation."""

    square: str
    colour: str


def needs_exactly_five(rule: str, stone: int) -> bool:
    """Whether, under `rule`, six or more in a row fail to win for the colour `stone`."""
    return rule == "exact" or (rule == "renju" and stone == BLACK)


class Gomoku:
    """A game of Gomoku or renju. A move is a square, such as `h8`."""

    name: ClassVar[str] = "gomoku"

    def __init__(
        self,
        *,
        seed: int = 0,
        size: int = 15,
        rule: str = "exact",
        start: Mapping[str, Any] | None = None,
    ) -> None:
        self.seed = whole_number("seed", seed, 0, MAX_SEED)
        self.size = whole_number("size", size, 5, 20)
        if rule not in RULES:
            raise ValueError(f"rule must be exact, freestyle or renju, not {quote(rule)}")
        self.rule = rule
        self.grid = Grid(size)
        self.moves: list[str] = []
        self.to_move = "black"
        self.outcome: str | None = None
        self._winning_line: list[str] = []
        self._stones: dict[str, str] = {}
        self._start = None if start is None else self._set_up(start)

    @property
    def options(self) -> dict[str, Any]:
        """The keywords that make this game again, with its seed."""
        return {"size": self.size, "rule": self.rule, "start": self._start}

    @property
    def stones(self) -> dict[str, str]:
        """A copy of the colour on each occupied square."""
        return dict(self._stones)

    @property
    def winning_line(self) -> list[str]:
        """A copy of the squares that won, if any."""
        return self._winning_line[:]

    def point(self, name: str) -> int:
        """The place in `grid` of the square `name`."""
        return self.grid.point(*squares(self.size)[name])

    def square(self, point: int) -> str:
        """The name of the square at the place `point` in `grid`."""
        return square(*self.grid.xy(point), self.size)

    def five_at(self, name: str, colour: str) -> list[str]:
        """The winning line that a stone of `colour` on `name` makes, if any."""
        stone = STONES[colour]
        line = self.grid.five(self.point(name), stone, needs_exactly_five(self.rule, stone))
        return [self.square(point) for point in line or ()]

    def foul_at(self, name: str) -> str | None:
        """Why the side to move may not play the empty square `name`, or None."""
        if self.rule != "renju" or self.to_move != "black":
            return None
        return foul(self.grid, self.point(name))

    def forbidden(self) -> dict[str, str]:
        """The squares that the side to move may not play, with the reasons."""
        return {name: reason for name in self._empty() if (reason := self.foul_at(name))}

    def legal_moves(self) -> list[str]:
        """The empty squares that the side to move may play; none once the game has ended."""
        return [] if self.outcome else [name for name in self._empty() if not self.foul_at(name)]

    def push(self, move: str) -> Placement:
        """Put the next stone on the square `move` and return it, or raise `IllegalMove`."""
        if not isinstance(move, str) or move not in squares(self.size):
            raise IllegalMove(f"{quote(move)} is not on the {self.size}x{self.size} board")
        if self.outcome:
            raise IllegalMove(ENDED)
        if move in self._stones:
            raise IllegalMove(Phrase("{move} is taken", move=Squares(move)))
        if reason := self.foul_at(move):
            raise IllegalMove(
                Phrase("{move} is forbidden: {foul}", move=Squares(move), foul=FOUL_NAMES[reason])
            )
        colour = self.to_move
        self._place(move, colour)
        self.moves.append(move)
        self.to_move = OTHER[colour]
        self._winning_line = self.five_at(move, colour)
        self.outcome = colour if self._winning_line else self._draw_if_stuck()
        return Placement(move, colour)

    def pop(self) -> str:
        """Take back the last move and return it, or raise `IllegalMove` if there is none."""
        move = take_last(self.moves)
        self.to_move = self._stones.pop(move)
        self.grid.cells[self.point(move)] = EMPTY
        self.outcome, self._winning_line = None, []
        return move

    def fork(self) -> Self:
        """An independent copy of the game, with its moves."""
        twin = copy(self)
        twin.grid, twin._stones, twin.moves = self.grid.fork(), self.stones, self.moves[:]
        return twin

    def _empty(self) -> Iterator[str]:
        """The names of the empty squares."""
        return (name for name in squares(self.size) if name not in self._stones)

    def _draw_if_stuck(self) -> str | None:
        """The outcome "draw" if the side to move has no square to play, and else None."""
        return "draw" if all(self.foul_at(name) for name in self._empty()) else None

    def _place(self, name: str, colour: str) -> None:
        self._stones[name] = colour
        self.grid.cells[self.point(name)] = STONES[colour]

    def _set_up(self, start: object) -> dict[str, Any]:
        """Place the stones of the constructor's `start`, and return it in its standard form.

        Raises `ValueError` if it is not a position.
        """
        given = fields("start", start, "black", "white", "to_move")
        self.to_move = given.get("to_move", "black")
        if self.to_move not in ("black", "white"):
            raise ValueError(f"to_move must be black or white, not {quote(self.to_move)}")
        stones = {colour: listing(colour, given.get(colour, [])) for colour in STONES}
        for colour, names in stones.items():
            for name in names:
                if not isinstance(name, str) or name not in squares(self.size):
                    raise ValueError(f"start has {quote(name)}, which is not on the board")
                if name in self._stones:
                    raise ValueError(f"start has two stones on {name}")
                self._place(name, colour)
        for name, colour in self._stones.items():
            if line := self.five_at(name, colour):
                if self.outcome == OTHER[colour]:
                    raise ValueError("start has a five for both colours")
                self.outcome, self._winning_line = colour, line
        self.outcome = self.outcome or self._draw_if_stuck()
        return {**stones, "to_move": self.to_move}
