"""The rules of the 15-puzzle."""

from collections.abc import Sequence
from copy import copy
from math import isqrt
from typing import Any, ClassVar, NamedTuple, Self

from cart.rules.dice import Dice
from cart.rules.game import ENDED, IllegalMove, listing, quote, take_last, whole_number
from cart.rules.phrase import Phrase

_NAMES = [str(tile) for tile in range(36)]  # Shared, so that a long game holds no copies.
_TILES = {name: tile for tile, name in enumerate(_NAMES) if tile}


class Slide(NamedTuple):
    """What one move did, as the script of its animation."""

    tiles: list[int]
    step: int  # What each of those tiles added to its cell's index.


def solved_tiles(size: int) -> list[int]:
    return [*range(1, size * size), 0]


def solvable(tiles: Sequence[int]) -> bool:
    """Whether sliding can put `tiles` in order: true of exactly half of all deals."""
    size = isqrt(len(tiles))
    order = [tile for tile in tiles if tile]
    inversions = sum(a > b for i, a in enumerate(order) for b in order[i + 1 :])
    # Each row that the gap descends carries one tile past `size - 1` others.
    rows_to_go = size - 1 - tiles.index(0) // size
    return (inversions + rows_to_go * (size - 1)) % 2 == 0


class Fifteen:
    """A game of the sliding puzzle, on a board from 3x3 to 6x6.

    A move is the number of a tile in line with the gap. The tiles between slide with it.
    """

    name: ClassVar[str] = "fifteen"

    def __init__(self, *, seed: int = 0, size: int = 4, start: Sequence[int] | None = None) -> None:
        dice = Dice(seed)
        whole_number("size", size, 3, 6)
        self.seed = seed
        self._tiles = _deal(size, dice) if start is None else _read_start(start)
        self._start = None if start is None else self.tiles
        self.size = isqrt(len(self._tiles))
        self.gap = self._tiles.index(0)
        self.moves: list[str] = []
        self.steps = 0
        self._past_gaps = bytearray()
        self._goal = solved_tiles(self.size)
        self.outcome: str | None = "won" if self._tiles == self._goal else None

    @property
    def options(self) -> dict[str, Any]:
        """The keywords that make this game again, with its seed."""
        return {"size": self.size, "start": self._start}

    @property
    def tiles(self) -> list[int]:
        """A copy of the tiles, row by row; 0 is the gap."""
        return self._tiles[:]

    def legal_moves(self) -> list[str]:
        """The numbers of the tiles that can slide; none once the puzzle is solved."""
        if self.outcome:
            return []
        return [_NAMES[t] for cell, t in enumerate(self._tiles) if t and self._in_line(cell)]

    def push(self, move: str) -> Slide:
        """Slide the tile numbered `move` and return what moved, or raise `IllegalMove`."""
        if not isinstance(move, str) or _TILES.get(move, 99) >= len(self._tiles):
            raise IllegalMove(f"{quote(move)} is not the number of a tile")
        if self.outcome:
            raise IllegalMove(ENDED)
        cell = self._tiles.index(_TILES[move])
        if not self._in_line(cell):
            raise IllegalMove(Phrase("Tile {tile} is not in line with the gap", tile=int(move)))
        self.moves.append(_NAMES[_TILES[move]])
        self._past_gaps.append(self.gap)
        slide = self._move_gap(cell)
        self.steps += len(slide.tiles)
        self.outcome = "won" if self._tiles == self._goal else None
        return slide

    def pop(self) -> str:
        """Take back the last move and return it, or raise `IllegalMove` if there is none."""
        move = take_last(self.moves)
        self.steps -= len(self._move_gap(self._past_gaps.pop()).tiles)
        self.outcome = None
        return move

    def fork(self) -> Self:
        """An independent copy of this position, with no moves to take back."""
        twin = copy(self)
        twin._tiles, twin.moves, twin._past_gaps = self.tiles, [], bytearray()
        return twin

    def _in_line(self, cell: int) -> bool:
        """Whether `cell` is in the gap's row or column."""
        size = self.size
        return cell // size == self.gap // size or cell % size == self.gap % size

    def _move_gap(self, cell: int) -> Slide:
        """Slide the tiles between the gap and `cell`, so that the gap ends on `cell`."""
        stride = 1 if cell // self.size == self.gap // self.size else self.size
        step = stride if cell > self.gap else -stride
        moved = []
        for place in range(self.gap, cell, step):
            self._tiles[place] = self._tiles[place + step]
            moved.append(self._tiles[place])
        self._tiles[cell] = 0
        self.gap = cell
        return Slide(moved, -step)


def _deal(size: int, dice: Dice) -> list[int]:
    """Shuffle the tiles until they are solvable and not solved.

    Shuffling again, rather than mending a shuffle, keeps all such deals equally likely.
    """
    while True:
        tiles = solved_tiles(size)
        for last in range(len(tiles) - 1, 0, -1):
            other = dice.below(last + 1)
            tiles[last], tiles[other] = tiles[other], tiles[last]
        if solvable(tiles) and tiles != solved_tiles(size):
            return tiles


def _read_start(start: object) -> list[int]:
    """Check the constructor's `start` and return its tiles, or raise `ValueError`."""
    tiles = listing("start", start)
    if len(tiles) not in (9, 16, 25, 36):
        raise ValueError(f"start must have 9, 16, 25 or 36 tiles, not {len(tiles)}")
    for tile in tiles:
        whole_number("a tile of start", tile, 0, len(tiles) - 1)
    if len(set(tiles)) < len(tiles):
        raise ValueError("start has the same tile twice")
    if not solvable(tiles):
        raise ValueError("start is unsolvable: swapping any two tiles would make it solvable")
    return tiles
