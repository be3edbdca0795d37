"""The games' documents: reading them, writing them, and meeting another window's writing."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import NamedTuple

from cart.library import FORMAT
from cart.library.gamefile import GameFile, combine
from cart.library.index import Index, page_of
from cart.library.shelf import SPARE, Shelf
from cart.library.summary import FAMILY, ID, Summary
from cart.rules.document import BadRecord, parse

FOLDER, SUFFIX = "games", ".json"
NAMES_PER_PAUSE = 500
SUMMARIES_PER_JOB = 24


def file_name(game_id: str) -> str:
    return f"{FOLDER}/{game_id}{SUFFIX}"


def _line(file: GameFile) -> int:
    return hash(tuple(file.record.moves))


class Known(NamedTuple):
    """Hashes of a document as this window last read or wrote it."""

    text: int
    line: int


class Archive:
    """`summaries` has every game, by id, whether it has been written yet or not."""

    def __init__(self, shelf: Shelf, on_meeting: Callable[[str, GameFile], None]) -> None:
        """`on_meeting` hears what has become of a game that another window had changed too."""
        self.summaries: dict[str, Summary] = {}
        self.latest_order = 0
        self._shelf, self._on_meeting = shelf, on_meeting
        self._index = Index(shelf.storage)
        self._unwritten: dict[str, GameFile | None] = {}  # None for a game to delete.
        self._families: dict[str, tuple[str, ...]] = {}  # Ids, by their beginning.
        self._known: dict[str, Known] = {}
        self._unindexed: dict[str, tuple[Summary, int]] = {}  # With the hash of the document.

    # Reading.

    def read_summaries(self) -> Iterator[float]:
        """Bring `summaries` up to date with what is stored, pausing with the share done."""
        before = set(self.summaries)
        try:
            stored = yield from self._stored_ids()
        except OSError as error:
            self._shelf.cannot_read("The folder of games", error)
            return
        for game_id in before - stored - self._unwritten.keys() - self._unindexed.keys():
            if self._shelf.is_lost(file_name(game_id)):
                self.keep_summary(game_id)
            else:
                self.summaries.pop(game_id, None)
        unread, total = set(stored), len(stored)
        for page in sorted({page_of(game_id) for game_id in stored}):
            share = 1 - len(unread) / total
            for summary in (yield from self._index.summaries(page, share)):
                # What this window has touched since the page was read is newer than the page.
                is_touched = summary.id in self._unwritten or summary.id in self._unindexed
                if summary.id in unread and not is_touched:
                    self._list(summary)
                    unread.remove(summary.id)
            yield share
        for count, game_id in enumerate(unread):
            if game_id not in self._unwritten:
                self._shelf.load(file_name(game_id), partial(self._read_summary, game_id))
            yield 1 - (len(unread) - count) / total

    def _stored_ids(self) -> Generator[float, None, set[str]]:
        found = set()
        for count, name in enumerate(self._shelf.storage.names(FOLDER), 1):
            game_id, suffix = name[:12], name[12:]
            if suffix in (SUFFIX, SUFFIX + SPARE) and ID.fullmatch(game_id):
                found.add(game_id)
            if count % NAMES_PER_PAUSE == 0:
                yield 0
        return found

    def _read_summary(self, game_id: str, text: str) -> None:
        summary = Summary.read(parse(text, FORMAT))._replace(id=game_id)
        self._list(summary, text)

    def _list(self, summary: Summary, text: str | None = None) -> None:
        """`text` is the stored document, if the index is still to get this summary of it."""
        self.summaries[summary.id] = summary
        if summary.id not in (family := self._families.get(summary.id[:FAMILY], ())):
            self._families[summary.id[:FAMILY]] = (*family, summary.id)
        self.latest_order = max(self.latest_order, summary.notes.order)
        if text is not None:
            self._unindexed[summary.id] = (summary, hash(text))

    def unwritten(self, game_id: str) -> GameFile | None:
        return self._unwritten.get(game_id)

    def read(self, game_id: str) -> GameFile | None:
        """The game as it stands, with its moves unchecked."""
        if game_id in self._unwritten:
            return self._unwritten[game_id]
        file = self._shelf.load(file_name(game_id), GameFile.parse)
        return file.with_id(game_id) if file else None

    def note_read(self, file: GameFile, text: str) -> None:
        """`text` is what a session was made from, so its changes may be written over it."""
        self._known[file.summary.id] = Known(hash(text), _line(file))
        if self.summaries.get(file.summary.id) != file.summary:
            self._list(file.summary, text)

    # Changing.

    def put(self, file: GameFile) -> None:
        game_id = file.summary.id
        self._unwritten[game_id] = file
        self._list(file.summary)
        self._shelf.plan(file_name(game_id), partial(self._store, game_id))

    def add(self, file: GameFile) -> tuple[str, bool]:
        """Take in a game from elsewhere. Returns its id here, and whether it was news."""
        # Where two devices have parted a game in two, each knows one half by another id.
        family = self._families.get(file.summary.id[:FAMILY], ())
        for game_id in sorted(family, key=lambda game_id: game_id != file.summary.id):
            ours = self.read(game_id) if game_id in self.summaries else None
            if ours and (both := combine(ours, file)):
                if both == ours:
                    return game_id, False
                file = both.with_id(game_id)
                break
        else:
            while file.summary.id in self.summaries and self.read(file.summary.id):
                file = file.with_another_id()
        self._known.pop(file.summary.id, None)  # So that writing it looks at what is there.
        self.put(file)
        return file.summary.id, True

    def delete(self, game_id: str) -> None:
        self._unwritten[game_id] = None
        self.summaries.pop(game_id, None)
        self._shelf.plan(file_name(game_id), partial(self._store, game_id))

    def drop_moves(self, game_id: str) -> bool:
        """Keep only the summary, at once. True if that was done. Raises `OSError`."""
        file = None if game_id in self._unwritten else self.read(game_id)
        if not (file and file.summary.has_moves):
            return False
        self._write(file.without_moves())
        self._plan_index(page_of(game_id))
        return True

    def keep_summary(self, game_id: str) -> None:
        """Its document is lost to damage, but its result and any best are still known."""
        if summary := self.summaries.get(game_id):
            self._known.pop(game_id, None)
            self.put(GameFile.summary_only(summary))

    def update_index(self) -> None:
        """Put back the summaries that were taken out."""
        for page in {page_of(game_id) for game_id in self._unindexed.keys() | self._unwritten}:
            self._plan_index(page)

    def _plan_index(self, page: str) -> None:
        self._shelf.plan(f"index {page}", partial(self._store_index, page))

    # The shelf's jobs.

    def _store(self, game_id: str) -> None:
        name, ours = file_name(game_id), self._unwritten[game_id]
        if ours is None:
            self._index.take_out(game_id)
            self._shelf.remove(name)
            self._unindexed.pop(game_id, None)
        elif (known := self._known.get(game_id)) and self._is_unchanged(name, known):
            self._write(ours)
        else:
            self._meet(ours, known)
        del self._unwritten[game_id]

    def _is_unchanged(self, name: str, known: Known) -> bool:
        """A second copy alone is one of our own, which may lag behind."""
        for file, text in self._shelf.copies(name):
            if file != name or hash(text) == known.text:
                return True
            try:
                GameFile.parse(text)
            except BadRecord as error:
                self._shelf.reject(file, error)
                return True
            return False
        return False

    def _meet(self, ours: GameFile, known: Known | None) -> None:
        """Write `ours` where something may be that this window has not seen."""
        game_id = ours.summary.id
        theirs = self._shelf.load(file_name(game_id), GameFile.parse)
        self._shelf.check(file_name(game_id))
        we_moved = not known or _line(ours) != known.line
        if not theirs:
            if we_moved:
                self._write(ours)
            else:
                self.summaries.pop(game_id, None)  # A ticking clock does not undo a deletion.
            return
        theirs = theirs.with_id(game_id)
        they_moved = not known or (theirs.summary.has_moves and _line(theirs) != known.line)
        if not we_moved:
            kept: GameFile | None = theirs.with_help_of(ours).with_review_of(ours)
        elif not they_moved:
            kept = ours.with_help_of(theirs)
        else:
            kept = combine(ours, theirs)
        self._list(theirs.summary)
        if not kept:
            kept = ours.with_another_id().with_help_of(theirs)
            self.put(kept)
            self._shelf.tell("Another window has played this game too. History has both.")
        elif kept != theirs:
            self._write(kept)
            if known and kept.record is theirs.record:
                self._known[game_id] = known  # Our session has still not seen their moves.
        self._on_meeting(game_id, kept)

    def _write(self, file: GameFile) -> None:
        summary, text = file.summary, file.text()
        self._shelf.check(file_name(summary.id))
        self._index.take_out(summary.id)
        self._shelf.write(file_name(summary.id), text)
        self._known[summary.id] = Known(hash(text), _line(file))
        self._list(summary, text)

    def _store_index(self, page: str) -> None:
        """A summary goes in only if its document is still the one that it was made from."""
        waiting = [game_id for game_id in self._unindexed if page_of(game_id) == page]
        right = []
        for game_id in waiting[:SUMMARIES_PER_JOB]:
            summary, text_hash = self._unindexed[game_id]
            _, text = next(self._shelf.copies(file_name(game_id)), (None, None))
            if hash(text) == text_hash:
                right.append(summary)
        if right:
            self._index.put(page, right)
        for game_id in waiting[:SUMMARIES_PER_JOB]:
            del self._unindexed[game_id]
        if waiting[SUMMARIES_PER_JOB:]:
            self._plan_index(page)
