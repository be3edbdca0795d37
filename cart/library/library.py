"""The library: it opens sessions, keeps what they become, and answers questions about the past."""

import os
import time
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from cart.host.store import Change, Document, OldFiles, Store
from cart.library.days import Days, parse_day
from cart.library.gamefile import GameFile
from cart.library.holdings import Holdings
from cart.library.ledger import EarlierCount, Ledger
from cart.library.rank import Rank, Start, rank
from cart.library.standings import Standings, scores_against
from cart.library.summary import FAMILY, OLDEST_FIRST, Summary, deal_name, fresh_id
from cart.play.notes import Notes
from cart.play.options import Option, Variant
from cart.play.origin import Source
from cart.play.result import Verdict
from cart.play.session import Session, SessionWork
from cart.rules.document import LARGEST_COUNT, BadRecord
from cart.rules.phrase import Phrase
from cart.rules.record import BadMove, Record
from cart.rules.work import finish

MIDNIGHT_GRACE_SECONDS = 3600


class Kept(NamedTuple):
    """Where a session's game is kept."""

    id: str
    base: Document | None = None  # What the session was opened from, or last saved as.


class Library:
    """It hears of every change from the sessions themselves, so nobody need save before asking.

    Answers are complete once `read` has been run to its end. `clock` gives seconds since 1970.
    """

    def __init__(
        self,
        store: Store,
        old_files: OldFiles,
        tell: Callable[[Phrase], None],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.draw_seed: Callable[[], int] = lambda: int.from_bytes(os.urandom(4))
        self._clock, self._tell = clock, tell
        self._kept = WeakKeyDictionary[Session[Any], Kept]()  # A game has no id until it is begun.
        self._changed: dict[Session[Any], None] = {}  # In order.
        self._in_play: Session[Any] | None = None
        self._shown: list[str] = []  # The ids of the games that have been on screen, in order.
        self._holdings = Holdings(store, old_files, tell, self._after_meeting)
        self._archive = self._holdings.archive
        self._catalogue = self._archive.catalogue
        self.settings = self._holdings.settings

    # Reading and saving.

    def refresh(self) -> None:
        """Have `read` look again, for what other windows have done."""
        self._holdings.refresh()

    @property
    def is_reading(self) -> bool:
        return self._holdings.is_reading

    @property
    def is_read(self) -> bool:
        """Whether all games have been listed once. A game can be played before that."""
        return self._holdings.is_read

    def read(self) -> Generator[float, None, None]:
        """Go on with the reading, pausing with the share done. Callers share the one reading."""
        return self._holdings.read()

    def read_afresh(self) -> Iterator[float]:
        self.refresh()
        return self.read()

    def save(self) -> None:
        """Begin to save what has changed. `step` goes on with it."""
        self._collect()
        self._holdings.begin_saving()

    def step(self) -> None:
        self._holdings.documents.step()

    def close(self) -> None:
        """The program may be about to end."""
        self._collect()
        self._holdings.close()

    @property
    def is_saved(self) -> bool:
        return not (self._changed or self._holdings.documents.is_behind)

    def settled(self) -> Generator[float, None, Holdings]:
        """All that is kept, once it has been saved and read afresh: for a backup or a merge."""
        self._collect()
        self.settings.save()
        yield from self.read()
        yield from self._holdings.documents.save()
        yield from self.read_afresh()
        return self._holdings

    # Questions.

    def today(self) -> str:
        return self._date(0)

    def now(self) -> int:
        """In milliseconds since 1970."""
        return int(self._clock() * 1000)

    def _date(self, seconds_on: int) -> str:
        return time.strftime("%Y-%m-%d", time.localtime(self._clock() + seconds_on))

    @property
    def _zone(self) -> int:
        return time.localtime(self._clock()).tm_gmtoff // 3600

    def days(self) -> Days:
        return Days(self.games(), self._holdings.ledger.days, self.today(), self._zone)

    def id_of(self, session: Session[Any]) -> str | None:
        return self._kept[session].id if session in self._kept else None

    def summary(self, game_id: str) -> Summary | None:
        self._collect()
        return self._catalogue.by_id.get(game_id)

    def record(self, game_id: str) -> Record | None:
        self._collect()
        file = self._archive.read(game_id)
        return file.record if file else None

    def history(self, name: str) -> list[Summary]:
        """The games of one kind, with the one played last at the end. Stages have their own."""
        self._collect()
        return self._catalogue.history[name][:]

    def attempts(self, name: str) -> list[Summary]:
        """The attempts at its stages, in the same order."""
        self._collect()
        return self._catalogue.attempts[name][:]

    def games(self) -> list[Summary]:
        """All of both, in no order."""
        self._collect()
        return list(self._catalogue.by_id.values())

    def last_seen_first(self, name: str) -> Iterator[Summary]:
        """The games of one kind that can be opened: those that have been on screen, then all."""
        self._collect()
        shown = filter(None, map(self.summary, reversed(self._shown)))
        games = chain(shown, reversed(self._catalogue.history[name]))
        return (game for game in games if game.variant.game == name and game.has_moves)

    def due_by_link(self, name: str) -> list[Summary]:
        """The games by link that wait for the player to move or to send, the oldest first."""
        return [g for g in self.history(name) if g.notes.exchange and g.notes.exchange.is_due]

    def is_new_to(self, name: str) -> bool:
        """Whether the player is known never to have played that game, or a stage of it."""
        return self.is_read and not (self.history(name) or self.attempts(name))

    def played_last(self, with_stages: bool = False) -> Summary | None:
        """A day's tasks are left out, since the player has not chosen their games."""
        self._collect()
        lasts = [games[-1] for games in self._catalogue.history.values() if games]
        for tries in self._catalogue.attempts.values() if with_stages else ():
            lasts += islice((game for game in reversed(tries) if not game.notes.day), 1)
        return max(lasts, key=OLDEST_FIRST, default=None)

    def last_game(self, session: Session[Any], passed: Collection[str] = ()) -> Summary | None:
        """The game of its kind that was seen before `session`, and before those `passed`."""
        own_id, games = self.id_of(session), self.last_seen_first(session.spec.name)
        return next((game for game in games if game.id != own_id and game.id not in passed), None)

    def continued_variant(self, name: str) -> Variant | None:
        """That of the game which `resume` would give."""
        self._collect()
        if isinstance(bookmark := self._holdings.bookmark(name), Document):
            with suppress(BadRecord):
                return GameFile.parse("", bookmark).summary.variant
        game = self.summary(str(bookmark)) or next(self.last_seen_first(name), None)
        return game.variant if game else None

    def rank(self, game: Summary) -> Rank:
        return self._catalogue.rank(game)

    def rank_of(self, session: Session[Any]) -> Rank:
        """For a game that has not been begun, what it would be."""
        family = (self.id_of(session) or "unbegun")[:FAMILY]
        return rank(session.notes, family, self._first_start(session))

    def is_from_before_reset(self, session: Session[Any]) -> bool:
        return (self.id_of(session) or "")[:FAMILY] in self._holdings.ledger.reset

    def _first_start(self, session: Session[Any]) -> Start | None:
        deal = deal_name(session.variant, session.game.seed, session.notes)
        return self._catalogue.first_starts.get(deal)

    def standings(self, variant: Variant, apart_from: Session[Any] | None = None) -> Standings:
        games = self.history(variant.game)
        if apart_from and (own_id := self.id_of(apart_from)):
            games = [game for game in games if game.id != own_id]
        return Standings(variant, games, self.rank, self._holdings.ledger)

    def scores_against(self, opponents: Option, name: str) -> dict[Any, Counter[Verdict]]:
        return scores_against(opponents, self.history(name), self.rank)

    def earlier_counts(self, name: str) -> list[EarlierCount]:
        return [count for count in self._holdings.ledger.earlier.values() if count.game == name]

    # Sessions.

    def watch(self, session: Session[Any]) -> Session[Any]:
        """Keep the game of `session` from the moment that it is begun."""
        if session.notes.day and not session.notes.begun:
            session.note_start(0, self.today(), self._zone)
        session.keeper = self
        return session

    def keep(self, session: Session[Any], game_id: str = "") -> Session[Any]:
        """Keep it from now on, begun or not: it has come from somebody."""
        self._kept[self.watch(session)] = Kept(game_id or fresh_id())
        if session.notes.is_exhibit:
            self.beginning(session)
        self.moved(session)
        return session

    def keep_study(self, record: Record, kept_as: Session[Any] | None) -> Session[Any]:
        """A study's latest version, in place of the session that it was `kept_as`, if any."""
        notes = (
            kept_as.notes._replace(accuracy=None, habits=None) if kept_as else Notes(Source.STUDY)
        )
        return self.keep_in_place_of(kept_as, finish(Session.replay(record, notes)))

    def keep_in_place_of(self, old: Session[Any] | None, new: Session[Any]) -> Session[Any]:
        self._collect()
        if not (old and old in self._kept):
            return self.keep(new)
        self._kept[self.watch(new)] = self._kept[old]
        self.moved(new)
        return new

    def open(self, game_id: str) -> SessionWork:
        self._collect()
        document = self._holdings.documents.get(game_id)
        if session := (yield from self._replay(game_id, document)):
            self._kept[session] = Kept(game_id, document)
        return session

    def resume(self, name: str) -> SessionWork:
        """The game of one kind that was on screen last, or else the one played last."""
        self._collect()
        if not self._holdings.bookmark(name):
            yield from self.read()  # An earlier release may have left one.
        bookmark = self._holdings.bookmark(name)
        if isinstance(bookmark, Document):
            return (yield from self._replay("", bookmark))
        if (session := (yield from self.open(bookmark))) and session.spec.name == name:
            return session
        yield from self.read()
        game = next(self.last_seen_first(name), None)
        return (yield from self.open(game.id)) if game else None

    def _replay(self, game_id: str, document: Document | None) -> SessionWork:
        with suppress(BadRecord):
            if document and (file := GameFile.parse(game_id, document)).summary.has_moves:
                record, notes = file.record, file.summary.notes
                try:
                    return self.watch((yield from Session.replay(record, notes, file.review)))
                except BadMove as error:
                    self._tell(
                        Phrase(
                            "This game goes on from its last legal move: {cause}.", cause=str(error)
                        )
                    )
                    return self.watch((yield from Session.replay(record.cut(error.legal), notes)))
        return None

    def put_in_play(self, session: Session[Any]) -> None:
        """`session` is on screen, so Continue leads to it."""
        self._collect()
        self._shown += filter(None, (self.id_of(s) for s in (self._in_play, session) if s))
        self._in_play = session
        self._mark(session)

    # Changes to past games.

    def mark_favourite(self, game_id: str, is_favourite: bool) -> None:
        self._collect()
        if file := self._archive.read(game_id):
            marked = file.with_notes(favourite=is_favourite).document()
            self._archive.put(Change(game_id, self._holdings.documents.get(game_id), marked))

    def delete(self, game: Summary) -> None:
        """Its day stays earned, and a later attempt at its deal does not become the first."""
        earned, notes = self.days().earned, game.notes
        days = {notes.day: earned[day]} if (day := parse_day(notes.day)) in earned else {}
        seen = {game.deal: Start(notes.begun, game.family)} if game.shows_deal else {}
        self._holdings.note(Ledger(seen=seen, days=days))
        for session in [session for session, kept in self._kept.items() if kept.id == game.id]:
            session.keeper = None
        self._archive.put(Change(game.id, self._holdings.documents.get(game.id), None))

    def reset_bests(self, variant: Variant) -> None:
        """It applies to the games that are here now, whatever any clock says."""
        games = (game for game in self.history(variant.game) if game.variant == variant)
        self._holdings.note(Ledger(reset=frozenset(game.family for game in games if game.is_own)))

    # What sessions tell their keeper.

    def beginning(self, session: Session[Any]) -> None:
        """It is later than the deal's first attempt, even if the clock has been set back."""
        self._collect()
        first, shown_on = self._first_start(session), session.notes.begun_on
        begun = max(self.now(), first.begun + 1 if first else 1)
        if shown_on and shown_on < self._date(-MIDNIGHT_GRACE_SECONDS):
            shown_on = self.today()  # It has stood untouched on the screen overnight.
        self._kept.setdefault(session, Kept(fresh_id()))
        session.note_start(min(begun, LARGEST_COUNT), shown_on, session.notes.zone)
        self.moved(session)
        self._mark(session)

    def moved(self, session: Session[Any]) -> None:
        """It is later than all that is known, even if the clock has been set back."""
        unlisted = (other.notes.order for other in self._changed)
        order = max(self._catalogue.latest_order, *unlisted, 0) + 1
        session.note_time(self.today(), min(max(order, self.now()), LARGEST_COUNT))

    def changed(self, session: Session[Any]) -> None:
        self._changed[session] = None

    def branching(self, session: Session[Any]) -> None:
        """The game that is left behind will open at its end, wherever Undo had gone back to."""
        self._collect()
        if left := self._kept.pop(session, None):
            file = GameFile.of(left.id, session)
            file = file._replace(record=replace(file.record, cursor=len(session.moves)))
            self._archive.put(Change(left.id, left.base, file.document()))
            self._shown += [] if session.notes.stage else [left.id]
            if not session.notes.is_exhibit:
                self._kept[session] = Kept(fresh_id(left.id[:FAMILY]))
                self._mark(session)

    # Within.

    def _collect(self) -> None:
        """Make a document of each session that has changed."""
        changed, self._changed = self._changed, {}
        for session in changed:
            if kept := self._kept.get(session):
                document = GameFile.of(kept.id, session).document()
                self._kept[session] = Kept(kept.id, document)
                self._archive.put(Change(kept.id, kept.base, document))
            else:
                self._mark(session)

    def _mark(self, session: Session[Any]) -> None:
        if session is self._in_play:
            bookmark = self.id_of(session) or GameFile.of("", session).document()
            self._holdings.move_bookmark(session.spec.name, bookmark)

    def _after_meeting(self, change: Change, file: GameFile) -> None:
        """Another window had changed a game too, and this one's copy is now in `file`."""
        for session in [s for s, kept in self._kept.items() if kept == (change.key, change.new)]:
            self._kept[session] = Kept(file.summary.id, change.new)
            self._mark(session)
            if session.moves[: len(file.record.moves)] == file.record.moves:
                session.take_help_of(file.summary.notes)
