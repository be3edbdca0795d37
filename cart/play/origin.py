"""Where a game came from."""

import re
from enum import Enum
from typing import Annotated, NamedTuple

from cart.play.goal import MOST_STARS
from cart.rules.document import BadRecord, checked, count
from cart.rules.game import quote

DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
DAILY_STAGE = "daily-"  # How the id of a day's task begins.
PUZZLE_ID = re.compile(r"puzzle-(\d{1,4})-[0-9a-f]{8}", re.ASCII)
UNRATED = 0  # In the id of a puzzle that came in a link, and leaves the player's rating alone.


def _read_date(value: object, name: str) -> str:
    """Check that the JSON field `name` holds a date such as 2026-12-25 or "", and return that."""
    if (date := checked(value, str, name)) and not DATE.fullmatch(date):
        raise BadRecord(f"{name} must be like 2026-12-25, not {quote(date)}")
    return date


Date = Annotated[str, _read_date]
Stars = Annotated[int, lambda value, name: min(count(value, name), MOST_STARS)]


class Source(Enum):
    """Where a game came from, for the origins that need no further details."""

    DEALT = "dealt"
    CHALLENGE = "challenge"  # Somebody's deal, for the player to play.
    BRANCH = "branch"  # Played on from a review of the player's own game.
    SET_UP = "set_up"  # Played from a position that was no deal, such as a scramble.
    BORROWED = "borrowed"  # Played on from moves that were not the player's own game.
    STUDY = "study"


class Daily(NamedTuple):
    """The origin of a game on a day's deal, which an earlier release had in place of a task."""

    date: Date


class Attempt(NamedTuple):
    """The origin of a game that is a try at a stage, a puzzle or a daily task."""

    stage: str
    stars: Stars | None = None  # Once it is decided; 0 if it failed.
    so_far: Stars = 0  # The most that it has earned on the way, which nothing takes back.


class Imported(NamedTuple):
    """The origin of somebody else's game, with what was found when its file or link was read."""

    rule_assumed: bool = False  # Its file names no rule.
    stopped: str = ""  # What its moves end on, such as a pass, if not on a stone.
    # The next three say what its file had that is left out.
    illegal_lines: int = 0
    cut: str = ""  # Why its further lines were not read: "limit" or "damage".
    more_games: bool = False
    encoding_guessed: str = ""  # The name of the encoding, if its file named none.
    may_be_solution: bool = False  # Its moves were taken for a scramble, and could be a solution.


Origin = Source | Daily | Attempt | Imported


def puzzle_id(rating: int, checksum: int) -> str:
    """Make a puzzle's id from its rating and a checksum of its content.

    With the rating in the id, a player's own rating follows from their tries, even if the puzzles
    change.
    """
    return f"puzzle-{rating}-{checksum:08x}"


def rating_in(stage_id: str) -> int | None:
    """The rating that is written in a puzzle's id; None if `stage_id` is not a puzzle's."""
    return int(found[1]) if (found := PUZZLE_ID.fullmatch(stage_id)) else None


def date_of_seed(seed: int) -> str:
    """The date whose daily deals had `seed`, such as 2026-12-25 for 20261225; "" if none fits."""
    date = f"{seed // 10_000:04}-{seed // 100 % 100:02}-{seed % 100:02}"
    return date if DATE.fullmatch(date) else ""
