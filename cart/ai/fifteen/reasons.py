"""Saying what a slide does for the tiles that it moves."""

from cart.ai.advice import Advice
from cart.ai.fifteen.grid import distance
from cart.ai.findings import Reason
from cart.rules import Fifteen


def _change(game: Fifteen, move: str) -> tuple[int, int]:
    """How far the tile is from its home, before and after."""
    (after := game.fork()).push(move)
    before, now = (
        distance(g.tiles.index(int(move)), int(move) - 1, game.size) for g in (game, after)
    )
    return before, now


def fault(game: Fifteen, move: str) -> str:
    """Words on a slide that sets its own tile back, or none."""
    before, now = _change(game, move)
    if now < before:
        return ""
    return f"takes {move} out of its place" if before == 0 else f"takes {move} further from home"


def explain(game: Fifteen, advice: Advice) -> Reason:
    before, now = _change(game, advice.move)
    deed = " home" if now == 0 else " nearer home" if now < before else " out of the way"
    return Reason(
        f"Slide {advice.move}{deed}: {'' if advice.proven else 'at most '}{len(advice.line)} to go"
    )
