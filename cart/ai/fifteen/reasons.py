"""Saying what a slide does for the tiles that it moves."""

from cart.ai.advice import Advice
from cart.ai.fifteen.grid import distance
from cart.ai.findings import Reason
from cart.rules import Fifteen
from cart.rules.phrase import Phrase


def _distances_from_home(game: Fifteen, move: str) -> tuple[int, int]:
    """How far the tile that `move` slides is from its home: (before the move, after it)."""
    (after := game.fork()).push(move)
    before, now = (
        distance(g.tiles.index(int(move)), int(move) - 1, game.size) for g in (game, after)
    )
    return before, now


def explain(game: Fifteen, advice: Advice) -> Reason:
    """The words of a hint: what `advice` does for the tile that it slides, and the moves to go."""
    before, now = _distances_from_home(game, advice.move)
    tile, count = int(advice.move), len(advice.line)
    if now == 0:
        exact = Phrase("Slide {tile} home: {count} to go", tile=tile, count=count)
        bound = Phrase("Slide {tile} home: at most {count} to go", tile=tile, count=count)
    elif now < before:
        exact = Phrase("Slide {tile} nearer home: {count} to go", tile=tile, count=count)
        bound = Phrase("Slide {tile} nearer home: at most {count} to go", tile=tile, count=count)
    else:
        exact = Phrase("Slide {tile} out of the way: {count} to go", tile=tile, count=count)
        bound = Phrase("Slide {tile} out of the way: at most {count} to go", tile=tile, count=count)
    return Reason(exact if advice.proven else bound)
