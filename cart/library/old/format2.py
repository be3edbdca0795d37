"""Reading the second release's files, format 2: one for each game, and a ledger of other facts."""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cart.library.extra_facts import EarlierCount, ExtraFacts
from cart.library.merge import Entry
from cart.library.old.format3 import Solve, averages_along, with_seeds
from cart.library.rank import Rank, rank
from cart.library.summary import OLDEST_FIRST, Summary, id_for, read_id
from cart.play.notes import SOLVES_TO_LEARN, Measures, Mistake, Notes, SharedNotes, Zone
from cart.play.options import Variant
from cart.play.origin import Attempt, Daily, Imported, Origin, Source, date_of_seed
from cart.rules.codec import from_json, salvage
from cart.rules.document import BadRecord, Fields, decode, parse, parse_json

FORMAT = 2
MOST_BYTES = 16_000_000  # The most that one packed part may unpack to.
UNCHANGED_NOTES = ("date", "order", "won", "par", "par_is_optimal", "accuracy", "zone", "counted")


class OldFlags(NamedTuple):
    """The notes of a game in formats 1 and 2 that today's `Notes` has in another form."""

    origin: str = "own"
    started: bool = False
    unranked: bool = False
    repeat: bool = False
    unaided: Measures = {}
    on_time: bool = False
    is_study: bool = False
    mistakes: tuple[str, ...] = ()


class OldLedger(NamedTuple):
    """The second release's `ledger.json`, with the facts that were in no game."""

    kept: frozenset[str] = frozenset()  # The ids of the games that the player had starred.
    resets: Mapping[str, int] = {}  # By the name of a variant: games up to this order set no best.
    seen_deals: frozenset[str] = frozenset()
    earlier: Mapping[str, EarlierCount] = {}
    days: Mapping[str, Zone] = {}

    @classmethod
    def read(cls, fields: Fields) -> "OldLedger":
        return from_json(cls, fields.data)


def unpack(packed: str) -> str:
    """Decode text that the second release packed with zlib and base64.

    Raises `BadRecord`. zlib's checksum tells if a single character has changed.
    """
    inflater = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = inflater.decompress(base64.b64decode(packed), MOST_BYTES)
        if inflater.eof:
            return decode(data)
    raise BadRecord("a packed part cannot be unpacked")


def game_in_file(text: str, name: str) -> Entry:
    """Read the game in the text of the second release's file `name`. Raises `BadRecord`."""
    return game_in_document(parse(text, FORMAT), name)


def game_in_document(fields: Fields, name: str) -> Entry:
    """Read a game as the second release stored it: a summary and, unless dropped, its moves."""
    summary = Summary.read(read_id(fields), fields.data | {"notes": {}})
    review = ""
    with suppress(BadRecord):  # It can be made again, so it is no reason to refuse the game.
        review = unpack(fields.get("review", str))
    notes = read_notes(fields.part("notes").data, summary.seed, review)
    record = summary.spec.deal(summary.variant, summary.seed).data()
    if summary.has_moves:
        pieces = map(unpack, fields.each("packed", str))
        record["moves"] = " ".join(pieces) if "packed" in fields else fields.get("moves", str)
        record["cursor"], record["options"]["start"] = (
            fields.count("cursor"),
            fields.data.get("start"),
        )
        record = fields.part("unknown").data | record
    return Entry(summary._replace(notes=notes), record, name)


def game_in_backup(row: Fields, name: str) -> Entry:
    """Read one game of a backup that the second release wrote. Messages will call it `name`."""
    if row.flag("dropped"):
        return game_in_document(row, name)
    play = Fields({"started": bool(row.get("moves", str, ""))} | row.part("play").data)
    game_id = read_id(play) if "id" in play else id_for(json.dumps(row.data))
    review = play.get("review", str, "")
    notes = read_notes(play.data, row.count("seed", 0), review)
    return Entry.of_record(game_id, notes, row, name)


