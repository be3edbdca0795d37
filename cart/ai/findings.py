"""What a review finds."""

from typing import NamedTuple

from cart.ai.advice import Advice, Thinker, Work

MOST_TURNING_POINTS = 3


class TurningPoint(NamedTuple):
    """A turning point: before move `ply + 1`, `better` was the thing to do."""

    ply: int
    better: Advice
    words: str


class Findings:
    """Filled in as the review goes, so that it can be drawn meanwhile."""

    def __init__(self) -> None:
        self.graph: list[tuple[int, float]] = []  # A ply, and a height from 0 up.
        self.graph_label = ""
        self.graph_top = 0.0  # The height of the graph's frame, if not just its highest point.
        self.turns: list[TurningPoint] = []
        self.otherwise = "A clean game"  # The verdict if there is no turning point.
        self.progress = 0.0


def conclude(thinker: Thinker) -> Work[Advice]:
    """A thinker's last advice, with its pauses passed on."""
    advices = []
    for advice in thinker:
        advices += [advice] if advice else []
        yield None
    return advices[-1]
