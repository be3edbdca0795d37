"""One game as a document, and how two copies of a game become one."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from cart.library import FORMAT
from cart.library.packing import MOST_PLAIN_MOVES, pack, pack_moves, unpack
from cart.library.summary import FAMILY, Summary, id_for
from cart.play.result import ACCURACY
from cart.play.session import Session
from cart.rules import record as records
from cart.rules.document import BadRecord, Fields, parse
from cart.rules.record import Record


class GameFile(NamedTuple):
    summary: Summary
    record: Record  # Its `play` has only the variant's conditions.
    review: str = ""

    @classmethod
    def of(cls, game_id: str, session: Session[Any]) -> "GameFile":
        return cls(Summary.of(game_id, session), session.record(), session.review)

    @classmethod
    def summary_only(cls, summary: Summary) -> "GameFile":
        """Raises `BadRecord` if no game has that variant."""
        deal = summary.spec.deal(summary.variant, summary.seed)
        return cls(summary._replace(has_moves=False), deal)

    @classmethod
    def parse(cls, text: str) -> "GameFile":
        """Raises `BadRecord`. Whether the moves are legal shows only when they are replayed."""
        return cls.read(parse(text, FORMAT))

    @classmethod
    def read(cls, fields: Fields) -> "GameFile":
        summary = Summary.read(fields)
        if not summary.has_moves:
            return cls.summary_only(summary)
        deal = summary.spec.deal(summary.variant, summary.seed).data()
        if "packed" in fields:
            moves = " ".join(map(unpack, fields.each("packed", str)))
        else:
            moves = fields.get("moves", str)
        deal["options"]["start"] = fields.data.get("start")
        deal |= {"format": records.FORMAT, "moves": moves, "cursor": fields.count("cursor")}
        record = Record.read(fields.part("unknown").data | deal)
        if summary.spec.variant_of(record) != summary.variant:
            raise BadRecord("its start does not fit its size")
        review = ""
        with suppress(BadRecord):  # It can be made again, so it is no reason to refuse the game.
            review = unpack(fields.get("review", str))
        return cls(summary, record, review)

    def text(self) -> str:
        record, data = self.record, {"format": FORMAT, **self.summary.data()}
        if self.summary.has_moves:
            if record.options["start"] is not None:
                data["start"] = record.options["start"]
            if record.unknown:
                data["unknown"] = record.unknown
            if self.review:
                data["review"] = pack(self.review)
            data["cursor"] = record.cursor
            if len(record.moves) > MOST_PLAIN_MOVES:
                data["packed"] = list(pack_moves(record.moves))
            else:
                data["moves"] = " ".join(record.moves)
        return json.dumps(data, separators=(",", ":"))

    def with_id(self, game_id: str) -> "GameFile":
        return self._replace(summary=self.summary._replace(id=game_id))

    def with_another_id(self) -> "GameFile":
        """For a game whose id is taken by a different line. It stays in the same family."""
        summary = self.summary
        other = id_for(f"{summary.id} {summary.seed} {' '.join(self.record.moves)}")
        return self.with_id(summary.id[:FAMILY] + other[FAMILY:])

    def with_notes(self, **notes: Any) -> "GameFile":
        return self._replace(
            summary=self.summary._replace(notes=self.summary.notes._replace(**notes))
        )

    def with_help_of(self, other: "GameFile") -> "GameFile":
        notes = self.summary.notes.with_help_of(other.summary.notes)
        return self._replace(summary=self.summary._replace(notes=notes))

    def with_review_of(self, other: "GameFile") -> "GameFile":
        """If only the other copy of the same line has been reviewed."""
        if self.review or not other.review or self.record.moves != other.record.moves:
            return self
        ours, theirs = self.summary, other.summary
        notes = ours.notes._replace(accuracy=theirs.notes.accuracy, mistakes=theirs.notes.mistakes)
        accuracy = {} if notes.accuracy is None else {ACCURACY.key: notes.accuracy}
        result = ours.result._replace(measures={**ours.result.measures, **accuracy})
        return GameFile(ours._replace(notes=notes, result=result), self.record, other.review)

    def without_moves(self) -> "GameFile":
        record = replace(self.record, moves=[], cursor=0)
        return GameFile(self.summary._replace(has_moves=False), record)

    def holds(self, other: "GameFile") -> bool:
        """Whether this is the same game as `other`, with the same moves or more."""
        ours, theirs = self.summary, other.summary
        if (ours.variant, ours.seed) != (theirs.variant, theirs.seed):
            return False
        if ours.has_moves and theirs.has_moves:
            moves = other.record.moves
            return self.record.same_deal(other.record) and self.record.moves[: len(moves)] == moves
        # With no moves to compare, only the time of the last one can tell.
        if ours.notes.order == theirs.notes.order:
            return not theirs.has_moves
        is_later = ours.notes.order > theirs.notes.order and ours.length >= theirs.length
        return ours.id == theirs.id and is_later


def combine(ours: GameFile, theirs: GameFile) -> GameFile | None:
    """The copy that holds the other, ours if both do. None if either would lose moves."""
    if ours.holds(theirs):
        return ours.with_help_of(theirs).with_review_of(theirs)
    if theirs.holds(ours) and (theirs.summary.has_moves or not ours.summary.has_moves):
        return theirs.with_help_of(ours)
    return None
