"""The 15-puzzle's stages: bring some tiles home, or all of them."""

from typing import Any

from cart.ai import think
from cart.ai.advice import Thinker
from cart.ai.fifteen import method
from cart.play.goal import Goal
from cart.rules import Fifteen
from cart.rules.document import BadRecord, Fields


class Home(Goal[Fifteen]):
    """With no `tiles`, it is the whole puzzle."""

    def __init__(self, tiles: list[int], limits: tuple[int, ...]) -> None:
        if not tiles:
            words = "Solve the puzzle"
        elif len(tiles) > 2 and tiles == list(range(1, len(tiles) + 1)):
            words = f"Get 1 to {len(tiles)} home"
        else:
            words = f"Get {' and '.join(', '.join(map(str, tiles)).rsplit(', ', 1))} home"
        super().__init__(words, limits)
        self.tiles = tiles

    def spent(self, game: Fifteen) -> int:
        return game.steps

    def is_met(self, game: Fifteen) -> bool:
        board = game.tiles
        return all(board[t - 1] == t for t in self.tiles or range(1, len(board)))


def start(board: str) -> dict[str, Any]:
    """Rows of numbers, with a dot for the gap."""
    return {"start": [0 if word == "." else int(word) for word in board.split()]}


def conditions(game: Fifteen) -> dict[str, Any]:
    return {}


def goal(fields: Fields, limits: tuple[int, ...], game: Fifteen) -> Goal[Fifteen]:
    tiles = fields.each("home", int)
    if not set(tiles) <= set(game.tiles) - {0}:
        raise BadRecord("home must list tiles of the puzzle")
    return Home(tiles, limits)


def guide(game: Fifteen, goal: Home) -> Thinker:
    return method.think(game, "master", 0) if goal.tiles else think(game)
