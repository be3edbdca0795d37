"""The habits of the 15-puzzle. Each test takes two `Continuation` values, from one position."""

from collections.abc import Iterable, Sequence
from math import isqrt
from typing import NamedTuple

from cart.ai.fifteen.grid import distance
from cart.ai.fifteen.method import goals, progress
from cart.ai.fifteen.ways import Ways
from cart.ai.findings import Reason
from cart.ai.habits import Contrast, Habit
from cart.rules import Fifteen
from cart.rules.game import WAYS
from cart.rules.phrase import Phrase


class Continuation(NamedTuple):
    """A move in the 15-puzzle and those after it, for comparing with another move.

    The goal that it is measured against is the next tile, or group of tiles, in row-by-row order.
    """

    before: Fifteen
    after: Fifteen
    line: tuple[str, ...]  # The move, and those that follow it.
    ways: Ways  # The shortest ways to the goal.

    @classmethod
    def of(cls, game: Fifteen, line: Sequence[str], ways: Ways) -> "Continuation":
        """Try the first move of `line` on a copy of `game`. `ways` measures the next goal."""
        (after := game.fork()).push(line[0])
        return cls(game, after, tuple(line), ways)

    @property
    def undoes_a_goal(self) -> bool:
        """Whether the move takes a tile out of the part of the board that was finished."""
        return progress(self.after.tiles) < progress(self.before.tiles)

    @property
    def cost(self) -> int:
        """How many slides this move wastes, against a shortest way to place the next tiles.

        The move must leave the finished part of the board alone.
        """
        before, after = (self.ways.length(game.tiles) for game in (self.before, self.after))
        return self.after.steps - self.before.steps + after - before

    def nearer(self, tile: int, cell: int) -> int:
        """By how many cells the move brings `tile` nearer to `cell`; below 0 if further."""
        before, after = (game.tiles.index(tile) for game in (self.before, self.after))
        return distance(before, cell, self.before.size) - distance(after, cell, self.before.size)

    def reason(self, words: Phrase, tiles: Iterable[int] = (), **names: int) -> Reason:
        """Fill in the sentence `words` about this move, and mark `tiles` before and after it.

        `words` may use {slide} for the tile that is slid, {way} for its direction, and any of
        `names`. With no `tiles`, those that are being brought home are marked.
        """

        def cells(game: Fifteen) -> tuple[tuple[int, int], ...]:
            """The (x, y) of each marked tile in `game`."""
            places = map(game.tiles.index, marked)
            return tuple((cell % game.size, cell // game.size) for cell in places)

        marked = list(tiles or self.ways.tiles)
        slide = int(self.line[0])
        words = words.given(slide=slide, way=way_of(self.before.tiles, slide), **names)
        return Reason(words, cells(self.before), cells(self.after))


def way_of(tiles: Sequence[int], tile: int) -> Phrase:
    """The word for the direction in which `tile` slides. It must be in line with the gap."""
    step = tiles.index(0) - tiles.index(tile)
    return WAYS[("RL" if abs(step) < isqrt(len(tiles)) else "DU")[step < 0]]


def finished_rows(tiles: Sequence[int], size: int) -> int:
    """How many rows of the board `tiles` are finished, from the top, apart from the last two."""
    return min(progress(tiles) // (size - 1), size - 2)


def last_two(tiles: Sequence[int], size: int) -> list[int]:
    """The last two tiles of a row, if they are the next to place on the board `tiles`; else []."""
    goal = [*goals(size), []][progress(tiles)]
    return goal if len(goal) == 2 and goal[1] == goal[0] + 1 else []


def _finished_row(played: Continuation, better: Continuation) -> Contrast | None:
    """Sentences that contrast `played`, which breaks a finished row, with `better`.

    None if `played` breaks no row, or if `better` also moves a finished tile.
    """
    size = played.before.size
    rows, left = (finished_rows(game.tiles, size) for game in (played.before, played.after))
    if left >= rows or better.undoes_a_goal:
        return None
    row = range(left * size + 1, (left + 1) * size + 1)
    fault = Phrase("Sliding {slide} breaks a row that was finished.")
    praise = Phrase("Sliding {slide} keeps the finished row whole.")
    return Contrast(played.reason(fault, row), better.reason(praise, row))


def _one_at_a_time(played: Continuation, better: Continuation) -> Contrast | None:
    """Sentences that contrast `played`, which places a row's last two tiles singly, with `better`.

    `played` must head for the first of the two alone, put it home or keep it there, and waste more
    slides than `better`. Otherwise the result is None.
    """
    goal = last_two(played.before.tiles, played.before.size)
    if not goal or played.undoes_a_goal or played.cost <= better.cost:
        return None
    first, last = goal
    was_home, is_home, is_home_anyway = (
        game.tiles[first - 1] == first for game in (played.before, played.after, better.after)
    )
    if is_home_anyway and not (was_home and _moves_sooner(better, played, first)):
        return None
    if is_home and not was_home:
        fault = Phrase("Sliding {slide} {way} puts {first} home alone, which shuts {last} out.")
    elif is_home:
        fault = Phrase("{first} shuts {last} out, and sliding {slide} {way} puts off moving it.")
    elif not was_home and _goes_for(played, first):
        fault = Phrase("This heads for {first} alone. Once home, {first} shuts {last} out.")
    else:
        return None
    praise = Phrase("Put {last} in {first}'s home and {first} under it, and both go in together.")
    under, parked = (first, last) if better.line[-1] == str(first) else (last, first)
    return Contrast(
        played.reason(fault, first=first, last=last),
        better.reason(praise, first=under, last=parked),
    )


def _moves_sooner(way: Continuation, other: Continuation, tile: int) -> bool:
    """Whether the moves of `way` slide `tile` sooner than those of `other` do."""
    name = str(tile)
    return name in way.line and name not in other.line[: way.line.index(name) + 1]


def _goes_for(way: Continuation, tile: int) -> bool:
    """Whether the move `way` takes `tile` nearer its home, or else the gap nearer to `tile`."""
    if nearer := way.nearer(tile, tile - 1):
        return nearer > 0
    return way.nearer(0, way.before.tiles.index(tile)) > 0


def _long_way(played: Continuation, better: Continuation) -> Contrast | None:
    """Sentences that contrast `played`, which lengthens a single tile's way home, with `better`.

    None if `played` wastes no more than `better`, brings the tile nearer or moves a finished tile,
    or if several tiles are being placed together.
    """
    tile, *others = played.ways.tiles
    nearer = played.nearer(tile, tile - 1)
    if others or nearer > 0 or played.undoes_a_goal or played.cost <= better.cost:
        return None
    fault = Phrase(
        "Sliding {slide} {way} takes the gap off {tile}'s shortest way, and costs {count} moves."
    )
    if nearer:
        fault = Phrase("Sliding {tile} {way} takes it away from its home, and costs {count} moves.")
    praise = Phrase(
        "Slide {slide} {way}, and {tile} is home in {count} move.",
        "Slide {slide} {way} first, and {tile} is home in {count} moves.",
    )
    return Contrast(
        played.reason(fault, tile=tile, count=played.cost),
        better.reason(praise, tile=tile, count=len(better.line)),
    )


ONE_AT_A_TIME = Habit(
    "one_at_a_time",
    Phrase("A row's last two, one by one"),
    Phrase("Stack the last two, then turn them in."),
    "last-two",
    _one_at_a_time,
)
FINISHED_ROW = Habit(
    "finished_row",
    Phrase("Breaking a finished row"),
    Phrase("Once a row is done, leave it alone."),
    "second-row",
    _finished_row,
)
LONG_WAY = Habit(
    "long_way",
    Phrase("Going the long way round"),
    Phrase("Get the gap between a tile and home."),
    "walk-round",
    _long_way,
)
HABITS = (ONE_AT_A_TIME, FINISHED_ROW, LONG_WAY)
