"""The method that the stages teach: a row at a time, and the last two rows by columns.

Each instruction, such as "park 4 in 3's home", is carried out by a shortest way, with no thought
for the next. The plan is kept for every position along it, so following the hints always ends.
"""

from collections.abc import Collection, Sequence
from functools import cache
from math import isqrt
from typing import NamedTuple

from cart.ai.advice import Advice, Thinker, Work
from cart.ai.fifteen.grid import neighbours, swap
from cart.ai.findings import Reason
from cart.rules import Fifteen
from cart.rules.dice import Dice
from cart.rules.phrase import Phrase

GAP = 0


class Instruction(NamedTuple):
    """One step of the row-by-row method, such as "Bring 5 home", as a hint words it."""

    words: Phrase  # Complete but for {slide}, the tile to slide next.
    tiles: tuple[int, ...]  # The tiles that the words speak of.


@cache
def goals(size: int) -> list[list[int]]:
    """The groups of tiles that the row-by-row method brings home, in order, at this `size`.

    Most are single tiles. A row's last two go together, as does each column of the last two rows,
    and so do the final three tiles.
    """
    found, upper = list[list[int]](), size * (size - 2) + 1
    for first in range(1, upper, size):
        found += [[tile] for tile in range(first, first + size - 2)]
        found.append([first + size - 2, first + size - 1])
    found += [[tile, tile + size] for tile in range(upper, upper + size - 2)]
    return [*found, [upper + size - 2, upper + size - 1, upper + 2 * size - 2]]


def progress(tiles: Sequence[int]) -> int:
    """How many of the row-by-row method's groups of tiles are home, counting from the first."""
    wanted = goals(isqrt(len(tiles)))
    unmet = (n for n, goal in enumerate(wanted) if any(tiles[tile - 1] != tile for tile in goal))
    return next(unmet, len(wanted))


