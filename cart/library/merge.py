"""Merging what a backup holds into a library. It adds, and never takes away."""

from collections.abc import Generator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cart.host.store import Change, Stale, cause_of
from cart.library.archive import Intake
from cart.library.gamefile import GameFile
from cart.library.holdings import Holdings
from cart.library.ledger import Ledger
from cart.library.summary import Summary
from cart.picture import Picture
from cart.play.notes import Notes
from cart.play.origin import Source
from cart.play.result import Cause, Result, Verdict
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules.document import BadRecord, Fields
from cart.rules.phrase import Phrase, listed
from cart.rules.record import MAX_MOVES, Record

if TYPE_CHECKING:
    from cart.library.library import Library


class Entry(NamedTuple):
    """A game to be merged. Its record stays as JSON until its turn, since that is smaller."""

    summary: Summary
    record: object
    name: str  # For a message.
    has_result: bool = True  # Else it is still to be replayed, which also checks each move.


def entry_of(game_id: str, notes: Notes, row: Fields, name: str) -> Entry:
    """For a record that comes with no result. Raises `BadRecord`."""
    record = Record.read(row.data)
    if len(record.moves) > MAX_MOVES:
        raise BadRecord("it has over a million moves")
    if record.options["start"] is not None and notes.is_from_deal:
        notes = notes._replace(origin=Source.SET_UP)
    variant, unknown = (
        SPECS[record.game].variant_of(record),
        Result(Verdict.UNFINISHED, Cause.NONE, {}),
    )
    return Entry(Summary(game_id, variant, record.seed, notes, unknown), row.data, name, False)


class Backup(NamedTuple):
    games: Sequence[Entry]
    ledger: Ledger
    settings: Mapping[str, Any] = {}
    picture: Picture | None = None
    faults: Sequence[str] = ()  # One for each game that could not be read.


class Merged(NamedTuple):
    new: int
    known: int
    faults: list[str]

    def words(self) -> Phrase:
        parts = [
            Phrase(
                "{count:,} game added from the backup.",
                "{count:,} games added from the backup.",
                count=self.new,
            )
        ]
        if self.known:
            parts.append(
                Phrase(
                    "{count:,} was here already.", "{count:,} were here already.", count=self.known
                )
            )
        if self.faults:
            unread = Phrase("{count:,} could not be read, such as {fault}.")
            parts.append(unread.given(count=len(self.faults), fault=self.faults[0]))
        return listed(*parts, between=" ")


def merge(library: "Library", backup: Backup) -> Generator[float, None, Merged]:
    """All of it in one transaction. Raises `OSError`, and then nothing has changed."""
    while True:
        holdings = yield from library.settled()
        if holdings.documents.is_behind:
            raise OSError(0, Phrase("nothing is being saved just now"))
        settings = {} if library.games() else backup.settings
        changes, merged = yield from plan(holdings, backup._replace(settings=settings))
        try:
            yield from (1 for _ in holdings.store.put(changes))
        except Stale:  # Another window has saved one of these games meanwhile.
            continue
        holdings.settings.load()
        yield from (1 for _ in library.read_afresh())
        return merged


def refusal(error: OSError) -> Phrase:
    """What to tell the player if `merge` has raised `error`."""
    return Phrase(
        "The backup was not opened, and nothing has changed: {cause}.", cause=cause_of(error)
    )


def would_add_to(library: "Library", backup: Backup) -> Generator[float, None, bool]:
    """Whether `backup` has anything that the library lacks."""
    changes, merged = yield from plan((yield from library.settled()), backup)
    has_other_settings = not backup.settings.items() <= library.settings.values.items()
    has_other_picture = backup.picture not in (None, library.settings.picture())
    return bool(changes or merged.faults) or has_other_settings or has_other_picture


def plan(holdings: Holdings, backup: Backup) -> Generator[float, None, tuple[list[Change], Merged]]:
    """The changes that would merge `backup`, and what they would come to."""
    intake, faults = Intake(holdings.archive), list(backup.faults)
    for count, entry in enumerate(backup.games):
        try:
            for _ in _take(intake, entry):
                yield count / len(backup.games)
        except BadRecord as error:
            faults.append(f"{entry.name}: {error}")
    changes = [*intake.changes(), holdings.ledger_change(backup.ledger)]
    changes += holdings.settings.filled_from(backup.settings, backup.picture)
    known = len(backup.games) + len(backup.faults) - len(faults) - intake.news
    return [c for c in changes if c.new != c.old], Merged(intake.news, known, faults)


def _take(intake: Intake, entry: Entry) -> Generator[object, None, None]:
    yield None
    file = GameFile.read(entry.summary, entry.record)
    if not entry.has_result:
        notes = file.summary.notes
        for copy in intake.copies(file.summary):
            if (copy.summary.notes, copy.record) == (notes, file.record):
                return  # Which spares replaying it.
        session = yield from Session.replay(file.record, notes, file.review)
        file = GameFile.of(file.summary.id, session)
    intake.add(file)
