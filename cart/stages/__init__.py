"""Lessons and puzzles: a position, a goal and a few words. Each file is read on first use."""

from functools import cache

from cart.stages.daily import daily_puzzle
from cart.stages.pool import Pool
from cart.stages.reading import check_name, read_stages
from cart.stages.stage import Stage, StagesUnavailable

__all__ = ["Stage", "StagesUnavailable", "daily_puzzle", "puzzles", "stages"]

_path, _pool = cache(read_stages), cache(Pool)


def stages(game: str) -> list[Stage]:
    """The teaching stages of the game named `game`, in order. Raises `StagesUnavailable`."""
    check_name(game)
    return list(_path(game))


def puzzles(game: str) -> Pool:
    """The rated puzzles of the game named `game`, easiest first. Raises `StagesUnavailable`."""
    check_name(game)
    return _pool(game)
