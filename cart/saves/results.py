"""Games played and won, and the best games, for each variant."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from cart.rules.document import parse
from cart.rules.record import FORMAT, Record
from cart.saves.shelf import SPARE, Shelf

PREFIX, SUFFIX = "results-", ".json"


class Best(NamedTuple):
    value: int
    date: str
    record: str  # The game that reached it, as record text.


class Tally:
    """One variant's results. `best` is by measure, with " assisted" added for assisted games."""

    def __init__(self, label: str = "", played: int = 0, won: int = 0) -> None:
        self.label, self.played, self.won = label, played, won
        self.best: dict[str, Best] = {}

    def find(self, measure: str, assisted: bool) -> Best | None:
        return self.best.get(_key(measure, assisted))

    def text(self) -> str:
        counts = {"label": self.label, "played": self.played, "won": self.won}
        best = {key: best._asdict() for key, best in self.best.items()}
        return json.dumps({"format": FORMAT, **counts, "best": best})

    @classmethod
    def parse(cls, text: str) -> "Tally":
        fields = parse(text, FORMAT)
        tally = cls(fields.get("label", str), fields.count("played"), fields.count("won"))
        for key in fields.part("best").data:
            best = fields.part("best").part(key)
            tally.best[key] = Best(
                best.count("value"), best.get("date", str), best.get("record", str)
            )
        return tally


def _key(measure: str, assisted: bool) -> str:
    return f"{measure} assisted" if assisted else measure


class Results:
    """Changes are applied to what is stored at that moment, so two windows lose nothing."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._unsaved: dict[str, list[Callable[[Tally], None]]] = {}

    def variants(self) -> list[str]:
        """Every variant that has been played."""
        names = []
        with suppress(OSError):
            names = [name.removesuffix(SPARE) for name in self._shelf.storage.names()]
        stored = (n for n in names if n.startswith(PREFIX) and n.endswith(SUFFIX))
        return sorted({*(name[len(PREFIX) : -len(SUFFIX)] for name in stored), *self._unsaved})

    def tally(self, variant: str) -> Tally:
        tally = self._shelf.load(PREFIX + variant + SUFFIX, Tally.parse) or Tally()
        for change in self._unsaved.get(variant, ()):
            change(tally)
        return tally

    def count(self, variant: str, label: str, played: int = 0, won: int = 0) -> None:
        def change(tally: Tally) -> None:
            tally.label = label
            tally.played += played
            tally.won += won

        self._apply(variant, change)

    def offer(self, variant: str, measure: str, value: int, sign: int, record: Record) -> bool:
        """Keep `record` if `value` is the best yet: highest for a `sign` of 1, lowest for -1."""
        key = _key(measure, record.play.get("assisted", False))

        def beats(tally: Tally) -> bool:
            return key not in tally.best or value * sign > tally.best[key].value * sign

        def change(tally: Tally) -> None:
            if beats(tally):
                tally.best[key] = best

        if not beats(self.tally(variant)):
            return False
        best = Best(value, time.strftime("%Y-%m-%d"), record.cut(record.cursor).text())
        self._apply(variant, change)
        return True

    def _apply(self, variant: str, change: Callable[[Tally], None]) -> None:
        name = PREFIX + variant + SUFFIX

        def store() -> None:
            with self._shelf.storage.lock():
                self._shelf.write(name, self.tally(variant).text())
                del self._unsaved[variant]

        self._unsaved.setdefault(variant, []).append(change)
        self._shelf.attempt(name, store)
