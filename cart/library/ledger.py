"""The few facts about the library that are in no game. They only ever grow."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from cart.host.store import Document
from cart.library.gamefile import compact
from cart.library.rank import Start
from cart.library.summary import Choices, GameName, variant_of
from cart.play.notes import Zone
from cart.play.options import Variant
from cart.rules.codec import from_json, to_json
from cart.rules.document import BadRecord, parse_json

LEDGER = "ledger"  # Its document's key.


class EarlierCount(NamedTuple):
    """What format 1 had counted in one variant. Most of those games were not kept."""

    game: GameName
    played: int
    won: int
    choices: Choices = {}

    @property
    def variant(self) -> Variant:
        return variant_of(self.game, tuple(self.choices.items()))


class Ledger(NamedTuple):
    reset: frozenset[str] = frozenset()  # The families that were there when bests were reset.
    seen: Mapping[str, Start] = {}  # By deal: when a game that has been deleted was begun.
    days: Mapping[str, Zone] = {}  # Those earned by deleted games, or under format 2's rule.
    earlier: Mapping[str, EarlierCount] = {}  # By an id of the file that each came from.

    def plus(self, other: "Ledger") -> "Ledger":
        seen = {deal: min(start, self.seen.get(deal, start)) for deal, start in other.seen.items()}
        days = {day: min(zone, self.days.get(day, zone)) for day, zone in other.days.items()}
        earlier = {**other.earlier, **self.earlier}
        return Ledger(
            self.reset | other.reset, {**self.seen, **seen}, {**self.days, **days}, earlier
        )

    @classmethod
    def parse(cls, document: Document | None) -> "Ledger":
        with suppress(BadRecord):
            return from_json(cls, parse_json(document.body if document else "{}"))
        return cls()

    def added_to(self, stored: Document | None) -> Document | None:
        """The document that has these facts as well as those of `stored`."""
        both = (before := Ledger.parse(stored)).plus(self)
        return stored if both == before else Document("", compact(to_json(both)))
