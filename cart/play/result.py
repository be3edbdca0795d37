"""How a game stands, as enums and numbers. Words, colours and jingles follow from it."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from typing import NamedTuple

from cart.rules.phrase import NOTHING, Phrase, verbatim

MINUTE = 60_000
DNF = Phrase("DNF")  # "Did not finish", as speed-solvers say of an average that has no value.


class Verdict(Enum):
    """Whether a game has ended, and if so how it went for the player."""

    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    DECIDED = "decided"  # One of two people won.


class Cause(Enum):
    """What ended a game."""

    NONE = "none"
    STUCK = "stuck"
    WALL = "wall"
    BODY = "body"
    HEDGEHOG = "hedgehog"
    ROCK = "rock"
    POND = "pond"
    MOLEHILL = "molehill"
    FULL_FIELD = "full field"
    SOLVED = "solved"
    BLACK_FIVE = "black five"
    WHITE_FIVE = "white five"
    BLACK_RESIGNED = "black resigned"
    WHITE_RESIGNED = "white resigned"
    FULL_BOARD = "full board"
    NO_LEGAL_POINT = "no legal point"


class Result(NamedTuple):
    """How a game stands: its verdict, what ended it, and its figures."""

    verdict: Verdict
    cause: Cause
    measures: Mapping[str, int]  # By the keys of the game's `Measure`s.

    @property
    def is_final(self) -> bool:
        """Whether the game has ended."""
        return self.verdict is not Verdict.UNFINISHED


class Level(NamedTuple):
    """How well a player does in their recent games, as a sentence and as a `brief` label."""

    words: Phrase
    brief: Phrase


class Milestone(NamedTuple):
    """A landmark in a player's results, such as their first 1024."""

    height: int  # A later landmark of the same game has more.
    words: Phrase


def with_commas(number: int) -> Phrase:
    """A number with its digits in groups, such as 1,024."""
    return Phrase("{number:,}", number=number)


def percent(number: int) -> Phrase:
    return Phrase("{number}%", number=number)


def moves(count: int) -> Phrase:
    return Phrase("{count:,} move", "{count:,} moves", count=count)


def clock_face(milliseconds: int) -> Phrase:
    """A time in whole seconds, such as 1:05, as a running clock shows it."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    if minutes >= 1000:
        return Phrase("{hours} h", hours=min(minutes // 60, 9999))
    return verbatim(f"{minutes}:{seconds:02}")


def hundredths(number: int) -> Phrase:
    """A count of hundredths as a decimal: 987 is 9.87."""
    return Phrase("{whole:,}.{fraction}", whole=number // 100, fraction=f"{number % 100:02}")


def solve_time(milliseconds: int) -> Phrase:
    """The time of a solve, such as 9.87 or 1:02.50. Hundredths are left out from an hour on."""
    if milliseconds < MINUTE:
        return hundredths(milliseconds // 10)
    if milliseconds >= 60 * MINUTE:
        return clock_face(milliseconds)
    fraction = f"{milliseconds // 10 % 100:02}"
    return Phrase("{time}.{fraction}", time=clock_face(milliseconds), fraction=fraction)


class Measure(NamedTuple):
    """One kind of figure in a result, such as the score: how it is named, shown and compared."""

    key: str
    label: Phrase
    show: Callable[[int], Phrase] = with_commas
    best_label: Phrase = NOTHING  # What its best is called, if games compete by it.
    average_label: Phrase = NOTHING  # What its average is called, if Bests gives that.
    less_is_better: bool = False
    needs_win: bool = False  # Whether only a game that was won competes.
    boast: Phrase = Phrase("{value}")  # How a shared line gives it.
    formula: Callable[[Result], int | None] | None = None  # If it follows from other measures.
    step: int = 1  # The least difference that `show` shows.

    def of(self, result: Result) -> int | None:
        """This measure's value in `result`; None if the result does not have it."""
        return self.formula(result) if self.formula else result.measures.get(self.key)

    def gap(self, value: int, other: int) -> int:
        """The difference between two values after each is rounded down as it is shown.

        So the two values and their difference add up on the screen.
        """
        return abs(value // self.step - other // self.step) * self.step

    def competing(self, result: Result) -> int | None:
        """This measure's value in `result`, if that may count for a best; else None."""
        value = result.measures.get(self.key)
        if self.needs_win:
            return value if result.verdict is Verdict.WON else None
        return value or None

    def best_of(self, values: Iterable[int | None]) -> int | None:
        """The best of `values` by this measure, ignoring any None; None if that leaves none."""
        known = [value for value in values if value is not None]
        return (min if self.less_is_better else max)(known) if known else None

    def beats(self, value: int, other: int) -> bool:
        """Whether `value` is strictly better than `other` by this measure."""
        return value < other if self.less_is_better else value > other


MOVES = Measure("moves", Phrase("Moves"), average_label=Phrase("Average moves"))
SCORE = Measure(
    "score",
    Phrase("Score"),
    best_label=Phrase("Best score"),
    average_label=Phrase("Average score"),
    boast=Phrase("{value} points"),
)
# These come from a game's notes, not from its position.
TIME = Measure(
    "time",
    Phrase("Time"),
    solve_time,
    Phrase("Best time"),
    Phrase("Average time"),
    less_is_better=True,
    needs_win=True,
    boast=Phrase("a time of {value}"),
    step=10,
)
PAR = Measure("par", Phrase("Par"), average_label=Phrase("Average par"))
ACCURACY = Measure(
    "accuracy", Phrase("Accuracy"), percent, average_label=Phrase("Average accuracy")
)
STARS = Measure(
    "stars", Phrase("Stars"), lambda n: Phrase("{count} star", "{count} stars", count=n)
)
PLAIN_STARS = STARS._replace(show=with_commas)  # For where its label stands beside it.
