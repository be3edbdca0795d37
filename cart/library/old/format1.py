"""Reading the first release's files, format 1: a few games for each variant, and its results.

Each game was in a *slot*: a file named for its variant, or `daily` or `opened`. The games are read
into the form of format 2, and converted from there.
"""

import re
import time
import zlib
from collections.abc import Generator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from cart.library.extra_facts import EarlierCount
from cart.library.merge import Entry
from cart.library.old.format2 import OldFlags, OldLedger, read_notes
from cart.library.summary import Summary, id_from
from cart.play.notes import Counted, SharedNotes
from cart.play.options import Variant
from cart.play.result import TIME, Cause, Result, Verdict
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules.codec import from_json, salvage
from cart.rules.document import BadRecord, parse
from cart.rules.record import Record

NAME = re.compile(
    r"(?P<results>results-)?(?P<game>2048|snake|fifteen|gomoku)-"
    r"(?P<place>[a-z0-9-]+?)(?P<previous>-previous)?(?P<conflict>[. ].*)?\.json"
)
# What the parts of a variant's name stood for.
NAME_PARTS = {
    "2048": ("size", "fours"),
    "snake": ("size", "speed", "hedgehogs", "walls"),
    "fifteen": ("size",),
    "gomoku": ("size", "rule", "opponent", "side"),
}
SWAP = "swapping_with"
BEST, PREVIOUS, CURRENT = range(3)  # The order in which the games of one day are listed.


class OldBest(NamedTuple):
    """A best as the first release stored it, with the text of its game's record."""

    value: int
    date: str
    record: str


class OldResults(NamedTuple):
    """The first release's file of results for one variant."""

    played: int
    won: int
    best: Mapping[str, OldBest] = {}  # By a key such as "score" or "frames assisted".


def _id_for(content: str) -> str:
    """Make an id for a game of the first release, from text that describes the game.

    The second release made its ids the same way, so a game that both have taken in is one game.
    """
    data = content.encode()
    return id_from(zlib.crc32(data).to_bytes(4) + zlib.crc32(data[::-1]).to_bytes(4))


def _variant_named(game: str, name: str) -> Variant:
    """The variant that the first release meant by `name` in a file's name, such as `4-fours`."""
    values: dict[str, Any] = {}
    for key, part in zip(NAME_PARTS[game], name.split("-")):
        flags = {key: True, f"no{key}": False}
        values[key] = int(part[:2]) if part.isdigit() else flags.get(part, part)
    return SPECS[game].variant(values)


def _order(date: object, rank: int) -> int:
    """Make an `order` note for a game that has only a date. `rank` orders the games of one day."""
    with suppress(ValueError, OverflowError):
        year, month, day = map(int, str(date).split("-"))
        return max(int(time.mktime((year, month, day, 0, 0, 0, 0, 0, -1))), 0) * 1000 + rank
    return rank


def _replay(record: Record, place: str, rank: int) -> Generator[float, None, Entry]:
    """Replay a record of the first release into a game to merge, with today's notes and an id.

    `place` is the slot that it was in, and `rank` orders it among its day's games. Raises
    `BadRecord`.
    """
    play = {"started": bool(record.moves)} | record.play
    flags, shared = salvage(OldFlags, play), salvage(SharedNotes, play)
    play |= {
        "origin": "daily" if place == "daily" else "own",
        "order": _order(play.get("date"), rank),
    }
    if place == "opened":
        is_theirs = flags.unranked and shared.assisted and bool(record.moves)
        if is_theirs and not flags.started:  # Opening it had marked it as assisted.
            play |= {"origin": "shared", "assisted": False}
        else:
            play["origin"] = "branch" if is_theirs else "challenge"
    if flags.started and not flags.unranked:
        play["counted"] = (Counted.WON if play.get("won") is True else Counted.PLAYED).value
    notes = read_notes(play, record.seed)
    if TIME in SPECS[record.game].figures and not notes.is_for_viewing:
        notes = notes._replace(milliseconds=notes.milliseconds or 0)
    session = yield from Session.replay(record, notes)
    # A best that is the game in a slot, as far as that is played, gets that game's id.
    deal = f"{session.variant.name} {record.options['start']} {record.seed}"
    played = " ".join(record.moves[: record.cursor])
    game_id = _id_for(f"{deal} {notes.assisted} {flags.unranked} {notes.milliseconds} {played}")
    return Entry(Summary.of(game_id, session), session.record().data(), game_id)


