"""The whole library as one file, and merging such a file into a library."""

import json
import re
from collections.abc import Generator
from dataclasses import replace
from typing import Any, NamedTuple

from cart.library import FORMAT
from cart.library.gamefile import GameFile
from cart.library.ledger import Facts, Room
from cart.library.library import Library
from cart.library.recovery import replay
from cart.library.standings import is_own
from cart.library.summary import OLDEST_FIRST, Summary, id_for, read_id
from cart.picture import Picture
from cart.play.notes import Notes, shared_notes
from cart.play.result import counted
from cart.rules.document import WRAPPING, BadRecord, Fields, decode, parse_json, versioned
from cart.rules.record import Record

MAX_BYTES = 256 * 1024 * 1024
_GAMES_KEY = re.compile(r'"games"\s*:\s*\[')


def _plain(settings: dict[str, Any]) -> dict[str, Any]:
    """No option has a list or an object as its value."""
    return {key: value for key, value in settings.items() if isinstance(value, str | int)}


def write(library: Library) -> Generator[float, None, str]:
    """The backup's text, pausing with the share done."""
    yield from library.read_afresh()
    library.leave()
    games, records, summaries = sorted(library.games(), key=OLDEST_FIRST), [], []
    for count, game in enumerate(games):
        file = library.archive.read(game.id) if game.has_moves else None
        if file and file.summary.has_moves:
            notes = file.summary.notes
            play = file.record.play | shared_notes(notes) | notes.data() | {"id": game.id}
            play |= {"started": notes.started} | ({"review": file.review} if file.review else {})
            records.append(replace(file.record, play=play).text())
        else:
            summaries.append(game._replace(has_moves=False).data())
        yield count / len(games)
    picture = library.settings.picture()
    rest = {
        "format": FORMAT,
        "settings": _plain(library.settings.values),
        **({"picture": picture.data()} if picture else {}),
        "ledger": {k: v for k, v in library.ledger.facts.data().items() if k != "room"},
        "summaries": summaries,
    }
    # A game to a line. The records are text already, so that no one step has to write them all.
    return json.dumps(rest)[:-1] + ', "games": [\n' + ",\n".join(records) + "\n]}\n"


def warning(text: str) -> str:
    """What the player must be told of a backup that has just been written, if anything."""
    if len(text) > MAX_BYTES:
        return f"It is over {MAX_BYTES >> 20} MB, which Quartet cannot open: copy the data folder."
    return ""


class Backup(NamedTuple):
    games: list[dict[str, Any]]  # Each is checked as it is merged.
    summaries: list[GameFile]
    facts: Facts
    settings: dict[str, Any]
    picture: Picture | None


def read(data: bytes) -> Backup | None:
    """None if `data` is not meant as a backup. Raises `BadRecord`."""
    text = decode(data).rstrip("\0\x1a")
    if not (text[:1000].lstrip().startswith("{") and _GAMES_KEY.search(text)):
        return None
    if len(data) > MAX_BYTES:
        raise BadRecord(f"it is over {MAX_BYTES >> 20} MB")
    if "game" in (
        fields := Fields(parse_json(text, WRAPPING))
    ):  # A record may have keys of its own.
        return None
    versioned(fields.data, FORMAT)
    summaries = (Summary.read(Fields(row)) for row in fields.each("summaries", dict))
    return Backup(
        fields.each("games", dict),
        [GameFile.summary_only(summary) for summary in summaries],
        Facts.read(fields.part("ledger")),
        _plain(fields.part("settings").data),
        Picture.read(fields.part("picture")) if "picture" in fields else None,
    )


class Merged(NamedTuple):
    new: int
    known: int
    faults: list[str]  # One for each game that could not be taken.

    def words(self) -> str:
        words = f"{counted(self.new, 'game')} added from the backup"
        words += f"; {self.known:,} here already." if self.known else "."
        if self.faults:
            words += f" {len(self.faults):,} could not be read, such as {self.faults[0]}."
        return words


def merge(library: Library, backup: Backup) -> Generator[float, None, Merged]:
    """Add what the library lacks, and take nothing away. Settings that were chosen here stay."""
    yield from library.read_afresh()
    library.leave()
    # These first, since they say which games must keep their moves if room runs short.
    # A reset is taken only where it can hide no best of this device's.
    played = {game.variant.name for game in library.games() if is_own(game)}
    library.ledger.change(lambda facts: facts.merge(backup.facts, keep_bests_of=played))
    settings = library.settings
    settings.values.update(backup.settings | settings.values)
    if backup.picture and not settings.picture():
        settings.keep_picture(backup.picture)
    news, faults = [], []
    games: list[GameFile | dict[str, Any]] = [*backup.summaries, *backup.games]
    for count, game in enumerate(games):
        work = _take(library, game)
        try:
            while True:
                next(work)
                yield count / len(games)
        except StopIteration as done:
            news.append(done.value)
        except BadRecord as error:
            faults.append(f"game {count + 1 - len(backup.summaries)}: {error}")
    library.leave()
    return Merged(news.count(True), news.count(False), faults)


def _would_lose_moves_again(library: Library, game: Summary, offered: Notes) -> bool:
    """Bringing back the moves of `game` would only push out those of another."""
    facts = library.ledger.facts
    was_dropped = not game.has_moves and game.notes.order == offered.order
    return was_dropped and facts.room is not Room.PLENTY and game.id not in facts.kept


def _take(library: Library, game: GameFile | dict[str, Any]) -> Generator[object, None, bool]:
    """Whether `game` was news. Its summary is made afresh, which also checks each move."""
    if not isinstance(game, GameFile):
        record = Record.read(game)
        play = Fields({"id": id_for(record.text()), "started": bool(record.moves)} | record.play)
        game_id, notes = read_id(play), Notes.read(play)
        known = library.archive.read(game_id) if library.summary(game_id) else None
        if known and known.summary.notes == notes and known.record.moves == record.moves:
            yield None
            return False  # Which spares replaying it.
        if known and _would_lose_moves_again(library, known.summary, notes):
            yield None
            return False
        game = GameFile.of(game_id, (yield from replay(record, notes, play.get("review", str, ""))))
    _, is_new = library.archive.add(game)
    yield None
    yield from library.shelf.catch_up()
    return is_new
