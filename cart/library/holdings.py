"""All that the store holds for the library: games, the ledger, settings and bookmarks."""

from collections.abc import Callable, Generator, Iterator

from cart.host.store import Change, Document, OldFiles, Store
from cart.library.archive import Archive
from cart.library.documents import BUSY_TRIES, Documents
from cart.library.gamefile import GameFile
from cart.library.ledger import LEDGER, Ledger
from cart.library.settings import SETTINGS, Settings
from cart.library.summary import ID
from cart.rules.phrase import Phrase

Bookmark = str | Document
"""The id of the game that Continue leads to. One that has not been begun has none, and is whole."""


class Holdings:
    def __init__(
        self,
        store: Store,
        old_files: OldFiles,
        tell: Callable[[Phrase], None],
        on_meeting: Callable[[Change, GameFile], None],
    ) -> None:
        """`on_meeting` hears what has become of a game that another window had changed too."""
        self.store, self.tell, self._on_meeting = store, tell, on_meeting
        self.documents = Documents(store, tell, self._reconcile)
        self.archive = Archive(store, self.documents, tell)
        self.settings, self.ledger = Settings(self.documents), Ledger()
        self.lost = 0  # Games that were stored once, and could not be read in this run.
        self.may_lack_more = False  # Whether there may be others, which cannot be counted.
        self.is_read = False  # Whether the reading has been done once.
        self._reading: Iterator[float] | None = None
        store.on_repair = self._after_repair
        for change in store.take_journal():
            self.put(change)
        self.settings.load()
        self._migration = self._begin_migration(old_files)
        self.refresh()

    def _begin_migration(self, old_files: OldFiles) -> Iterator[float]:
        try:
            names = old_files.names()
        except OSError as error:
            self.documents.fail(error)
            names, self.may_lack_more = [], True
        if not names:
            return iter(())
        from cart.library.old.migration import Migration  # Most starts do without it.

        return Migration(self, old_files, names).run()

    # Reading.

    def refresh(self) -> None:
        self._reading = self._reading or self._read_everything()

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def read(self) -> Generator[float, None, None]:
        while reading := self._reading:
            self._reading = None  # Which it stays if the reading fails.
            if (share := next(reading, None)) is not None:
                self._reading = reading
                yield share

    def _read_everything(self) -> Iterator[float]:
        if self.documents.is_out_of_reach:
            self.documents.is_out_of_reach = False
            self.settings.load()
        yield from self.archive.catch_up()
        self._read_ledger()
        if not self.is_read:
            yield from self._migration
            self.is_read = True
            self.store.snapshot()  # The last run may have been killed before it made one.

    def _read_ledger(self) -> None:
        self.ledger = self.ledger.plus(Ledger.parse(self.documents.get(LEDGER)))
        for deal, start in self.ledger.seen.items():
            self.archive.catalogue.note_start(deal, start)

    def bookmark(self, name: str) -> Bookmark:
        document = self.documents.get(f"continue {name}") or Document("", "")
        return document if document.summary else document.body

    # Changing.

    def put(self, change: Change, is_kept_elsewhere: bool = False) -> None:
        place = self.archive if ID.fullmatch(change.key) else self.documents
        place.put(change, is_kept_elsewhere)
        if change.key == LEDGER:
            self._read_ledger()

    def ledger_change(self, facts: Ledger) -> Change:
        stored = self.documents.get(LEDGER)
        return Change(LEDGER, stored, facts.added_to(stored))

    def note(self, facts: Ledger) -> None:
        self.put(self.ledger_change(facts))

    def move_bookmark(self, name: str, bookmark: Bookmark) -> None:
        key = f"continue {name}"
        new = Document("", bookmark) if isinstance(bookmark, str) else bookmark
        self.put(Change(key, self.documents.get(key), new))

    def _reconcile(self, change: Change, stored: Document | None) -> None:
        if ID.fullmatch(change.key):
            if file := self.archive.reconcile(change, stored):
                self._on_meeting(change, file)
        elif change.key == LEDGER:
            self.note(Ledger.parse(change.new))
        elif change.key == SETTINGS:
            self.settings.reconcile(change, stored)
        else:  # Of two bookmarks or pictures, the later one stands.
            self.put(change._replace(old=stored))

    def _after_repair(self, words: Phrase, lost: int | None) -> None:
        self.lost += lost or 0
        self.may_lack_more |= lost is None
        self.tell(words)
        self.refresh()

    # Saving.

    def begin_saving(self) -> None:
        self.settings.save()
        self.documents.begin_saving()

    def close(self) -> None:
        """Where nothing can wait for the store, its journal has what is left."""
        self.settings.save()
        for _ in range(BUSY_TRIES + 1):
            for _ in self.documents.save():
                if not self.store.wait():
                    return
            if self.documents.is_failing or not self.documents.is_behind:
                break
        self.store.snapshot()
