"""A game of the 15-puzzle, position by position, with how far the method's goals were met."""

from itertools import pairwise
from typing import NamedTuple

from cart.ai.advice import Work
from cart.ai.fifteen.method import progress
from cart.rules import Fifteen
from cart.rules.timeline import Timeline


class Snapshot(NamedTuple):
    """A 15-puzzle position after `ply` moves, with how far the solving has got."""

    ply: int
    steps: int  # The tiles slid so far. One move may slide several.
    tiles: bytes
    met: int  # How many of the row-by-row method's goals (tiles or groups of tiles) are home.


class Trail(NamedTuple):
    """Every position of one 15-puzzle game, and when the player made progress."""

    size: int
    snapshots: list[Snapshot]  # By ply.
    firsts: list[Snapshot]  # The deal, and each snapshot with more goals met than ever before.
    settled: dict[int, int]  # For each tile that ends at home, the ply from which it stays there.

    def stretches(self) -> list[tuple[Snapshot, Snapshot]]:
        """The (first, last) position of each part of the game spent on one tile or group."""
        return list(pairwise(sorted({*self.firsts, self.snapshots[-1]})))


def trail_of(timeline: Timeline[Fifteen]) -> Work[Trail]:
    """Replay the game in `timeline`, with pauses, and return every position and its progress."""
    game = timeline.at(0)
    deal = Snapshot(0, game.steps, bytes(game.tiles), progress(game.tiles))
    snapshots, firsts, moved = [deal], [deal], dict[int, int]()
    for ply, move in enumerate(timeline.moves, 1):
        moved |= dict.fromkeys(game.push(move).tiles, ply)
        tiles = bytes(game.tiles)
        snapshots.append(now := Snapshot(ply, game.steps, tiles, progress(tiles)))
        if now.met > firsts[-1].met:
            firsts.append(now)
        if len(game.moves) == 32:
            game = game.fork()  # This drops the undo history, to save memory.
            yield None
    at_home = (tile for home, tile in enumerate(game.tiles, 1) if tile == home)
    return Trail(game.size, snapshots, firsts, {tile: moved.get(tile, 0) for tile in at_home})
