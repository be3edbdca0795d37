"""What every thinker gives."""

from collections.abc import Iterator
from dataclasses import dataclass

LEVELS = ("easy", "normal", "hard", "master")


@dataclass(frozen=True)
class Advice:
    """A move to play. docs/interface.md says what `value` and `proven` mean in each game."""

    move: str
    line: tuple[str, ...]  # The moves that the thinker expects, starting with `move`.
    value: float
    proven: bool


Thinker = Iterator[Advice | None]
"""None is a chance to pause; each Advice is the best so far."""
