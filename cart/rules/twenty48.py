"""The rules of 2048."""

from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from cart.rules.dice import Dice
from cart.rules.game import (
    DIRECTIONS,
    ENDED,
    IllegalMove,
    flag,
    listing,
    quote,
    take_last,
    whole_number,
)
from cart.rules.phrase import Phrase, Squares
from cart.rules.squares import squares

GOAL_RANK = 11  # A tile's rank is the power of two on its face; 0 is an empty cell.
MAX_START_RANK = 64
DRAWS_PER_TILE = 2

# Made once, since a script may try swipes until one is legal.
_NO_SLIDE = {move: Phrase("{move} moves no tile", move=move) for move in DIRECTIONS}


class Shift(NamedTuple):
    """What one move did, as the script of its animation. Cells count in row order."""

    slides: list[tuple[int, int, int]]  # From, to and rank of every tile, moving or not.
    merged: list[int]
    born: int | None
    deleted: tuple[int, int] | None  # Cell and rank.
    points: int


@cache
def lanes(size: int, move: str) -> tuple[tuple[int, ...], ...]:
    """The rows or columns of cells along which `move` slides, each from the wall it slides to."""
    if move in "LR":
        lines = [range(y * size, (y + 1) * size) for y in range(size)]
    else:
        lines = [range(x, size * size, size) for x in range(size)]
    return tuple(tuple(line if move in "LU" else reversed(line)) for line in lines)


