"""Simulated players: scripts that play each game as people do, well or badly.

Each has a strength from 0 up, and may be given one bad habit, by its key. They stand in for people
wherever the teaching is measured. No figure that comes from them has been checked against people.
"""

from typing import Any, Protocol

from cart.rules.game import Game
from tools.pupils.fifteen import FifteenPupil
from tools.pupils.gomoku import GomokuPupil
from tools.pupils.snake import SnakePupil
from tools.pupils.twenty48 import Twenty48Pupil

STRENGTHS = range(5)
MIDDLING = 2
MOST_MOVES = 6000


class Pupil(Protocol):
    def __init__(self, strength: int, seed: int, habit: str = "") -> None: ...

    def move(self, game: Any) -> str:
        """In a game that has not ended."""


PUPILS: dict[str, type[Pupil]] = {
    "2048": Twenty48Pupil,
    "snake": SnakePupil,
    "fifteen": FifteenPupil,
    "gomoku": GomokuPupil,
}


def play(game: Game, *pupils: Pupil) -> Any:
    """`game` itself, played to its end. Two pupils take turns."""
    while not game.outcome and len(game.moves) < MOST_MOVES:
        game.push(pupils[len(game.moves) % len(pupils)].move(game))
    return game
