"""Reading what is stored: the games' summaries, and whatever must first be upgraded or merged."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from cart.host.store import OldFiles, OtherFile, Stale
from cart.library.extra_facts import EXTRA_FACTS, ExtraFacts
from cart.library.merge import Backup, Merge, Merged, keep_streak
from cart.library.past import Past
from cart.library.settings import SETTINGS, Settings
from cart.library.summary import ID, Summary, is_of_format_3
from cart.library.writes import WriteQueue
from cart.rules.document import BadRecord, parse_json
from cart.rules.phrase import Phrase
from cart.rules.work import part_of

if TYPE_CHECKING:
    from cart.library.old.migration import Migration

RESTORED = Phrase(
    "{count:,} game is back from a snapshot.", "{count:,} games are back from a snapshot."
)
TAKEN_IN = Phrase(
    "{count:,} game is taken in from {file}", "{count:,} games are taken in from {file}"
)


class Loader:
    """Fills `Past` from the store, upgrading old games and merging other files on the way.

    It reads a little on each frame. Whoever needs all the games runs `read` to its end.
    """

    def __init__(
        self,
        writes: WriteQueue,
        past: Past,
        settings: Settings,
        tell: Callable[[Phrase], None],
    ) -> None:
        self.is_read = False  # Whether every game is listed. A game can be played before that.
        self.is_restoring = False  # Whether games are being upgraded, or taken from other files.
        self.readings = 0  # How many times the store has been read to its end.
        self.share = 0.0  # How much of the present reading is done, from 0 to 1.
        self.lost: set[str] = set()  # The names of games that were stored, and cannot be read.
        self.may_lack_more = False  # Whether there may be others, which cannot be counted.
        self.on_restored: Callable[[], None] = lambda: None
        self._writes, self._past, self._settings, self._tell = writes, past, settings, tell
        self._reading: Iterator[float] | None = None
        self._place: object = None  # How far the store's summaries have been read.
        self._is_replaced = False  # Whether the database has been swapped since it was listed.
        self._outdated: set[str] = set()  # The keys of the documents that are of format 3.
        self._migration: Migration | None = None

    def start(self, old_files: OldFiles) -> None:
        """Begin loading the library, for `read` to go on with.

        The settings are read at once, so that a muted game stays silent.
        """
        self._writes.store.on_replaced = self._after_replacement
        for change in self._writes.store.take_journal():
            self._writes.put(change)
        self._settings.load()
        try:
            if names := old_files.names():
                from cart.library.old.migration import Migration  # Most starts do without it.

                self._migration = Migration(old_files, names, self._settings)
                self.is_restoring = True
        except OSError as error:
            self._writes.fail(error)
            self.may_lack_more = True
        self.refresh()

    def refresh(self) -> None:
        """Have the next `read` look at the store again, for what other windows have saved."""
        self._reading = self._reading or self._read_everything()

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def read(self) -> Generator[float, None, None]:
        """Go on with any loading that is under way, to its end, pausing with the share done.

        Several callers may do so by turns. They all advance the same work.
        """
        while reading := self._reading:
            if self._is_replaced:
                reading = self._read_everything()
            self._reading = None  # So a reading that raises is not resumed.
            if (share := next(reading, None)) is not None:
                self._reading, self.share = reading, share
                yield share

    def note(self, key: str, summary: str) -> None:
        """Update `Past` for the document at `key`, which this window or another has written.

        `summary` is its summary as stored, or "" if it has none or has been deleted.
        """
        if key == EXTRA_FACTS:
            stored = self._writes.get(EXTRA_FACTS)
            self._past.extra_facts = self._past.extra_facts.plus(ExtraFacts.parse(stored))
            self._outdated |= {key} if stored and is_of_format_3(stored.body) else set()
        elif summary and ID.fullmatch(key):
            try:
                self._past.add(Summary.read(key, parse_json(summary)))
            except BadRecord as error:
                words = Phrase("A stored game cannot be read, and is left as it is: {cause}.")
                self._tell(words.given(cause=str(error)))
                self.lost.add(key)
            else:
                (self._outdated.add if is_of_format_3(summary) else self._outdated.discard)(key)
        else:
            self._past.remove(key)

    def _after_replacement(self, words: Phrase) -> None:
        """Start reading again, since another database has taken the store's place.

        The store calls this, with any `words` for the player.
        """
        self._is_replaced = self.is_restoring = True
        self.refresh()
        if words:
            self._tell(words)

    def _read_everything(self) -> Iterator[float]:
        """Do one whole reading: list the stored games, then upgrade and merge what needs it."""
        writes, store = self._writes, self._writes.store
        if self._is_replaced:
            self._is_replaced, self.is_read, self._place = False, False, None
            for game in self._past.games():
                if not writes.is_unsaved(game.id):
                    self._past.remove(game.id)
        if writes.is_out_of_reach:
            writes.is_out_of_reach = False
            self._settings.load()
        others: list[OtherFile] = []
        try:
            # They are read first, since an upgrade leaves no document as they have it.
            if store.has_other_files():
                self.is_restoring = True
                others = yield from part_of(store.read_other_files(), 0, 0.15)
            yield from part_of(self._list_summaries(), 0.15 * bool(others), 0.2 if others else 1)
        except OSError as error:
            writes.miss(error)
        if self._outdated or self._migration or others:
            self.is_restoring = True
            yield from self._restore(others)
        if self.is_restoring or not self.is_read:
            store.snapshot()  # The last run may have been killed before it made one.
        if self._is_replaced:
            return
        was_restoring, self.is_restoring, self.is_read = self.is_restoring, False, True
        self.readings += 1
        if was_restoring:
            self.on_restored()

    def _list_summaries(self) -> Generator[float, None, None]:
        """Add to `Past` what has been stored since the last call, by this window or another."""
        store, count = self._writes.store, 0
        yield from (0 for _ in store.put([]))
        while True:
            rows, self._place = store.summaries(self._place)
            if not rows or self._is_replaced:
                return
            for key, summary in rows:
                if not self._writes.is_unsaved(key):
                    self.note(key, summary)
            count += len(rows)
            yield count / (count + 5000)  # How many there are shows only at the end.

    def _restore(self, others: list[OtherFile]) -> Iterator[float]:
        """Upgrade old games, migrate old files and merge the databases `others`, as needed.

        What cannot be saved waits in the queue, and its files are read again next time.
        """
        works = [self._upgrade()] if self._outdated and not self._writes.is_out_of_reach else []
        works += [self._migrate(self._migration)] if self._migration else []
        works += [
            self._take_in(file) for file in others if file.documents or file.lost != frozenset()
        ]
        for number, work in enumerate(works):
            start, end = (0.2 + 0.8 * place / len(works) for place in (number, number + 1))
            yield from part_of(work, start, end)
        self._settings.load()
        if others and not (self._writes.is_behind or self._writes.is_out_of_reach):
            with suppress(OSError):
                self._writes.store.note_other_files_merged()

    def _upgrade(self) -> Generator[float, None, None]:
        """Rewrite in today's format the documents that an earlier release stored in format 3."""
        from cart.library.old import format3

        yield from format3.upgrade_store(self._writes, self._past.games(), set(self._outdated))
        self._outdated.clear()

    def _migrate(self, migration: "Migration") -> Generator[float, None, None]:
        """Merge the JSON files of earlier releases, and put them away once all that is saved."""
        backup = yield from part_of(migration.read(self._past), 0, 0.5)
        if not backup:  # Another window has done it meanwhile.
            self._migration = None
            with suppress(OSError):
                yield from self._list_summaries()
            return
        merged = yield from part_of(self._merge(backup), 0.5, 1)
        damaged = (Phrase("A damaged game is set aside: {fault}.", fault=f) for f in merged.faults)
        for words in (*migration.warnings, *damaged):
            self._tell(words)
        self.lost |= {*migration.lost, *merged.faults}
        for key, bookmark in migration.bookmarks.items():
            self._writes.replace(key, self._writes.get(key) or bookmark)
        self._settings.save()
        yield from (1 for _ in self._writes.save())
        self._migration = None
        if not self._writes.is_behind:
            with suppress(OSError, Stale):  # Then they are read again at the next start.
                yield from (1 for _ in migration.put_away())

    def _take_in(self, file: OtherFile) -> Generator[float, None, None]:
        """Merge and save the contents of a snapshot or a sync tool's conflict copy.

        Of two settings, pictures or games to continue, the later is kept.
        """
        from cart.library.databases import as_backup

        backup = yield from part_of(as_backup(file), 0, 0.1)
        merged = yield from part_of(self._merge(Backup(backup.games, backup.extra_facts)), 0.1, 1)
        for key, document in file.documents.items():
            is_later = key not in file.older
            if key == SETTINGS:
                self._settings.take(document, is_later)
            elif is_later and key != EXTRA_FACTS and not ID.fullmatch(key):
                self._writes.replace(key, document)
        yield from (1 for _ in self._writes.save())
        self.lost |= {key for key in file.lost or () if ID.fullmatch(key)}
        self.may_lack_more |= file.lost is None
        if merged.new:
            self._tell(
                (TAKEN_IN if file.name else RESTORED).given(count=merged.new, file=file.name)
            )

    def _merge(self, backup: Backup) -> Generator[float, None, Merged]:
        """Merge `backup` into the library and save it, pausing with the share done.

        It is saved in batches and with no journal, since its files stay in place until that is
        done.
        """
        before = self._past.days()
        plan = yield from part_of(
            Merge(self._writes, self._past).plan(backup, self._settings), 0, 0.7
        )
        yield from part_of(self._writes.put_many(plan.changes), 0.7, 1)
        keep_streak(self._writes, self._past, before)
        return plan.merged
