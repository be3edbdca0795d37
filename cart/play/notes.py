"""What the rules do not know about a game, and how that is written in a record's `play`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from typing import Any, NamedTuple

from cart.play.goal import MOST_STARS
from cart.rules.document import LARGEST_COUNT, BadRecord, Fields
from cart.rules.game import quote

FRAMES_A_SECOND = 60  # Format 1 gives time in frames.
DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
MISTAKE = re.compile(rf"(\d{{1,9}}) ({DATE.pattern}) (\d{{1,9}}) (\d)", re.ASCII)
SOLVES_TO_LEARN = 2
MOST_ANSWERS = 2
DAILY_STAGE = "daily-"  # How the id of a puzzle of the day begins.


def milliseconds_in(frames: int) -> int:
    return min(round(frames * 1000 / FRAMES_A_SECOND), LARGEST_COUNT)


class Origin(Enum):
    OWN = "own"
    DAILY = "daily"
    CHALLENGE = "challenge"  # Somebody's deal, for the player to play.
    SHARED = "shared"  # Somebody's game, as they played it.
    BRANCH = "branch"  # Played on from a position of another game.
    STAGE = "stage"  # An attempt at a lesson or a puzzle.


class Counted(Enum):
    """How much of a game the counts brought over from format 1 already include."""

    NO = "no"
    PLAYED = "played"
    WON = "won"


class Mistake(NamedTuple):
    """One that a review has found, and that the player has not yet learned from."""

    ply: int
    date: str  # When it was last met. It is due on any other day.
    tries: int = 0
    solved: int = 0

    def text(self) -> str:
        return " ".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> "Mistake":
        if not (found := MISTAKE.fullmatch(text)):
            raise BadRecord(f"{quote(text)} is not a mistake's ply, date, tries and solves")
        return cls(int(found[1]), found[2], int(found[3]), int(found[4]))


class Challenge(NamedTuple):
    """What somebody says they made of a deal. It is only ever shown, and sets no record."""

    to_beat: Mapping[str, int] = {}  # By the keys of the game's measures.
    assisted: bool = False
    repeat: bool = False  # It was not their first try.
    day: str = ""  # If it is one of that day's four.

    def data(self) -> dict[str, Any]:
        return {key: value for key, value in self._asdict().items() if value}

    @classmethod
    def read(cls, fields: Fields) -> "Challenge":
        flags = fields.flag("assisted"), fields.flag("repeat")
        return cls(fields.counts("to_beat"), *flags, _read_date(fields, "day"))


def _read_date(fields: Fields, key: str) -> str:
    if (date := fields.get(key, str, "")) and not DATE.fullmatch(date):
        raise BadRecord(f"{key} must be like 2026-12-25, not {quote(date)}")
    return date


class Notes(NamedTuple):
    origin: Origin = Origin.OWN
    started: bool = False  # The player, or the coach in their place, has made a move.
    unranked: bool = False  # It was not played from a deal, so it is in no count and sets no best.
    repeat: bool = False  # The deal had been seen before, so it sets no best.
    assisted: bool = False
    unaided: Mapping[str, int] = {}  # The measures with which it competed before any help.
    coached: bool = False  # The coach has played in it.
    won: bool = False  # The player reached the goal, and the coach had not played.
    milliseconds: int | None = None  # None if there is no clock.
    par: int = 0
    par_is_optimal: bool = False
    date: str = ""  # The local day of the last move.
    order: int = 0  # Later games have more: the time in milliseconds, unless the clock went back.
    counted: Counted = Counted.NO
    accuracy: int | None = None  # From 0 to 100, once it has been reviewed.
    mistakes: tuple[Mistake, ...] = ()
    stage: str = ""  # The id of the stage that it is an attempt at.
    stars: int | None = None  # What that attempt earned, once it is decided; 0 if it failed.
    on_time: bool = False  # It is one of a day's four, and was begun on that day.
    zone: int = 0  # Where that was: the hours by which local time is ahead of UTC.
    challenge: Challenge = Challenge()
    answers: tuple[str, ...] = ()  # To the questions of its opening: Swap2's choices.
    is_study: bool = False  # It is the main line of a study, whose variations are in its record.
    rule_assumed: bool = False  # It came from a file that names no rule.
    stopped: str = ""  # What that file's moves end on, such as a pass, if not on a stone.

    def data(self) -> dict[str, Any]:
        """For JSON, without what is at its default."""
        data = {
            key: value.value if isinstance(value, Enum) else value
            for key, value, default in zip(self._fields, self, _DEFAULTS)
            if value != default
        }
        if self.mistakes:
            data["mistakes"] = [mistake.text() for mistake in self.mistakes]
        if self.answers:
            data["answers"] = list(self.answers)
        if "challenge" in data:
            data["challenge"] = self.challenge.data()
        return data

    @classmethod
    def read(cls, fields: Fields) -> "Notes":
        """Raises `BadRecord`."""
        milliseconds = None
        if "milliseconds" in fields:
            milliseconds = fields.count("milliseconds")
        elif "frames" in fields:
            milliseconds = milliseconds_in(fields.count("frames"))
        return cls(
            origin=fields.choice("origin", Origin, Origin.OWN),
            started=fields.flag("started"),
            unranked=fields.flag("unranked"),
            repeat=fields.flag("repeat"),
            assisted=fields.flag("assisted"),
            unaided=fields.counts("unaided"),
            coached=fields.flag("coached"),
            won=fields.flag("won"),
            milliseconds=milliseconds,
            par=fields.count("par", 0),
            par_is_optimal=fields.flag("par_is_optimal"),
            date=_read_date(fields, "date"),
            order=fields.count("order", 0),
            counted=fields.choice("counted", Counted, Counted.NO),
            accuracy=min(fields.count("accuracy"), 100) if "accuracy" in fields else None,
            mistakes=tuple(map(Mistake.parse, fields.each("mistakes", str))),
            stage=fields.get("stage", str, ""),
            stars=min(fields.count("stars"), MOST_STARS) if "stars" in fields else None,
            on_time=fields.flag("on_time"),
            zone=fields.get("zone", int, 0),
            challenge=Challenge.read(fields.part("challenge")),
            answers=tuple(fields.each("answers", str)[:MOST_ANSWERS]),
            is_study=fields.flag("is_study"),
            rule_assumed=fields.flag("rule_assumed"),
            stopped=fields.get("stopped", str, ""),
        )

    @classmethod
    def salvage(cls, play: Mapping[str, Any]) -> "Notes":
        """What can be read of `play`; a wrong value counts as absent."""
        readable = {}
        for key, value in play.items():
            with suppress(BadRecord):
                cls.read(Fields({key: value}))
                readable[key] = value
        return cls.read(Fields(readable))

    def with_help_of(self, other: "Notes") -> "Notes":
        """Help that was given in another copy of a game marks this one too."""
        if other.assisted and not self.assisted:
            return self._replace(assisted=True, unaided=other.unaided)
        return self


_DEFAULTS = Notes()


def day_of(notes: Notes, seed: int) -> str:
    """The date of which a game is one of the four; "" for any other game."""
    if notes.origin is Origin.DAILY:
        date = f"{seed // 10_000:04}-{seed // 100 % 100:02}-{seed % 100:02}"
    elif notes.stage.startswith(DAILY_STAGE):
        date = notes.stage.removeprefix(DAILY_STAGE)
    else:
        return ""
    return date if DATE.fullmatch(date) else ""


def daily_seed(date: str) -> int:
    return int(date.replace("-", ""))


def shared_notes(notes: Notes) -> dict[str, Any]:
    """What goes with a game to somebody else. The first release reads the time in `frames`."""
    play: dict[str, Any] = {"assisted": True} if notes.assisted else {}
    if notes.coached:
        play["coached"] = True
    if notes.milliseconds is not None:
        play["frames"] = round(notes.milliseconds * FRAMES_A_SECOND / 1000)
        play["milliseconds"] = notes.milliseconds
    if notes.answers:
        play["answers"] = list(notes.answers)
    return play


def their_notes(play: Mapping[str, Any]) -> Notes:
    """The notes of somebody else's game, from what came with it."""
    told = Notes.salvage(play)
    return Notes(
        Origin.SHARED,
        unranked=True,
        assisted=told.assisted,
        coached=told.coached,
        milliseconds=told.milliseconds,
        challenge=told.challenge,
        answers=told.answers,
        rule_assumed=told.rule_assumed,
        stopped=told.stopped,
    )
