"""What every thinker gives."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

LEVELS = ("easy", "normal", "keen", "sharp", "hard", "expert", "master")
METHOD = "method"  # In place of a level: as the stages teach, in a game that has such a coach.
TWO_MORE = "two"  # In Swap2, the answer that takes no colour yet.
WIN = 30_000  # The value of a forced win in a game for two, less the plies that it takes.


@dataclass(frozen=True)
class Advice:
    """A move to play. docs/interface.md says what `value` and `proven` mean in each game."""

    move: str
    line: tuple[str, ...]  # The moves that the thinker expects, starting with `move`.
    value: float
    proven: bool


Thinker = Iterator[Advice | None]
"""None is a chance to pause; each Advice is the best so far."""

Work = Generator[None, None, T]
"""Pauses often, and returns its result."""


def wins_in(advice: Advice) -> int:
    """How many moves of their own the mover still needs in a proven win, the last included."""
    return (WIN - int(advice.value) + 1) // 2
