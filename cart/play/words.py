"""A result and its notes, in a player's words."""

from collections.abc import Mapping
from typing import Any

from cart.play.goal import MOST_STARS, Goal
from cart.play.notes import Notes
from cart.play.origin import Imported, Source
from cart.play.result import MOVES, Cause, Result, Verdict
from cart.play.spec import Spec
from cart.rules.phrase import NOTHING, Phrase

HEADLINES = {
    Verdict.UNFINISHED: Phrase("Unfinished"),
    Verdict.WON: Phrase("You win!"),
    Verdict.LOST: Phrase("Game over"),
    Verdict.DRAWN: Phrase("A draw"),
}
THEIR_HEADLINES = {Verdict.WON: Phrase("They won"), Verdict.LOST: Phrase("They lost")}
WINNERS = dict.fromkeys((Cause.BLACK_FIVE, Cause.WHITE_RESIGNED), Phrase("Black wins"))
WINNERS |= dict.fromkeys((Cause.WHITE_FIVE, Cause.BLACK_RESIGNED), Phrase("White wins"))
CAUSES = {
    Cause.NONE: NOTHING,
    Cause.STUCK: Phrase("No tile can move"),
    Cause.WALL: Phrase("The snake hit the hedge"),
    Cause.BODY: Phrase("The snake bit itself"),
    Cause.HEDGEHOG: Phrase("The snake hit a hedgehog"),
    Cause.ROCK: Phrase("The snake hit a rock"),
    Cause.POND: Phrase("The snake fell in the pond"),
    Cause.MOLEHILL: Phrase("The snake hit a molehill"),
    Cause.FULL_FIELD: Phrase("The snake fills the field"),
    Cause.SOLVED: Phrase("Every tile is home"),
    Cause.BLACK_FIVE: Phrase("Black has five in a row"),
    Cause.WHITE_FIVE: Phrase("White has five in a row"),
    Cause.BLACK_RESIGNED: Phrase("Black has resigned"),
    Cause.WHITE_RESIGNED: Phrase("White has resigned"),
    Cause.FULL_BOARD: Phrase("The board is full"),
    Cause.NO_LEGAL_POINT: Phrase("Black has no legal point"),
}
MONTHS = (
    Phrase("Jan"),
    Phrase("Feb"),
    Phrase("Mar"),
    Phrase("Apr"),
    Phrase("May"),
    Phrase("Jun"),
    Phrase("Jul"),
    Phrase("Aug"),
    Phrase("Sep"),
    Phrase("Oct"),
    Phrase("Nov"),
    Phrase("Dec"),
)
ORIGINS = {
    Source.CHALLENGE: Phrase("Challenge"),
    Source.SET_UP: Phrase("Challenge"),
    Source.STUDY: Phrase("Study"),
}
COACH_PLAYED = Phrase("The coach played, so it sets no further best")
FULL_DATE = Phrase("{day} {month} {year}")
STAGE_HEADLINES = (
    Phrase("Not this time"),
    Phrase("Done!"),
    Phrase("Well done!"),
    Phrase("Perfect!"),
)  # By the stars.


def headline(spec: Spec[Any], result: Result, notes: Notes) -> Phrase:
    """The few words that sum up a game on its card and in History, such as "Game over"."""
    verdict = result.verdict
    if notes.exchange and not result.is_final:
        return Phrase("Your move") if notes.exchange.is_due else Phrase("Friend's move")
    if not (result.is_final or notes.begun or result.measures.get(MOVES.key, 1)):
        return Phrase("Not started")
    if notes.stage and result.is_final:
        return STAGE_HEADLINES[notes.own_stars]
    if verdict is Verdict.DECIDED:
        return WINNERS.get(result.cause, Phrase("Decided"))
    if notes.is_for_viewing and verdict in THEIR_HEADLINES:
        return THEIR_HEADLINES[verdict]
    if verdict is Verdict.WON and notes.coached:
        return Phrase("Coach won")
    return spec.headlines.get(verdict, HEADLINES[verdict])


def cause(result: Result, notes: Notes) -> Phrase:
    """Words on what ended a game, or for a solved puzzle with a par, what par is."""
    if not (notes.par and result.verdict is Verdict.WON):
        return CAUSES[result.cause]
    if notes.par_is_optimal:
        return Phrase("Par is {par}, which is optimal", par=notes.par)
    return Phrase("Par is {par}", par=notes.par)


def stage_ending(goal: Goal[Any], game: Any, result: Result, notes: Notes) -> Phrase:
    """Words on why a try at a stage failed, or on what it would take to earn more stars."""
    if not notes.stars:
        if game.outcome:
            return CAUSES[result.cause]
        return goal.spoilt_words if goal.is_spoilt(game) else goal.used_up
    if notes.stars == MOST_STARS:
        return Phrase("{goal}: done", goal=goal.words)
    if not goal.is_met(game):
        return goal.shortfall(game)
    if notes.assisted:
        return Phrase("For three stars, use no Hint, Undo or Solution")
    return Phrase("For three stars, do it in {count}", count=goal.limits[0])


def figures(spec: Spec[Any], result: Result) -> list[Phrase]:
    """The figures of a result as labels such as "Score 1,024", the chief one first."""
    values = ((measure, measure.of(result)) for measure in spec.figures)
    return [
        Phrase("{label} {value}", label=measure.label, value=measure.show(value))
        for measure, value in values
        if value is not None
    ]


def score(verdicts: Mapping[Verdict, int]) -> Phrase:
    """A count of verdicts in words, such as "Won 2, lost 1"; empty if no game has been decided."""
    won, drawn, lost = (verdicts.get(v, 0) for v in (Verdict.WON, Verdict.DRAWN, Verdict.LOST))
    if drawn:
        return Phrase("Won {won:,}, drew {drawn:,}, lost {lost:,}", won=won, drawn=drawn, lost=lost)
    return Phrase("Won {won:,}, lost {lost:,}", won=won, lost=lost) if won or lost else NOTHING


def day(date: str, words: Phrase = FULL_DATE) -> Phrase:
    """A stored date such as 2026-12-25 as the player reads it, in the template `words`."""
    year, month, number = map(int, (date or "0-0-0").split("-"))
    if not 1 <= month <= len(MONTHS):
        return Phrase("No date")
    return words.given(day=number, month=MONTHS[month - 1], year=year)


def streak(days: int) -> Phrase:
    return Phrase("Streak: {count:,} day", "Streak: {count:,} days", count=days)


def tags(notes: Notes, is_final: bool) -> list[Phrase]:
    """Short labels for what sets a game apart from an ordinary one, such as "Assisted"."""
    origin, found = notes.origin, []
    if notes.exchange:
        return [Phrase("Not sent")] if is_final and notes.exchange.is_due else []
    if notes.day:
        found.append(day(notes.day, Phrase("Daily {day} {month}")))
    elif isinstance(origin, Imported):
        found.append(Phrase("Rule assumed") if origin.rule_assumed else Phrase("Shared"))
    elif isinstance(origin, Source) and origin in ORIGINS:
        found.append(ORIGINS[origin])
    if notes.coached:
        found.append(Phrase("Coach played"))
    elif notes.assisted:
        found.append(Phrase("Assisted"))
    elif notes.repeat:
        found.append(Phrase("Not a first try"))
    return found
