"""2048's stages: make a tile, make room, or bring the largest tile back to a corner."""

from typing import Any

from cart.ai import think
from cart.ai.advice import METHOD, Advice, Thinker, Work
from cart.ai.twenty48.swipe import corners_held
from cart.play.goal import Goal, Refutation
from cart.rules import Twenty48
from cart.rules.document import BadRecord, Fields
from cart.rules.game import quote
from cart.rules.phrase import Phrase
from cart.stages.certain import Certain, within
from cart.stages.twenty48_failures import what_went_wrong
from cart.stages.twenty48_ideas import IDEAS, idea_of

GUIDE_PAUSES = 1000  # The most work that a hint spends on looking for a certain way.
NEW_TILE_RANK = 2  # The largest that can appear.


class Build(Goal[Twenty48]):
    """The goal of making `tile`, or of having `free` empty cells, in 2048.

    `corner` is the cell that must hold the largest tile after every swipe, if any must. `limits`
    are the most swipes for three stars, two and one.
    """

    used_up = Phrase("No swipes left")
    spoilt_words = Phrase("The largest tile left its corner")
    ideas = IDEAS

    def __init__(self, tile: int, free: int, corner: int | None, limits: tuple[int, ...]) -> None:
        super().__init__(_task(tile, free, corner is not None), limits)
        self.rank, self.free, self.corner = max(tile.bit_length() - 1, 0), free, corner

    def count(self, spent: int, limit: int) -> Phrase:
        return Phrase("Swipes {spent} of {limit}", spent=spent, limit=limit)

    def is_met_by(self, ranks: bytes) -> bool:
        """Whether the board `ranks`, of tiles as powers of two, has the tile and the free cells."""
        return max(ranks) >= self.rank and ranks.count(0) >= self.free

    def are_enough(self, tiles: bytes) -> bool:
        """Whether `tiles` would meet the goal if they could be put on any cells."""
        return self.is_met_by(tiles)

    def is_spoilt_by(self, ranks: bytes) -> bool:
        """Whether the board `ranks` has lost the corner that the goal says to keep."""
        return self.corner is not None and ranks[self.corner] < max(ranks)

    def is_met(self, game: Twenty48) -> bool:
        return self.is_met_by(bytes(game.ranks))

    def is_spoilt(self, game: Twenty48) -> bool:
        """Whether `game` has failed for good: it lost the corner, or the player removed a tile."""
        has_deleted = any(move.startswith("x") for move in game.moves)
        return has_deleted or self.is_spoilt_by(bytes(game.ranks))

    def idea_shown(self, game: Twenty48) -> str:
        return idea_of(game)

    def refute(self, game: Twenty48) -> Work[Refutation | None]:
        return what_went_wrong(game, self, self.limits[0])


class Another(Build):
    """The goal of making one more `tile`, on a board that already has one as large or larger."""

    def __init__(
        self, tile: int, start: bytes, corner: int | None, limits: tuple[int, ...]
    ) -> None:
        super().__init__(tile, 0, corner, limits)
        self._weight_at_start = self._weight(start)
        self.words = Phrase("Make a new {tile}", tile=tile)
        if corner is not None:
            self.words = Phrase("Make a new {tile}, and keep the corner", tile=tile)

    def _weight(self, ranks: bytes) -> int:
        """The sum of the tiles in `ranks` at least as large as the goal's. Making one raises it."""
        return sum([1 << rank for rank in ranks if rank >= self.rank])

    def is_met_by(self, ranks: bytes) -> bool:
        return self._weight(ranks) > self._weight_at_start


class Homecoming(Build):
    """The goal of bringing the largest tile back into any corner."""

    def __init__(self, size: int, limits: tuple[int, ...]) -> None:
        super().__init__(0, 0, None, limits)
        self._size, self.words = size, Phrase("Get the largest tile into a corner")

    def is_met_by(self, ranks: bytes) -> bool:
        return bool(corners_held(self._size, ranks))

    def are_enough(self, tiles: bytes) -> bool:
        """Always true: any tiles would meet this goal if the largest could be put in a corner."""
        return True


