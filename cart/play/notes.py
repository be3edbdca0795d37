"""The facts about a game that its rules do not know."""

from collections.abc import Mapping
from enum import Enum
from typing import Annotated, Any, NamedTuple

from cart.play.goal import HELPED_STARS, SHOWN_STARS
from cart.play.origin import (
    DAILY_STAGE,
    DATE,
    Attempt,
    Daily,
    Date,
    Imported,
    Origin,
    Source,
    Stars,
)
from cart.play.result import ACCURACY, PAR, TIME, Result
from cart.play.seats import BY_LINK
from cart.rules.codec import salvage
from cart.rules.document import LARGEST_COUNT, BadRecord, checked, count
from cart.rules.game import quote
from cart.rules.gomoku import OTHER

FRAMES_A_SECOND = 60
SOLVES_TO_LEARN = 2

Measures = Mapping[str, int]  # By the keys of a game's `Measure`s.
Zone = Annotated[int, lambda value, name: checked(value, int, name)]  # Hours ahead of UTC.
Percent = Annotated[int, lambda value, name: min(count(value, name), 100)]


def _read_side(value: object, name: str) -> str:
    if (side := checked(value, str, name)) and side not in OTHER:
        raise BadRecord(f"{name} must be black or white, not {quote(side)}")
    return side


Side = Annotated[str, _read_side]


class Counted(Enum):
    """How much of a game the counts brought over from format 1 already include."""

    NO = "no"
    PLAYED = "played"
    WON = "won"


class Mistake(NamedTuple):
    """One that a review has found. Once learned it is still kept, so that no merge revives it."""

    ply: int
    date: Date  # When it was last met. It is due on any other day.
    tries: int = 0
    solved: int = 0
    habit: str = ""  # The key of its lesson's habit. Earlier formats noted none.
    better: str = ""  # The move that the lesson showed instead, if that is noted.
    practised: bool = False  # Whether it was in Practice that it was last met.

    @property
    def is_learned(self) -> bool:
        return self.solved >= SOLVES_TO_LEARN


class Mark(NamedTuple):
    """What somebody has made of a day's task that they tried."""

    stars: Stars
    number: int | None = None  # By the game's `task_measure`, if they got so far as to have one.
    assisted: bool = False
    repeat: bool = False  # It was not their first try.


class Challenge(NamedTuple):
    """What somebody says they made of a deal. It is only ever shown, and sets no record."""

    to_beat: Measures = {}
    assisted: bool = False
    repeat: bool = False  # It was not their first try.
    day: Date = ""  # If it is one of that day's four.
    whole_day: bool = False  # It stands for all four, and its deal does not matter.
    marks: Mapping[str, Mark] = {}  # In that day's tasks, by the name of the game.

    @property
    def is_to_beat(self) -> bool:
        return bool(self.to_beat or self.marks)


class Exchange(NamedTuple):
    """How a game by link stands."""

    moves: int = 0  # How many a link has carried, either way. Those cannot be taken back.
    is_due: bool = True  # Whether the player has still to move, or to send.


