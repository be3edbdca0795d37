"""A result and its notes, in a player's words."""

from collections.abc import Mapping
from typing import Any

from cart.play.goal import MOST_STARS, Goal
from cart.play.notes import Notes
from cart.play.origin import Imported, Source
from cart.play.result import MOVES, Cause, Result, Verdict
from cart.play.spec import Spec

HEADLINES = {
    Verdict.UNFINISHED: "Unfinished",
    Verdict.WON: "You win!",
    Verdict.LOST: "Game over",
    Verdict.DRAWN: "A draw",
}
THEIR_HEADLINES = {Verdict.WON: "They won", Verdict.LOST: "They lost"}
WINNERS = {Cause.BLACK_FIVE: "Black wins", Cause.WHITE_FIVE: "White wins"}
CAUSES = {
    Cause.NONE: "",
    Cause.STUCK: "No tile can move",
    Cause.WALL: "The snake hit the hedge",
    Cause.BODY: "The snake bit itself",
    Cause.HEDGEHOG: "The snake hit a hedgehog",
    Cause.ROCK: "The snake hit a rock",
    Cause.POND: "The snake fell in the pond",
    Cause.FULL_FIELD: "The snake fills the field",
    Cause.SOLVED: "Every tile is home",
    Cause.BLACK_FIVE: "Black has five in a row",
    Cause.WHITE_FIVE: "White has five in a row",
    Cause.FULL_BOARD: "The board is full",
    Cause.NO_LEGAL_POINT: "Black has no legal point",
}
MONTHS = dict(enumerate("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(), 1))  # noqa: SIM905
ORIGINS = {Source.CHALLENGE: "Challenge", Source.SET_UP: "Challenge", Source.STUDY: "Study"}
STAGE_HEADLINES = ("Not this time", "Done!", "Well done!", "Perfect!")  # By the stars.


def headline(spec: Spec[Any], result: Result, notes: Notes) -> str:
    verdict = result.verdict
    if not (result.is_final or notes.begun or result.measures.get(MOVES.key, 1)):
        return "Not started"
    if verdict is Verdict.DECIDED:
        return WINNERS.get(result.cause, "Decided")
    if notes.is_exhibit and verdict in THEIR_HEADLINES:
        return THEIR_HEADLINES[verdict]
    if verdict is Verdict.WON and notes.coached:
        return "Coach won"
    return spec.headlines.get(verdict, HEADLINES[verdict])


def cause(result: Result, notes: Notes) -> str:
    if notes.par and result.verdict is Verdict.WON:
        optimal = ", which is optimal" if notes.par_is_optimal else ""
        return f"Par is {notes.par}{optimal}"
    return CAUSES[result.cause]


def stage_ending(goal: Goal[Any], game: Any, result: Result, notes: Notes) -> str:
    """Why a stage failed, or what it would take to earn more stars."""
    if not notes.stars:
        if game.outcome:
            return CAUSES[result.cause]
        return goal.spoilt_words if goal.is_spoilt(game) else f"No {goal.unit.lower()} left"
    if notes.stars == MOST_STARS:
        return f"{goal.words}: done"
    if notes.assisted:
        return "For three stars, use no Hint, Undo or Solution"
    return f"For three stars, do it in {goal.limits[0]}"


def figures(spec: Spec[Any], result: Result) -> list[str]:
    """Such as "Score 1,024", the chief one first."""
    values = ((measure, measure.of(result)) for measure in spec.figures)
    return [f"{measure.label} {measure.show(v)}" for measure, v in values if v is not None]


def score(verdicts: Mapping[Verdict, int]) -> str:
    """Such as "won 2, lost 1"; "" if no game has been decided."""
    won, drawn, lost = (verdicts.get(v, 0) for v in (Verdict.WON, Verdict.DRAWN, Verdict.LOST))
    draws = f", drew {drawn:,}" if drawn else ""
    return f"won {won:,}{draws}, lost {lost:,}" if won or drawn or lost else ""


def day(date: str) -> str:
    """Such as "25 Dec 2026", from a note's date."""
    if not date:
        return "No date"
    year, month, number = map(int, date.split("-"))
    return f"{number} {MONTHS.get(month, '?')} {year}"


def tags(notes: Notes, is_repeat: bool) -> list[str]:
    """What sets a game apart from an ordinary one."""
    origin, found = notes.origin, []
    if notes.day:
        found.append(f"Daily {day(notes.day).rpartition(' ')[0]}")
    elif isinstance(origin, Imported):
        found.append("Rule assumed" if origin.rule_assumed else "Shared")
    elif isinstance(origin, Source) and origin in ORIGINS:
        found.append(ORIGINS[origin])
    if notes.assisted:
        found.append("Assisted")
    elif is_repeat:
        found.append("Seen before")
    return found
