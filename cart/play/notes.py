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
    """Check that the JSON field `name` holds a colour of Gomoku or "", and return that."""
    if (side := checked(value, str, name)) and side not in OTHER:
        raise BadRecord(f"{name} must be black or white, not {quote(side)}")
    return side


Side = Annotated[str, _read_side]


class Counted(Enum):
    """Whether the first release's own counts of games played and won already include a game."""

    NO = "no"
    PLAYED = "played"
    WON = "won"


class Mistake(NamedTuple):
    """A mistake that a review has found, and how the player's practice of it has gone.

    Once learned it is still kept, so that no merge revives it.
    """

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
    """Somebody's result in a daily task that they have tried."""

    stars: Stars
    number: int | None = None  # By the game's `task_measure`, if they got so far as to have one.
    assisted: bool = False
    repeat: bool = False  # It was not their first try.


class Challenge(NamedTuple):
    """The result that a friend claims on a deal. It is only ever shown, and sets no record."""

    to_beat: Measures = {}
    assisted: bool = False
    repeat: bool = False  # It was not their first try.
    day: Date = ""  # The date, if the deal is a daily task.
    # It is about all four of that day's tasks, so its deal does not matter.
    whole_day: bool = False
    marks: Mapping[str, Mark] = {}  # Their results in that day's tasks, by the game's name.

    @property
    def is_to_beat(self) -> bool:
        """Whether the friend has sent any result, rather than only a deal."""
        return bool(self.to_beat or self.marks)


class Exchange(NamedTuple):
    """How far a game by link has been sent, and whether it waits for the player."""

    moves: int = 0  # How many a link has carried, either way. Those cannot be taken back.
    is_due: bool = True  # Whether the player has still to move, or to send.


