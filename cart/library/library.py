"""The library: it opens sessions, keeps what they become, and answers questions about the past."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from cart.host.storage import Storage
from cart.library.archive import Archive, file_name
from cart.library.bookmarks import NO_ID, Bookmarks
from cart.library.days import Days, parse_day
from cart.library.gamefile import GameFile
from cart.library.ledger import Ledger
from cart.library.migration import Migration
from cart.library.recovery import Loading, recover, replay
from cart.library.room import RoomMaker, expendable
from cart.library.settings import Settings
from cart.library.shelf import Shelf
from cart.library.standings import Standings
from cart.library.summary import OLDEST_FIRST, Summary, deal_name, fresh_id, id_for
from cart.play.notes import Notes, Origin, day_of
from cart.play.options import Variant
from cart.play.result import TIME
from cart.play.session import Session, branch_notes
from cart.play.specs import SPECS
from cart.rules.document import LARGEST_COUNT, BadRecord
from cart.rules.record import Record

MIDNIGHT_GRACE_SECONDS = 3600


class Library:
    """It hears of every change from the sessions themselves, so nobody need save before asking.

    Answers are complete once `read` has been run to its end. `clock` gives seconds since 1970.
    """

    def __init__(
        self, storage: Storage, tell: Callable[[str], None], clock: Callable[[], float] = time.time
    ) -> None:
        self.shelf = shelf = Shelf(storage, tell)
        self.settings = Settings(shelf)
        self.ledger = Ledger(shelf)
        self.archive = Archive(shelf, self._after_meeting)
        self._bookmarks = Bookmarks(shelf)
        self._migration = Migration(
            shelf, self.archive, self.ledger, self._bookmarks, self.settings.values
        )
        if storage.is_small:
            shelf.make_room = RoomMaker(
                shelf, self.archive, self.ledger, self._expendable
            ).make_room
        self.draw_seed: Callable[[], int] = lambda: int.from_bytes(os.urandom(4))
        self._clock = clock
        self._ids = WeakKeyDictionary[Session[Any], str]()  # A game has none until its first move.
        self._changed: dict[Session[Any], None] = {}  # In order.
        self._ticked: set[Session[Any]] = set()
        self._in_play: Session[Any] | None = None
        self._left: list[str] = []  # The ids of the games that have been on screen, in order.
        self._reading: Iterator[float] | None = None
        self.is_read = False
        self.refresh()

    # Reading what is stored.

    def refresh(self) -> None:
        """Have `read` look again, for what other windows have done."""
        self._reading = self._reading or self._read_everything()

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def read(self) -> Iterator[float]:
        """Go on with the reading, pausing with the share done. Callers share the one reading."""
        while reading := self._reading:
            self._reading = None  # Which it stays if the reading fails.
            if (share := next(reading, None)) is not None:
                self._reading = reading
                yield share

    def read_afresh(self) -> Iterator[float]:
        self.refresh()
        return self.read()

    def _read_everything(self) -> Iterator[float]:
        self.ledger.reload()
        yield from self.archive.read_summaries()
        yield from self._migration.run()
        self.archive.update_index()
        self.is_read = True

    # Questions.

    def today(self) -> str:
        return self._date(0)

    def _date(self, seconds_on: int) -> str:
        return time.strftime("%Y-%m-%d", time.localtime(self._clock() + seconds_on))

    @property
    def _zone(self) -> int:
        return time.localtime(self._clock()).tm_gmtoff // 3600

    def days(self) -> Days:
        return Days(self.games(), self.ledger.facts.days, self.today(), self._zone)

    def id_of(self, session: Session[Any]) -> str | None:
        return self._ids.get(session)

    def summary(self, game_id: str) -> Summary | None:
        self._collect()
        return self.archive.summaries.get(game_id)

    def games(self, name: str | None = None) -> list[Summary]:
        """The games of one kind, or all, in no order."""
        self._collect()
        games = self.archive.summaries.values()
        return [game for game in games if game.variant.game == name] if name else list(games)

    def history(self, name: str | None = None) -> list[Summary]:
        """The same, without the attempts at stages, which belong to their map."""
        return [game for game in self.games(name) if game.notes.origin is not Origin.STAGE]

    def standings(self, variant: Variant, apart_from: Session[Any] | None = None) -> Standings:
        self._collect()
        games = self.archive.summaries.copy()
        if apart_from:
            games.pop(self.id_of(apart_from) or "", None)
        return Standings(variant, games.values(), self.ledger.facts)

    def latest(self, name: str | None, fits: Callable[[Summary], bool]) -> Summary | None:
        """The game played last, of those that fit and can be opened."""
        games = (game for game in self.history(name) if game.has_moves and fits(game))
        return max(games, key=OLDEST_FIRST, default=None)

    def last_game(self, session: Session[Any]) -> Summary | None:
        """The game of its kind that was on screen before `session`, or else played before it."""
        name, own_id = session.spec.name, self.id_of(session)
        for game_id in reversed(self._left):
            game = self.summary(game_id)
            is_other = game and game.notes.origin is not Origin.STAGE and game_id != own_id
            if game and is_other and game.has_moves and game.variant.game == name:
                return game
        return self.latest(name, lambda game: game.id != own_id)

    def has_seen(self, variant: Variant, seed: int) -> bool:
        name = deal_name(variant, seed)
        return name in self.ledger.facts.seen_deals or any(
            game.seed == seed and game.shows_deal and deal_name(game.variant, seed) == name
            for game in self.games()
        )

    # Sessions.

    def deal(self, record: Record, origin: Origin = Origin.OWN) -> Session[Any]:
        """A new game on the deal of `record`."""
        spec = SPECS[record.game]
        is_set_up = record.options["start"] is not None
        notes = Notes(
            origin,
            unranked=is_set_up,
            repeat=not is_set_up and self.has_seen(spec.variant_of(record), record.seed),
            milliseconds=0 if TIME in spec.figures else None,
        )
        return self._watch(Session(record, self._timed(notes, record.seed)))

    def attempt(self, stage_id: str, record: Record) -> Session[Any]:
        """A new game at a stage's position. It has no clock, and is in no count."""
        notes = Notes(Origin.STAGE, unranked=True, stage=stage_id)
        if day_of(notes, record.seed):  # Only in a day's puzzle is the first attempt special.
            tried = any(game.notes.stage == stage_id for game in self.games())
            notes = notes._replace(repeat=tried or stage_id in self.ledger.facts.seen_deals)
        return self._watch(Session(record, self._timed(notes, record.seed)))

    def open(self, game_id: str) -> Loading:
        self._collect()
        if file := self.archive.unwritten(game_id):
            return self._watch(
                (yield from replay(file.record, file.summary.notes, file.review)), game_id
            )

        def parse(text: str) -> tuple[Record, Notes, str]:
            file = GameFile.parse(text)
            dropped.append(not file.summary.has_moves)
            return file.record, file.summary.notes, file.review

        dropped = list[bool]()
        recovered = yield from recover(self.shelf, file_name(game_id), parse)
        if not recovered and self.shelf.is_lost(file_name(game_id)):
            self.archive.keep_summary(game_id)
        if not recovered or dropped[-1]:
            self.refresh()
            return None
        file = GameFile.of(game_id, recovered.session)
        if recovered.text is None:
            self.archive.put(file)
        else:
            self.archive.note_read(file, recovered.text)
        return self._watch(recovered.session, game_id)

    def resume(self, name: str) -> Loading:
        """The game of one kind that was on screen last, or else the one played last."""
        self._collect()
        bookmark, session = self._bookmarks.find(name), None
        if isinstance(bookmark, GameFile) and bookmark.record.game == name:
            notes = self._timed(bookmark.summary.notes, bookmark.record.seed)
            try:
                session = self._watch((yield from replay(bookmark.record, notes)))
            except BadRecord as error:
                self.shelf.tell(f"The game that was dealt last cannot be opened: {error}.")
        elif isinstance(bookmark, str) and (game := self.summary(bookmark)):
            session = (yield from self.open(bookmark)) if game.variant.game == name else None
        elif game := self.latest(name, lambda _: True):
            session = yield from self.open(game.id)
        return session

    def branch(self, source: Session[Any], ply: int, then: Sequence[str] = ()) -> Loading:
        """Another game, after `ply` moves of `source`. With no more, Redo has the rest."""
        record = replace(source.record(), cursor=ply + len(then))
        if then:
            record.moves[ply:] = then
        return self._watch((yield from replay(record, branch_notes(source.notes))))

    def from_position(self, record: Record) -> Loading:
        """A game that goes on from somebody's moves, or from a study. Raises `BadRecord`."""
        return self._watch((yield from replay(record, Notes(Origin.BRANCH, unranked=True))))

    def take_in(self, opened: Session[Any]) -> Loading:
        """Keep somebody's game or challenge. The same one again leads to the one that is kept.

        Only a position that has been played to its end, such as a scramble, is dealt again.
        """
        record, challenge = opened.record(), opened.notes.challenge
        session, content = opened, record.text()
        if not (record.moves or opened.notes.is_study):
            session = self.deal(record, Origin.CHALLENGE)
            session.note_challenge(challenge)
            content += repr(sorted(challenge.to_beat.items())) if challenge.to_beat else ""
        session.note_time(self.today(), self._next_order())
        self._changed.pop(session, None)
        game_id, is_new = self.archive.add(GameFile.of(id_for(content), session))
        if is_new:
            return self._watch(session, game_id)
        kept = yield from self.open(game_id)
        is_bare_position = session.notes.unranked and not (record.moves or challenge.to_beat)
        return session if is_bare_position and kept and kept.result.is_final else kept

    def put_in_play(self, session: Session[Any]) -> None:
        """`session` is on screen, so Continue leads to it."""
        self.leave()
        if self._in_play and (left := self.id_of(self._in_play)):
            self._left.append(left)
        self._in_play = session
        self._mark(session)

    # Changes to past games.

    def keep_for_good(self, game_id: str, keep: bool) -> None:
        self.ledger.change(lambda facts: (facts.kept.add if keep else facts.kept.discard)(game_id))

    def delete(self, game: Summary) -> None:
        """Its deal stays seen, or deleting a poor attempt would earn another first one.

        Its day stays earned too.
        """
        earned = self.days().earned
        if (day := parse_day(game.day)) in earned:
            self.ledger.change(lambda facts: facts.days.update({game.day: earned[day]}))
        for session in [s for s, game_id in self._ids.items() if game_id == game.id]:
            session.keeper = None
            self._ticked.discard(session)
        if game.shows_deal:
            self._note_seen(deal_name(game.variant, game.seed))
        if game.id in self.ledger.facts.kept:
            self.keep_for_good(game.id, keep=False)
        self.archive.delete(game.id)

    def reset_bests(self, variant: Variant) -> None:
        self._collect()
        order = self._next_order()
        self.ledger.change(lambda facts: facts.resets.update({variant.name: order}))

    # Saving.

    def save(self) -> None:
        """Hand what has changed to the shelf. A clock that ticks is no reason to write."""
        self._collect()
        self.settings.save()
        self.shelf.retry()

    def leave(self) -> None:
        """A game is being left: its clock is saved too, and the index is brought up to date."""
        self._changed |= dict.fromkeys(self._ticked)
        self._collect()
        self.archive.update_index()

    def close(self) -> None:
        """The program may be about to end."""
        self.leave()
        self.settings.save()
        self.shelf.flush()

    # What sessions tell their keeper.

    def moved(self, session: Session[Any]) -> None:
        if session.notes.started and session not in self._ids:
            self._ids[session] = fresh_id()
            self._mark(session)
            if session.notes.on_time and self._date(-MIDNIGHT_GRACE_SECONDS) > session.day:
                session.note_late()  # It has stood untouched on the screen overnight.
        session.note_time(self.today(), self._next_order())

    def changed(self, session: Session[Any]) -> None:
        self._changed[session] = None

    def ticked(self, session: Session[Any]) -> None:
        self._ticked.add(session)

    def branching(self, session: Session[Any]) -> None:
        """The game that is left behind will open at its end, wherever Undo had gone back to."""
        self._collect()
        if left := self._ids.pop(session, None):
            file = GameFile.of(left, session)
            self.archive.put(file._replace(record=replace(file.record, cursor=len(session.moves))))
            self._left.append(left)

    # Within.

    def _watch(self, session: Session[Any], game_id: str | None = None) -> Session[Any]:
        session.keeper = self
        if game_id:
            self._ids[session] = game_id
        return session

    def _timed(self, notes: Notes, seed: int) -> Notes:
        """For a game with no move that is about to be shown: whether it can earn its day."""
        on_time = self.today() <= day_of(notes, seed)
        return notes._replace(on_time=on_time, zone=self._zone if on_time else 0)

    def _next_order(self) -> int:
        """Later than all that is known, even if the clock has been set back."""
        latest = max([self.archive.latest_order, *self.ledger.facts.resets.values()])
        return min(max(latest + 1, int(self._clock() * 1000)), LARGEST_COUNT)

    def _collect(self) -> None:
        changed, self._changed = self._changed, {}
        for session in changed:
            self._ticked.discard(session)
            if game_id := self.id_of(session):
                self.archive.put(GameFile.of(game_id, session))
                continue
            self._mark(session)
            notes = session.notes
            if notes.assisted and not (notes.repeat or notes.unranked):  # A hint at the deal.
                self._note_seen(deal_name(session.variant, session.game.seed))
            elif notes.assisted and notes.stage and session.day and not notes.repeat:
                self._note_seen(notes.stage)

    def _mark(self, session: Session[Any]) -> None:
        if session is self._in_play:
            bookmark = self.id_of(session) or GameFile.of(NO_ID, session)
            self._bookmarks.move(session.spec.name, bookmark)

    def _note_seen(self, name: str) -> None:
        self.ledger.change(lambda facts: facts.seen_deals.add(name))

    def _after_meeting(self, old_id: str, file: GameFile) -> None:
        for session in [s for s, game_id in self._ids.items() if game_id == old_id]:
            session.take_help_of(file.summary.notes)
            if file.summary.id != old_id:
                self._ids[session] = file.summary.id
                self._mark(session)

    def _expendable(self) -> list[str]:
        """None until all is read and migrated, since which games are bests is not known before."""
        if not (self.is_read and self._migration.is_written):
            return []
        self.ledger.reload()  # Another window may have chosen a game to keep.
        marks = (self._bookmarks.find(name) for name in SPECS)
        continued = {mark for mark in marks if isinstance(mark, str)}
        return expendable(self.archive.summaries.values(), self.ledger.facts, continued)
