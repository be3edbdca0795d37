"""The one queue of writes: this window's changes, laid over the store until they are saved."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from cart.host.store import Busy, Change, Document, Stale, Store, cause_of
from cart.rules.phrase import Phrase

CHANGES_AT_A_TIME = 200
TRIED_ALONE = 4  # After a failure, so that one large document does not hold up the game in play.
BUSY_TRIES = 6  # A database that stays busy for more saves than this is a failure to tell of.

Reconcile = Callable[[Change, Document | None], None]
"""Takes a change that came too late and what is there instead, and puts what should be kept."""


class WriteQueue:
    """Nothing here raises `OSError`: the player hears when saving fails, and when it mends."""

    def __init__(
        self,
        store: Store,
        tell: Callable[[Phrase], None],
        on_change: Callable[[str, str], None],
        reconcile: Reconcile,
    ) -> None:
        """`on_change` takes the key and the summary of each document that is put."""
        self.store = store
        self.is_failing = False
        self.is_out_of_reach = False  # Whether a read has failed since the last look at the store.
        self._tell, self._on_change, self._reconcile = tell, on_change, reconcile
        self._unsaved: dict[str, Change] = {}  # The latest last.
        self._saving: Iterator[None] | None = None
        self._busy_tries = 0

    @property
    def is_behind(self) -> bool:
        return bool(self._unsaved)

    def is_unsaved(self, key: str) -> bool:
        return key in self._unsaved

    def get(self, key: str) -> Document | None:
        """None too if it cannot be read. A change that is based on that will turn out stale."""
        if key in self._unsaved:
            return self._unsaved[key].new
        try:
            return self.store.get(key)
        except OSError as error:
            self.miss(error)
            return None

    def put(self, change: Change, is_kept_elsewhere: bool = False) -> None:
        """`is_kept_elsewhere` says that a kill cannot lose it, so that it needs no journal."""
        if change.new == change.old:
            return
        if waiting := self._unsaved.get(change.key):
            if waiting.new != change.old:
                self._reconcile(change, waiting.new)
                return
            change = change._replace(old=self._unsaved.pop(change.key).old)
        self._unsaved[change.key] = change
        if not is_kept_elsewhere:
            self.store.journal(change.key, change)
        self._on_change(change.key, change.new.summary if change.new else "")

    def replace(self, key: str, new: Document | None) -> None:
        """Put `new` in place of whatever is there now."""
        self.put(Change(key, self.get(key), new))

    def put_many(self, changes: Sequence[Change]) -> Generator[float, None, None]:
        """Put and save changes that a kill cannot lose, pausing with the share done."""
        for count, change in enumerate(changes, 1):
            self.put(change, is_kept_elsewhere=True)
            yield count / len(changes)
            if count == len(changes) or (count % CHANGES_AT_A_TIME == 0 and not self.is_failing):
                yield from (count / len(changes) for _ in self.save())

    def miss(self, error: OSError) -> None:
        """A read has failed."""
        self.is_out_of_reach = True
        self.fail(error)

    def fail(self, error: OSError) -> None:
        if isinstance(error, Busy) and self._busy_tries < BUSY_TRIES:
            self._busy_tries += 1
        elif not self.is_failing:
            self.is_failing = True
            self._tell(
                Phrase("Nothing is being saved: {cause}. You can play on.", cause=cause_of(error))
            )

    # Saving.

    def begin_saving(self) -> None:
        if self._unsaved and not self._saving:
            self._saving = self._save()

    def step(self) -> None:
        """A frame's share of the saving that has been begun."""
        saving, self._saving = self._saving, None  # Which it stays if that raises.
        if saving and next(saving, "done") is None:
            self._saving = saving

    def save(self) -> Iterator[float]:
        """Save all that can be saved, pausing meanwhile."""
        yield from self._finish_saving()
        self.begin_saving()
        yield from self._finish_saving()

    def save_at_once(self) -> bool:
        """Save without pausing. False where nothing can wait; the store's journal has the rest."""
        for _ in range(BUSY_TRIES + 1):
            for _ in self.save():
                if not self.store.wait():
                    return False
            if self.is_failing or not self.is_behind:
                break
        return True

    def _finish_saving(self) -> Iterator[float]:
        while self._saving:
            self.step()
            yield 0

    def _save(self) -> Iterator[None]:
        while latest := list(islice(reversed(self._unsaved), CHANGES_AT_A_TIME)):
            try:
                yield from self._commit(latest)
            except OSError as error:
                self.fail(error)
                for key in () if isinstance(error, Busy) else latest[:TRIED_ALONE]:
                    with suppress(OSError):
                        yield from self._commit([key])
                if self._unsaved:
                    return
            if self._unsaved:
                yield None
        if self.is_failing:
            self._tell(Phrase("Saving works again."))
        self.is_failing, self._busy_tries = False, 0

    def _commit(self, keys: list[str]) -> Iterator[None]:
        changes = [self._unsaved[key] for key in keys if key in self._unsaved]
        try:
            yield from self.store.put(changes)
        except Stale:
            for key, old, _ in changes:
                if (stored := self.store.get(key)) != old:
                    self.store.journal(key, None)
                    change = self._unsaved.pop(key)
                    self._on_change(key, stored.summary if stored else "")
                    self._reconcile(change, stored)
            return
        for key, _, saved in changes:
            if self._unsaved[key].new == saved:
                del self._unsaved[key]
            else:  # It has changed again meanwhile.
                self._unsaved[key] = self._unsaved[key]._replace(old=saved)
            self.store.journal(key, self._unsaved.get(key))