class Solving:
    """A board that is being solved by the row-by-row method, with each slide and its reason.

    With `dice`, chance chooses among ways that are equally short.
    """

    def __init__(self, tiles: Sequence[int], dice: Dice | None = None) -> None:
        self.tiles, self.size, self._dice = list(tiles), isqrt(len(tiles)), dice
        self.slides: list[tuple[int, Instruction]] = []  # Each tile that has been slid, and why.
        self._done: set[int] = set()

    @property
    def moves(self) -> tuple[str, ...]:
        """The slides so far, as moves of the game."""
        return tuple(str(tile) for tile, _ in self.slides)

    def plan(self) -> dict[bytes, list[tuple[int, Instruction]]]:
        """For each board passed so far, the (tile, reason) of each later slide, with loops cut."""
        board, rest = bytes(self.tiles), list[tuple[int, Instruction]]()
        plan = dict[bytes, list[tuple[int, Instruction]]]()
        for tile, why in reversed(self.slides):
            board = board.translate(swap(tile))
            rest = plan.setdefault(board, [(tile, why), *rest])
        return plan

    def reach(self, wanted: int) -> Work["Solving"]:
        """Slide tiles until the method's first `wanted` groups are home, and return `self`."""
        while (met := progress(self.tiles)) < wanted:
            goal = goals(self.size)[met]
            self._done = {tile - 1 for each in goals(self.size)[:met] for tile in each}
            if len(goal) == 1:
                home = Phrase("Bring {tile} home: slide {slide}", tile=goal[0])
                yield from self.bring(goal[0], [goal[0] - 1], Instruction(home, (*goal,)))
            elif len(goal) == 2:
                yield from self._pair(*goal)
            else:
                self._last_three(goal)
        return self

    def _pair(self, first: int, last: int) -> Work[None]:
        """Bring home together the last two tiles of a row, or a column of the last two rows.

        `last` is parked in the home of `first`, `first` is brought next to it, and two slides turn
        them both in.
        """
        park, corner, tiles = first - 1, last - 1, self.tiles
        is_row = corner == park + 1
        beside = park + (self.size if is_row else 1)

        def instruction(words: Phrase) -> Instruction:
            """The instruction with `words`, filled in with the two tiles that are being placed."""
            return Instruction(words.given(first=first, last=last), (first, last))

        parking = instruction(Phrase("Park {last} in {first}'s home: slide {slide}"))
        lining_up = instruction(
            Phrase("Bring {first} under {last}: slide {slide}")
            if is_row
            else Phrase("Bring {first} to the right of {last}: slide {slide}")
        )
        turning_in = instruction(Phrase("Turn {first} and {last} in: slide {slide}"))
        if (tiles[corner], tiles[park], tiles[beside]) != (last, GAP, first):
            yield from self.bring(last, [park], parking)
            if self.way(first, [beside], {park}) is None:
                two_away = [cell + 2 * (beside - park) for cell in (park, corner)]
                freeing = instruction(Phrase("{first} is stuck, so take it away: slide {slide}"))
                yield from self.bring(first, two_away, freeing)
                yield from self.bring(last, [park], parking, {tiles.index(first)})
            yield from self.bring(first, [beside], lining_up, {park})
            opening = instruction(Phrase("Bring the gap to {last}'s home: slide {slide}"))
            yield from self.bring(GAP, [corner], opening, {park, beside})
            self.slide([park], turning_in)
        self.slide([beside], turning_in)

    def _last_three(self, goal: list[int]) -> None:
        """Bring the final three tiles, `goal`, home by turning them the shorter way round."""
        ways = []
        for cell in set(neighbours(self.size)[self.tiles.index(GAP)]) - self._done:
            tiles, way = self.tiles[:], list[int]()
            while any(tiles[tile - 1] != tile for tile in goal):
                behind = tiles.index(GAP)
                tiles[behind], tiles[cell] = tiles[cell], GAP
                way.append(cell)
                (cell,) = set(neighbours(self.size)[cell]) - self._done - {behind}
            ways.append(way)
        words = Phrase("Turn the last three round: slide {slide}")
        self.slide(min(ways, key=len), Instruction(words, (*goal,)))

    def bring(
        self, tile: int, cells: Collection[int], why: Instruction, locked: Collection[int] = ()
    ) -> Work[None]:
        """Take `tile` to one of `cells` by the fewest slides, recording `why`, and pause once.

        The `locked` cells and the finished tiles are left alone. There must be a way.
        """
        way = self.way(tile, cells, locked)
        assert way is not None
        self.slide(way, why)
        yield None

    def way(self, tile: int, cells: Collection[int], locked: Collection[int]) -> list[int] | None:
        """The gap's shortest path that takes `tile` to one of `cells`, or None if there is none.

        The path avoids the `locked` cells and the finished tiles. `tile` may be the gap itself.
        """
        start, closed = (self.tiles.index(tile), self.tiles.index(GAP)), {*self._done, *locked}
        ways: dict[tuple[int, int], list[int]] = {start: []}
        edge = [start]
        for place, gap in edge:
            if place in cells:
                return ways[place, gap]
            free = neighbours(self.size)[gap]
            first = self._dice.below(len(free)) if self._dice else 0
            for cell in free[first:] + free[:first]:
                state = (cell if tile == GAP else gap if cell == place else place), cell
                if cell not in closed and state not in ways:
                    ways[state] = [*ways[place, gap], cell]
                    edge.append(state)
        return None

    def slide(self, way: list[int], why: Instruction) -> None:
        """Move the gap through the cells of `way`, recording each slide with the reason `why`."""
        for cell in way:
            if progress(self.tiles) < len(goals(self.size)):  # The game ends as it is solved.
                self.slides.append((tile := self.tiles[cell], why))
                self.tiles[self.tiles.index(GAP)], self.tiles[cell] = tile, GAP


_plan: dict[bytes, list[tuple[int, Instruction]]] = {}  # The slides to go, by board.


def think(game: Fifteen, level: str, variety: int) -> Thinker:
    """Solve `game` by the row-by-row method, yielding None to pause and then one `Advice`.

    `level` and `variety` are ignored.
    """
    return _think(game.tiles)


def _think(tiles: list[int]) -> Thinker:
    """Yield pauses and then advice for the board `tiles`, from the cached plan if it is on that."""
    if bytes(tiles) not in _plan:
        solving = Solving(tiles)
        yield from solving.reach(len(goals(solving.size)))
        _plan.clear()
        _plan.update(solving.plan())
    line = tuple(str(tile) for tile, _ in _plan[bytes(tiles)])
    yield Advice(line[0], line, len(line), False)


def explain(game: Fifteen, advice: Advice) -> Reason:
    """The words of a hint: which step of the row-by-row method `advice` serves, and its tiles."""
    tiles, tile = game.tiles, int(advice.move)
    planned, why = _plan.get(bytes(tiles), [(GAP, None)])[0]
    if not why or planned != tile:  # A stage's own solution may go another way.
        wanted = goals(game.size)[progress(tiles)]
        words = Phrase("Bring {tile} home: slide {slide}", tile=wanted[0])
        if wanted[1:]:
            words = Phrase("Bring the marked tiles home: slide {slide}")
        why = Instruction(words, (*wanted,))
    cells = tuple((cell % game.size, cell // game.size) for cell in map(tiles.index, why.tiles))
    return Reason(why.words.given(slide=tile, **why.words.arguments), cells)
