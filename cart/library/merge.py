"""The one merge. A backup, another database and another window's version of a game all use it.

It adds, and never takes away.
"""

from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cart.host.store import Change, Document
from cart.library.copies import combine, has_same_moves, holds, joined
from cart.library.days import Days, parse_day
from cart.library.extra_facts import EXTRA_FACTS, ExtraFacts
from cart.library.gamefile import GameFile
from cart.library.past import Past
from cart.library.settings import Settings
from cart.library.summary import Summary, fresh_id
from cart.library.writes import WriteQueue
from cart.picture import Picture
from cart.play.notes import Notes
from cart.play.origin import Source
from cart.play.result import Cause, Result, Verdict
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules.document import BadRecord, Fields, parse_json
from cart.rules.record import MAX_MOVES, Record
from cart.rules.work import with_share


class Entry(NamedTuple):
    """A game to be merged. Its record stays as JSON until its turn, since that is smaller."""

    summary: Summary
    record: object  # As text, or parsed.
    name: str  # What an error message calls it.
    has_result: bool = True  # Else it is still to be replayed, which also checks each move.
    is_older: bool = False  # Whether the store has written the same game more lately.

    @classmethod
    def of_record(cls, game_id: str, notes: Notes, row: Fields, name: str) -> "Entry":
        """Make an entry of `row`, a record whose result is not known yet. Raises `BadRecord`."""
        record = Record.read(row.data)
        if len(record.moves) > MAX_MOVES:
            raise BadRecord("it has over a million moves")
        if record.options["start"] is not None and notes.is_from_deal:
            notes = notes._replace(origin=Source.SET_UP)
        variant, unknown = (
            SPECS[record.game].variant_of(record),
            Result(Verdict.UNFINISHED, Cause.NONE, {}),
        )
        return cls(Summary(game_id, variant, record.seed, notes, unknown), row.data, name, False)

    def file(self) -> GameFile:
        """Parse the entry's record into a whole game, without replaying it. Raises `BadRecord`."""
        data = parse_json(self.record) if isinstance(self.record, str) else self.record
        return GameFile.read(self.summary, data)

    def replayed(self) -> Generator[float, None, GameFile]:
        """The entry's game, replayed first if its result is not known. Raises `BadRecord`."""
        file = self.file()
        if self.has_result:
            return file
        session = yield from Session.replay(file.record, file.summary.notes, file.review)
        return GameFile.of(file.summary.id, session)


class Backup(NamedTuple):
    """The games, settings and other facts from one backup or database, ready to be merged."""

    games: Sequence[Entry]
    extra_facts: ExtraFacts
    settings: Mapping[str, Any] = {}
    picture: Picture | None = None
    faults: Sequence[str] = ()  # One for each game that could not be read.


class Merged(NamedTuple):
    """How many of a backup's games are new, were here already, or cannot be read."""

    new: int  # Games that bring moves or a result which were not here.
    known: int
    faults: list[str]


class MergePlan(NamedTuple):
    """The changes that would merge a backup, and what the player would gain by them."""

    changes: list[Change]
    merged: Merged
    new_days: int  # How many more days would be earned.
    has_settings: bool  # Whether it takes any settings, or a picture.


def _parsed(game_id: str, document: Document | None) -> GameFile | None:
    """The game in a stored document; None if there is no document or it cannot be read."""
    with suppress(BadRecord):
        return GameFile.parse(game_id, document) if document else None
    return None


