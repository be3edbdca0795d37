"""The games' documents: reading them, writing them, and meeting other copies of them."""

from collections.abc import Callable, Iterator

from cart.host.store import Change, Document, Store
from cart.library.catalogue import Catalogue
from cart.library.copies import combine, has_same_moves, joined
from cart.library.documents import Documents
from cart.library.gamefile import GameFile
from cart.library.summary import ID, Summary, fresh_id
from cart.rules.document import BadRecord, parse_json
from cart.rules.phrase import Phrase


def _parsed(game_id: str, document: Document | None) -> GameFile | None:
    try:
        return GameFile.parse(game_id, document) if document else None
    except BadRecord:
        return None


class Archive:
    def __init__(self, store: Store, documents: Documents, tell: Callable[[Phrase], None]) -> None:
        self.catalogue, self.documents = Catalogue(), documents
        self.unreadable: set[str] = set()  # Ids. Such a document is left as it is.
        self._store, self._tell = store, tell
        self._place: object = None  # How far the store's summaries have been read.

    def catch_up(self) -> Iterator[float]:
        """List what has been stored since the last time, by this window or another."""
        try:
            yield from (0 for _ in self._store.put([]))
            while True:
                rows, self._place = self._store.summaries(self._place)
                if not rows:
                    return
                for key, summary in rows:
                    if not self.documents.is_unsaved(key):
                        self._list(key, summary)
                listed = len(self.catalogue.by_id)
                yield listed / (listed + 5000)  # How many there are shows only at the end.
        except OSError as error:
            self.documents.miss(error)

    def _list(self, key: str, summary: str) -> None:
        if not (summary and ID.fullmatch(key)):
            self.catalogue.remove(key)
            return
        try:
            self.catalogue.add(Summary.read(key, parse_json(summary)))
        except BadRecord as error:
            self.unreadable.add(key)
            self._tell(
                Phrase(
                    "A stored game cannot be read, and is left as it is: {cause}.", cause=str(error)
                )
            )

    def read(self, game_id: str) -> GameFile | None:
        """The game as it stands, with its moves unchecked."""
        return _parsed(game_id, self.documents.get(game_id))

    def put(self, change: Change, is_kept_elsewhere: bool = False) -> None:
        if change.new != change.old:
            self._list(change.key, change.new.summary if change.new else "")
            self.documents.put(change, is_kept_elsewhere)

    def reconcile(self, change: Change, stored: Document | None) -> GameFile | None:
        """Another window has changed the game too. Returns what has become of this one's copy.

        A window that has made no move gives way, and if both have, no move is lost.
        """
        game_id = change.key
        base, ours, theirs = (_parsed(game_id, each) for each in (change.old, change.new, stored))
        self._list(game_id, stored.summary if stored else "")
        we_moved = ours and not (base and has_same_moves(ours, base))
        they_moved = theirs and not (base and has_same_moves(theirs, base))
        if not (ours and (theirs or we_moved)):
            return None
        if not theirs or we_moved == they_moved:
            intake = Intake(self)
            kept = intake.add(ours)
            for each in intake.changes():
                self.put(each)
            if kept.summary.id != game_id:
                self._tell(Phrase("Another window has played this game too. History has both."))
            return kept
        if we_moved:  # So any help there was given at the very position that this window had.
            notes = ours.summary.notes.with_help_of(theirs.summary.notes)
            kept = joined(ours.with_notes(unaided=notes.unaided), theirs)
        else:
            kept = joined(theirs, ours)
        if base and base.summary.notes.favourite:  # Either window may have removed its star.
            stars = (each.summary.notes.favourite for each in (ours, theirs))
            kept = kept.with_notes(favourite=all(stars))
        self.put(Change(game_id, stored, kept.document()))
        return kept


class Intake:
    """Games from elsewhere, each laid beside its copies here. It only plans the changes."""

    def __init__(self, archive: Archive) -> None:
        self.news = 0  # How many of the games have brought moves or a result that were not here.
        self._archive = archive
        self._changes: dict[str, Change] = {}
        self._families: dict[str, tuple[str, ...]] = {}  # The ids that are new here.

    def changes(self) -> list[Change]:
        return [change for change in self._changes.values() if change.new != change.old]

    def copies(self, game: Summary) -> list[GameFile]:
        """Where two devices have parted a game in two, each knows one half by another id."""
        here = self._archive.catalogue.families.get(game.family, ())
        ids = dict.fromkeys((game.id, *here, *self._families.get(game.family, ())))
        return [file for game_id in ids if (file := _parsed(game_id, self._get(game_id)))]

    def add(self, file: GameFile) -> GameFile:
        """Returns the game that now holds it."""
        copies = sorted(self.copies(file.summary), key=lambda c: not has_same_moves(c, file))
        held: list[GameFile] = []
        for copy in copies:
            both = combine(copy, file)
            # It joins the first copy that it can, and then takes in any that it makes needless.
            if both and (not held or both.record is file.record):
                file = both
                held.append(copy)
        game_id = held[0].summary.id if held else file.summary.id
        while not held and self._get(game_id):
            game_id = fresh_id(file.summary.family)
        self.news += not (held and has_same_moves(held[0], file))
        for needless in held[1:]:
            self._set(needless.summary.id, None)
        self._set(game_id, file.document())
        if not held:
            family = file.summary.family
            self._families[family] = (*self._families.get(family, ()), game_id)
        return file.with_id(game_id)

    def _get(self, game_id: str) -> Document | None:
        if game_id not in self._changes:
            stored = self._archive.documents.get(game_id)
            self._changes[game_id] = Change(game_id, stored, stored)
        return self._changes[game_id].new

    def _set(self, game_id: str, document: Document | None) -> None:
        self._changes[game_id] = self._changes[game_id]._replace(new=document)
