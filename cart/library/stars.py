"""The stars that the player has earned, worked out from their attempts at stages."""

from collections.abc import Iterable

from cart.library.summary import Summary
from cart.play.origin import DAILY_STAGE, rating_in


def best_stars(games: Iterable[Summary]) -> dict[str, int]:
    """The most stars earned at each stage, by its id, in `games`, which are of one kind.

    A stage that has earned none is absent.
    """
    found: dict[str, int] = {}
    for game in games:
        if game.notes.stars:
            found[game.notes.stage] = max(game.notes.stars, found.get(game.notes.stage, 0))
    return found


def path_stars(games: Iterable[Summary]) -> int:
    """The total of stars earned at a game's stages, leaving out puzzles and daily tasks."""
    found = best_stars(games).items()
    return sum(n for key, n in found if not key.startswith(DAILY_STAGE) and rating_in(key) is None)
