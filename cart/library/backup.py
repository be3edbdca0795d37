"""The whole library as one file: writing it, and reading it."""

import json
import re
from collections.abc import Callable, Generator, Iterator
from typing import Any, NamedTuple

from cart.host.store import FORMAT
from cart.library.extra_facts import ExtraFacts
from cart.library.library import Library
from cart.library.merge import Backup, Entry, Merge
from cart.library.settings import plain
from cart.library.summary import OLDEST_FIRST, Summary, id_for, read_id
from cart.picture import Picture
from cart.play.notes import Notes, SharedNotes
from cart.play.specs import SPECS
from cart.rules.codec import from_json, to_json
from cart.rules.document import (
    WRAPPING,
    BadRecord,
    Fields,
    brackets,
    decode,
    parse_json,
    versioned,
)
from cart.rules.phrase import Phrase, listed
from cart.rules.record import MAX_MOVES
from cart.rules.work import with_share

MAX_BYTES = 256 * 1024 * 1024
MAX_GAMES = 250_000
# Each list, object or other value takes far more memory than its text.
MAX_BRACKETS, MAX_VALUES = 20 * MAX_GAMES, 80 * MAX_GAMES
_GAMES_KEY = re.compile(r'"games"\s*:\s*\[')


class Written(NamedTuple):
    """A backup that is ready to be saved as a file, and what to tell the player about it."""

    text: str
    games: int  # How many games it holds.
    is_whole: bool  # Whether all that is stored could be read.
    warning: Phrase  # What the player must be told, if anything.


def write(library: Library, progress: object = None) -> Generator[float, None, Written]:
    """Make the text of a backup of the whole library, pausing with the share done.

    `progress` is JSON data on what Progress says of each game, and is included if it is given.
    """
    yield from library.settle()
    games, records, summaries = sorted(library.past.games(), key=OLDEST_FIRST), [], []
    unread = set[str]()
    for count, game in enumerate(games):
        file = library.file(game.id)
        if file and file.summary.has_moves:
            record, notes = file.record_data(), file.summary.notes
            record["play"] |= to_json(SharedNotes.of(notes)) | to_json(notes) | {"id": game.id}
            records.append(json.dumps(record))
        else:
            unread |= {game.id} if game.has_moves and not file else set()
            summaries.append({"id": game.id, **game._replace(has_moves=False).data()})
        yield count / len(games)
    picture = library.settings.picture()
    rest = {
        "format": FORMAT,
        "settings": plain(library.settings.values),
        **({"picture": picture.data()} if picture else {}),
        "bests": list(_bests(library)),
        **({"progress": progress} if progress else {}),
        "ledger": to_json(library.past.extra_facts),
        "summaries": summaries,
    }
    # A game to a line. The records are text already, so that no one step has to write them all.
    text = json.dumps(rest)[:-1] + ', "games": [\n' + ",\n".join(records) + "\n]}\n"
    missing = len(unread | library.loader.lost)
    warnings = (
        [
            Phrase(
                "It lacks {count:,} game that could not be read.",
                "It lacks {count:,} games that could not be read.",
                count=missing,
            )
        ]
        if missing
        else []
    )
    if library.writes.is_out_of_reach:
        warnings.append(Phrase("It lacks what is in the database, which could not be read."))
    elif library.loader.may_lack_more:
        warnings.append(Phrase("It may lack games, since not all that is stored could be read."))
    is_whole = not warnings
    if cause := _why_too_large(text, len(games), max((g.length for g in games), default=0)):
        warnings.append(
            Phrase(
                "It is too large for Quartet to open ({cause}): copy the data folder.", cause=cause
            )
        )
    return Written(text, len(games) - len(unread), is_whole, listed(*warnings, between=" "))


def _bests(library: Library) -> Iterator[dict[str, Any]]:
    """Yield each of the player's bests, as an object for the backup's `bests` list."""
    for name, spec in SPECS.items():
        for variant in sorted(library.past.variants(name), key=str):
            standings, head = (
                library.past.standings(variant),
                {"game": name, "choices": dict(variant[1])},
            )
            for measure, assisted in ((m, helped) for m in spec.bests for helped in (False, True)):
                if best := standings.best(measure, assisted):
                    yield head | {"measure": measure.key, "assisted": assisted, "value": best.value}


def _why_too_large(text: str, games: int = 0, longest: int = 0) -> str:
    """The limit that a backup exceeds, in words; "" if it is small enough to be opened.

    `games` is how many games it has, and `longest` is the number of moves in the longest.
    """
    if len(text) > MAX_BYTES:
        return f"it is over {MAX_BYTES >> 20} MB"
    if games > MAX_GAMES:
        return f"it has over {MAX_GAMES:,} games"
    if brackets(text) > MAX_BRACKETS:
        return f"it has over {MAX_BRACKETS:,} lists and objects"
    if text.count(",") > MAX_VALUES:
        return f"it has over {MAX_VALUES:,} values"
    return "a game has over a million moves" if longest > MAX_MOVES else ""


