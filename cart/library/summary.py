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
    return json.dumps(data, separators=(",", ":"))


def stamped(data: Mapping[str, Any]) -> str:
    """A summary or the ledger as it is stored: JSON that begins with the number of its format."""
    return compact({"format": FORMAT, **data})


def is_of_format_3(text: str) -> bool:
    """Whether a stored summary or ledger is still to be upgraded. Format 3 gave it no number."""
    return not text.startswith('{"format":')


def id_from(data: bytes) -> str:
    return base64.b32encode(data).decode().lower()[:12]


def fresh_id(id_prefix: str = "") -> str:
    return id_prefix + id_from(os.urandom(8))[len(id_prefix) :]


def id_for(content: str) -> str:
    """Always the same for the same content, so that a game opened on two devices is one game."""
    import hashlib  # The start does without it.

    return id_from(hashlib.sha256(content.encode()).digest())


def bookmark_key(name: str) -> str:
    """The key of the document that says which game of that kind to continue.

    Its body is that game's id. A game that has not been begun has no id, and is kept there whole.
    """
    return f"continue {name}"


def read_id(fields: Fields) -> str:
    if not ID.fullmatch(game_id := fields.get("id", str)):
        raise BadRecord(f"{quote(game_id)} is not the id of a game")
    return game_id


def _read_game(value: object, name: str) -> str:
    if (game := checked(value, str, name)) not in SPECS:
        raise BadRecord(f"{quote(game)} is not a game")
    return game


def _read_choice(value: object, name: str) -> object:
    if isinstance(value, list | dict) or (type(value) is int and not 0 <= value < 100):
        raise BadRecord(f"{name} cannot be {quote(value)}")
    return value


GameName = Annotated[str, _read_game]
Choices = Mapping[str, Annotated[Any, _read_choice]]


@lru_cache(maxsize=1024)
def variant_of(game: str, choices: tuple[tuple[str, Any], ...]) -> Variant:
    return SPECS[game].variant(dict(choices))


def deal_name(variant: Variant, seed: int, notes: Notes) -> str:
    """The same for all games that begin with the same position and the same dice."""
    if stage := notes.stage:
        return f"{variant.game} {stage}"
    return f"{_board_name(variant)} {seed}"


@lru_cache(maxsize=1024)
def _board_name(variant: Variant) -> str:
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
    id: str
    variant: Variant
    seed: int
    notes: Notes
    result: Result
    has_moves: bool = True  # An earlier release may have dropped them.

    @classmethod
    def of(cls, game_id: str, session: Session[Any]) -> "Summary":
        return cls(game_id, session.variant, session.game.seed, session.notes, session.result)

    @property
    def spec(self) -> Spec[Any]:
        return SPECS[self.variant.game]

    @property
    def id_prefix(self) -> str:
        return self.id[:ID_PREFIX_LENGTH]

    @property
    def deal(self) -> str:
        return deal_name(self.variant, self.seed, self.notes)

    @property
    def length(self) -> int:
        return self.result.measures.get(MOVES.key, 0)

    @property
    def is_own(self) -> bool:
        """Whether the player has played it, from a deal."""
        return self.notes.is_from_deal and self.notes.begun > 0

    @property
    def is_study(self) -> bool:
        return self.notes.origin is Source.STUDY

    @property
    def shows_deal(self) -> bool:
        """Whether the player has seen, in this game, how its deal goes."""
        return self.is_own or isinstance(self.notes.origin, Imported | Attempt)

    def with_notes(self, **changes: Any) -> "Summary":
        notes = self.notes._replace(**changes)
        return self._replace(notes=notes, result=notes.added_to(self.result))

    def data(self) -> dict[str, Any]:
        (game, choices), (verdict, cause, measures) = self.variant, self.result
        dropped = not self.has_moves
        return to_json(
            _Stored(game, self.seed, dict(choices), self.notes, measures, verdict, cause, dropped)
        )

    @classmethod
    def read(cls, game_id: str, data: object) -> "Summary":
        """Raises `BadRecord`."""
        game, seed, choices, notes, measures, verdict, cause, dropped = from_json(_Stored, data)
        if seed > MAX_SEED:
            raise BadRecord(f"seed must be {MAX_SEED} at most")
        variant = variant_of(game, tuple(choices.items()))
        return cls(game_id, variant, seed, notes, Result(verdict, cause, measures), not dropped)
