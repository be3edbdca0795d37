"""2048's stages: make a tile or make room, perhaps with the largest tile held in its corner."""

from typing import Any

from cart.ai import think
from cart.ai.advice import Thinker
from cart.play.goal import Goal
from cart.rules import Twenty48
from cart.rules.document import BadRecord, Fields


class Build(Goal[Twenty48]):
    unit = "Swipes"

    def __init__(self, tile: int, free: int, in_corner: bool, limits: tuple[int, ...]) -> None:
        words = f"Make {tile}" if tile else f"Have {free} free cells"
        super().__init__(words + ", and keep the corner" * in_corner, limits)
        self.rank, self.free, self.in_corner = max(tile.bit_length() - 1, 0), free, in_corner

    def is_met_by(self, ranks: bytes) -> bool:
        return max(ranks) >= self.rank and ranks.count(0) >= self.free

    def is_spoilt_by(self, ranks: bytes, size: int) -> bool:
        corners = (ranks[cell] for cell in (0, size - 1, -size, -1))
        return self.in_corner and max(corners) < max(ranks)

    def is_met(self, game: Twenty48) -> bool:
        return self.is_met_by(bytes(game.ranks))

    def is_spoilt(self, game: Twenty48) -> bool:
        has_deleted = any(move.startswith("x") for move in game.moves)
        return has_deleted or self.is_spoilt_by(bytes(game.ranks), game.size)


def start(board: str) -> dict[str, Any]:
    """Rows of numbers, with dots for the free cells."""
    rows = (line.split() for line in board.strip().splitlines())
    return {"start": [[0 if word == "." else int(word) for word in row] for row in rows]}


def conditions(game: Twenty48) -> dict[str, Any]:
    return {}


def goal(fields: Fields, limits: tuple[int, ...], game: Twenty48) -> Goal[Twenty48]:
    tile, free = fields.count("make", 0), fields.count("free", 0)
    if bool(tile) == bool(free):
        raise BadRecord("goal must have either make or free")
    return Build(tile, free, fields.flag("corner"), limits)


def guide(game: Twenty48, goal: Build) -> Thinker:
    return think(game)