def games_in_slot(
    name: re.Match[str], text: str, most_moves: int | None = None
) -> Generator[float, None, list[Entry]]:
    """Read the games in one of the first release's save files.

    Raises `BadRecord`. `name` is the file's name as `NAME` matched it. There is one game, cut to
    `most_moves` if that is given, or two if the release was stopped while it swapped them.
    """
    record, rank = Record.parse(text), PREVIOUS if name["previous"] else CURRENT
    if record.game != name["game"]:
        raise BadRecord(f"it holds a game of {record.game}")
    other = record.unknown.pop(SWAP, None)
    record = record if most_moves is None else record.cut(most_moves)
    games = [(yield from _replay(record, name["place"], rank))]
    if isinstance(other, str):  # An exchange was cut short, and this file holds both games.
        with suppress(BadRecord):
            (record := Record.parse(other)).unknown.pop(SWAP, None)
            games.append((yield from _replay(record, name["place"], rank)))
    return games


def was_in_play(name: re.Match[str], variant: Variant, settings: Mapping[str, Any]) -> bool:
    """Whether the first release would have continued the game in the file `name`.

    `variant` is that game's, and `settings` are the release's own.
    """
    chosen, place = settings.get(f"{variant.game}.place"), name["place"]
    if name["previous"] or name["conflict"]:
        return False
    if place in ("daily", "opened") or chosen in ("daily", "opened"):
        return bool(place == chosen)
    return variant == SPECS[variant.game].chosen(settings)


def take_results(
    name: re.Match[str], text: str, games: list[Entry]
) -> Generator[float, None, OldLedger]:
    """Read one of the first release's files of results.

    Raises `BadRecord`. It adds the game of each best to `games`, and returns the counts of games
    played and won.
    """
    results = from_json(OldResults, parse(text, 1).data)
    variant = _variant_named(name["game"], name["place"])
    for key, best in results.best.items():
        with suppress(BadRecord):  # No game has that variant.
            games.append(_linked_to_whole_game((yield from _game_of(key, best, variant)), games))
    count = EarlierCount(variant.game, results.played, results.won, dict(variant.choices))
    return OldLedger(earlier={} if name["conflict"] else {_id_for(text): count})


def _linked_to_whole_game(best: Entry, games: list[Entry]) -> Entry:
    """Link an old best to the game in `games` that it is the unaided beginning of, if any.

    That game gets the best as its result before help. Returns the best's own entry, marked as a
    repeat if it was linked.
    """
    part = best.summary
    if part.notes.assisted or part.result.is_final or not part.has_moves:
        return best
    for place, game in enumerate(games):
        whole = game.summary
        is_same_deal = (whole.variant, whole.seed) == (part.variant, part.seed)
        if is_same_deal and whole.notes.assisted and whole.is_own:
            helped = whole.with_notes(unaided=part.spec.competing(part.result))
            games[place] = game._replace(summary=helped)
            part = part.with_notes(order=max(whole.notes.order - 1, 0), repeat=True)
            return best._replace(summary=part)
    return best


def _game_of(key: str, best: OldBest, variant: Variant) -> Generator[float, None, Entry]:
    """Make a game to merge from one of the first release's bests, stored under `key`.

    If the best's game cannot be replayed, its value and date are kept as a game without moves.
    """
    measure, _, assisted = key.partition(" ")
    play: dict[str, Any] = {"started": True, "date": best.date, "assisted": bool(assisted)}
    if measure == "frames":
        play["frames"] = best.value
    with suppress(BadRecord):
        record = Record.parse(best.record)
        if SPECS[record.game].variant_of(record) == variant:
            record.play |= play
            return (yield from _replay(record, "own", BEST))
    SPECS[variant.game].deal(variant, 0)
    play |= {"counted": Counted.PLAYED.value, "order": _order(best.date, BEST)}
    notes = read_notes(play, 0)
    verdict = Verdict.UNFINISHED if measure == "score" else Verdict.WON
    result = Result(verdict, Cause.NONE, {} if measure == "frames" else {measure: best.value})
    game_id = _id_for(f"{key} {best}")
    summary = Summary(game_id, variant, 0, notes, notes.added_to(result), has_moves=False)
    return Entry(summary, None, game_id)