class Merge:
    """Works out how to add games from elsewhere to those here. Make a new one for each merge."""

    def __init__(self, writes: WriteQueue, past: Past) -> None:
        self._writes, self._past = writes, past
        self._new_count = 0  # How many games bring something that was not here.
        self._changes: dict[str, Change] = {}
        self._ids_by_prefix: dict[str, tuple[str, ...]] = {}  # The ids that are new here.
        self._days_earned: set[str] = set()

    def plan(self, backup: Backup, settings: Settings) -> Generator[float, None, MergePlan]:
        """Work out the changes that would merge `backup`, pausing with the share done.

        Nothing is written.
        """
        faults = list(backup.faults)
        for count, entry in enumerate(backup.games):
            try:
                yield from with_share(self._take(entry), count / len(backup.games))
            except BadRecord as error:
                faults.append(f"{entry.name}: {error}")
        # A reset elsewhere takes no best from a game that is here.
        reset = frozenset(
            each for each in backup.extra_facts.reset if not self._past.ids_starting_with(each)
        )
        stored = self._writes.get(EXTRA_FACTS)
        extra_facts = Change(
            EXTRA_FACTS, stored, backup.extra_facts._replace(reset=reset).added_to(stored)
        )
        chosen = settings.filled_from(backup.settings, backup.picture)
        changes = [
            each for each in (extra_facts, *self._changes.values(), *chosen) if each.new != each.old
        ]
        known = len(backup.games) + len(backup.faults) - len(faults) - self._new_count
        days = set(filter(None, map(parse_day, (*self._days_earned, *backup.extra_facts.days))))
        new_days = len(days - self._past.days().earned.keys())
        return MergePlan(changes, Merged(self._new_count, known, faults), new_days, bool(chosen))

    def _take(self, entry: Entry) -> Generator[object, None, None]:
        """Plan the merging of one game, unless a copy here has all of it. Raises `BadRecord`."""
        yield None
        if entry.is_older or not entry.has_result:
            file = entry.file()
            for copy in self._copies(file.summary):
                if (copy.summary.notes, copy.record) == (file.summary.notes, file.record):
                    return  # Which spares replaying it.
                if entry.is_older and holds(copy, file):
                    return  # A star that has been removed since must not come back.
        self._add((yield from entry.replayed()))

    def _copies(self, game: Summary) -> list[GameFile]:
        """The games here, stored or planned, that may be copies of `game`.

        They include all with its id prefix: where two devices have split a game in two, each knows
        one half by another id.
        """
        here = (
            *self._past.ids_starting_with(game.id_prefix),
            *self._ids_by_prefix.get(game.id_prefix, ()),
        )
        # Format 3 gave a game by link another id on the device that began it.
        by_link = self._past.by_link(game.variant.game) if game.notes.exchange else []
        ids = dict.fromkeys((game.id, *here, *(g.id for g in by_link if g.seed == game.seed)))
        return [file for game_id in ids if (file := _parsed(game_id, self._get(game_id)))]

    def _add(self, file: GameFile) -> GameFile:
        """Plan to join `file` to a copy of it that is here, or else to store it as a new game.

        Returns the game that then holds its moves.
        """
        copies = sorted(self._copies(file.summary), key=lambda c: not has_same_moves(c, file))
        held: list[GameFile] = []
        for copy in copies:
            both = combine(copy, file)
            # It joins the first copy that it can, and then takes in any that it makes needless.
            if both and (not held or both.record is file.record):
                file = both
                held.append(copy)
        game_id, id_prefix = held[0].summary.id if held else file.summary.id, file.summary.id_prefix
        while not held and self._get(game_id):
            game_id = fresh_id(id_prefix)
        self._new_count += not (held and has_same_moves(held[0], file))
        for needless in held[1:]:
            self._set(needless.summary.id, None)
        self._set(game_id, file.document())
        if not held:
            self._ids_by_prefix[id_prefix] = (*self._ids_by_prefix.get(id_prefix, ()), game_id)
        if file.summary.notes.earned_day:
            self._days_earned.add(file.summary.notes.day)
        return file.with_id(game_id)

    def _get(self, game_id: str) -> Document | None:
        """The document that `game_id` will have after the changes that are planned so far."""
        if game_id not in self._changes:
            stored = self._writes.get(game_id)
            self._changes[game_id] = Change(game_id, stored, stored)
        return self._changes[game_id].new

    def _set(self, game_id: str, document: Document | None) -> None:
        """Plan to store `document` as `game_id`, or with None to delete it. Call `_get` first."""
        self._changes[game_id] = self._changes[game_id]._replace(new=document)

    def reconcile(self, change: Change, stored: Document | None) -> GameFile | None:
        """Queue what should be kept of a game that another window has changed too.

        A window that has made no move gives way, and if both have, no move is lost. Returns the
        game that now holds this window's copy, if one does.
        """
        game_id = change.key
        base, ours, theirs = (_parsed(game_id, each) for each in (change.old, change.new, stored))
        we_moved = ours and not (base and has_same_moves(ours, base))
        they_moved = theirs and not (base and has_same_moves(theirs, base))
        if not (ours and (theirs or we_moved)):
            return None
        if not theirs or we_moved == they_moved:
            kept = self._add(ours)
            for each in self._changes.values():
                self._writes.put(each)
            return kept
        if we_moved:  # So any help there was given at the very position that this window had.
            notes = ours.summary.notes.with_help_of(theirs.summary.notes)
            kept = joined(ours.with_notes(unaided=notes.unaided), theirs)
        else:
            kept = joined(theirs, ours)
        if base and base.summary.notes.favourite:  # Either window may have removed its star.
            kept = kept.with_notes(favourite=all(f.summary.notes.favourite for f in (ours, theirs)))
        self._writes.put(Change(game_id, stored, kept.document()))
        return kept


def keep_streak(writes: WriteQueue, past: Past, before: Days) -> None:
    """After a merge, make sure that the streak is no shorter than it was `before`.

    More earned days can spend a rest day sooner, and so leave a later gap with none.
    """
    after = past.days()
    if after.streak < before.streak or after.best_streak < before.best_streak:
        covered = ExtraFacts(covered=frozenset(map(str, before.rested)))
        writes.replace(EXTRA_FACTS, covered.added_to(writes.get(EXTRA_FACTS)))
