"""The habits of the 15-puzzle. Each test takes two `Stretch` values, from one position."""

from collections.abc import Iterable
from typing import NamedTuple

from cart.ai.fifteen.method import goals, progress
from cart.ai.findings import Reason
from cart.ai.habits import Contrast, Habit
from cart.rules import Fifteen
from cart.rules.phrase import Phrase

LEAST_SAVING = 4


class Stretch(NamedTuple):
    game: Fifteen  # Before it.
    move: str  # The first.
    steps: int  # How many tiles it moves in all.

    @property
    def tiles_after(self) -> list[int]:
        """After the first move."""
        (after := self.game.fork()).push(self.move)
        return after.tiles

    def reason(self, words: Phrase, tiles: Iterable[int], **names: int) -> Reason:
        def cells(board: list[int]) -> tuple[tuple[int, int], ...]:
            size = self.game.size
            return tuple((cell % size, cell // size) for cell in map(board.index, marked))

        marked = list(tiles)
        words = words.given(slide=int(self.move), count=self.steps, **names)
        return Reason(words, cells(self.game.tiles), cells(self.tiles_after))


def finished_rows(tiles: list[int], size: int) -> int:
    """From the top. The last two are never finished alone."""
    return min(progress(tiles) // (size - 1), size - 2)


def last_two(tiles: list[int], size: int) -> list[int]:
    """Those of a row, if they are the goal in hand."""
    goal = [*goals(size), []][progress(tiles)]
    return goal if len(goal) == 2 and goal[1] == goal[0] + 1 else []


def _finished_row(played: Stretch, better: Stretch) -> Contrast | None:
    size = played.game.size
    rows, left = (finished_rows(t, size) for t in (played.game.tiles, played.tiles_after))
    if left >= rows or finished_rows(better.tiles_after, size) < rows:
        return None
    row = range(left * size + 1, (left + 1) * size + 1)
    fault = Phrase("Sliding {slide} breaks a row that was finished.")
    praise = Phrase("Sliding {slide} keeps the finished row whole.")
    return Contrast(played.reason(fault, row), better.reason(praise, row))


def _one_at_a_time(played: Stretch, better: Stretch) -> Contrast | None:
    tiles = played.game.tiles
    if not (goal := last_two(tiles, played.game.size)):
        return None
    first, last = goal
    if tiles[first - 1] == first or better.tiles_after[first - 1] == first:
        return None
    if played.tiles_after[first - 1] != first or played.tiles_after[last - 1] == last:
        return None
    fault = Phrase(
        "This puts {first} home alone. Now {last} cannot get in unless {first} moves out."
    )
    praise = Phrase(
        "Slide {slide}. Put {last} in {first}'s home, and {first} under it. Then turn both in."
    )
    names = {"first": first, "last": last}
    return Contrast(played.reason(fault, goal, **names), better.reason(praise, goal, **names))


def _long_way(played: Stretch, better: Stretch) -> Contrast | None:
    if played.move == better.move or played.steps - better.steps < LEAST_SAVING:
        return None
    goal = goals(played.game.size)[progress(played.game.tiles)]
    fault = Phrase("The way that began with {slide} took {count:,} moves for {tile} and {last}.")
    praise = Phrase(
        "Slide {slide}, and {tile} and {last} are home in {count} move.",
        "Begin along the dots. {tile} and {last} go in together, in {count} moves.",
    )
    if not goal[1:]:
        fault = Phrase("The way that began with {slide} took {count:,} moves for tile {tile}.")
        praise = Phrase(
            "Slide {slide}, and {tile} is home in {count} move.",
            "Begin along the dots, and {tile} is home in {count} moves.",
        )
    names = {"tile": goal[0], "last": goal[-1]}
    return Contrast(played.reason(fault, goal, **names), better.reason(praise, goal, **names))


FINISHED_ROW = Habit(
    "finished_row",
    Phrase("Breaking a finished row"),
    Phrase("Once a row is done, leave it alone."),
    "second-row",
    _finished_row,
)
ONE_AT_A_TIME = Habit(
    "one_at_a_time",
    Phrase("A row's last two, one by one"),
    Phrase("Bring a row's last two in together."),
    "last-two",
    _one_at_a_time,
)
LONG_WAY = Habit(
    "long_way",
    Phrase("Going the long way round"),
    Phrase("Plan the gap's shortest walk first."),
    "walk-round",
    _long_way,
)
HABITS = (FINISHED_ROW, ONE_AT_A_TIME, LONG_WAY)