def read(data: bytes) -> Generator[float, None, Backup | None]:
    """Read the bytes of a backup file, of any format, pausing with the share done.

    Returns None if `data` is some other kind of file. Raises `BadRecord` if it is a backup that
    cannot be read.
    """
    text = decode(data).rstrip("\0\x1a")
    if not (text[:1000].lstrip().startswith("{") and _GAMES_KEY.search(text)):
        return None
    if len(data) > MAX_BYTES:
        raise BadRecord(f"it is over {MAX_BYTES >> 20} MB")
    if cause := _why_too_large(text):
        raise BadRecord(cause)
    fields = Fields(parse_json(text, WRAPPING))
    if "game" in fields:  # A record may have keys of its own.
        return None
    version = versioned(fields.data, FORMAT).data["format"]
    parts = fields.get("games", list), fields.get("summaries", list, [])
    if cause := _why_too_large("", sum(map(len, parts))):
        raise BadRecord(cause)
    settings, rows = plain(fields.part("settings").data), [*parts[0], *parts[1]]
    picture = Picture.read(fields.part("picture")) if "picture" in fields else None
    if version < FORMAT:
        games, extra_facts, faults = yield from _read_old(version, rows, fields.part("ledger"))
    else:
        games, faults = yield from _entries(rows, _game_in_backup, with_results=False)
        extra_facts = from_json(ExtraFacts, fields.part("ledger").data)
    return Backup(games, extra_facts, settings, picture, faults)


def _read_old(
    version: int, rows: list[Any], old_ledger: Fields
) -> Generator[float, None, tuple[list[Entry], ExtraFacts, list[str]]]:
    """Read the games of a backup that an earlier release wrote, and convert them to today's form.

    `rows` are its games as JSON, and `old_ledger` is its `ledger` object. Returns the games, the
    extra facts, and a message for each game that could not be read.
    """
    from cart.library.old import format2, format3  # Few backups need them.

    if version < 3:
        games, faults = yield from _entries(rows, format2.game_in_backup, with_results=True)
        return *(yield from format2.convert(games, [format2.OldLedger.read(old_ledger)])), faults
    games, faults = yield from _entries(rows, _game_in_backup, with_results=True)
    earlier = from_json(format3.Format3Ledger, old_ledger.data)
    summaries, extra_facts = yield from format3.upgrade([entry.summary for entry in games], earlier)
    return (
        [entry._replace(summary=game) for entry, game in zip(games, summaries)],
        extra_facts,
        faults,
    )


def _entries(
    rows: list[Any], read_row: Callable[[Fields, str], Entry], with_results: bool
) -> Generator[float, None, tuple[list[Entry], list[str]]]:
    """Read each of a backup's games with `read_row`, pausing with the share done.

    Returns the games, and a message for each one that could not be read. If `with_results`, each
    game is replayed now to find its result. Otherwise that waits until the game proves to be new.
    """
    entries, faults = [], []
    for number, row in enumerate(rows, 1):
        try:
            entry = read_row(Fields(row), f"game {number}")
            if with_results:
                file = yield from with_share(entry.replayed(), number / len(rows))
                entry = entry._replace(summary=file.summary, has_result=True)
            entries.append(entry)
        except BadRecord as error:
            faults.append(f"game {number}: {error}")
        yield number / len(rows)
    return entries, faults


def _game_in_backup(row: Fields, name: str) -> Entry:
    """Read one game of a backup, ready to be merged. Error messages will call it `name`."""
    if row.flag("dropped"):
        return Entry(Summary.read(read_id(row), row.data), None, name)
    play = row.part("play")
    notes, shared = from_json(Notes, play.data), from_json(SharedNotes, play.data)
    helped = shared.notes(notes.origin)  # A record from another program has only these keys.
    notes = notes.with_help_of(helped)._replace(milliseconds=helped.milliseconds)
    if helped.coached and not notes.coached:
        notes = notes._replace(uncoached={})
    if "id" in play:
        return Entry.of_record(read_id(play), notes, row, name)
    return Entry.of_record(id_for(json.dumps(row.data)), notes._replace(begun=1), row, name)


def is_outdated(data: bytes, library: Library) -> Generator[float, None, bool]:
    """Whether `data` is an earlier backup that holds nothing which `library` lacks.

    Such a file can be overwritten by a new backup without loss.
    """
    try:
        earlier = yield from read(data)
    except BadRecord:
        return False
    if not earlier:
        return False
    plan = yield from Merge(library.writes, library.past).plan(earlier, library.settings)
    has_other_settings = not earlier.settings.items() <= library.settings.values.items()
    has_other_picture = earlier.picture not in (None, library.settings.picture())
    return not (plan.changes or plan.merged.faults or has_other_settings or has_other_picture)
