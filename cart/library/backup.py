"""The whole library as one file, and reading such a file or another database."""

import json
import re
from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from cart.host.store import FORMAT, Document
from cart.library.ledger import LEDGER, Ledger
from cart.library.library import Library
from cart.library.merge import Backup, Entry, entry_of, would_add_to
from cart.library.settings import PICTURE, SETTINGS, plain
from cart.library.summary import ID, OLDEST_FIRST, Summary, id_for, read_id
from cart.picture import Picture
from cart.play.notes import Notes, Told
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

MAX_BYTES = 256 * 1024 * 1024
MAX_GAMES = 250_000
MAX_BRACKETS = 20 * MAX_GAMES  # Each list or object takes far more memory than its text.
_GAMES_KEY = re.compile(r'"games"\s*:\s*\[')


class Written(NamedTuple):
    text: str
    games: int
    is_whole: bool  # Whether all that is stored could be read.
    warning: Phrase  # What the player must be told, if anything.


def write(library: Library) -> Generator[float, None, Written]:
    """Pauses with the share done."""
    holdings = yield from library.settled()
    games, records, summaries = sorted(library.games(), key=OLDEST_FIRST), [], []
    unread = 0
    for count, game in enumerate(games):
        file = holdings.archive.read(game.id)
        if file and file.summary.has_moves:
            record, notes = file.record_data(), file.summary.notes
            record["play"] |= to_json(Told.of(notes)) | to_json(notes) | {"id": game.id}
            records.append(json.dumps(record))
        else:
            unread += game.has_moves and not file
            summaries.append({"id": game.id, **game._replace(has_moves=False).data()})
        yield count / len(games)
    picture = library.settings.picture()
    rest = {
        "format": FORMAT,
        "settings": plain(library.settings.values),
        **({"picture": picture.data()} if picture else {}),
        "bests": list(_bests(library)),
        "ledger": to_json(holdings.ledger),
        "summaries": summaries,
    }
    # A game to a line. The records are text already, so that no one step has to write them all.
    text = json.dumps(rest)[:-1] + ', "games": [\n' + ",\n".join(records) + "\n]}\n"
    missing = unread + holdings.lost + len(holdings.archive.unreadable)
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
    if holdings.documents.is_out_of_reach:
        warnings.append(Phrase("It lacks what is in the database, which could not be read."))
    elif holdings.may_lack_more:
        warnings.append(Phrase("It may lack games, since not all that is stored could be read."))
    is_whole = not warnings
    if cause := _why_too_large(text, len(games), max((g.length for g in games), default=0)):
        warnings.append(
            Phrase(
                "It is too large for Quartet to open ({cause}): copy the data folder.", cause=cause
            )
        )
    return Written(text, len(games) - unread, is_whole, listed(*warnings, between=" "))


def _bests(library: Library) -> Iterator[dict[str, Any]]:
    for name, spec in SPECS.items():
        for variant in sorted({game.variant for game in library.history(name)}, key=str):
            standings, head = (
                library.standings(variant),
                {"game": name, "choices": dict(variant[1])},
            )
            for measure, assisted in ((m, helped) for m in spec.bests for helped in (False, True)):
                if best := standings.best(measure, assisted):
                    yield head | {"measure": measure.key, "assisted": assisted, "value": best.value}


def _why_too_large(text: str, games: int = 0, longest: int = 0) -> str:
    if len(text) > MAX_BYTES:
        return f"it is over {MAX_BYTES >> 20} MB"
    if games > MAX_GAMES:
        return f"it has over {MAX_GAMES:,} games"
    if brackets(text) > MAX_BRACKETS:
        return f"it has over {MAX_BRACKETS:,} lists and objects"
    return "a game has over a million moves" if longest > MAX_MOVES else ""


def read(data: bytes) -> Generator[float, None, Backup | None]:
    """None if `data` is not meant as a backup. Raises `BadRecord`."""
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
    is_old = versioned(fields.data, FORMAT).data["format"] < FORMAT
    rows = [*fields.get("games", list), *fields.get("summaries", list, [])]
    if cause := _why_too_large("", len(rows)):
        raise BadRecord(cause)
    settings = plain(fields.part("settings").data)
    picture = Picture.read(fields.part("picture")) if "picture" in fields else None
    if is_old:
        from cart.library.old import format2  # Few backups need it.

        entries, faults = yield from _entries(rows, format2.game_in_backup)
        games, ledger = format2.convert(entries, [format2.OldLedger.read(fields.part("ledger"))])
    else:
        games, faults = yield from _entries(rows, _game_in_backup)
        ledger = from_json(Ledger, fields.part("ledger").data)
    return Backup(games, ledger, settings, picture, faults)


def _entries(rows: list[Any], read_row: Any) -> Generator[float, None, tuple[list[Any], list[str]]]:
    """What `read_row` makes of each, and the faults of those that it refuses."""
    entries, faults = [], []
    for number, row in enumerate(rows, 1):
        try:
            entries.append(read_row(Fields(row), f"game {number}"))
        except BadRecord as error:
            faults.append(f"game {number}: {error}")
        yield number / len(rows)
    return entries, faults


def _game_in_backup(row: Fields, name: str) -> Entry:
    if row.flag("dropped"):
        return Entry(Summary.read(read_id(row), row.data), None, name)
    play = row.part("play")
    notes, told = from_json(Notes, play.data), from_json(Told, play.data)
    helped = told.notes(notes.origin)  # A record from another program has only these keys.
    notes = notes.with_help_of(helped)._replace(milliseconds=helped.milliseconds)
    if helped.coached and not notes.coached:
        notes = notes._replace(uncoached={})
    if "id" in play:
        return entry_of(read_id(play), notes, row, name)
    return entry_of(id_for(json.dumps(row.data)), notes._replace(begun=1), row, name)


def read_database(documents: Mapping[str, Document], lost: int) -> Generator[float, None, Backup]:
    """What another database holds. `lost` more of its documents were damaged."""
    games, faults = [], ["one that is damaged"] * lost
    for count, (key, document) in enumerate(documents.items()):
        try:
            if ID.fullmatch(key):
                summary = Summary.read(key, parse_json(document.summary))
                games.append(Entry(summary, parse_json(document.body), f"game {key}"))
        except BadRecord as error:
            faults.append(f"game {key}: {error}")
        yield count / len(documents)
    settings, picture = {}, None
    with suppress(KeyError, BadRecord):
        settings = plain(Fields(parse_json(documents[SETTINGS].body)).data)
    with suppress(KeyError, BadRecord):
        picture = Picture.parse(documents[PICTURE].body)
    return Backup(games, Ledger.parse(documents.get(LEDGER)), settings, picture, faults)


def is_outdated(data: bytes, library: Library) -> Generator[float, None, bool]:
    """Whether `data` is a backup that holds nothing which a new one of `library` would lack."""
    try:
        earlier = yield from read(data)
    except BadRecord:
        return False
    return earlier is not None and not (yield from would_add_to(library, earlier))
