"""The post-game review: a shallow pass through a game, then a deep look at its worst moves."""

from importlib import import_module
from typing import Any

from cart.ai.advice import Work
from cart.ai.coaches import PACKAGES
from cart.ai.findings import Findings
from cart.rules.timeline import Timeline


def review(timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...] = ()) -> Work[None]:
    """Fill in `findings` for a game of at least one move. `sides` are the player's, in Gomoku."""
    reviewer = import_module(f"{PACKAGES[timeline.at(0).name]}.review")

    def work() -> Work[None]:  # Apart, so that the import is done before the first step.
        yield from reviewer.review(timeline, findings, sides)
        findings.turns.sort(key=lambda turn: turn.ply)
        findings.progress = 1

    return work()
