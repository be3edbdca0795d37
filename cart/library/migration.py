"""Taking in what format 1 stored: a few games for each variant, and a file of results.

Each old file is put away only once all that it held has been written in the new form, and the
same game always gets the same id. So this can be stopped anywhere, and simply run again.
"""

import re
import time
from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from cart.library.archive import Archive
from cart.library.bookmarks import NO_ID, Bookmarks
from cart.library.gamefile import GameFile
from cart.library.ledger import EarlierCount, Ledger
from cart.library.recovery import recover, replay
from cart.library.shelf import SPARE, NotYet, Shelf
from cart.library.summary import Summary, id_for
from cart.play.notes import Counted, Notes, Origin, milliseconds_in
from cart.play.options import Variant
from cart.play.result import TIME, Cause, Result, Verdict
from cart.play.specs import SPECS
from cart.rules.document import BadRecord, parse
from cart.rules.record import Record

PUT_AWAY = "format1"  # The folder in which a desktop keeps the old files.
OLD_NAME = re.compile(
    r"(?P<results>results-)?(?P<game>2048|snake|fifteen|gomoku)-"
    r"(?P<place>[a-z0-9-]+?)(?P<previous>-previous)?\.json"
)
# What the parts of a variant's name stood for.
NAME_PARTS = {
    "2048": ("size", "fours"),
    "snake": ("size", "speed", "hedgehogs", "walls"),
    "fifteen": ("size",),
    "gomoku": ("size", "rule", "opponent", "side"),
}
SWAP = "swapping_with"
BEST, PREVIOUS, CURRENT = range(3)  # The order in which the games of one day are listed.


class OldBest(NamedTuple):
    key: str  # Such as "score" or "frames assisted".
    value: int
    date: str
    record: str


class OldResults(NamedTuple):
    id: str
    played: int
    won: int
    bests: list[OldBest]

    @classmethod
    def parse(cls, text: str) -> "OldResults":
        fields, bests = parse(text, 1), []
        for key in fields.part("best").data:
            best = fields.part("best").part(key)
            bests.append(
                OldBest(key, best.count("value"), best.get("date", str), best.get("record", str))
            )
        return cls(id_for(text), fields.count("played"), fields.count("won"), bests)


def _variant_named(game: str, name: str) -> Variant:
    values: dict[str, Any] = {}
    for key, part in zip(NAME_PARTS[game], name.split("-")):
        flags = {key: True, f"no{key}": False}
        values[key] = int(part[:2]) if part.isdigit() else flags.get(part, part)
    return SPECS[game].variant(values)


def _order(date: str, rank: int) -> int:
    with suppress(ValueError, OverflowError):
        year, month, day = map(int, date.split("-"))
        return max(int(time.mktime((year, month, day, 0, 0, 0, 0, 0, -1))), 0) * 1000 + rank
    return rank


def _notes(record: Record, place: str, rank: int) -> Notes:
    notes = Notes.salvage({"started": bool(record.moves)} | record.play)
    origin = Origin.DAILY if place == "daily" else Origin.OWN
    if place == "opened":
        is_theirs = notes.unranked and notes.assisted and bool(record.moves)
        if is_theirs and not notes.started:  # Opening it had marked it as assisted.
            origin, notes = Origin.SHARED, notes._replace(assisted=False)
        else:
            origin = Origin.BRANCH if is_theirs else Origin.CHALLENGE
    if TIME in SPECS[record.game].figures and origin is not Origin.SHARED:
        notes = notes._replace(milliseconds=notes.milliseconds or 0)
    if notes.started and not notes.unranked:
        notes = notes._replace(counted=Counted.WON if notes.won else Counted.PLAYED)
    return notes._replace(origin=origin, order=_order(notes.date, rank))


def _id(record: Record, notes: Notes) -> str:
    """A best that is the game in a slot, as far as that is played, gets that game's id."""
    deal = f"{SPECS[record.game].variant_of(record).name} {record.options['start']} {record.seed}"
    played = " ".join(record.moves[: record.cursor])
    return id_for(f"{deal} {notes.assisted} {notes.unranked} {notes.milliseconds} {played}")


