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
    """Where a stored game's review is written: under `review` in its record's `play`."""

    review: StoredReview | None = None


class GameFile(NamedTuple):
    """All that is stored of one game: its summary, its moves and any review."""

    summary: Summary
    record: Record  # Its `play` has only the options that the rules do not know.
    review: StoredReview | None = None

    @classmethod
    def of(cls, game_id: str, session: Session[Any]) -> "GameFile":
        """The game in `session` as it stands now, to be stored under `game_id`."""
        return cls(Summary.of(game_id, session), session.record(), session.review)

    @classmethod
    def parse(cls, game_id: str, document: Document) -> "GameFile":
        """Read a game from its stored document, or raise `BadRecord`.

        Whether the moves are legal shows only when they are replayed.
        """
        summary = Summary.read(game_id, parse_json(document.summary))
        return cls.read(summary, parse_json(document.body))

    @classmethod
    def read(cls, summary: Summary, data: object) -> "GameFile":
        """Read a game from its summary and `data`, its record as parsed JSON.

        Raises `BadRecord`. A damaged review is left out, since it can be made again.
        """
        if not summary.has_moves:
            return cls(summary, summary.spec.deal(summary.variant, summary.seed))
        record, spec = Record.read(data), summary.spec
        if record.game != spec.name or spec.variant_of(record) != summary.variant:
            raise BadRecord("its moves and its result are of different games")
        bare = replace(record, play=spec.conditions(summary.variant))
        return cls(summary, bare, salvage(_Reviewed, record.play).review)

    def record_data(self) -> dict[str, Any]:
        """The game's record, with its review, ready for `json.dumps`."""
        return replace(self.record, play=self.record.play | to_json(_Reviewed(self.review))).data()

    def document(self) -> Document:
        """The game as the store keeps it."""
        return Document(stamped(self.summary.data()), compact(self.record_data()))

    def with_id(self, game_id: str) -> "GameFile":
        return self._replace(summary=self.summary._replace(id=game_id))

    def with_notes(self, **changes: Any) -> "GameFile":
        return self._replace(summary=self.summary.with_notes(**changes))
