"""The 15-puzzle's stages: bring some tiles home, or all of them."""

from typing import Any

from cart.ai.advice import Thinker
from cart.ai.fifteen import method
from cart.play.goal import Goal
from cart.rules import Fifteen
from cart.rules.document import BadRecord, Fields
from cart.rules.phrase import Phrase, listed, verbatim


class Home(Goal[Fifteen]):
    """With no `tiles`, it is the whole puzzle."""

    def __init__(self, tiles: list[int], limits: tuple[int, ...]) -> None:
        super().__init__(_task(tiles) if tiles else Phrase("Solve the puzzle"), limits)
        self.tiles = tiles

    def spent(self, game: Fifteen) -> int:
        return game.steps

    def is_met(self, game: Fifteen) -> bool:
        board = game.tiles
        return all(board[t - 1] == t for t in self.tiles or range(1, len(board)))


def _task(tiles: list[int]) -> Phrase:
    """Such as "Get 1 to 10, 13 and 14 home". The tiles are in order."""
    run = sum(tile == place for place, tile in enumerate(tiles, 1))
    names = [verbatim(tile) for tile in tiles]
    if run > 2:
        names[:run] = [Phrase("1 to {tile}", tile=run)]
    *others, last = names
    if not others:
        return (
            Phrase("Get {tiles} home", tiles=last)
            if run > 2
            else Phrase("Get tile {tile} home", tile=last)
        )
    return Phrase("Get {tiles} and {last} home", tiles=listed(*others, between=", "), last=last)


def start(board: str) -> dict[str, Any]:
    """Rows of numbers, with a dot for the gap."""
    rows = [line.split() for line in board.strip().splitlines()]
    words = [word for row in rows for word in row]
    if {*map(len, rows)} != {len(rows)} or not all(w == "." or w.isdecimal() for w in words):
        raise BadRecord("a board is a square of numbers, with a dot for the gap")
    return {"start": [0 if word == "." else int(word) for word in words]}


def conditions(game: Fifteen) -> dict[str, Any]:
    return {}


def goal(fields: Fields, limits: tuple[int, ...], game: Fifteen) -> Goal[Fifteen]:
    tiles = sorted(set(fields.each("home", int)))
    if not set(tiles) <= set(game.tiles) - {0}:
        raise BadRecord("home must list tiles of the puzzle")
    home = Home(tiles, limits)
    if home.is_met(game):
        raise BadRecord("the goal is met before the first move")
    return home


def guide(game: Fifteen, goal: Home) -> Thinker:
    """By the method that the lessons teach: a shortest solution would explain nothing."""
    return method.think(game, "master", 0)
