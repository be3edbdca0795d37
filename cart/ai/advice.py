"""The advice that every coach gives, and the types of its pausable searches."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

LEVELS = ("easy", "normal", "keen", "sharp", "hard", "expert", "master")
METHOD = "method"  # In place of a level: play as the stages teach, in 2048 and the 15-puzzle.
TWO_MORE = "two"  # In Gomoku's Swap2 opening: place two more stones, and take no colour yet.
WIN = 30_000  # The value of a forced win in a game for two, less the plies that it takes.


@dataclass(frozen=True)
class Advice:
    """A move to play. docs/interface.md says what `value` and `proven` mean in each game."""

    move: str
    line: tuple[str, ...]  # The moves that the coach expects, starting with `move`.
    value: float
    proven: bool


Thinker = Iterator[Advice | None]
"""A search for a move. It yields None where it can be paused, or its best `Advice` so far."""

Work = Generator[None, None, T]
"""A long computation. It often yields None, so that a frame can be drawn, and returns a `T`."""


def wins_in(advice: Advice) -> int:
    """How many moves of their own the mover still needs in a proven win, the last included."""
    return (WIN - int(advice.value) + 1) // 2
