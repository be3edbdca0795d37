"""Lessons and puzzles: a position, a goal and a few words. Each file is read on first use."""

from functools import cache

from cart.rules.game import quote
from cart.stages.daily import daily_puzzle
from cart.stages.reading import COURSES, read_stages
from cart.stages.stage import Stage, StagesUnavailable

__all__ = ["Stage", "StagesUnavailable", "daily_puzzle", "stages"]

DAILY_PUZZLES = {"gomoku": daily_puzzle}  # The other games have a deal for each day.

_read_once = cache(read_stages)


def stages(game: str) -> list[Stage]:
    """The path of one game, in order. Raises `StagesUnavailable`."""
    if not (isinstance(game, str) and game in COURSES):
        raise ValueError(f"game must be one of {', '.join(COURSES)}, not {quote(game)}")
    return list(_read_once(game))
