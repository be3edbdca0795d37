"""What lists and statistics need to know of a game, without its moves."""

import base64
import os
import re
import zlib
from operator import attrgetter
from typing import Any, NamedTuple

from cart.play.notes import Notes, Origin, day_of
from cart.play.options import Variant
from cart.play.result import MOVES, Cause, Result, Verdict
from cart.play.session import Session
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.dice import MAX_SEED
from cart.rules.document import BadRecord, Fields
from cart.rules.game import quote

ID = re.compile("[a-z2-7]{12}")  # It is part of a file's name, so nothing else will do.
FAMILY = 8  # The lines into which one game has parted have this much of their ids in common.

OLDEST_FIRST = attrgetter("notes.order", "id")  # A key for sorting summaries.


def _id_from(data: bytes) -> str:
    return base64.b32encode(data).decode().lower()[:12]


def fresh_id() -> str:
    return _id_from(os.urandom(8))


def id_for(content: str) -> str:
    """Always the same for the same content, so that taking a game in twice adds it once."""
    data = content.encode()
    return _id_from(zlib.crc32(data).to_bytes(4) + zlib.crc32(data[::-1]).to_bytes(4))


def read_id(fields: Fields) -> str:
    if not ID.fullmatch(game_id := fields.get("id", str)):
        raise BadRecord(f"{quote(game_id)} is not the id of a game")
    return game_id


def variant_data(variant: Variant) -> dict[str, Any]:
    return {"game": variant.game, "choices": dict(variant.choices)}


def read_variant(fields: Fields) -> Variant:
    if (game := fields.get("game", str)) not in SPECS:
        raise BadRecord(f"{quote(game)} is not a game")
    choices = fields.part("choices")
    if "size" in choices and choices.count("size") > 99:
        raise BadRecord("size must be under 100")
    return SPECS[game].variant(choices.data)


def deal_name(variant: Variant, seed: int) -> str:
    """The same for all games that begin with the same position and the same dice."""
    return f"{variant.game} {dict(variant.choices).get('size', 'default')} {seed}"


class Summary(NamedTuple):
    id: str
    variant: Variant
    seed: int
    notes: Notes
    result: Result
    has_moves: bool = True  # False once they have been dropped for room.

    @classmethod
    def of(cls, game_id: str, session: Session[Any]) -> "Summary":
        return cls(game_id, session.variant, session.game.seed, session.notes, session.result)

    @property
    def spec(self) -> Spec[Any]:
        return SPECS[self.variant.game]

    @property
    def day(self) -> str:
        """The date of which it is one of the four, if it is."""
        return day_of(self.notes, self.seed)

    @property
    def length(self) -> int:
        return self.result.measures.get(MOVES.key, 0)

    @property
    def shows_deal(self) -> bool:
        """Whether the player has seen, in this game, how its deal goes."""
        if self.notes.origin is Origin.SHARED:
            return self.spec.is_dealt
        return self.notes.started and not self.notes.unranked

    def data(self) -> dict[str, Any]:
        verdict, cause, measures = self.result
        data = {"id": self.id, **variant_data(self.variant), "seed": self.seed}
        data |= {"notes": self.notes.data(), "measures": dict(measures)}
        if self.result.is_final:
            data |= {"verdict": verdict.value, "cause": cause.value}
        if not self.has_moves:
            data["dropped"] = True
        return data

    @classmethod
    def read(cls, fields: Fields) -> "Summary":
        """Raises `BadRecord`."""
        result = Result(
            fields.choice("verdict", Verdict, Verdict.UNFINISHED),
            fields.choice("cause", Cause, Cause.NONE),
            fields.counts("measures"),
        )
        if (seed := fields.count("seed")) > MAX_SEED:
            raise BadRecord(f"seed must be {MAX_SEED} at most")
        notes, has_moves = Notes.read(fields.part("notes")), not fields.flag("dropped")
        return cls(read_id(fields), read_variant(fields), seed, notes, result, has_moves)
