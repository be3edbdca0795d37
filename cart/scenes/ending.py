"""What the result card says."""

from typing import Any, NamedTuple

from cart.library.days import ONE_DAY, parse_day
from cart.library.library import Library
from cart.library.rank import Rank
from cart.play import challenge, words
from cart.play.origin import Source
from cart.play.result import DNF, PAR, Measure, Verdict, counted
from cart.play.session import Session
from cart.scenes.scoreboard import Scoreboard

MOST_FIGURES = 3


class Remark(NamedTuple):
    words: str
    is_good_news: bool = False


class Ending(NamedTuple):
    headline: str
    chief: Measure  # The figure that counts up.
    remarks: list[Remark]
    figures: list[Measure]  # The game's other ones.
    next_rival: str | None


def ending(library: Library, session: Session[Any], scoreboard: Scoreboard) -> Ending:
    spec, result = session.spec, session.result
    known = [measure for measure in spec.figures if measure.of(result) is not None]
    chief = next((measure for measure in spec.bests if measure in known), known[0])
    headline, remarks = words.headline(spec, result, session.notes), []
    if friend := challenge.comparison(session):
        remarks.append(Remark(friend, challenge.has_beaten(session)))
    if result.verdict is Verdict.LOST and scoreboard.is_first_game:
        headline = "A good start!"
        if not scoreboard.is_first:
            remarks.append(Remark("Review shows where it turned"))
    elif result.verdict is Verdict.LOST and scoreboard.is_first:
        headline = "A first result!"
    elif result.verdict is Verdict.LOST and scoreboard.fallen():
        headline = "A new best!"
    elif result.verdict is Verdict.LOST and challenge.has_beaten(session):
        headline = "Challenge won!"
    remarks += _against_bests(library, session, scoreboard)
    remarks += _against_rival(library, session)
    remarks += _against_par(session)
    remarks += _averages(library, session)
    remarks += _of_the_day(library, session)
    others = [measure for measure in known if measure is not chief]
    is_players_win = result.verdict is Verdict.WON and session.notes.won
    next_rival = spec.next_rival(session.variant) if is_players_win else None
    return Ending(headline, chief, remarks, others[:MOST_FIGURES], next_rival)


def _against_bests(library: Library, session: Session[Any], scoreboard: Scoreboard) -> list[Remark]:
    notes, measure = session.notes, session.spec.bests[0]
    if notes.is_exhibit:
        return [] if notes.origin is Source.STUDY else [Remark("Somebody else played this game")]
    if measure.needs_win and session.result.verdict is not Verdict.WON:
        return []
    if (rank := library.rank_of(session)) is Rank.NOT_OWN:
        return [Remark("A position that was set up sets no best")]
    if rank is Rank.REPEAT:
        return [Remark("A deal seen before sets no best")]
    if notes.coached:
        return [Remark("The coach played in this game")]
    kind = "assisted " if scoreboard.is_assisted else ""
    if fallen := scoreboard.fallen():
        return [
            Remark(f"New {kind}{(m.best_label or m.label).lower()}! It was {m.show(old)}", True)
            for m, old in fallen
        ]
    own, best = scoreboard.own(measure), scoreboard.others_best(measure)
    if own is None:
        return [] if best is None else [Remark(f"Your {kind}best is {measure.show(best)}")]
    if best is None:
        return [Remark(f"Your first {kind}best: now beat it", True)]
    if own == best:
        return [Remark(f"It equals your {kind}best", True)]
    gap = measure.show(abs(own - best))
    return [Remark(f"{gap} off your {kind}best, {measure.show(best)}")]


def _against_rival(library: Library, session: Session[Any]) -> list[Remark]:
    if not (rivals := session.spec.rivals):
        return []
    rival = session.variant.value(rivals)
    score = words.score(library.scores_against(rivals, session.spec.name)[rival])
    return [Remark(f"Against {rivals.names[rival]}: {score}")] if score else []


def _against_par(session: Session[Any]) -> list[Remark]:
    measure, measures = session.spec.par_of, session.result.measures
    if not measure or PAR.key not in measures:
        return []
    if over := measures[measure.key] - measures[PAR.key]:
        return [Remark(f"{counted(abs(over))} {'over' if over > 0 else 'under'} par", over < 0)]
    return [Remark("No way is shorter" if session.notes.par_is_optimal else "Level with par", True)]


def _averages(library: Library, session: Session[Any]) -> list[Remark]:
    """They are told only on the card of the solve that came last."""
    spec, game = session.spec, library.summary(library.id_of(session) or "")
    if not (spec.rolling and game and library.rank(game) is Rank.FAIR):
        return []
    standings, show, remarks = library.standings(session.variant), spec.trend.show, []
    if standings.recent(spec.trend, 1) != [game]:
        return []
    for count in spec.rolling:
        if found := standings.rolling(spec.trend, count):
            words = f"Average of {count}: {DNF if found.latest is None else show(found.latest)}"
            if found.earlier_best is None:
                remarks.append(Remark(words))
            elif found.best != found.earlier_best:
                remarks.append(Remark(f"{words}, a new best!", True))
            else:
                remarks.append(Remark(f"{words} · best {show(found.earlier_best)}"))
    return remarks


def streak_words(library: Library, session: Session[Any]) -> str:
    """If the game has kept a streak alive."""
    day, days = parse_day(session.notes.day), library.days()
    is_recent = day is not None and day >= days.today - ONE_DAY
    if session.notes.is_on_time and is_recent and day in days.earned and days.streak:
        return f"a streak of {counted(days.streak, 'day')}"
    return ""


def _of_the_day(library: Library, session: Session[Any]) -> list[Remark]:
    if not session.notes.day:
        return []
    date, streak = words.day(session.notes.day), streak_words(library, session)
    return [Remark(f"{date} · {streak}", True) if streak else Remark(f"The deal of {date}")]
