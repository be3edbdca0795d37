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
"""Is given a change that came too late and the document there instead, and queues what to keep."""


class WriteQueue:
    """Holds this window's changes until the store has saved them, and reads through them.

    Nothing here raises `OSError`. The player is told when saving fails, and when it works again.
    """

    def __init__(
        self,
        store: Store,
        tell: Callable[[Phrase], None],
        on_change: Callable[[str, str], None],
        reconcile: Reconcile,
    ) -> None:
        """Make an empty queue in front of `store`.

        `tell` shows the player a message. `on_change` is given the key and the summary of each
        document that is put. `reconcile` is given a change that conflicts with another window's.
        """
        self.store = store
        self.is_failing = False
        self.is_out_of_reach = False  # Whether a read has failed since the last look at the store.
        self._tell, self._on_change, self._reconcile = tell, on_change, reconcile
        self._unsaved: dict[str, Change] = {}  # The latest last.
        self._saving: Iterator[None] | None = None
        self._busy_tries = 0

    @property
    def is_behind(self) -> bool:
        """Whether any change is still waiting to be saved."""
        return bool(self._unsaved)

    def is_unsaved(self, key: str) -> bool:
        return key in self._unsaved

    def get(self, key: str) -> Document | None:
        """The latest version of the document at `key`, saved or not; None if there is none.

        A failed read gives None too. A change that is based on that will be found stale, and be
        reconciled.
        """
        if key in self._unsaved:
            return self._unsaved[key].new
        try:
            return self.store.get(key)
        except OSError as error:
            self.miss(error)
            return None

    def put(self, change: Change, is_kept_elsewhere: bool = False) -> None:
        """Queue `change` to be saved, joining it to any that waits for the same document.

        It also goes into the store's journal, in case the program is killed, unless it
        `is_kept_elsewhere`.
        """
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
        """Queue `new` in place of whatever is at `key` now. None deletes the document."""
        self.put(Change(key, self.get(key), new))

    def put_many(self, changes: Sequence[Change]) -> Generator[float, None, None]:
        """Queue and save `changes` in batches, pausing with the share done.

        They get no journal, so use this only for changes that can be made again after a kill.
        """
        for count, change in enumerate(changes, 1):
            self.put(change, is_kept_elsewhere=True)
            yield count / len(changes)
            if count == len(changes) or (count % CHANGES_AT_A_TIME == 0 and not self.is_failing):
                yield from (count / len(changes) for _ in self.save())

    def miss(self, error: OSError) -> None:
        """Note that reading the store has failed, so it may hold more than has been seen."""
        self.is_out_of_reach = True
        self.fail(error)

    def fail(self, error: OSError) -> None:
        """Note that the store has raised `error`, and tell the player once that saving has failed.

        A database that is only busy is given a few more tries first.
        """
        if isinstance(error, Busy) and self._busy_tries < BUSY_TRIES:
            self._busy_tries += 1
        elif not self.is_failing:
            self.is_failing = True
            self._tell(
                Phrase("Nothing is being saved: {cause}. You can play on.", cause=cause_of(error))
            )

    # Saving.

    def begin_saving(self) -> None:
        """Start saving the queued changes, unless that is under way. `step` does the work."""
        if self._unsaved and not self._saving:
            self._saving = self._save()

    def step(self) -> None:
        """Do one frame's share of any saving that has been begun."""
        saving, self._saving = self._saving, None  # So a save that raises is not resumed.
        if saving and next(saving, "done") is None:
            self._saving = saving

    def save(self) -> Iterator[float]:
        """Save all that can be saved, pausing meanwhile."""
        yield from self._finish_saving()
        self.begin_saving()
        yield from self._finish_saving()

    def save_at_once(self) -> bool:
        """Save all that can be saved without pausing, for when the program is about to end.

        Returns False on a host that cannot wait, such as a browser. The store's journal then has
        the rest.
        """
        for _ in range(BUSY_TRIES + 1):
            for _ in self.save():
                if not self.store.wait():
                    return False
            if self.is_failing or not self.is_behind:
                break
        return True

    def _finish_saving(self) -> Iterator[float]:
        """Run any saving that is under way to its end, pausing after each step."""
        while self._saving:
            self.step()
            yield 0

    def _save(self) -> Iterator[None]:
        """Commit the queued changes in batches, the latest first, until done or one fails."""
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
        """Write the queued changes at `keys` in one transaction, pausing until the disk is done.

        If another window has changed any of them, none is written, and those are reconciled.
        """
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