class Notes(NamedTuple):
    origin: Origin = Source.DEALT
    begun: int = 0  # The time in milliseconds of its first move, help or running clock, if any.
    repeat: bool = False  # Whether the device had shown the player the same start before that.
    begun_on: Date = ""  # The local day on which it was begun, for one of a day's four.
    zone: Zone = 0  # The time zone in which that was.
    earned_day: bool = False  # Whether it is a day's task that earned a star in time for its day.
    date: Date = ""  # The local day of its last move.
    order: int = 0  # Games played later have more: the time, unless the clock went back.
    unaided: Measures | None = None  # What it had reached where help began, if help has.
    uncoached: Measures | None = None  # What it had reached with help where the coach took over.
    won: bool = False  # The player has reached the goal, before the coach played.
    milliseconds: int | None = None  # None if there is no clock.
    averages: Mapping[str, int] = {}  # Those that its solve completed, by their count: "5", "12".
    par: int = 0
    par_is_optimal: bool = False
    accuracy: Percent | None = None  # If all of its moves have been reviewed.
    habits: tuple[str, ...] | None = None  # Likewise: that of each lesson, the chief one first.
    mistakes: tuple[Mistake, ...] = ()
    challenge: Challenge = Challenge()
    answers: tuple[str, ...] = ()  # To the questions of its opening: Swap2's choices.
    exchange: Exchange | None = None  # If it is played by link.
    resigned: Side = ""  # The side that resigned after the last move, if one did.
    favourite: bool = False
    counted: Counted = Counted.NO

    @property
    def assisted(self) -> bool:
        return self.unaided is not None

    @property
    def coached(self) -> bool:
        """Whether the coach has played in it."""
        return self.uncoached is not None

    @property
    def is_for_viewing(self) -> bool:
        """Whether it is there to be looked through: somebody's game, or a study."""
        return isinstance(self.origin, Imported) or self.origin is Source.STUDY

    @property
    def is_from_deal(self) -> bool:
        """Whether the player has played it from a deal, rather than from a given position."""
        dealt = (Source.DEALT, Source.CHALLENGE, Source.BRANCH)
        return self.origin in dealt or isinstance(self.origin, Daily)

    @property
    def stage(self) -> str:
        """The id of the stage that it is an attempt at, if it is."""
        return self.origin.stage if isinstance(self.origin, Attempt) else ""

    @property
    def stars(self) -> int | None:
        return self.origin.stars if isinstance(self.origin, Attempt) else None

    @property
    def own_stars(self) -> int:
        """The stars that the player has earned in it, ended or not. Solution's are not theirs."""
        if self.coached or not isinstance(self.origin, Attempt):
            return 0
        return self.origin.stars or self.origin.so_far

    @property
    def is_task(self) -> bool:
        """Whether it is a try at one of a day's four tasks."""
        return self.stage.startswith(DAILY_STAGE)

    @property
    def day(self) -> str:
        """The date of which it is one of the four, if it is."""
        if isinstance(self.origin, Daily):
            return self.origin.date
        if isinstance(self.origin, Attempt) and self.origin.stage.startswith(DAILY_STAGE):
            date = self.origin.stage.removeprefix(DAILY_STAGE)
            return date if DATE.fullmatch(date) else ""
        return ""

    @property
    def is_on_time(self) -> bool:
        """Whether it is one of a day's four, and was begun by that day."""
        return "" < self.begun_on <= self.day

    def stars_left(self, stars: int) -> int:
        """How many of a stage's `stars` can still be earned after the help that has been given."""
        return min(stars, SHOWN_STARS if self.coached else HELPED_STARS if self.assisted else stars)

    def added_to(self, result: Result) -> Result:
        """`result`, with the measures that come from notes and not from the position."""
        own = {TIME.key: self.milliseconds, PAR.key: self.par or None, ACCURACY.key: self.accuracy}
        measures = {**result.measures, **own}
        return result._replace(measures={k: v for k, v in measures.items() if v is not None})

    def with_help_of(self, other: "Notes") -> "Notes":
        """Help that was given in another window marks this copy of the game too."""
        return self if self.assisted else self._replace(unaided=other.unaided)


class SharedNotes(NamedTuple):
    """The keys of a record's `play` that go with a game from one person to another."""

    assisted: bool = False
    coached: bool = False
    milliseconds: int | None = None
    frames: int | None = None  # The first release gave the time so.
    answers: tuple[str, ...] = ()
    challenge: Challenge = Challenge()
    turn: bool = False  # It is a turn of a game by link, from the side that its `play` names.
    resigned: Side = ""

    @classmethod
    def of(cls, notes: Notes) -> "SharedNotes":
        shared = cls(notes.assisted, notes.coached, notes.milliseconds)
        return shared._replace(answers=notes.answers, resigned=notes.resigned)

    def notes(self, origin: Origin) -> Notes:
        time = self.milliseconds
        if time is None and self.frames is not None:
            time = min(round(self.frames * 1000 / FRAMES_A_SECOND), LARGEST_COUNT)
        return Notes(
            origin,
            unaided={} if self.assisted or self.coached else None,
            uncoached={} if self.coached else None,
            milliseconds=time,
            challenge=self.challenge,
            answers=self.answers,
            exchange=Exchange() if self.turn else None,
            resigned=self.resigned,
        )


def their_notes(play: Mapping[str, Any]) -> Notes:
    """The notes of somebody else's game, from what came with it."""
    shared = salvage(SharedNotes, play)
    if shared.resigned and play.get("opponent") == BY_LINK:  # `turns.turn_of` says why.
        shared = shared._replace(turn=True)
    return shared.notes(salvage(Imported, play))


def branch_notes(source: Notes) -> Notes:
    """For a game that is played on from a position of another. Its clock is off."""
    return Notes(
        Source.BRANCH if source.is_from_deal else Source.BORROWED,
        unaided={},
        uncoached={} if source.coached else None,
        answers=source.answers,
        counted=source.counted,
    )
