"""Finding a game's coach. Each is imported when it is first wanted, to keep the start short."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, cast

from cart.ai.advice import Thinker

PACKAGES = {
    "2048": "cart.ai.twenty48",
    "snake": "cart.ai.snake",
    "fifteen": "cart.ai.fifteen",
    "gomoku": "cart.ai.gomoku",
}

Think = Callable[[Any, str, int], Thinker]
"""Takes a game that goes on, a level and a variety."""


@cache
def thinker(game: str) -> Think:
    return cast(Think, import_module(PACKAGES[game]).think)
