"""How a game stands, as enums and numbers. Words, colours and jingles follow from it."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import partial
from typing import NamedTuple

MINUTE = 60_000
DNF = "DNF"  # "Did not finish", as speed-solvers say of an average that has no value.


class Verdict(Enum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    DECIDED = "decided"  # One of two people won.


class Cause(Enum):
    NONE = "none"
    STUCK = "stuck"
    WALL = "wall"
    BODY = "body"
    HEDGEHOG = "hedgehog"
    ROCK = "rock"
    POND = "pond"
    FULL_FIELD = "full field"
    SOLVED = "solved"
    BLACK_FIVE = "black five"
    WHITE_FIVE = "white five"
    FULL_BOARD = "full board"
    NO_LEGAL_POINT = "no legal point"


class Result(NamedTuple):
    verdict: Verdict
    cause: Cause
    measures: Mapping[str, int]  # By the keys of the game's `Measure`s.

    @property
    def is_final(self) -> bool:
        return self.verdict is not Verdict.UNFINISHED


def with_commas(number: int) -> str:
    return f"{number:,}"


def counted(number: int, thing: str = "move") -> str:
    return f"{number:,} {thing}" if number == 1 else f"{number:,} {thing}s"


def clock_face(milliseconds: int) -> str:
    """For a clock that is running."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}" if minutes < 1000 else f"{min(minutes // 60, 9999)} h"


def hundredths(number: int) -> str:
    return f"{number // 100:,}.{number % 100:02}"


def solve_time(milliseconds: int) -> str:
    """Such as 9.87 or 1:02.50. Hundredths are left out from an hour on."""
    if milliseconds < MINUTE:
        return hundredths(milliseconds // 10)
    fraction = f".{milliseconds // 10 % 100:02}" if milliseconds < 60 * MINUTE else ""
    return clock_face(milliseconds) + fraction


class Measure(NamedTuple):
    """One figure of a result."""

    key: str
    label: str
    show: Callable[[int], str] = with_commas
    best_label: str = ""  # If games compete by it.
    less_is_better: bool = False
    needs_win: bool = False  # Whether only a game that was won competes.
    phrase: str = "{}"  # How a sentence says it.
    formula: Callable[[Result], int | None] | None = None  # If it follows from other measures.

    def of(self, result: Result) -> int | None:
        return self.formula(result) if self.formula else result.measures.get(self.key)

    def told(self, value: int) -> str:
        return self.phrase.format(self.show(value))

    def competing(self, result: Result) -> int | None:
        """The value with which `result` competes for a best, if it does."""
        value = result.measures.get(self.key)
        if self.needs_win:
            return value if result.verdict is Verdict.WON else None
        return value or None

    def best_of(self, values: Iterable[int | None]) -> int | None:
        known = [value for value in values if value is not None]
        return (min if self.less_is_better else max)(known) if known else None

    def beats(self, value: int, other: int) -> bool:
        return value < other if self.less_is_better else value > other


MOVES = Measure("moves", "Moves")
SCORE = Measure("score", "Score", best_label="Best score", phrase="{} points")
# These come from a game's notes, not from its position.
TIME = Measure(
    "time",
    "Time",
    solve_time,
    "Best time",
    less_is_better=True,
    needs_win=True,
    phrase="a time of {}",
)
PAR = Measure("par", "Par")
ACCURACY = Measure("accuracy", "Accuracy", "{}%".format)
STARS = Measure("stars", "Stars", partial(counted, thing="star"))
