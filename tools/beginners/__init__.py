"""Simulated beginners, written from how people really play and with no use of `cart.ai`.

They test the coach from outside. None has been checked against people.
"""

from collections.abc import Callable
from typing import Any, NamedTuple


class Beginner(NamedTuple):
    name: str
    # Plays a whole game, given a seed and the advice to follow: its words on the screen, or "".
    # It raises `KeyError` for words that it has no rule for.
    play: Callable[[int, str], Any]
    measure: str  # What `result` gives.
    result: Callable[[Any], float]
    games: int = 200  # How many it takes to tell a gain of a tenth from chance.
    side: str = "black"  # In Gomoku.
