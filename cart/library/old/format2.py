"""Format 2: a file for each game, with what it counted for stored as flags, and a ledger."""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cart.library.ledger import EarlierCount, Ledger
from cart.library.merge import Entry, entry_of
from cart.library.rank import Start
from cart.library.summary import Summary, id_for, read_id
from cart.play.notes import SOLVES_TO_LEARN, Counted, Measures, Mistake, Notes, Told, Zone
from cart.play.origin import Attempt, Daily, Imported, Origin, Source, date_of_seed
from cart.rules.codec import from_json, salvage
from cart.rules.document import BadRecord, Fields, decode, parse, parse_json

FORMAT = 2
MOST_BYTES = 16_000_000  # Of one packed part.
# Format 2 did not note when a deleted game was begun. This is later than any clock, so if a backup
# brings that game back it is the first try again, while a new try is begun later still.
SEEN_AT_SOME_TIME = Start(10**15)
UNCHANGED_NOTES = ("date", "order", "won", "par", "par_is_optimal", "accuracy", "zone", "counted")


class OldFlags(NamedTuple):
    """The notes that format 3 has in another form, or works out."""

    origin: str = "own"
    started: bool = False
    unranked: bool = False
    repeat: bool = False
    unaided: Measures = {}
    on_time: bool = False
    is_study: bool = False
    mistakes: tuple[str, ...] = ()


class OldGame(NamedTuple):
    """Its `begun` is the time of its last move, until `convert` has seen the others."""

    entry: Entry
    is_repeat: bool


class OldLedger(NamedTuple):
    kept: frozenset[str] = frozenset()
    resets: Mapping[str, int] = {}  # By the name of a variant: games up to this order set no best.
    seen_deals: frozenset[str] = frozenset()
    earlier: Mapping[str, EarlierCount] = {}
    days: Mapping[str, Zone] = {}

    @classmethod
    def read(cls, fields: Fields) -> "OldLedger":
        return from_json(cls, fields.data)


def unpack(packed: str) -> str:
    """Raises `BadRecord`. zlib's checksum tells if a single character has changed."""
    inflater = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = inflater.decompress(base64.b64decode(packed), MOST_BYTES)
        if inflater.eof:
            return decode(data)
    raise BadRecord("a packed part cannot be unpacked")


def game_in_file(text: str, name: str) -> OldGame:
    """Raises `BadRecord`."""
    return game_in_document(parse(text, FORMAT), name)


def game_in_document(fields: Fields, name: str) -> OldGame:
    """A summary, and unless they were dropped, its moves."""
    summary = Summary.read(read_id(fields), fields.data | {"notes": {}})
    review = ""
    with suppress(BadRecord):  # It can be made again, so it is no reason to refuse the game.
        review = unpack(fields.get("review", str))
    notes, is_repeat = read_notes(fields.part("notes").data, summary.seed, review)
    record = summary.spec.deal(summary.variant, summary.seed).data()
    if summary.has_moves:
        pieces = map(unpack, fields.each("packed", str))
        record["moves"] = " ".join(pieces) if "packed" in fields else fields.get("moves", str)
        record["cursor"], record["options"]["start"] = (
            fields.count("cursor"),
            fields.data.get("start"),
        )
        record = fields.part("unknown").data | record
    return OldGame(Entry(summary._replace(notes=notes), record, name), is_repeat)


def game_in_backup(row: Fields, name: str) -> OldGame:
    if row.flag("dropped"):
        return game_in_document(row, name)
    play = Fields({"started": bool(row.get("moves", str, ""))} | row.part("play").data)
    game_id = read_id(play) if "id" in play else id_for(json.dumps(row.data))
    review = play.get("review", str, "")
    notes, is_repeat = read_notes(play.data, row.count("seed", 0), review)
    return OldGame(entry_of(game_id, notes, row, name), is_repeat)


def read_notes(old: Mapping[str, Any], seed: int, review: str = "") -> tuple[Notes, bool]:
    """A game's notes, and whether it was marked as a repeat."""
    flags = salvage(OldFlags, old)
    told = salvage(Told, old).notes(_origin(flags, old, seed))
    notes = salvage(Notes, {key: old[key] for key in UNCHANGED_NOTES if key in old})
    notes = notes._replace(
        origin=told.origin,
        unaided=flags.unaided if told.assisted else None,
        uncoached=told.uncoached,
        milliseconds=told.milliseconds,
        challenge=told.challenge,
        answers=told.answers,
    )
    if flags.started or notes.is_exhibit:
        notes = notes._replace(begun=max(notes.order, 1))
    if notes.day and (flags.on_time or "" < notes.date <= notes.day):
        notes = notes._replace(begun_on=notes.day)
    plies = [] if notes.is_exhibit else _plies_of_lessons(review)
    # A mistake that had been learned was left out of the notes.
    mistakes = {ply: Mistake(ply, notes.date, 1, SOLVES_TO_LEARN) for ply in plies}
    for text in flags.mistakes:
        with suppress(ValueError):
            ply, date, tries, solved = text.split()
            data = {"ply": int(ply), "date": date, "tries": int(tries), "solved": int(solved)}
            mistakes[int(ply)] = from_json(Mistake, data)
    notes = notes._replace(mistakes=tuple(sorted(mistakes.values())))
    return notes, flags.repeat