class Migration:
    def __init__(
        self,
        shelf: Shelf,
        archive: Archive,
        ledger: Ledger,
        bookmarks: Bookmarks,
        settings: Mapping[str, Any],
    ) -> None:
        self._shelf, self._archive, self._ledger = shelf, archive, ledger
        self._bookmarks, self._settings = bookmarks, settings
        self._taken: dict[str, list[str]] = {}  # Old files not yet put away, with their games' ids.

    @property
    def is_written(self) -> bool:
        return not self._taken

    def run(self) -> Iterator[float]:
        try:
            names = {name.removesuffix(SPARE) for name in self._shelf.storage.names()}
        except OSError:
            return
        found = [old for name in names - self._taken.keys() if (old := OLD_NAME.fullmatch(name))]
        # Results come last, so that a best finds its game if that is still in a slot.
        found.sort(key=lambda old: (bool(old["results"]), old[0]))
        for count, old in enumerate(found):
            ids: list[str] = []
            take = self._take_results if old["results"] else self._take_slot
            for share in take(old, ids):
                yield (count + share) / len(found)
            with suppress(OSError, BadRecord):  # What is out of reach or newer stays where it is.
                self._shelf.check(old[0])
                self._taken[old[0]] = ids
                self._shelf.plan(old[0], partial(self._put_away, old[0]))
            for _ in self._shelf.catch_up():
                yield (count + 1) / len(found)

    def _take_slot(self, old: re.Match[str], ids: list[str]) -> Iterator[float]:
        place, swapped = old["place"], list[str]()

        def read(text: str) -> tuple[Record, Notes, str]:
            record = Record.parse(text)
            if record.game != old["game"]:
                raise BadRecord(f"it holds a game of {record.game}")
            if isinstance(other := record.unknown.pop(SWAP, None), str):
                swapped.append(other)  # An exchange was cut short, and this file holds both games.
            return record, _notes(record, place, PREVIOUS if old["previous"] else CURRENT), ""

        recovered = yield from recover(self._shelf, old[0], read)
        sessions = [recovered.session] if recovered else []
        for text in swapped[:1]:
            with suppress(BadRecord):
                sessions.append((yield from replay(*read(text))))
        for session in sessions:
            file = GameFile.of(_id(session.record(), session.notes), session)
            is_kept = session.notes.started or place == "opened"
            if is_kept:
                ids.append(self._archive.add(file)[0])
            if not old["previous"] and self._was_in_play(session.variant, place):
                self._bookmarks.move(old["game"], ids[-1] if is_kept else file.with_id(NO_ID))

    def _was_in_play(self, variant: Variant, place: str) -> bool:
        chosen = self._settings.get(f"{variant.game}.place")
        if place in ("daily", "opened") or chosen in ("daily", "opened"):
            return place == chosen
        return variant == SPECS[variant.game].chosen(self._settings)

    def _take_results(self, old: re.Match[str], ids: list[str]) -> Iterator[float]:
        if not (results := self._shelf.load(old[0], OldResults.parse)):
            return
        variant = _variant_named(old["game"], old["place"])
        for best in results.bests:
            with suppress(BadRecord):  # No game has that variant.
                file = yield from self._game_of(best, variant)
                if helped := self._helped_after(file):
                    ids.append(helped.summary.id)
                    file = self._move_best(file, helped)
                ids.append(self._archive.add(file)[0])
        count = EarlierCount(variant, results.played, results.won)
        self._ledger.change(lambda facts: facts.earlier.update({results.id: count}))

    def _helped_after(self, best: GameFile) -> GameFile | None:
        """The game of which `best` is the part before the first help, if that is here."""
        part = best.summary
        if part.notes.assisted or part.result.is_final or not part.has_moves:
            return None
        for game in self._archive.summaries.values():
            is_same_deal = (game.variant, game.seed) == (part.variant, part.seed)
            if is_same_deal and game.notes.assisted and not game.notes.unranked:
                return self._archive.read(game.id)
        return None

    def _move_best(self, best: GameFile, helped: GameFile) -> GameFile:
        """The best goes to the whole game. Its first part is kept as an attempt that sets none."""
        part, whole = best.summary, helped.summary
        keys = [measure.key for measure in (*part.spec.bests, *part.spec.highest)]
        unaided = {key: part.result.measures[key] for key in keys if key in part.result.measures}
        self._archive.put(helped.with_notes(unaided=unaided))
        return best.with_notes(repeat=True, order=max(whole.notes.order - 1, 0))

    def _game_of(self, best: OldBest, variant: Variant) -> Generator[float, None, GameFile]:
        """If a best's game cannot be replayed, its value and date are kept all the same."""
        key, _, assisted = best.key.partition(" ")
        told: dict[str, Any] = {"started": True, "date": best.date, "assisted": bool(assisted)}
        if key == "frames":
            told["frames"] = best.value
        try:
            record = Record.parse(best.record)
            if SPECS[record.game].variant_of(record) != variant:
                raise BadRecord("it was played with other options")
            record.play |= told
            session = yield from replay(record, _notes(record, "own", BEST))
            return GameFile.of(_id(record, session.notes), session)
        except BadRecord as error:
            self._shelf.tell(f"A best is kept without its game, which is damaged: {error}.")
        value = milliseconds_in(best.value) if key == "frames" else best.value
        verdict = Verdict.UNFINISHED if key == "score" else Verdict.WON
        result = Result(verdict, Cause.NONE, {TIME.key if key == "frames" else key: value})
        notes = Notes.salvage(told)._replace(counted=Counted.PLAYED, order=_order(best.date, BEST))
        return GameFile.summary_only(Summary(id_for(str(best)), variant, 0, notes, result))

    def _put_away(self, name: str) -> None:
        """The shelf's job. It waits, in turn, for the jobs that write what the file held."""
        is_waiting = any(self._archive.unwritten(game_id) for game_id in self._taken[name])
        if is_waiting or not (self._ledger.is_written and self._bookmarks.is_written):
            raise NotYet
        storage = self._shelf.storage
        for file in (name + SPARE, name):  # In this order, or a kill could leave an older copy.
            if storage.is_small:
                storage.remove(file)
            elif storage.read(file) is not None:
                storage.rename(file, f"{PUT_AWAY}/{file}")
        del self._taken[name]
