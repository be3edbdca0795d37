"""What lists and statistics need to know of a game, without its moves."""

import base64
import json
import os
import re
from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Any, NamedTuple

from cart.host.store import FORMAT
from cart.play.notes import Measures, Notes
from cart.play.options import Variant
from cart.play.origin import Attempt, Imported, Source
from cart.play.result import MOVES, Cause, Result, Verdict
from cart.play.session import Session
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.codec import from_json, to_json
from cart.rules.dice import MAX_SEED
from cart.rules.document import BadRecord, Fields, checked
from cart.rules.game import quote

ID = re.compile("[a-z2-7]{12}")
# An attempt can split into several games: on two devices, or by Undo at its ending. Their ids all
# begin with the same prefix, which names the attempt.
ID_PREFIX_LENGTH = 8

OLDEST_FIRST = attrgetter("notes.order", "id")  # A key for sorting summaries.


def compact(data: object) -> str:
    """`data` as JSON text with no spaces."""
    return json.dumps(data, separators=(",", ":"))


def stamped(data: Mapping[str, Any]) -> str:
    """`data` as the JSON text that is stored, which begins with the number of its format."""
    return compact({"format": FORMAT, **data})


def is_of_format_3(text: str) -> bool:
    """Whether stored JSON is from the release before today's format, and is still to be upgraded.

    That release, whose format was 3, did not begin its summaries or extra facts with a format
    number.
    """
    return not text.startswith('{"format":')


def id_from(data: bytes) -> str:
    """Make a game's id from eight or more bytes: twelve letters and digits."""
    return base64.b32encode(data).decode().lower()[:12]


def fresh_id(id_prefix: str = "") -> str:
    """Make a random id for a game, beginning with `id_prefix` if that is given."""
    return id_prefix + id_from(os.urandom(8))[len(id_prefix) :]


def id_for(content: str) -> str:
    """Make a game's id from `content`, so that a game opened on two devices gets the same id."""
    import hashlib  # The start does without it.

    return id_from(hashlib.sha256(content.encode()).digest())


def bookmark_key(name: str) -> str:
    """The key of the document that says which game of the kind `name` to continue.

    Its body is that game's id. A game that has not been begun has no id, and is kept there whole.
    """
    return f"continue {name}"


def read_id(fields: Fields) -> str:
    """The game's id in a JSON object. Raises `BadRecord` if it is missing or malformed."""
    if not ID.fullmatch(game_id := fields.get("id", str)):
        raise BadRecord(f"{quote(game_id)} is not the id of a game")
    return game_id


def _read_game(value: object, name: str) -> str:
    """Check that the JSON field `name` holds the name of one of the games, and return that."""
    if (game := checked(value, str, name)) not in SPECS:
        raise BadRecord(f"{quote(game)} is not a game")
    return game


def _read_choice(value: object, name: str) -> object:
    """Check that the JSON field `name` holds what could be an option's value, and return that."""
    if isinstance(value, list | dict) or (type(value) is int and not 0 <= value < 100):
        raise BadRecord(f"{name} cannot be {quote(value)}")
    return value


GameName = Annotated[str, _read_game]
Choices = Mapping[str, Annotated[Any, _read_choice]]


@lru_cache(maxsize=1024)
def variant_of(game: str, choices: tuple[tuple[str, Any], ...]) -> Variant:
    """The variant of `game` with these stored choices. It is cached, as many games share one."""
    return SPECS[game].variant(dict(choices))


def deal_name(variant: Variant, seed: int, notes: Notes) -> str:
    """A name for the start of a game, by which a repeat of that start is recognised.

    It is the same for all games of one kind with the same size and seed, or at the same stage.
    """
    if stage := notes.stage:
        return f"{variant.game} {stage}"
    return f"{_board_name(variant)} {seed}"


@lru_cache(maxsize=1024)
def _board_name(variant: Variant) -> str:
    """The game's name and its board's size, as a `deal_name` begins."""
    return f"{variant.game} {dict(variant.choices).get('size', 'default')}"


class _Stored(NamedTuple):
    """A summary as it is written. Its id is the document's key."""

    game: GameName
    seed: int
    choices: Choices = {}
    notes: Notes = Notes()
    measures: Measures = {}
    verdict: Verdict = Verdict.UNFINISHED
    cause: Cause = Cause.NONE
    dropped: bool = False


class Summary(NamedTuple):
    """A kept game without its moves: its id, options, seed, notes and result."""

    id: str
    variant: Variant
    seed: int
    notes: Notes
    result: Result
    has_moves: bool = True  # An earlier release may have dropped them.

    @classmethod
    def of(cls, game_id: str, session: Session[Any]) -> "Summary":
        """The summary of the game in `session` as it stands now."""
        return cls(game_id, session.variant, session.game.seed, session.notes, session.result)

    @property
    def spec(self) -> Spec[Any]:
        return SPECS[self.variant.game]

    @property
    def id_prefix(self) -> str:
        """The start of the id, which all the games that split from one attempt share."""
        return self.id[:ID_PREFIX_LENGTH]

    @property
    def deal(self) -> str:
        """The name of the game's start, which is the same for every repeat of it."""
        return deal_name(self.variant, self.seed, self.notes)

    @property
    def length(self) -> int:
        """How many moves the game has, undone ones included."""
        return self.result.measures.get(MOVES.key, 0)

    @property
    def is_own(self) -> bool:
        """Whether the player has played this game themselves, from an ordinary deal."""
        return self.notes.is_from_deal and self.notes.begun > 0

    @property
    def is_study(self) -> bool:
        return self.notes.origin is Source.STUDY

    @property
    def shows_deal(self) -> bool:
        """Whether this game has shown the player its deal, so that playing that is a repeat."""
        return self.is_own or isinstance(self.notes.origin, Imported | Attempt)

    def with_notes(self, **changes: Any) -> "Summary":
        """A copy with some notes changed, and with the measures that come from notes updated."""
        notes = self.notes._replace(**changes)
        return self._replace(notes=notes, result=notes.added_to(self.result))

    def data(self) -> dict[str, Any]:
        """The summary as it is stored, ready for `json.dumps`. The id is not part of it."""
        (game, choices), (verdict, cause, measures) = self.variant, self.result
        dropped = not self.has_moves
        return to_json(
            _Stored(game, self.seed, dict(choices), self.notes, measures, verdict, cause, dropped)
        )

    @classmethod
    def read(cls, game_id: str, data: object) -> "Summary":
        """Read a stored summary from parsed JSON. Raises `BadRecord`."""
        game, seed, choices, notes, measures, verdict, cause, dropped = from_json(_Stored, data)
        if seed > MAX_SEED:
            raise BadRecord(f"seed must be {MAX_SEED} at most")
        variant = variant_of(game, tuple(choices.items()))
        return cls(game_id, variant, seed, notes, Result(verdict, cause, measures), not dropped)
