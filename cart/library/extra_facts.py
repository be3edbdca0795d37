"""The few facts about the library that are in no game. They only ever grow."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from cart.host.store import Document
from cart.library.summary import Choices, GameName, stamped, variant_of
from cart.play.notes import Zone
from cart.play.options import Variant
from cart.play.origin import Date
from cart.rules.codec import from_json, to_json
from cart.rules.document import BadRecord, parse_json

EXTRA_FACTS = "ledger"  # The key of their document in the store.


class EarlierCount(NamedTuple):
    """What format 1 had counted in one variant. Most of those games were not kept."""

    game: GameName
    played: int
    won: int
    choices: Choices = {}
    seeds: frozenset[int] = frozenset()  # Of the counted games that were kept.

    @property
    def variant(self) -> Variant:
        return variant_of(self.game, tuple(self.choices.items()))


def without_overlap(counts: Iterable[EarlierCount]) -> list[EarlierCount]:
    """Counts that have a game in common are of one folder at two times. The highest stands."""
    kept: list[EarlierCount] = []
    for count in sorted(counts, key=lambda count: -count.played):
        if all(count.seeds.isdisjoint(other.seeds) for other in kept):
            kept.append(count)
    return kept


class ExtraFacts(NamedTuple):
    reset: frozenset[str] = frozenset()  # Ids of the attempts that existed when bests were reset.
    shown: frozenset[str] = frozenset()  # The starts of games that have been deleted.
    days: Mapping[str, Zone] = {}  # Those earned by deleted games, or under format 2's rule.
    covered: frozenset[Date] = frozenset()  # Missed days that stay covered, whatever is merged.
    earlier: Mapping[str, EarlierCount] = {}  # By an id of the file that each came from.

    def plus(self, other: "ExtraFacts") -> "ExtraFacts":
        days = {day: min(zone, self.days.get(day, zone)) for day, zone in other.days.items()}
        earlier = dict(self.earlier)
        for key, count in other.earlier.items():
            known = earlier.get(key, count)
            earlier[key] = known._replace(seeds=known.seeds | count.seeds)
        return ExtraFacts(
            self.reset | other.reset,
            self.shown | other.shown,
            {**self.days, **days},
            self.covered | other.covered,
            earlier,
        )

    @classmethod
    def parse(cls, document: Document | None) -> "ExtraFacts":
        with suppress(BadRecord):
            return from_json(cls, parse_json(document.body if document else "{}"))
        return cls()

    def added_to(self, stored: Document | None) -> Document | None:
        """The document that has these facts as well as those of `stored`."""
        both = (before := ExtraFacts.parse(stored)).plus(self)
        return stored if both == before else Document("", stamped(to_json(both)))
