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
    """Keeps the player's games: it opens them as sessions, and saves each change to them.

    Sessions report their own changes, so nobody need save before asking a question. A save goes
    from here to the queue of `writes`, and from there to the store. The `past` knows all the games
    once `read` has been run to its end. `tell` shows the player a message, and `seconds` gives the
    time since 1970.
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
        self._changed: dict[Session[Any], None] = {}  # Those to save, as an ordered set.
        self._solved: list[Session[Any]] = []  # Solves whose averages are still to be noted.
        self._in_play: Session[Any] | None = None
        self._shown: list[str] = []  # The ids of the games that have been on screen, in order.
        self.clock = Clock(seconds)
        self.past = Past(self.clock, self._queue_changes)
        self.writes = WriteQueue(store, tell, self._after_write, self._reconcile)
        self.settings = Settings(self.writes)
        self.loader = Loader(self.writes, self.past, self.settings, tell)
        self.loader.start(old_files)

    # Reading and saving.

    def read(self, afresh: bool = False) -> Generator[float, None, None]:
        """List all the stored games in `past`, pausing with the share done.

        It returns at once if that has been done, unless `afresh` asks for what other windows have
        saved since.
        """
        if afresh:
            self.loader.refresh()
        return self.loader.read()

    def save(self) -> None:
        """Begin to save what has changed. `writes.step` goes on with that in each frame."""
        self._queue_changes()
        self.settings.save()
        self.writes.begin_saving()

    def close(self) -> None:
        """Save at once, since the program may be about to end."""
        for _ in range(2):  # Settling a conflict with another window changes a game once more.
            self.save()
            if not self.writes.save_at_once():
                return
        self.writes.store.snapshot()

    @property
    def is_saved(self) -> bool:
        """Whether every change so far has reached the store."""
        return not (self._changed or self.writes.is_behind)

    def settle(self) -> Generator[float, None, None]:
        """Finish saving, and read what other windows have saved, pausing with the share done.

        Call it before writing or merging a backup.
        """
        yield from self.read()
        self.save()
        yield from self.writes.save()
        yield from self.read(afresh=True)

    # Finding games.

    def id_of(self, session: Session[Any]) -> str | None:
        """The id under which the game of `session` is kept; None if it is not kept yet."""
        return self._kept[session].id if session in self._kept else None

    def is_outdated(self, session: Session[Any]) -> bool:
        """Whether another window has played on in this game, as far as the games have been read."""
        game = self.past.summary(self.id_of(session) or "")
        return game is not None and game.notes.order > session.notes.order

    def file(self, game_id: str) -> GameFile | None:
        """The latest version of a kept game, without replaying it. None if it cannot be read."""
        self._queue_changes()
        with suppress(BadRecord):
            return GameFile.parse(game_id, found) if (found := self.writes.get(game_id)) else None
        return None

    def record(self, game_id: str) -> Record | None:
        """The deal and moves of a kept game. None if it cannot be read."""
        return file.record if (file := self.file(game_id)) else None

    def last_seen_first(self, name: str, passed: Collection[str | None] = ()) -> Iterator[Summary]:
        """The games of the kind `name` that can be opened, the most recently seen first.

        Those that have been on screen in this run come first, and then all, so a game may come
        twice. Games whose ids are in `passed` are left out.
        """
        shown = filter(None, map(self.past.summary, reversed(self._shown)))
        games = chain(shown, reversed(self.past.played(name)))
        return (g for g in games if g.variant.game == name and g.has_moves and g.id not in passed)

    def continued_variant(self, name: str) -> Variant | None:
        """The options of the game that Continue leads to for the kind `name`, if there is one."""
        bookmark = self._bookmark(name)
        if bookmark.summary:
            with suppress(BadRecord):
                return GameFile.parse("", bookmark).summary.variant
        game = self.past.summary(bookmark.body) or next(self.last_seen_first(name), None)
        return game.variant if game else None

    # Sessions.

    def watch(self, session: Session[Any]) -> Session[Any]:
        """Become the keeper of `session`, and return it. Its game is kept once it is begun."""
        if not session.notes.begun:
            self._note_repeat(session)
            if session.notes.day:
                session.note(begun_on=self.clock.today(), zone=self.clock.zone())
        session.keeper = self
        return session

    def keep(self, session: Session[Any], game_id: str = "") -> Session[Any]:
        """Keep the game of `session` from now on, begun or not, under `game_id` or a new id."""
        self._kept[self.watch(session)] = Kept(game_id or self._new_id(session))
        if session.notes.is_for_viewing:
            self.beginning(session)
        self.moved(session)
        return session

    def keep_in_place_of(self, old: Session[Any] | None, new: Session[Any]) -> Session[Any]:
        """Keep `new` as the next version of `old`; or as another game, if `old` is not kept."""
        self._queue_changes()
        if not (old and old in self._kept):
            return self.keep(new)
        self._kept[self.watch(new)] = self._kept[old]
        self.moved(new)
        return new

    def open(self, game_id: str) -> SessionWork:
        """Replay the kept game `game_id` into a session; None if it cannot be opened."""
        self._queue_changes()
        document = yield from self._latest(game_id)
        if session := (yield from self._replay(game_id, document)):
            self._kept[session] = Kept(game_id, document)
        return session

    def resume(self, name: str) -> SessionWork:
        """Open the game of the kind `name` that was on screen last, or else the one played last.

        Returns None if there is no such game.
        """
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
        """Get the document at `key`, first waiting for any upgrade or repair that may change it."""
        if not self.loader.is_read:
            next(self.read(), None)  # Its first step looks for snapshots to merge.
        document = self.writes.get(key)
        is_outdated = document and document.summary and is_of_format_3(document.summary)
        if self.loader.is_restoring or is_outdated:
            yield from self.read()
            return self.writes.get(key)
        return document

    def _replay(self, game_id: str, document: Document | None) -> SessionWork:
        """Replay a stored game into a session that is watched; None if it cannot be read.

        A game with an illegal move is cut short before it, and the player is told.
        """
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
        """Note that `session` is now on screen, so that Continue leads to it.

        If the game that it displaces was clearly lost to the computer, that counts as resigned.
        """
        left = self._in_play
        is_left = left and self.id_of(left) not in (None, self.id_of(session))
        if is_left and left and left.match and left.match.is_lost_to_the_computer:
            left.match.resign()
            self._tell(Phrase("You left a lost game, so it counts as a loss."))
        self._queue_changes()
        self._shown += filter(None, (self.id_of(s) for s in (self._in_play, session) if s))
        self._in_play = session
        self._set_bookmark(session)

    # Changes to past games.

    def note(self, game_id: str, **facts: Any) -> None:
        """Change some notes of a game that need not be open, such as its star in History."""
        if file := self.file(game_id):
            self.writes.replace(game_id, file.with_notes(**facts).document())

    def delete(self, game: Summary) -> None:
        """Delete a game. Its day stays earned, and a later try at its deal is still a repeat."""
        earned, notes = self.past.days().earned, game.notes
        days = {notes.day: earned[day]} if (day := parse_day(notes.day)) in earned else {}
        was_shown = game.shows_deal or notes.exchange is not None
        self._add_extra_facts(ExtraFacts(shown=frozenset([game.deal] * was_shown), days=days))
        for session in [session for session, kept in self._kept.items() if kept.id == game.id]:
            session.keeper = None
            del self._kept[session]
        self.writes.replace(game.id, None)

    def reset_bests(self, variant: Variant) -> None:
        """Make the player's bests in `variant` start again, without deleting any game.

        The reset names the games that are here now, so a wrong clock cannot affect it.
        """
        self._add_extra_facts(
            ExtraFacts(reset=frozenset(g.id_prefix for g in self.past.standings(variant).games))
        )

    # What sessions tell their keeper.

    def beginning(self, session: Session[Any]) -> None:
        """Give a game its id and its time of starting. A session calls this at its first move."""
        self._note_repeat(session)
        shown_on = session.notes.begun_on
        if shown_on and shown_on < self.clock.today(-MIDNIGHT_GRACE_SECONDS):
            shown_on = self.clock.today()  # It has stood untouched on the screen overnight.
        if session not in self._kept:
            self._kept[session] = Kept(self._new_id(session))
        self.settings.keep_assumed()
        session.note(begun=min(self.clock.now(), LARGEST_COUNT), begun_on=shown_on)
        self.moved(session)
        self._set_bookmark(session)

    def moved(self, session: Session[Any]) -> None:
        """Date a game that has just gone on, and note if that earns its day.

        A session calls it. The game is ordered after all others, even if the clock has been set
        back.
        """
        today, now = self.clock.today(), self.clock.now()
        unlisted = (other.notes.order for other in self._changed)
        order = max(self.past.latest_order(), *unlisted, 0) + 1
        session.note(date=today, order=min(max(order, now), LARGEST_COUNT))
        if earns_its_day(session.notes, today, now):
            session.note(earned_day=True)
        if session.spec.rolling and session.is_settled and session.notes.is_from_deal:
            self._solved += [session] if rank(session.notes) is Rank.FAIR else []

    def changed(self, session: Session[Any]) -> None:
        """Remember that `session` must be saved. A session calls this after every change."""
        self._changed[session] = None

    def branching(self, session: Session[Any]) -> None:
        """Save a settled game as it is, since `session` is about to go on as another game.

        The game that is left behind will open at its end, wherever Undo had gone back to.
        """
        self._queue_changes()
        if left := self._kept.pop(session, None):
            file = GameFile.of(left.id, session)
            file = file._replace(record=replace(file.record, cursor=len(session.moves)))
            self.writes.put(Change(left.id, left.base, file.document()))
            self._shown += [] if session.notes.stage else [left.id]
            if not session.notes.is_for_viewing:
                self._kept[session] = Kept(fresh_id(left.id[:ID_PREFIX_LENGTH]))
                self._set_bookmark(session)

    # Private helpers.

    def _new_id(self, session: Session[Any]) -> str:
        """Choose an id for the game of `session`.

        It is random, except in a game by link. That gets the same id on each of the player's
        devices, so that its copies merge as one.
        """
        if not session.notes.exchange:
            return fresh_id()
        game_id = id_for(session.record().with_lines([]).text())
        is_taken = self.writes.get(game_id) or game_id in (kept.id for kept in self._kept.values())
        return fresh_id(game_id[:ID_PREFIX_LENGTH]) if is_taken else game_id

    def _note_repeat(self, session: Session[Any]) -> None:
        """Mark the game of `session` as a repeat if the player has seen its deal before."""
        deal = deal_name(session.variant, session.game.seed, session.notes)
        if rank(session.notes).is_first_try and self.past.has_shown(deal):
            session.note(repeat=True)

    def _queue_changes(self) -> None:
        """Queue a document for each session that has changed, and so bring `past` up to date."""
        changed, self._changed = self._changed, {}
        for session in changed:
            if kept := self._kept.get(session):
                document = GameFile.of(kept.id, session).document()
                self._kept[session] = Kept(kept.id, document)
                self.writes.put(Change(kept.id, kept.base, document))
            else:
                self._set_bookmark(session)
        if self._solved and self.loader.is_read:
            solved, self._solved = self._solved, []
            for session in solved:
                self._note_averages(session)
            self._queue_changes()

    def _note_averages(self, session: Session[Any]) -> None:
        """Note on a fair solve the rolling averages that it completes, such as that of five."""
        game = self.past.summary(self.id_of(session) or "")
        if game and rank(game.notes) is Rank.FAIR:
            session.note(averages=self.past.standings(game.variant).averages_completed_by(game))

    def _bookmark(self, name: str) -> Document:
        """The document that says which game of the kind `name` to continue; empty if none does."""
        self._queue_changes()
        return self.writes.get(bookmark_key(name)) or Document("", "")

    def _set_bookmark(self, session: Session[Any]) -> None:
        """Make Continue lead to the game of `session`, if that is the one on screen."""
        game_id = self.id_of(session)
        # While the store cannot be read, a fresh deal must not displace a game that it may have.
        if session is self._in_play and (game_id or not self.writes.is_out_of_reach):
            bookmark = Document("", game_id) if game_id else GameFile.of("", session).document()
            self.writes.replace(bookmark_key(session.spec.name), bookmark)

    def _add_extra_facts(self, facts: ExtraFacts) -> None:
        """Queue a write that adds `facts` to the stored extra facts."""
        self.writes.replace(EXTRA_FACTS, facts.added_to(self.writes.get(EXTRA_FACTS)))

    def _after_write(self, key: str, summary: str) -> None:
        """Have the loader list a document that has just been queued, or forget a deleted one."""
        self.loader.note(key, summary)

    def _reconcile(self, change: Change, stored: Document | None) -> None:
        """Settle a conflict: `change` came too late, since another window had written `stored`.

        It queues a version that loses the work of neither window.
        """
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
                self._set_bookmark(session)
                if session.moves[: len(file.record.moves)] == file.record.moves:
                    session.note(unaided=session.notes.with_help_of(file.summary.notes).unaided)
