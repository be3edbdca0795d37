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
    """How many games the first release had counted as played and won, in one variant.

    That release kept few of the games themselves, so only these counts tell of the others.
    """

    game: GameName
    played: int
    won: int
    choices: Choices = {}
    seeds: frozenset[int] = frozenset()  # The seeds of the counted games that were kept.

    @property
    def variant(self) -> Variant:
        return variant_of(self.game, tuple(self.choices.items()))


def without_overlap(counts: Iterable[EarlierCount]) -> list[EarlierCount]:
    """Leave out the counts that would count the same games twice.

    Two counts that have a game in common come from one data folder at two times. The higher is
    kept.
    """
    kept: list[EarlierCount] = []
    for count in sorted(counts, key=lambda count: -count.played):
        if all(count.seeds.isdisjoint(other.seeds) for other in kept):
            kept.append(count)
    return kept


class ExtraFacts(NamedTuple):
    """What the library must remember that no kept game shows, such as a reset of the bests."""

    # The id prefixes of the games that existed when the player reset their bests. These set no
    # best.
    reset: frozenset[str] = frozenset()
    # The `deal_name` of each deleted game. Playing that deal again is still a repeat.
    shown: frozenset[str] = frozenset()
    # Days that stay earned though their games were deleted, or that an earlier rule gave.
    days: Mapping[str, Zone] = {}
    covered: frozenset[Date] = frozenset()  # Missed days that stay covered, whatever is merged.
    earlier: Mapping[str, EarlierCount] = {}  # By an id of the file that each came from.

    def plus(self, other: "ExtraFacts") -> "ExtraFacts":
        """The facts of both `self` and `other` together."""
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
        """Read the facts from their stored document. A missing or damaged one gives no facts."""
        with suppress(BadRecord):
            return from_json(cls, parse_json(document.body if document else "{}"))
        return cls()

    def added_to(self, stored: Document | None) -> Document | None:
        """The document `stored` with these facts added; `stored` itself if it has them all."""
        both = (before := ExtraFacts.parse(stored)).plus(self)
        return stored if both == before else Document("", stamped(to_json(both)))
