"""2048's stages: make a tile or make room, perhaps with the largest tile held in its corner."""

from typing import Any

from cart.ai import think
from cart.ai.advice import METHOD, Advice, Thinker, Work
from cart.play.goal import Goal
from cart.rules import Twenty48
from cart.rules.document import BadRecord, Fields
from cart.rules.game import quote
from cart.rules.phrase import Phrase
from cart.stages.certain import Certain

GUIDE_PAUSES = 1000  # The most work that a hint spends on looking for a certain way.
NEW_TILE_RANK = 2  # The largest that can appear.


class Build(Goal[Twenty48]):
    """`corner` is the cell that must hold the largest tile after every swipe, if any must."""

    used_up = Phrase("No swipes left")
    spoilt_words = Phrase("The largest tile left its corner")

    def __init__(self, tile: int, free: int, corner: int | None, limits: tuple[int, ...]) -> None:
        super().__init__(_task(tile, free, corner is not None), limits)
        self.rank, self.free, self.corner = max(tile.bit_length() - 1, 0), free, corner

    def count(self, spent: int, limit: int) -> Phrase:
        return Phrase("Swipes {spent} of {limit}", spent=spent, limit=limit)

    def is_met_by(self, ranks: bytes) -> bool:
        return max(ranks) >= self.rank and ranks.count(0) >= self.free

    def is_spoilt_by(self, ranks: bytes) -> bool:
        return self.corner is not None and ranks[self.corner] < max(ranks)

    def is_met(self, game: Twenty48) -> bool:
        return self.is_met_by(bytes(game.ranks))

    def is_spoilt(self, game: Twenty48) -> bool:
        has_deleted = any(move.startswith("x") for move in game.moves)
        return has_deleted or self.is_spoilt_by(bytes(game.ranks))


class Climb(Build):
    """A tile that is a long way off. A try that falls short still earns a star if it has lasted."""

    def __init__(self, tile: int, limits: tuple[int, ...], lasting: int) -> None:
        super().__init__(tile, 0, None, limits)
        self.lasting = lasting

    def shortfall(self, game: Twenty48) -> Phrase:
        words = Phrase("You lasted {count} swipes. Make {tile} for more")
        return words.given(count=self.spent(game), tile=1 << self.rank)

    def stars_so_far(self, game: Twenty48) -> int:
        return int(self.spent(game) >= self.lasting and not self.is_spoilt(game))

    def stars(self, game: Twenty48) -> int | None:
        stars = super().stars(game)
        return self.stars_so_far(game) if stars == 0 else stars


def _task(tile: int, free: int, has_corner: bool) -> Phrase:
    if tile and has_corner:
        return Phrase("Make {tile}, and keep the corner", tile=tile)
    if tile:
        return Phrase("Make {tile}", tile=tile)
    if has_corner:
        return Phrase(
            "Have {count} free cell, and keep the corner",
            "Have {count} free cells, and keep the corner",
            count=free,
        )
    return Phrase("Have {count} free cell", "Have {count} free cells", count=free)


def start(board: str) -> dict[str, Any]:
    """Rows of numbers, with dots for the free cells."""
    rows = (line.split() for line in board.strip().splitlines())
    return {"start": [[_face(word) for word in row] for row in rows]}


def _face(word: str) -> int:
    if word != "." and not word.isdecimal():
        raise BadRecord(f"a cell must be a number or a dot, not {quote(word)}")
    return 0 if word == "." else int(word)


def conditions(game: Twenty48) -> dict[str, Any]:
    return {}


def goal(fields: Fields, limits: tuple[int, ...], game: Twenty48) -> Goal[Twenty48]:
    tile, free = fields.count("make", 0), fields.count("free", 0)
    if bool(tile) == bool(free):
        raise BadRecord("goal must have either make or free")
    if tile & (tile - 1):
        raise BadRecord(f"make must be a power of two, not {tile}")
    if free >= len(game.ranks) - 1:
        raise BadRecord(f"this board never has {free} free cells")
    if not limits:
        raise BadRecord("stars must give the limits")
    build = Build(tile, free, _corner(game) if fields.flag("corner") else None, limits)
    if lasting := fields.count("last", 0):
        build = Climb(tile, limits, lasting)
    if build.is_met(game):
        raise BadRecord("the goal is met before the first swipe")
    return build


def _corner(game: Twenty48) -> int:
    cells, largest = len(game.ranks), max(game.ranks)
    for cell in (0, game.size - 1, cells - game.size, cells - 1):
        if game.ranks[cell] == largest > NEW_TILE_RANK:
            return cell
    raise BadRecord("the largest tile must start in a corner, and be 8 or more")


def guide(game: Twenty48, goal: Build) -> Thinker:
    """The shortest certain way, if one is found soon enough, and else the method's advice."""
    return iter(()) if game.outcome else _guide(game.fork(), goal, goal.spent(game))


def _guide(game: Twenty48, goal: Build, spent: int) -> Thinker:
    if move := (yield from _certain_swipe(game, goal, goal.limits[-1] - spent)):
        yield Advice(move, (move,), 1, proven=False)
        return
    yield from think(game, METHOD)


def _certain_swipe(game: Twenty48, goal: Build, most: int) -> Work[str | None]:
    search = Certain(game, goal).shortest(most)
    for _ in range(GUIDE_PAUSES):
        try:
            next(search)
        except StopIteration as done:
            return done.value[0] if done.value else None
        yield None
    return None