class Climb(Build):
    """The goal of making a far-off `tile`. A try that fails earns a star after `lasting` swipes."""

    def __init__(self, tile: int, limits: tuple[int, ...], lasting: int) -> None:
        super().__init__(tile, 0, None, limits)
        self.lasting = lasting

    def shortfall(self, game: Twenty48) -> Phrase:
        """The words for a try that missed the tile: how long it lasted, and what earns more."""
        words = Phrase("You lasted {count} swipes. Make {tile} for more")
        return words.given(count=self.spent(game), tile=1 << self.rank)

    def stars_so_far(self, game: Twenty48) -> int:
        return int(self.spent(game) >= self.lasting and not self.is_spoilt(game))

    def stars(self, game: Twenty48) -> int | None:
        stars = super().stars(game)
        return self.stars_so_far(game) if stars == 0 else stars


def _task(tile: int, free: int, has_corner: bool) -> Phrase:
    """The words that ask for `tile`, or else for `free` empty cells, and to keep any corner."""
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
    """Read a stage's drawn `board` into keywords for `Twenty48`. Raises `BadRecord`.

    It is drawn as rows of numbers, with dots for the free cells.
    """
    rows = (line.split() for line in board.strip().splitlines())
    return {"start": [[_face(word) for word in row] for row in rows]}


def _face(word: str) -> int:
    """The tile that `word` stands for in a drawn board: its number, or 0 for a dot."""
    if word != "." and not word.isdecimal():
        raise BadRecord(f"a cell must be a number or a dot, not {quote(word)}")
    return 0 if word == "." else int(word)


def conditions(game: Twenty48) -> dict[str, Any]:
    """The play settings for a stage's record. 2048 needs none."""
    return {}


def goal(fields: Fields, limits: tuple[int, ...], game: Twenty48) -> Goal[Twenty48]:
    """Read the goal of a 2048 stage from `fields`. Raises `BadRecord`.

    `limits` are the most swipes for three stars, two and one. `game` is the starting position.
    """
    tile, another, free = (fields.count(key, 0) for key in ("make", "another", "free"))
    if sum(map(bool, (tile, another, free, fields.flag("home")))) != 1:
        raise BadRecord("goal must have one of make, another, free and home")
    for key, face in (("make", tile), ("another", another)):
        if face & (face - 1):
            raise BadRecord(f"{key} must be a power of two, not {face}")
    if 0 < another <= 1 << NEW_TILE_RANK:
        raise BadRecord(f"another must be 8 or more, not {another}")
    if free >= len(game.ranks) - 1:
        raise BadRecord(f"this board never has {free} free cells")
    if not limits:
        raise BadRecord("stars must give the limits")
    corner = _corner(game) if fields.flag("corner") else None
    build = Build(tile, free, corner, limits)
    if another:
        build = Another(another, bytes(game.ranks), corner, limits)
    elif fields.flag("home"):
        if max(game.ranks) <= NEW_TILE_RANK:
            raise BadRecord("the largest tile must be 8 or more")
        build = Homecoming(game.size, limits)
    elif lasting := fields.count("last", 0):
        build = Climb(tile, limits, lasting)
    if build.is_met(game):
        raise BadRecord("the goal is met before the first swipe")
    return build


def _corner(game: Twenty48) -> int:
    """The corner cell with `game`'s largest tile, which must be 8 or more; else `BadRecord`."""
    cells, largest = len(game.ranks), max(game.ranks)
    for cell in (0, game.size - 1, cells - game.size, cells - 1):
        if game.ranks[cell] == largest > NEW_TILE_RANK:
            return cell
    raise BadRecord("the largest tile must start in a corner, and be 8 or more")


def guide(game: Twenty48, goal: Build) -> Thinker:
    """Search for a hint in a 2048 stage, once `game` has left the stage's own solution.

    It advises the shortest way that meets `goal` whatever tiles come, if one is found soon enough,
    and else the corner method's swipe.
    """
    return iter(()) if game.outcome else _guide(game.fork(), goal, goal.spent(game))


def _guide(game: Twenty48, goal: Build, spent: int) -> Thinker:
    """Yield pauses and then a swipe that is sure to meet `goal`, or else the corner method's.

    `spent` is how many of the goal's swipes have been used.
    """
    search = Certain(game, goal).shortest(goal.limits[-1] - spent)
    if found := (yield from within(GUIDE_PAUSES, search)):
        yield Advice(found[0], found[:1], 1, proven=False)
        return
    yield from think(game, METHOD)