class Twenty48:
    """A game of 2048. Moves are `U D L R`, and `xb3` to delete the tile on b3."""

    name: ClassVar[str] = "2048"

    def __init__(
        self,
        *,
        seed: int = 0,
        size: int = 4,
        fours: bool = True,
        start: Sequence[Sequence[int]] | None = None,
    ) -> None:
        self._dice = Dice(seed)
        self.seed = seed
        self.size = whole_number("size", size, 3, 8)
        self.fours = flag("fours", fours)
        self.moves: list[str] = []
        self.score = 0
        self._past_boards = bytearray()
        self._past_scores: list[int] = []
        if start is None:
            self.ranks = bytearray(size * size)
            self._spawn()
            self._spawn()
        else:
            self.ranks = _read_start(start)
            self.size = len(start)
        self._start = None if start is None else self.rows
        self.outcome = self._judge()

    @property
    def options(self) -> dict[str, Any]:
        """The keywords that make this game again, with its seed."""
        return {"size": self.size, "fours": self.fours, "start": self._start}

    @property
    def rows(self) -> list[list[int]]:
        """The numbers on the tiles, row by row from the top; 0 is an empty cell."""
        faces = [1 << rank if rank else 0 for rank in self.ranks]
        return [faces[i : i + self.size] for i in range(0, len(faces), self.size)]

    def legal_moves(self) -> list[str]:
        """The swipes that would move a tile. Deleting a tile is never listed."""
        return [move for move in DIRECTIONS if self._can_slide(move)]

    def push(self, move: str) -> Shift:
        """Play `move` and return what changed, or raise `IllegalMove` and change nothing."""
        if isinstance(move, str) and move in DIRECTIONS:
            ranks, shift = self._slide(move)
        elif isinstance(move, str) and move.startswith("x"):
            ranks, shift = self._delete(move[1:])
        else:
            raise IllegalMove(f"{quote(move)} is not a move: use U, D, L, R, or x and a square")
        self._past_boards += self.ranks
        self._past_scores.append(self.score)
        self.moves.append(move)
        self.ranks = ranks
        if shift.points:
            self.score += shift.points
        if shift.deleted is None:
            shift = Shift(shift.slides, shift.merged, self._spawn(), None, shift.points)
        self.outcome = self._judge()
        return shift

    def pop(self) -> str:
        """Take back the last move and return it, or raise `IllegalMove` if there is none."""
        move = take_last(self.moves)
        cells = len(self.ranks)
        self.ranks = self._past_boards[-cells:]
        del self._past_boards[-cells:]
        self.score = self._past_scores.pop()
        if move in DIRECTIONS:
            self._dice.draws -= DRAWS_PER_TILE
        self.outcome = self._judge()
        return move

    def fork(self) -> Self:
        """An independent copy of this position, with the same dice and no moves to take back."""
        twin = copy(self)
        twin.ranks, twin._dice = self.ranks[:], self._dice.fork()
        twin.moves, twin._past_boards, twin._past_scores = [], bytearray(), []
        return twin

    def _slide(self, move: str) -> tuple[bytearray, Shift]:
        """Work out the board after a swipe, and what moved.

        Raises `IllegalMove` if nothing does.
        """
        before, after = self.ranks, bytearray(len(self.ranks))
        slides, merged, points = [], [], 0
        for lane in lanes(self.size, move):
            filled = waiting = 0  # `waiting` is the rank of the last tile, if it may still merge.
            for cell in lane:
                rank = before[cell]
                if not rank:
                    continue
                if rank == waiting:
                    after[lane[filled - 1]] = rank + 1
                    merged.append(lane[filled - 1])
                    points += 2 << rank
                    waiting = 0
                else:
                    after[lane[filled]] = waiting = rank
                    filled += 1
                slides.append((cell, lane[filled - 1], rank))
        if after == before:
            raise IllegalMove(ENDED if self.outcome else _NO_SLIDE[move])
        return after, Shift(slides, merged, None, None, points)

    def _delete(self, name: str) -> tuple[bytearray, Shift]:
        """Work out the board without the tile on the square `name`, or raise `IllegalMove`."""
        if name not in squares(self.size):
            raise IllegalMove(f"{quote(name)} is not on the board")
        x, y = squares(self.size)[name]
        cell = y * self.size + x
        if not self.ranks[cell]:
            raise IllegalMove(Phrase("{square} has no tile", square=Squares(name)))
        if self.ranks.count(0) == len(self.ranks) - 1:
            raise IllegalMove(Phrase("The last tile cannot be removed"))
        after = self.ranks[:]
        after[cell] = 0
        return after, Shift([], [], None, (cell, self.ranks[cell]), 0)

    def _spawn(self) -> int:
        """Put a new tile on an empty cell chosen by the dice, and return that cell."""
        cell = self.ranks.index(0)
        for _ in range(self._dice.below(self.ranks.count(0))):
            cell = self.ranks.index(0, cell + 1)
        one_in_ten = self._dice.below(10) == 0
        self.ranks[cell] = 2 if one_in_ten and self.fours else 1
        return cell

    def _can_slide(self, move: str) -> bool:
        ranks = self.ranks
        return any(
            ranks[behind] and ranks[ahead] in (0, ranks[behind])
            for lane in lanes(self.size, move)
            for ahead, behind in zip(lane, lane[1:])
        )

    def _judge(self) -> str | None:
        """The game's outcome: "lost" if no tile can move, and else None."""
        alive = 0 in self.ranks or self._can_slide("L") or self._can_slide("U")
        return None if alive else "lost"


def _read_start(start: object) -> bytearray:
    """Check the constructor's `start` and return its tiles' ranks, or raise `ValueError`."""
    rows = [listing("a row of start", row) for row in listing("start", start)]
    if not 3 <= len(rows) <= 8 or any(len(row) != len(rows) for row in rows):
        raise ValueError("start must be a square of 3 to 8 rows")
    ranks = bytearray()
    for face in (face for row in rows for face in row):
        whole_number("a tile of start", face, 0, 1 << MAX_START_RANK)
        if face == 1 or face & (face - 1):
            raise ValueError(f"a tile of start must be 0 or a power of two from 2, not {face}")
        ranks.append(max(face.bit_length() - 1, 0))
    if not any(ranks):
        raise ValueError("start must have at least one tile")
    return ranks
