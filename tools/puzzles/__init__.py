"""Mining puzzles and the days' tasks. A puzzle is a position where the natural move fails."""

from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Mapping
from importlib import import_module
from itertools import product
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from cart.play.goal import MOST_STARS
from cart.stages import Stage
from cart.stages.reading import COURSES

Kind = tuple[str, Any]  # What a puzzle asks, and a size, such as how many decisions it takes.
T = TypeVar("T")


class Found(NamedTuple):
    kind: Kind
    habits: Collection[str]  # Those that a tempting wrong answer shows.
    fields: dict[str, Any]  # As in a stage's table.
    idea: str  # A key of its goal's `ideas`.


class Miner(Protocol):
    """What the module of each game in this package has."""

    WANTED: Mapping[Kind, int]
    MOST_GAMES: int
    TESTED_EVERY: int  # The tests try the costly questions on one puzzle in so many.

    def mine(self, seed: int, wanted: Container[Kind]) -> Iterator[Found]:
        """The puzzles of the `wanted` kinds that one game yields."""

    def is_obvious(self, puzzle: Stage) -> bool:
        """Whether the game's thoughtless player earns three stars."""

    def layout(self, game: Any) -> Hashable:
        """The same for starts that look alike under turns, mirrors and scale."""

    def temptations(self, puzzle: Stage) -> int:
        """How many choices along the solution look natural, and lose the three stars."""

    def shows_habit(self, puzzle: Stage, habit: str) -> bool:
        """Whether the solution itself has the habit with this key."""


def miner_of(name: str) -> Miner:
    return cast(Miner, import_module(f"tools.puzzles.{COURSES[name]}"))


def earns_three_stars(puzzle: Stage, choose: Callable[[Any], str | None]) -> bool:
    """Whether the moves that `choose` makes do. It gets the game, and may give up with None."""
    game, goal, stars = puzzle.deal(), puzzle.goal, None
    while stars is None:
        if (goal.limits and goal.spent(game) > goal.limits[0]) or not (move := choose(game)):
            return False
        game.push(move)
        stars = goal.stars(game)
    return stars == MOST_STARS


def least_view(marks: Iterable[tuple[int, int, T]]) -> tuple[tuple[int, int, T], ...]:
    """One value for all the turns, mirrors and shifts of some marks, each an x, a y and a value."""
    marks, views = list(marks), []
    for across, down, is_swapped in product((1, -1), (1, -1), (False, True)):
        view = [(across * x, down * y, mark) for x, y, mark in marks]
        if is_swapped:
            view = [(y, x, mark) for x, y, mark in view]
        left, top = min(x for x, _, _ in view), min(y for _, y, _ in view)
        views.append(tuple(sorted((x - left, y - top, mark) for x, y, mark in view)))
    return min(views)
