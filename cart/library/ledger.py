"""The few facts about the library that are in no game."""

import json
from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

from cart.library import FORMAT
from cart.library.shelf import Shelf
from cart.library.summary import read_variant, variant_data
from cart.play.options import Variant
from cart.rules.document import Fields, parse

NAME = "ledger.json"


class Room(Enum):
    PLENTY = "plenty"
    SHORT = "short"
    TOLD = "told"  # It is short, and the player knows.


class EarlierCount(NamedTuple):
    """What format 1 had counted in one variant. Most of those games were not kept."""

    variant: Variant
    played: int
    won: int


class Facts:
    def __init__(self) -> None:
        self.kept: set[str] = set()  # The ids of the games that are kept for good.
        self.resets: dict[str, int] = {}  # By variant: games up to this `order` set no best.
        self.seen_deals: set[str] = set()  # Those that no game in the library shows.
        self.earlier: dict[str, EarlierCount] = {}  # By an id of the file that each came from.
        self.days: dict[str, int] = {}  # Dates that deleted games earned, with their `zone`.
        self.room = Room.PLENTY

    def merge(self, other: "Facts", keep_bests_of: set[str]) -> None:
        """Take in the facts of another library. Its room is its own affair."""
        self.kept |= other.kept
        self.seen_deals |= other.seen_deals
        self.earlier |= other.earlier
        self.days |= other.days
        for variant, order in other.resets.items():
            if variant not in keep_bests_of:
                self.resets[variant] = max(order, self.resets.get(variant, 0))

    def data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "kept": sorted(self.kept),
            "resets": self.resets,
            "seen_deals": sorted(self.seen_deals),
            "earlier": {
                key: {**variant_data(variant), "played": played, "won": won}
                for key, (variant, played, won) in self.earlier.items()
            },
            "days": self.days,
            "room": self.room.value,
        }

    @classmethod
    def read(cls, fields: Fields) -> "Facts":
        facts, earlier = cls(), fields.part("earlier")
        facts.kept = set(fields.each("kept", str))
        facts.resets = fields.counts("resets")
        facts.seen_deals = set(fields.each("seen_deals", str))
        for key in earlier.data:
            part = earlier.part(key)
            facts.earlier[key] = EarlierCount(
                read_variant(part), part.count("played"), part.count("won")
            )
        days = fields.part("days")
        facts.days = {date: days.get(date, int) for date in days.data}
        facts.room = fields.choice("room", Room, Room.PLENTY)
        return facts


class Ledger:
    """A change is applied again to what is stored when it is written, so two windows lose none."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._unwritten: list[Callable[[Facts], None]] = []
        self.facts = Facts()

    @property
    def is_written(self) -> bool:
        return not self._unwritten

    def reload(self) -> None:
        facts = self._shelf.load(NAME, lambda text: Facts.read(parse(text, FORMAT))) or Facts()
        for change in self._unwritten:
            change(facts)
        self.facts = facts

    def change(self, change: Callable[[Facts], None]) -> None:
        change(self.facts)
        self._unwritten.append(change)
        self._shelf.plan(NAME, self._store)

    def note_room(self, room: Room) -> None:
        def change(facts: Facts) -> None:
            if facts.room is not Room.TOLD:
                facts.room = room

        self.change(change)

    def _store(self) -> None:
        self.reload()
        self._shelf.write(NAME, json.dumps(self.facts.data()))
        self._unwritten.clear()
