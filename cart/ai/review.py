"""The post-game review: a shallow pass through a game, then a deep look at its worst moves."""

from collections.abc import Callable
from typing import Any

from cart.ai.fifteen import review as fifteen
from cart.ai.findings import Findings, Work
from cart.ai.gomoku import review as gomoku
from cart.ai.snake import review as snake
from cart.ai.twenty48 import review as twenty48
from cart.rules.timeline import Timeline

_REVIEWERS: dict[str, Callable[[Timeline[Any], Findings, tuple[str, ...]], Work[None]]] = {
    "2048": twenty48.review,
    "snake": snake.review,
    "fifteen": fifteen.review,
    "gomoku": gomoku.review,
}


def review(timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...] = ()) -> Work[None]:
    """Fill in `findings` for a game of at least one move. `sides` are the player's, in Gomoku."""
    yield from _REVIEWERS[timeline.at(0).name](timeline, findings, sides)
    findings.turns.sort(key=lambda turn: turn.ply)
    findings.progress = 1
