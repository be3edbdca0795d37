"""Games by link in the library: a turn that has come, an invitation, and a rematch."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any, NamedTuple

from cart.library.library import Library
from cart.library.summary import Summary, id_for
from cart.play import turns
from cart.play.notes import Notes
from cart.play.options import Variant
from cart.play.origin import Source
from cart.play.seats import BY_LINK
from cart.play.session import Session, SessionWork
from cart.play.specs import SPECS
from cart.rules.dice import MAX_SEED, Dice
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.record import Record

AGAIN = Phrase("You have opened this link before. The game is as you left it.")
LATE = Phrase("This is an earlier link. The game has gone on since.")
OWN = Phrase("This is your own link. Send it to your friend.")
ELSEWHERE = Phrase("This link has moves of yours that were not made here.")
DIFFERENT = Phrase("This link's earlier moves differ from yours, so it is kept as another game.")


class Arrival(NamedTuple):
    session: Session[Any] | None
    words: Phrase = NOTHING  # If it was anything but the friend's next turn.


class _Line(NamedTuple):
    moves: list[str]
    answers: tuple[str, ...]

    def begins_with(self, other: "_Line") -> bool:
        return all(ours[: len(theirs)] == theirs for ours, theirs in zip(self, other))


def _across(variant: Variant) -> Variant:
    seats = SPECS[variant.game].seats
    assert seats
    return seats.across(variant)


def _copies(library: Library, deal: Record) -> list[tuple[Summary, _Line]]:
    """The player's versions of a game, the one played last first. Its seed tells it from others."""
    variant = SPECS[deal.game].variant_of(deal)
    games = (game for game in library.past.by_link(deal.game) if game.seed == deal.seed)
    records = ((g, library.record(g.id)) for g in games if g.variant in (variant, _across(variant)))
    lines = [(g, _Line(r.moves, g.notes.answers)) for g, r in records if r and r.same_deal(deal)]
    return lines[::-1]


def receive(library: Library, turn: Session[Any]) -> Generator[float, None, Arrival]:
    """`turn` is the game as its sender has it. No move that is here is ever replaced."""
    yield from library.read(afresh=True)
    line, copies = _Line(turn.moves, turn.notes.answers), _copies(library, turn.record())
    is_own = bool(copies) and all(game.variant == turn.variant for game, _ in copies)
    for game, ours in copies:
        if ours.begins_with(line):
            session = yield from library.open(game.id)
            if session and is_own and ours == line:
                session.note_link(is_due=False)
                return Arrival(session, OWN)
            is_last = game.notes.exchange and game.notes.exchange.moves == len(line.moves)
            return Arrival(session, AGAIN if is_last and not is_own else LATE)
    earlier = next((game for game, ours in copies if line.begins_with(ours)), None)
    if earlier and (session := (yield from library.open(earlier.id))):
        words = ELSEWHERE if turns.catch_up(session, *line) else NOTHING
    else:
        deal = turns.seated(turn.record(), turn.variant if is_own else _across(turn.variant))
        session, words = Session(deal, Notes(Source.CHALLENGE)), DIFFERENT if copies else NOTHING
        turns.catch_up(session, *line)
        # On each of the player's devices it gets the same id, and so merges as one game.
        game_id = id_for(session.record().with_lines([]).text())
        library.keep(session, "" if library.past.summary(game_id) else game_id)
    session.note_link(is_due=not (is_own or session.is_over))
    return Arrival(session, words)


def invitation(library: Library, source: Session[Any], ply: int) -> SessionWork:
    """A game for two goes on by link after `ply` moves, with the friend to move.

    One that is the player's own becomes that game. One that is over begins again.
    """
    seats, is_whole = source.spec.seats, ply == len(source.moves)
    assert seats
    ply = 0 if is_whole and source.result.is_final else ply
    record = turns.against(source.record().with_lines(source.moves[:ply]), BY_LINK)
    record.seed = library.draw_seed()
    origin = Source.CHALLENGE if source.notes.is_from_deal else Source.BORROWED
    notes = Notes(origin, answers=seats.answers_before(ply, source.notes.answers))
    session = yield from Session.replay(record, notes)
    if not session.opponent:
        session = yield from Session.replay(turns.seated(record, _across(session.variant)), notes)
    if is_whole and not source.is_settled:
        return library.keep_in_place_of(source, session)
    return library.watch(session)


def rematch(library: Library, record: Record) -> SessionWork:
    """With the seats changed. Its seed follows from the last, so both may ask and get one game."""
    yield from library.read()
    while True:
        variant = _across(SPECS[record.game].variant_of(record))
        seed = Dice(record.seed).below(MAX_SEED)
        record = replace(turns.seated(record.with_lines([]), variant), seed=seed)
        if not (copies := _copies(library, record)):
            return library.watch(Session(record, Notes(Source.CHALLENGE)))
        if not copies[0][0].result.is_final:
            return (yield from library.open(copies[0][0].id))
