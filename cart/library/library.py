"""The library: it opens sessions, and keeps what they become. `Past` answers questions on them."""

import os
import time
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from cart.host.store import Change, Document, OldFiles, Store
from cart.library.clock import Clock
from cart.library.days import earns_its_day, parse_day
from cart.library.extra_facts import EXTRA_FACTS, ExtraFacts
from cart.library.gamefile import GameFile
from cart.library.loader import Loader
from cart.library.merge import Merge
from cart.library.past import Past
from cart.library.rank import Rank, rank
from cart.library.settings import SETTINGS, Settings
from cart.library.summary import (
    ID,
    ID_PREFIX_LENGTH,
    Summary,
    bookmark_key,
    deal_name,
    fresh_id,
    id_for,
    is_of_format_3,
)
from cart.library.writes import WriteQueue
from cart.play.options import Variant
from cart.play.origin import Source
from cart.play.session import Session, SessionWork
from cart.rules.document import LARGEST_COUNT, BadRecord
from cart.rules.phrase import Phrase
from cart.rules.record import BadMove, Record

MIDNIGHT_GRACE_SECONDS = 3600


class Kept(NamedTuple):
    """Where a session's game is kept."""

    id: str
    base: Document | None = None  # What the session was opened from, or last saved as.


class Library:
    """It hears of every change from the sessions themselves, so nobody need save before asking.

    A save goes from here to the queue of `writes`, and from there to the store. The `past` knows
    all the games once `read` has been run to its end. `seconds` gives the time since 1970.
    """

    def __init__(
        self,
        store: Store,
        old_files: OldFiles,
        tell: Callable[[Phrase], None],
        seconds: Callable[[], float] = time.time,
    ) -> None:
        self.draw_seed: Callable[[], int] = lambda: int.from_bytes(os.urandom(4))
        self._tell = tell
        self._kept = WeakKeyDictionary[Session[Any], Kept]()  # A game has no id until it is begun.
        self._changed: dict[Session[Any], None] = {}  # In order.
        self._solved: list[Session[Any]] = []  # Their averages are still to be noted.
        self._in_play: Session[Any] | None = None
        self._shown: list[str] = []  # The ids of the games that have been on screen, in order.
        self.clock = Clock(seconds)
        self.past = Past(self.clock, self._collect)
        self.writes = WriteQueue(store, tell, self._after_write, self._reconcile)
        self.settings = Settings(self.writes)
        self.loader = Loader(self.writes, self.past, self.settings, tell)
        self.loader.start(old_files)

    # Reading and saving.

    def read(self, afresh: bool = False) -> Generator[float, None, None]:
        """Read all the games, pausing with the share done. `afresh`, look for new ones too."""
        if afresh:
            self.loader.refresh()
        return self.loader.read()

    def save(self) -> None:
        """Begin to save what has changed. The queue's `step` goes on with it."""
        self._collect()
        self.settings.save()
        self.writes.begin_saving()

    def close(self) -> None:
        """Save at once, since the program may be about to end."""
        self.save()
        if self.writes.save_at_once():
            self.writes.store.snapshot()

    @property
    def is_saved(self) -> bool:
        return not (self._changed or self.writes.is_behind)

    def settle(self) -> Generator[float, None, None]:
        """Save all that can be saved, and read afresh: before a backup or a merge."""
        yield from self.read()
        self.save()
        yield from self.writes.save()
        yield from self.read(afresh=True)

    # Finding games.

    def id_of(self, session: Session[Any]) -> str | None:
        return self._kept[session].id if session in self._kept else None

    def is_outdated(self, session: Session[Any]) -> bool:
        """Whether another window has played on in this game, as far as the games have been read."""
        game = self.past.summary(self.id_of(session) or "")
        return game is not None and game.notes.order > session.notes.order

    def file(self, game_id: str) -> GameFile | None:
        """A game as it stands, with its moves unchecked. None if it cannot be read."""
        self._collect()
        with suppress(BadRecord):
            return GameFile.parse(game_id, found) if (found := self.writes.get(game_id)) else None
        return None

    def record(self, game_id: str) -> Record | None:
        return file.record if (file := self.file(game_id)) else None

    def last_seen_first(self, name: str, passed: Collection[str | None] = ()) -> Iterator[Summary]:
        """The games of one kind that can be opened: those that have been on screen, then all.

        Studies, and those whose ids are among the `passed`, are left out.
        """
        shown = filter(None, map(self.past.summary, reversed(self._shown)))
        games = chain(shown, reversed(self.past.played(name)))
        return (g for g in games if g.variant.game == name and g.has_moves and g.id not in passed)

    def continued_variant(self, name: str) -> Variant | None:
        """That of the game which `resume` would give."""
        bookmark = self._bookmark(name)
        if bookmark.summary:
            with suppress(BadRecord):
                return GameFile.parse("", bookmark).summary.variant
        game = self.past.summary(bookmark.body) or next(self.last_seen_first(name), None)
        return game.variant if game else None

    # Sessions.

    def watch(self, session: Session[Any]) -> Session[Any]:
        """Keep the game of `session` from the moment that it is begun."""
        if not session.notes.begun:
            self._note_repeat(session)
            if session.notes.day:
                session.note(begun_on=self.clock.today(), zone=self.clock.zone())
        session.keeper = self
        return session

    def keep(self, session: Session[Any], game_id: str = "") -> Session[Any]:
        """Keep it from now on, begun or not, under `game_id` or a new id."""
        self._kept[self.watch(session)] = Kept(game_id or self._new_id(session))
        if session.notes.is_for_viewing:
            self.beginning(session)
        self.moved(session)
        return session

    def keep_in_place_of(self, old: Session[Any] | None, new: Session[Any]) -> Session[Any]:
        """Keep `new` as the next version of `old`; or as another game, if `old` is not kept."""
        self._collect()
        if not (old and old in self._kept):
            return self.keep(new)
        self._kept[self.watch(new)] = self._kept[old]
        self.moved(new)
        return new

    def open(self, game_id: str) -> SessionWork:
        self._collect()
        document = yield from self._latest(game_id)
        if session := (yield from self._replay(game_id, document)):
            self._kept[session] = Kept(game_id, document)
        return session

    def resume(self, name: str) -> SessionWork:
        """The game of one kind that was on screen last, or else the one played last."""
        yield from self._latest(bookmark_key(name))
        if (bookmark := self._bookmark(name)).summary:
            return (yield from self._replay("", bookmark))
        session = yield from self.open(bookmark.body)
        if session and session.spec.name == name and session.notes.origin is not Source.STUDY:
            return session
        yield from self.read()
        game = next(self.last_seen_first(name), None)
        return (yield from self.open(game.id)) if game else None

    def _latest(self, key: str) -> Generator[float, None, Document | None]:
        """A document, once any upgrade or repair that may change it is over."""
        if not self.loader.is_read:
            next(self.read(), None)  # Its first step looks for snapshots to merge.
        document = self.writes.get(key)
        is_outdated = document and document.summary and is_of_format_3(document.summary)
        if self.loader.is_restoring or is_outdated:
            yield from self.read()
            return self.writes.get(key)
        return document

    def _replay(self, game_id: str, document: Document | None) -> SessionWork:
        with suppress(BadRecord):
            if document and (file := GameFile.parse(game_id, document)).summary.has_moves:
                record, notes = file.record, file.summary.notes
                try:
                    return self.watch((yield from Session.replay(record, notes, file.review)))
                except BadMove as error:
                    words = Phrase("This game goes on from its last legal move: {cause}.")
                    self._tell(words.given(cause=str(error)))
                    return self.watch((yield from Session.replay(record.cut(error.legal), notes)))
        return None

    def put_in_play(self, session: Session[Any]) -> None:
        """`session` is on screen, so Continue leads to it.

        If the game that it displaces was clearly lost to the computer, that counts as resigned.
        """
        left = self._in_play
        is_left = left and self.id_of(left) not in (None, self.id_of(session))
        if is_left and left and left.match and left.match.is_lost_to_the_computer:
            left.match.resign()
            self._tell(Phrase("You left a lost game, so it counts as a loss."))
        self._collect()
        self._shown += filter(None, (self.id_of(s) for s in (self._in_play, session) if s))
        self._in_play = session
        self._mark(session)

    # Changes to past games.

    def note(self, game_id: str, **facts: Any) -> None:
        """Change some notes of a game that need not be open, such as its star in History."""
        if file := self.file(game_id):
            self.writes.replace(game_id, file.with_notes(**facts).document())

    def delete(self, game: Summary) -> None:
        """Its day stays earned, and a later try at its start is still a repeat."""
        earned, notes = self.past.days().earned, game.notes
        days = {notes.day: earned[day]} if (day := parse_day(notes.day)) in earned else {}
        was_shown = game.shows_deal or notes.exchange is not None
        self._add_extra_facts(ExtraFacts(shown=frozenset([game.deal] * was_shown), days=days))
        for session in [session for session, kept in self._kept.items() if kept.id == game.id]:
            session.keeper = None
            del self._kept[session]
        self.writes.replace(game.id, None)

    def reset_bests(self, variant: Variant) -> None:
        """It applies to the games that are here now, whatever any clock says."""
        self._add_extra_facts(
            ExtraFacts(reset=frozenset(g.id_prefix for g in self.past.standings(variant).games))
        )

    # What sessions tell their keeper.

    def beginning(self, session: Session[Any]) -> None:
        self._note_repeat(session)
        shown_on = session.notes.begun_on
        if shown_on and shown_on < self.clock.today(-MIDNIGHT_GRACE_SECONDS):
            shown_on = self.clock.today()  # It has stood untouched on the screen overnight.
        if session not in self._kept:
            self._kept[session] = Kept(self._new_id(session))
        self.settings.keep_assumed()
        session.note(begun=min(self.clock.now(), LARGEST_COUNT), begun_on=shown_on)
        self.moved(session)
        self._mark(session)

    def moved(self, session: Session[Any]) -> None:
        """It is later than all that is known, even if the clock has been set back."""
        today, now = self.clock.today(), self.clock.now()
        unlisted = (other.notes.order for other in self._changed)
        order = max(self.past.latest_order(), *unlisted, 0) + 1
        session.note(date=today, order=min(max(order, now), LARGEST_COUNT))
        if earns_its_day(session.notes, today, now):
            session.note(earned_day=True)
        if session.spec.rolling and session.is_settled and session.notes.is_from_deal:
            self._solved += [session] if rank(session.notes) is Rank.FAIR else []

    def changed(self, session: Session[Any]) -> None:
        self._changed[session] = None

    def branching(self, session: Session[Any]) -> None:
        """The game that is left behind will open at its end, wherever Undo had gone back to."""
        self._collect()
        if left := self._kept.pop(session, None):
            file = GameFile.of(left.id, session)
            file = file._replace(record=replace(file.record, cursor=len(session.moves)))
            self.writes.put(Change(left.id, left.base, file.document()))
            self._shown += [] if session.notes.stage else [left.id]
            if not session.notes.is_for_viewing:
                self._kept[session] = Kept(fresh_id(left.id[:ID_PREFIX_LENGTH]))
                self._mark(session)

    # Within.

    def _new_id(self, session: Session[Any]) -> str:
        """A game by link gets the same id on each of the player's devices, and merges as one."""
        if not session.notes.exchange:
            return fresh_id()
        game_id = id_for(session.record().with_lines([]).text())
        is_taken = self.writes.get(game_id) or game_id in (kept.id for kept in self._kept.values())
        return fresh_id(game_id[:ID_PREFIX_LENGTH]) if is_taken else game_id

    def _note_repeat(self, session: Session[Any]) -> None:
        deal = deal_name(session.variant, session.game.seed, session.notes)
        if rank(session.notes).is_first_try and self.past.has_shown(deal):
            session.note(repeat=True)

    def _collect(self) -> None:
        """Queue a document for each session that has changed."""
        changed, self._changed = self._changed, {}
        for session in changed:
            if kept := self._kept.get(session):
                document = GameFile.of(kept.id, session).document()
                self._kept[session] = Kept(kept.id, document)
                self.writes.put(Change(kept.id, kept.base, document))
            else:
                self._mark(session)
        if self._solved and self.loader.is_read:
            solved, self._solved = self._solved, []
            for session in solved:
                self._note_averages(session)
            self._collect()

    def _note_averages(self, session: Session[Any]) -> None:
        game = self.past.summary(self.id_of(session) or "")
        if game and rank(game.notes) is Rank.FAIR:
            session.note(averages=self.past.standings(game.variant).averages_completed_by(game))

    def _bookmark(self, name: str) -> Document:
        self._collect()
        return self.writes.get(bookmark_key(name)) or Document("", "")

    def _mark(self, session: Session[Any]) -> None:
        """If `session` is the one in play, make Continue lead to it."""
        game_id = self.id_of(session)
        # While the store cannot be read, a fresh deal must not displace a game that it may have.
        if session is self._in_play and (game_id or not self.writes.is_out_of_reach):
            bookmark = Document("", game_id) if game_id else GameFile.of("", session).document()
            self.writes.replace(bookmark_key(session.spec.name), bookmark)

    def _add_extra_facts(self, facts: ExtraFacts) -> None:
        self.writes.replace(EXTRA_FACTS, facts.added_to(self.writes.get(EXTRA_FACTS)))

    def _after_write(self, key: str, summary: str) -> None:
        self.loader.note(key, summary)

    def _reconcile(self, change: Change, stored: Document | None) -> None:
        """Another window has written the same document, which is now `stored`."""
        if change.key == EXTRA_FACTS:
            self._add_extra_facts(ExtraFacts.parse(change.new))
        elif change.key == SETTINGS:
            self.settings.reconcile(change, stored)
        elif not ID.fullmatch(change.key):  # Of two bookmarks or pictures, the later one stands.
            self.writes.put(change._replace(old=stored))
        elif file := Merge(self.writes, self.past).reconcile(change, stored):
            if file.summary.id != change.key:
                self._tell(Phrase("Another window has played this game too. History has both."))
            ours = Kept(change.key, change.new)
            for session in [session for session, kept in self._kept.items() if kept == ours]:
                self._kept[session] = Kept(file.summary.id, change.new)
                self._mark(session)
                if session.moves[: len(file.record.moves)] == file.record.moves:
                    session.note(unaided=session.notes.with_help_of(file.summary.notes).unaided)
