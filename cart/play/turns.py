"""A game by link has no server. Each turn is the whole game so far, as its sender has it."""

from dataclasses import replace
from typing import Any

from cart.play.match import Match
from cart.play.notes import Notes, SharedNotes
from cart.play.options import Variant
from cart.play.seats import AT_ONE_BOARD, BY_LINK, By
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules import BadRecord, IllegalMove
from cart.rules.codec import to_json
from cart.rules.record import Record


def seated(record: Record, variant: Variant) -> Record:
    """A copy of `record` with the opponent, side and opening of `variant`."""
    return replace(record, play=SPECS[record.game].conditions(variant))


def opponent_of(record: Record) -> str | None:
    """Who the game in `record` is played against; None if it is a game for one."""
    spec = SPECS[record.game]
    return spec.variant_of(record).value(spec.seats.opponents) if spec.seats else None


def against(record: Record, opponent: str) -> Record:
    """A copy of `record`, a game for two, with `opponent` as its opponent."""
    seats = SPECS[record.game].seats
    assert seats
    return replace(record, play=record.play | {seats.opponents.key: opponent})


def off_link(record: Record) -> Record:
    """`record` as a game for two at one board if it is by link, and else unchanged.

    A game that branches from one by link needs this, since the friend has no part in it.
    """
    return against(record, AT_ONE_BOARD) if opponent_of(record) == BY_LINK else record


def match_of(session: Session[Any]) -> Match:
    """The match of a session that is known to be a game for two."""
    assert session.match
    return session.match


def turn_of(session: Session[Any]) -> dict[str, Any]:
    """The player's turn in a game by link, as the JSON record to send to their friend.

    It has no cursor, which keeps its link short. A resignation is not marked as a turn. A Quartet
    that knows nothing of resigning then shows its position, where it would otherwise ask for a move
    or refuse the link.
    """
    record, notes = session.record(), session.notes
    shared = SharedNotes(answers=notes.answers, turn=not notes.resigned, resigned=notes.resigned)
    data = replace(record, play=record.play | to_json(shared), unknown={}).data()
    return {key: value for key, value in data.items() if key != "cursor"}


def read_turn(record: Record, shared: Notes) -> Session[Any]:
    """Replay a turn that has come by link into a session, as its sender has the game.

    `shared` are the notes that came with it. Raises `BadRecord` if no Quartet would have sent it.
    """
    if opponent_of(record) != BY_LINK:
        raise BadRecord("it is a turn, but of no game by link")
    session: Session[Any] = Session(replace(record, unknown={}), Notes())
    try:
        catch_up(session, record.moves, shared.answers)
    except IllegalMove as error:
        raise BadRecord(f"move {session.ply + 1}: {error}") from None
    if session.notes.answers != shared.answers:
        raise BadRecord("its choices of colour do not fit its moves")
    if shared.resigned and not session.is_over:
        match_of(session).resign(shared.resigned)
    if not (session.seating.opponent or session.is_over):
        raise BadRecord("its sender has not finished their turn")
    return session


def catch_up(session: Session[Any], moves: list[str], answers: tuple[str, ...]) -> bool:
    """Play in `session` those of the `moves` and Swap2 `answers` that it does not have yet.

    Returns whether any of them was made for the player's own side.
    """
    has_own = False
    while True:
        given, seating = len(session.notes.answers), session.seating
        if seating.choices and answers[given:]:
            match_of(session).answer(answers[given], By.OPPONENT)
        elif moves[session.ply :]:
            session.play(moves[session.ply], By.OPPONENT)
        else:
            return has_own
        has_own |= not seating.opponent
