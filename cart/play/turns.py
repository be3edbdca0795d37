"""A game by link has no server. Each turn is the whole game so far, as its sender has it."""

from dataclasses import replace
from typing import Any

from cart.play.notes import Notes, Told
from cart.play.options import Variant
from cart.play.seats import AT_ONE_BOARD, BY_LINK
from cart.play.session import By, Session
from cart.play.specs import SPECS
from cart.rules import BadRecord, IllegalMove
from cart.rules.codec import to_json
from cart.rules.record import Record


def seated(record: Record, variant: Variant) -> Record:
    return replace(record, play=SPECS[record.game].conditions(variant))


def opponent_of(record: Record) -> str | None:
    spec = SPECS[record.game]
    return spec.variant_of(record).value(spec.seats.opponents) if spec.seats else None


def against(record: Record, opponent: str) -> Record:
    seats = SPECS[record.game].seats
    assert seats
    return replace(record, play=record.play | {seats.opponents.key: opponent})


def off_link(record: Record) -> Record:
    """A copy of a game by link is for two at one board: the friend has no part in it."""
    return against(record, AT_ONE_BOARD) if opponent_of(record) == BY_LINK else record


def turn_of(session: Session[Any]) -> dict[str, Any]:
    """The record to send. It has no cursor, which keeps its link short."""
    record, told = session.record(), Told(answers=session.notes.answers, turn=True)
    data = replace(record, play=record.play | to_json(told), unknown={}).data()
    return {key: value for key, value in data.items() if key != "cursor"}


def read_turn(record: Record, answers: tuple[str, ...]) -> Session[Any]:
    """The game as its sender has it. Raises `BadRecord` if no Quartet would have sent that."""
    if opponent_of(record) != BY_LINK:
        raise BadRecord("it is a turn, but of no game by link")
    session: Session[Any] = Session(replace(record, unknown={}), Notes())
    try:
        catch_up(session, record.moves, answers)
    except IllegalMove as error:
        raise BadRecord(f"move {session.ply + 1}: {error}") from None
    if session.notes.answers != answers:
        raise BadRecord("its choices of colour do not fit its moves")
    if not (session.opponent or session.is_over):
        raise BadRecord("its sender has not finished their turn")
    return session


def catch_up(session: Session[Any], moves: list[str], answers: tuple[str, ...]) -> bool:
    """Play those of them that `session` lacks. True if any was on the player's own side."""
    has_own = False
    while True:
        given, is_players = len(session.notes.answers), not session.opponent
        if session.choices and answers[given:]:
            session.answer(answers[given], By.OPPONENT)
        elif moves[session.ply :]:
            session.play(moves[session.ply], By.OPPONENT)
        else:
            return has_own
        has_own |= is_players
