"""One game as a document: its summary, and a record with its moves."""

from dataclasses import replace
from typing import Any, NamedTuple

from cart.ai.findings import StoredReview
from cart.host.store import Document
from cart.library.summary import Summary, compact, stamped
from cart.play.session import Session
from cart.rules.codec import salvage, to_json
from cart.rules.document import BadRecord, parse_json
from cart.rules.record import Record


class _Reviewed(NamedTuple):
    """The key that a stored game's `play` has beside the variant's conditions."""

    review: StoredReview | None = None


class GameFile(NamedTuple):
    summary: Summary
    record: Record  # Its `play` has only the variant's conditions.
    review: StoredReview | None = None

    @classmethod
    def of(cls, game_id: str, session: Session[Any]) -> "GameFile":
        return cls(Summary.of(game_id, session), session.record(), session.review)

    @classmethod
    def parse(cls, game_id: str, document: Document) -> "GameFile":
        """Raises `BadRecord`. Whether the moves are legal shows only when they are replayed."""
        summary = Summary.read(game_id, parse_json(document.summary))
        return cls.read(summary, parse_json(document.body))

    @classmethod
    def read(cls, summary: Summary, data: object) -> "GameFile":
        """`data` is a record. A review in it can be made again, so a bad one is left out."""
        if not summary.has_moves:
            return cls(summary, summary.spec.deal(summary.variant, summary.seed))
        record, spec = Record.read(data), summary.spec
        if record.game != spec.name or spec.variant_of(record) != summary.variant:
            raise BadRecord("its moves and its result are of different games")
        bare = replace(record, play=spec.conditions(summary.variant))
        return cls(summary, bare, salvage(_Reviewed, record.play).review)

    def record_data(self) -> dict[str, Any]:
        return replace(self.record, play=self.record.play | to_json(_Reviewed(self.review))).data()

    def document(self) -> Document:
        return Document(stamped(self.summary.data()), compact(self.record_data()))

    def with_id(self, game_id: str) -> "GameFile":
        return self._replace(summary=self.summary._replace(id=game_id))

    def with_notes(self, **changes: Any) -> "GameFile":
        return self._replace(summary=self.summary.with_notes(**changes))