class Notes(NamedTuple):
    """What is stored about a game beside its moves: its origin, dates, help, clock and review.

    The names of the fields are keys in stored JSON. docs/formats.md lists them.
    """

    origin: Origin = Source.DEALT
    begun: int = 0  # The time in milliseconds of its first move, help or running clock, if any.
    repeat: bool = False  # Whether the device had shown the player the same start before that.
    begun_on: Date = ""  # The local day on which it was begun, if it is a daily task.
    zone: Zone = 0  # The time zone of `begun_on`, in hours ahead of UTC.
    earned_day: bool = False  # Whether it is a day's task that earned a star in time for its day.
    date: Date = ""  # The local day of its last move.
    # Sorts games by when they were last played. It is the time in milliseconds, unless the clock
    # went back.
    order: int = 0
    # The measures that it had reached when help was first taken; None if none has been.
    unaided: Measures | None = None
    # The measures that it had reached with help when the coach first played; None if it never has.
    uncoached: Measures | None = None
    won: bool = False  # The player has reached the goal, before the coach played.
    milliseconds: int | None = None  # None if there is no clock.
    # The rolling averages that its solve completed, in milliseconds, by their count: "5" and "12".
    averages: Mapping[str, int] = {}
    par: int = 0  # The length of the coach's solution; 0 until that is known.
    par_is_optimal: bool = False
    accuracy: Percent | None = None  # If all of its moves have been reviewed.
    # The habit of each lesson in its review, the chief one first; None until it has been reviewed.
    habits: tuple[str, ...] | None = None
    mistakes: tuple[Mistake, ...] = ()
    challenge: Challenge = Challenge()
    answers: tuple[str, ...] = ()  # The choices that were made in a Swap2 opening.
    exchange: Exchange | None = None  # If it is played by link.
    resigned: Side = ""  # The side that resigned after the last move, if one did.
    favourite: bool = False  # Whether the player has starred it in History.
    counted: Counted = Counted.NO

    @property
    def assisted(self) -> bool:
        """Whether the player has had help in the game, such as a hint or an undone move."""
        return self.unaided is not None

    @property
    def coached(self) -> bool:
        """Whether the coach has made a move in the player's place."""
        return self.uncoached is not None

    @property
    def is_for_viewing(self) -> bool:
        """Whether the game is there to be looked through: it is somebody else's, or a study."""
        return isinstance(self.origin, Imported) or self.origin is Source.STUDY

    @property
    def is_from_deal(self) -> bool:
        """Whether the game is the player's own from an ordinary deal, not from a given position."""
        dealt = (Source.DEALT, Source.CHALLENGE, Source.BRANCH)
        return self.origin in dealt or isinstance(self.origin, Daily)

    @property
    def stage(self) -> str:
        """The id of the stage, puzzle or daily task that the game is a try at; else ""."""
        return self.origin.stage if isinstance(self.origin, Attempt) else ""

    @property
    def stars(self) -> int | None:
        """The stars with which a try at a stage ended, 0 if it failed. None if it has not ended."""
        return self.origin.stars if isinstance(self.origin, Attempt) else None

    @property
    def own_stars(self) -> int:
        """The stars that the player has earned in this try so far; 0 if the coach played."""
        if self.coached or not isinstance(self.origin, Attempt):
            return 0
        return self.origin.stars or self.origin.so_far

    @property
    def is_task(self) -> bool:
        """Whether the game is a try at a daily task."""
        return self.stage.startswith(DAILY_STAGE)

    @property
    def day(self) -> str:
        """The date whose daily task or daily deal this game is; "" for any other game."""
        if isinstance(self.origin, Daily):
            return self.origin.date
        if isinstance(self.origin, Attempt) and self.origin.stage.startswith(DAILY_STAGE):
            date = self.origin.stage.removeprefix(DAILY_STAGE)
            return date if DATE.fullmatch(date) else ""
        return ""

    @property
    def is_on_time(self) -> bool:
        """Whether the game is a daily one that was begun no later than its own day."""
        return "" < self.begun_on <= self.day

    def stars_left(self, stars: int) -> int:
        """How many of a stage's `stars` can still be earned after the help that has been given."""
        return min(stars, SHOWN_STARS if self.coached else HELPED_STARS if self.assisted else stars)

    def added_to(self, result: Result) -> Result:
        """`result` with the measures that these notes hold: the time, par and accuracy."""
        own = {TIME.key: self.milliseconds, PAR.key: self.par or None, ACCURACY.key: self.accuracy}
        measures = {**result.measures, **own}
        return result._replace(measures={k: v for k, v in measures.items() if v is not None})

    def with_help_of(self, other: "Notes") -> "Notes":
        """These notes, marked as assisted if `other`, those of a copy of the game, are."""
        return self if self.assisted else self._replace(unaided=other.unaided)


class SharedNotes(NamedTuple):
    """The notes that go with a game when it is shared, as keys of its record's `play`."""

    assisted: bool = False
    coached: bool = False
    milliseconds: int | None = None
    frames: int | None = None  # The time in sixtieths of a second, as the first release gave it.
    answers: tuple[str, ...] = ()
    challenge: Challenge = Challenge()
    turn: bool = False  # It is a turn of a game by link, from the side that its `play` names.
    resigned: Side = ""

    @classmethod
    def of(cls, notes: Notes) -> "SharedNotes":
        """Pick out of a game's `notes` those that are shared with it."""
        shared = cls(notes.assisted, notes.coached, notes.milliseconds)
        return shared._replace(answers=notes.answers, resigned=notes.resigned)

    def notes(self, origin: Origin) -> Notes:
        """Make the `Notes` of a game that has arrived with these, giving it `origin`."""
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
    """Make the notes of somebody else's game from `play`, that part of the record they sent."""
    shared = salvage(SharedNotes, play)
    if shared.resigned and play.get("opponent") == BY_LINK:  # `turns.turn_of` says why.
        shared = shared._replace(turn=True)
    return shared.notes(salvage(Imported, play))


def branch_notes(source: Notes) -> Notes:
    """Make the notes of a new game that goes on from a position in one with the notes `source`.

    It counts as assisted, and has no clock.
    """
    return Notes(
        Source.BRANCH if source.is_from_deal else Source.BORROWED,
        unaided={},
        uncoached={} if source.coached else None,
        answers=source.answers,
        counted=source.counted,
    )
