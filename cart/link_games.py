"""Games by link in the library: a turn that has come, an invitation, and a rematch."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any, NamedTuple

from cart.library.library import Library
from cart.library.summary import Summary, deal_name
from cart.play import turns
from cart.play.notes import Notes
from cart.play.options import Variant
from cart.play.origin import Source
from cart.play.result import Verdict
from cart.play.seats import BY_LINK
from cart.play.session import Session, SessionWork
from cart.play.specs import SPECS
from cart.rules.dice import MAX_SEED, Dice
from cart.rules.gomoku import OTHER
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.record import Record

AGAIN = Phrase("This link has no new move. The game is as you left it.")
LATE = Phrase("This is an earlier link. The game has gone on since.")
OWN = Phrase("This is your own link. Send it to your friend.")
ELSEWHERE = Phrase("This link has moves of yours that were not made here.")
DIFFERENT = Phrase("This link's earlier moves differ from yours, so it is kept as another game.")
RESIGNED = Phrase("This game has ended by resignation.")


class Arrival(NamedTuple):
    """The game to show once a friend's link has been opened, and what to say about the link."""

    session: Session[Any] | None
    words: Phrase = NOTHING  # Empty if the link was simply the friend's next turn.


class _Line(NamedTuple):
    """All that has been played in a game by link: its moves, and its choices in Swap2."""

    moves: list[str]
    answers: tuple[str, ...]

    def begins_with(self, other: "_Line") -> bool:
        return all(ours[: len(theirs)] == theirs for ours, theirs in zip(self, other))


def _across(variant: Variant) -> Variant:
    """`variant` of a game for two as the other player has it, with the sides swapped."""
    seats = SPECS[variant.game].seats
    assert seats
    return seats.across(variant)


def _copies(library: Library, deal: Record) -> list[tuple[Summary, _Line]]:
    """The player's kept versions of the game by link with this deal, the one played last first.

    Each comes with its moves. The seed tells one game by link from another.
    """
    variant = SPECS[deal.game].variant_of(deal)
    games = (game for game in library.past.by_link(deal.game) if game.seed == deal.seed)
    records = ((g, library.record(g.id)) for g in games if g.variant in (variant, _across(variant)))
    lines = [(g, _Line(r.moves, g.notes.answers)) for g, r in records if r and r.same_deal(deal)]
    return lines[::-1]


def deleted_side(library: Library, turn: Session[Any]) -> Generator[float, None, str | None]:
    """The colour that the link `turn` would give the player, if they have deleted its game.

    Nothing then tells whether the link is their friend's or their own, so they must be asked. None
    if they have not deleted it.
    """
    yield from library.read(afresh=True)
    deal = deal_name(turn.variant, turn.game.seed, turn.notes)
    if _copies(library, turn.record()) or deal not in library.past.extra_facts.shown:
        return None
    return OTHER[turn.seating.sides[0]]


def receive(library: Library, turn: Session[Any]) -> Generator[float, None, Arrival]:
    """Add a turn that has come by link to the player's copy of its game, or keep it as a new one.

    `turn` is the game as its sender has it. No move that is here is ever replaced.
    """
    yield from library.read(afresh=True)
    line, copies = _Line(turn.moves, turn.notes.answers), _copies(library, turn.record())
    is_own = bool(copies) and all(game.variant == turn.variant for game, _ in copies)
    for game, ours in copies:
        if ours.begins_with(line) or (game.notes.resigned and line.begins_with(ours)):
            session = yield from library.open(game.id)
            if session and turn.notes.resigned and not session.is_settled:
                return _bring_up_to_date(session, turn, is_own, NOTHING)
            if session and is_own and ours == line and game.notes.resigned == turn.notes.resigned:
                turns.match_of(session).note_link(is_due=False)
                return Arrival(session, OWN)
            if game.notes.resigned and not turn.notes.resigned:
                return Arrival(session, RESIGNED)
            is_last = game.notes.exchange and game.notes.exchange.moves == len(line.moves)
            return Arrival(session, AGAIN if is_last and not is_own else LATE)
    earlier = next((game for game, ours in copies if line.begins_with(ours)), None)
    if earlier and (session := (yield from library.open(earlier.id))):
        words = ELSEWHERE if turns.catch_up(session, *line) else NOTHING
    else:
        deal = turns.seated(turn.record(), turn.variant if is_own else _across(turn.variant))
        session, words = Session(deal, Notes(Source.CHALLENGE)), DIFFERENT if copies else NOTHING
        turns.catch_up(session, *line)
        library.keep(session)
    return _bring_up_to_date(session, turn, is_own, words)


def _bring_up_to_date(
    session: Session[Any], turn: Session[Any], is_own: bool, words: Phrase
) -> Arrival:
    """Note that the link `turn` has come, with any resignation in it.

    `session` must already have all of its moves. `is_own` says that the player made that link
    themselves.
    """
    match = turns.match_of(session)
    if turn.notes.resigned:
        is_players = is_own == (turn.result.verdict is Verdict.LOST)
        side = session.seating.sides[0]
        match.resign(side if is_players else OTHER[side])
    match.note_link(is_due=not (is_own or session.is_over))
    return Arrival(session, words)


def invitation(
    library: Library, source: Session[Any], ply: int
) -> Generator[float, None, Session[Any]]:
    """Make a game by link that goes on after `ply` moves of `source`, with the friend to move.

    If `source` is over, it starts from the beginning. Nothing is kept until `invited` is called.
    """
    seats, is_whole = turns.match_of(source).seats, ply == len(source.moves)
    ply = 0 if is_whole and source.result.is_final else ply
    record = turns.against(source.record().with_lines(source.moves[:ply]), BY_LINK)
    record.seed = library.draw_seed()
    origin = Source.CHALLENGE if source.notes.is_from_deal else Source.BORROWED
    notes = Notes(origin, answers=seats.answers_before(ply, source.notes.answers))
    session = yield from Session.replay(record, notes)
    if not session.seating.opponent:
        session = yield from Session.replay(turns.seated(record, _across(session.variant)), notes)
    return session


def invited(library: Library, session: Session[Any], source: Session[Any] | None) -> None:
    """Keep `session`, a game from `invitation`, now that its link has been sent.

    If it is the whole of `source`, a game for two that was going on, it takes that one's place.
    """
    library.keep(session)
    is_continued = source and not source.is_settled and source.moves == session.moves
    if source and is_continued and (game := library.past.summary(library.id_of(source) or "")):
        library.delete(game)


def rematch(library: Library, record: Record) -> SessionWork:
    """Start or reopen the next game by link after `record`, with the sides swapped.

    Its seed follows from the last game's, so if both players ask for it they get one game.
    """
    yield from library.read()
    while True:
        variant = _across(SPECS[record.game].variant_of(record))
        seed = Dice(record.seed).below(MAX_SEED)
        record = replace(turns.seated(record.with_lines([]), variant), seed=seed)
        if not (copies := _copies(library, record)):
            return library.watch(Session(record, Notes(Source.CHALLENGE)))
        if not copies[0][0].result.is_final:
            return (yield from library.open(copies[0][0].id))