def read_notes(old: Mapping[str, Any], seed: int, review: str = "") -> Notes:
    """Convert `old`, a game's notes from one of the first two releases, to today's `Notes`.

    `review` is the text of its stored review, from which its learned mistakes are recovered.
    """
    flags = salvage(OldFlags, old)
    shared = salvage(SharedNotes, old).notes(_origin(flags, old, seed))
    notes = salvage(Notes, {key: old[key] for key in UNCHANGED_NOTES if key in old})
    notes = notes._replace(
        origin=shared.origin,
        repeat=flags.repeat,
        unaided=flags.unaided if shared.assisted else None,
        uncoached=shared.uncoached,
        milliseconds=shared.milliseconds,
        challenge=shared.challenge,
        answers=shared.answers,
    )
    if flags.started or notes.is_for_viewing:
        notes = notes._replace(begun=max(notes.order, 1))
    if notes.day and (flags.on_time or "" < notes.date <= notes.day):
        notes = notes._replace(begun_on=notes.day)
    plies = [] if notes.is_for_viewing else _plies_of_lessons(review)
    # A mistake that had been learned was left out of the notes.
    mistakes = {ply: Mistake(ply, notes.date, 1, SOLVES_TO_LEARN) for ply in plies}
    for text in flags.mistakes:
        with suppress(ValueError):
            ply, date, tries, solved = text.split()
            data = {"ply": int(ply), "date": date, "tries": int(tries), "solved": int(solved)}
            mistakes[int(ply)] = from_json(Mistake, data)
    return notes._replace(mistakes=tuple(sorted(mistakes.values())))


def _origin(flags: OldFlags, old: Mapping[str, Any], seed: int) -> Origin:
    """Work out where a game of the first two releases came from, by its old notes and its seed."""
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
    """The plies of the player's own mistakes in an old stored review; none if it is unreadable."""
    with suppress(BadRecord):
        points = map(Fields, Fields(parse_json(review)).each("points", dict))
        return [point.count("ply") for point in points if point.flag("players")]
    return []


def convert(
    games: Sequence[Entry], ledgers: Sequence[OldLedger], first_release: Sequence[Entry] = ()
) -> Generator[float, None, tuple[list[Entry], ExtraFacts]]:
    """Give games of the first two releases the notes that make them count as they did then.

    Returns the games, and the extra facts made from their `ledgers`. Every game must have its
    result. Those of the `first_release` were in no average.
    """
    summaries = [entry.summary for entry in (*games, *first_release)]
    facts = ExtraFacts(days=_earned_days(summaries))
    for ledger in ledgers:
        facts = facts.plus(_facts(ledger, summaries))
    rows, averages = defaultdict[Variant, list[Solve]](list), dict[str, dict[str, int]]()
    for game in sorted((entry.summary for entry in games), key=OLDEST_FIRST):
        time = game.result.measures.get(game.spec.trend.key)
        is_fair = game.is_own and game.result.is_final and rank(game.notes) is Rank.FAIR
        if is_fair and game.spec.rolling and time is not None:  # There was no DNF.
            rows[game.variant].append(Solve(time, game, game.id_prefix in facts.reset))
    for row in rows.values():
        averages |= yield from averages_along(row)
    kept, entries = {game_id for ledger in ledgers for game_id in ledger.kept}, []
    for entry in (*games, *first_release):
        game = _with_the_coachs_results(entry.summary)
        game = game.with_notes(favourite=game.id in kept, averages=averages.get(game.id, {}))
        entries.append(entry._replace(summary=game))
        yield 1
    return entries, facts._replace(earlier=with_seeds(facts.earlier, summaries))


def _with_the_coachs_results(game: Summary) -> Summary:
    """Let an old game in which the coach played keep what it had earned.

    The second release counted the coach's result for the assisted best, and its star for a day's
    puzzle. Today's rules count neither, so the notes are changed to credit them to the player.
    """
    notes = game.notes
    if notes.coached and notes.day and notes.stars:
        return game.with_notes(uncoached=None)
    if notes.coached and game.is_own:
        made = game.spec.competing(game.result)
        bests = {
            measure.key: made[measure.key] for measure in game.spec.bests if measure.key in made
        }
        return game.with_notes(uncoached={**(notes.unaided or {}), **bests})
    return game


def _earned_days(games: Sequence[Summary]) -> dict[str, int]:
    """The days that the second release counted as earned by a daily puzzle, with their time zones.

    There a puzzle earned its day even if it was failed, shown, or finished on a later day.
    """
    ended = {game.notes.stage for game in games if game.notes.stars is not None}
    timely = (game.notes for game in games if game.notes.begun and game.notes.is_on_time)
    return {notes.day: notes.zone for notes in timely if notes.stage in ended}


def _facts(old: OldLedger, games: Sequence[Summary]) -> ExtraFacts:
    """Convert the second release's ledger to `ExtraFacts`, given that release's `games`."""
    reset = (
        game.id_prefix
        for game in (games if old.resets else ())
        if game.is_own and game.notes.order <= old.resets.get(game.variant.name, -1)
    )
    deals = {name if " " in name else f"gomoku {name}" for name in old.seen_deals}
    return ExtraFacts(frozenset(reset), frozenset(deals), old.days, earlier=old.earlier)