def _origin(flags: OldFlags, old: Mapping[str, Any], seed: int) -> Origin:
    if flags.origin == "shared":
        return Source.STUDY if flags.is_study else salvage(Imported, old)
    if flags.origin == "stage":
        return from_json(Attempt, dict(old))
    if flags.origin == "branch":
        return Source.BORROWED if flags.unranked else Source.BRANCH
    if flags.unranked:
        return Source.SET_UP
    if flags.origin == "daily" and (date := date_of_seed(seed)):
        return Daily(date)
    return Source.CHALLENGE if flags.origin == "challenge" else Source.DEALT


def _plies_of_lessons(review: str) -> list[int]:
    """Those of the player's own mistakes in a stored review; none if it cannot be read."""
    with suppress(BadRecord):
        points = map(Fields, Fields(parse_json(review)).each("points", dict))
        return [point.count("ply") for point in points if point.flag("players")]
    return []


def convert(games: Sequence[OldGame], ledgers: Sequence[OldLedger]) -> tuple[list[Entry], Ledger]:
    """The games, with the facts from which ranking them gives what their flags said."""
    by_deal, facts = defaultdict[str, list[OldGame]](list), Ledger()
    for game in sorted(games, key=lambda game: game.entry.summary.notes.order):
        if game.entry.summary.notes.begun and game.entry.summary.shows_deal:
            by_deal[game.entry.summary.deal].append(game)
    begun, seen = dict[int, int](), dict[str, Start]()
    for deal, tries in by_deal.items():
        start, firsts = tries[0].entry.summary.notes.begun, _first_attempt(tries)
        begun |= {id(g): max(g.entry.summary.notes.begun, start + 1) for g in tries}
        begun |= {id(g): start for g in firsts}
        if not firsts and any(game.is_repeat for game in tries):
            seen[deal] = Start(start)  # The first attempt has been deleted.
    entries, kept = [], {game_id for ledger in ledgers for game_id in ledger.kept}
    for game in games:
        summary = game.entry.summary
        notes = summary.notes._replace(
            begun=begun.get(id(game), summary.notes.begun), favourite=summary.id in kept
        )
        entries.append(game.entry._replace(summary=summary._replace(notes=notes)))
    summaries = [entry.summary for entry in entries]
    for ledger in ledgers:
        facts = facts.plus(_facts(ledger, summaries, by_deal.keys()))
    return entries, facts.plus(Ledger(seen=seen, days=_earned_days(summaries)))


def _earned_days(games: Sequence[Summary]) -> dict[str, int]:
    """A day's puzzle earned the day even if it was failed, shown, or finished on a later day."""
    ended = {game.notes.stage for game in games if game.notes.stars is not None}
    timely = (game.notes for game in games if game.notes.begun and game.notes.is_on_time)
    return {notes.day: notes.zone for notes in timely if notes.stage in ended}


def _first_attempt(tries: Sequence[OldGame]) -> list[OldGame]:
    """The games of one deal that are its first attempt, whenever their last moves were made.

    Those are the earliest that is no repeat and its copies, those that went on with help from
    an ending, and those of format 1, in which every attempt counted.
    """
    own = [g for g in tries if not (g.is_repeat or g.entry.summary.notes.is_exhibit)]
    return [
        game
        for game in own
        if (summary := game.entry.summary).family == own[0].entry.summary.family
        or summary.notes.unaided == {}
        or summary.notes.counted is not Counted.NO
    ]


def _facts(old: OldLedger, games: Sequence[Summary], shown_deals: Iterable[str]) -> Ledger:
    reset = (
        game.family
        for game in (games if old.resets else ())
        if game.is_own and game.notes.order <= old.resets.get(game.variant.name, -1)
    )
    deals = {name if " " in name else f"gomoku {name}" for name in old.seen_deals}
    seen = dict.fromkeys(sorted(deals.difference(shown_deals)), SEEN_AT_SOME_TIME)
    return Ledger(frozenset(reset), seen, old.days, old.earlier)
