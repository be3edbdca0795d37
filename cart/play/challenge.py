"""Challenging a friend with a result, and how a result stands against theirs."""

from dataclasses import replace
from typing import Any

from cart.play import words
from cart.play.goal import MOST_STARS
from cart.play.notes import Challenge
from cart.play.origin import Source
from cart.play.result import STARS, Measure, Verdict, moves
from cart.play.session import Session
from cart.rules.codec import to_json
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.rules.record import Record

LARGEST_CLAIM = 10**12
ENDS = {
    Verdict.UNFINISHED: Phrase("unfinished"),
    Verdict.WON: Phrase("won"),
    Verdict.LOST: Phrase("lost"),
    Verdict.DRAWN: Phrase("drawn"),
}


def _contested(session: Session[Any]) -> dict[Measure, int | None]:
    """What the game has reached by each measure that a challenge compares: stars, or its bests."""
    if session.notes.stage:
        return {STARS: session.notes.stars or None}
    return {measure: measure.competing(session.result) for measure in session.spec.bests}


def _is_not_own(session: Session[Any]) -> bool:
    """Whether somebody else made all of the game's moves, or the first ones."""
    return session.notes.is_for_viewing or session.notes.origin is Source.BORROWED


def _claimable(session: Session[Any]) -> dict[Measure, int]:
    """The results that the player may claim in a challenge, by measure.

    There are none if somebody else or the coach made any of the moves.
    """
    if _is_not_own(session) or session.notes.coached:
        return {}
    return {measure: value for measure, value in _contested(session).items() if value is not None}


def challenge_record(session: Session[Any]) -> Record:
    """The record to send a friend as a challenge: this game's deal, and the result to beat."""
    to_beat = {measure.key: value for measure, value in _claimable(session).items()}
    notes, challenge = session.notes, Challenge(day=session.notes.day)
    if to_beat:
        challenge = Challenge(to_beat, notes.assisted, notes.repeat, session.notes.day)
    record = replace(session.record(), moves=[], cursor=0, unknown={})
    if challenge != Challenge():
        record.play = record.play | {"challenge": to_json(challenge)}
    return record


def line(session: Session[Any], ply: int) -> Phrase:
    """The sentence that goes with a shared game, to say what it is and how it went.

    An example is "Quartet 2048 (4x4): 1,024 points". If only the first `ply` moves are shared, it
    names that position and gives no result.
    """
    spec, result, notes = session.spec, session.result, session.notes
    about = words.day(notes.day) if notes.day else spec.label(session.variant)
    if ply < len(session.moves):
        position = Phrase("Quartet {game} ({about}): the position after {moves}.")
        return position.given(game=spec.title, about=about, moves=moves(ply))
    if _is_not_own(session) or notes.coached or not notes.begun:
        return Phrase("Quartet {game} ({about}).", game=spec.title, about=about)
    if reached := _claimable(session):
        boasts = (measure.boast.given(value=measure.show(v)) for measure, v in reached.items())
        made = listed(*boasts, between=", ")
        made = made if result.is_final else Phrase("{result} so far", result=made)
    else:
        made = (
            words.WINNERS[result.cause]
            if result.verdict is Verdict.DECIDED
            else ENDS[result.verdict]
        )
    sentence = Phrase("Quartet {game} ({about}): {result}.")
    if notes.assisted:
        sentence = Phrase("Quartet {game} ({about}): {result}, with help.")
    elif notes.repeat:
        sentence = Phrase("Quartet {game} ({about}): {result}, on a later try.")
    return sentence.given(game=spec.title, about=about, result=made)


def to_beat(session: Session[Any]) -> tuple[Measure, int] | None:
    """The measure and the value of the friend's result that this game must beat, if it has one."""
    claims = session.notes.challenge.to_beat
    if not claims or session.notes.is_for_viewing:
        return None
    most = MOST_STARS if session.notes.stage else LARGEST_CLAIM
    possible = (m for m in _contested(session) if 0 < claims.get(m.key, 0) <= most)
    return next(((measure, claims[measure.key]) for measure in possible), None)


def has_beaten(session: Session[Any]) -> bool:
    """Whether this game beats the result in a friend's challenge, and the coach has not played."""
    if session.notes.coached or not (claim := to_beat(session)):
        return False
    measure, theirs = claim
    own = _contested(session)[measure]
    return own is not None and measure.beats(own, theirs)


def comparison(session: Session[Any]) -> Phrase:
    """Words on how this game's result stands against the one in a friend's challenge.

    They are empty if the game is no challenge, or if the coach has played.
    """
    if session.notes.coached or not (claim := to_beat(session)):
        return NOTHING
    measure, theirs = claim
    shown, friends = measure.show(theirs), session.notes.challenge
    if friends.assisted:
        shown = Phrase("{result} (with help)", result=shown)
    elif friends.repeat:
        shown = Phrase("{result} (on a later try)", result=shown)
    if has_beaten(session):
        return Phrase("You beat your friend's {result}", result=shown)
    if _contested(session)[measure] == theirs:
        return Phrase("You equal your friend's {result}", result=shown)
    return Phrase("Your friend leads: {result}", result=shown)


def accept(session: Session[Any], challenge: Challenge) -> None:
    """Note on the game the friend's result in `challenge`. If that has none, nothing changes."""
    if challenge.is_to_beat:
        session.note(challenge=challenge)
