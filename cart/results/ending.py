"""What the result card says."""

from typing import Any, NamedTuple

from cart.library.library import Library
from cart.library.rank import Rank, rank
from cart.play import challenge, words
from cart.play.options import NextGame
from cart.play.origin import Source
from cart.play.result import ACCURACY, DNF, PAR, Measure, Verdict
from cart.play.seats import BY_LINK
from cart.play.session import Session
from cart.results.scoreboard import Scoreboard
from cart.rules.phrase import Phrase

MOST_FIGURES, MOST_REMARKS = 3, 7


class BestWords(NamedTuple):
    """The sentences for how a result stands against one kind of best: unassisted or assisted."""

    new: Phrase
    first: Phrase
    equal: Phrase
    off: Phrase
    stands: Phrase


UNASSISTED = BestWords(
    Phrase("{record}! It was {old}"),
    Phrase("Your first best: now beat it"),
    Phrase("It equals your best"),
    Phrase("{gap} off your best, {best}"),
    Phrase("Your best is {best}"),
)
ASSISTED = BestWords(
    Phrase("{record}, assisted! It was {old}"),
    Phrase("Your first assisted best: now beat it"),
    Phrase("It equals your assisted best"),
    Phrase("{gap} off your assisted best, {best}"),
    Phrase("Your assisted best is {best}"),
)


class Remark(NamedTuple):
    """One line on a result card."""

    words: Phrase
    is_good_news: bool = False


class Ending(NamedTuple):
    """All that the card at the end of a game shows."""

    headline: Phrase
    chief: Measure  # The figure that counts up.
    remarks: list[Remark]
    figures: list[Measure]  # The game's other figures.
    next_game: NextGame | None


def ending(library: Library, session: Session[Any], scoreboard: Scoreboard) -> Ending:
    """Work out what the result card says of the game in `session`, which has ended."""
    spec, result = session.spec, session.result
    known = [measure for measure in spec.figures if measure.of(result) is not None]
    chief = next((measure for measure in spec.bests if measure in known), known[0])
    headline, remarks = words.headline(spec, result, session.notes), []
    if friend := challenge.comparison(session):
        remarks.append(Remark(friend, challenge.has_beaten(session)))
    if session.notes.resigned:
        remarks.append(Remark(words.cause(result, session.notes)))
    elif result.verdict is Verdict.LOST and scoreboard.is_first_game and not session.notes.exchange:
        headline = Phrase("A good start!") if chief.of(result) else headline
        if spec.seats:  # That headline does not say who has won.
            remarks.append(Remark(words.cause(result, session.notes)))
    elif result.verdict is Verdict.LOST and scoreboard.is_first:
        headline = Phrase("A first result!")
    elif result.verdict is Verdict.LOST and scoreboard.fallen():
        headline = Phrase("A new best!")
    elif result.verdict is Verdict.LOST and challenge.has_beaten(session):
        headline = Phrase("Challenge won!")
    remarks += _against_bests(session, scoreboard)
    remarks += _against_opponent(library, session)
    remarks += _against_par(session)
    remarks += _averages(library, session)
    # The accuracy comes later than the card, which must not grow under a finger.
    others = [measure for measure in known if measure not in (chief, ACCURACY)]
    onward = spec.next_game(
        session.variant, result, session.notes, library.past.variants(spec.name)
    )
    return Ending(headline, chief, remarks[:MOST_REMARKS], others[:MOST_FIGURES], onward)


def _against_bests(session: Session[Any], scoreboard: Scoreboard) -> list[Remark]:
    """The card's remarks on how the result stands against the best, or why it sets none."""
    notes, measure = session.notes, session.spec.bests[0]
    if notes.is_for_viewing:
        return (
            []
            if notes.origin is Source.STUDY
            else [Remark(Phrase("Somebody else played this game"))]
        )
    if measure.needs_win and session.result.verdict is not Verdict.WON:
        return []
    if rank(notes) is Rank.NOT_OWN:
        return [Remark(Phrase("A position that was set up sets no best"))]
    if rank(notes) is Rank.REPEAT:
        return [Remark(Phrase("Only a first try can set a best"))]
    if notes.coached:
        return [Remark(words.COACH_PLAYED)]
    if scoreboard.is_from_before_reset:
        return [Remark(Phrase("It was begun before you reset your bests"))]
    sentences = ASSISTED if scoreboard.is_assisted else UNASSISTED
    own, best = scoreboard.own(measure), scoreboard.others_best(measure)
    latest = scoreboard.others_best(measure, with_later=True)
    if latest is not None and latest != best and (own is None or measure.beats(latest, own)):
        return [Remark(sentences.stands.given(best=measure.show(latest)))]  # A later game has it.
    if fallen := scoreboard.fallen():
        return [
            Remark(sentences.new.given(record=m.best_label, old=m.show(old)), True)
            for m, old in fallen
        ]
    if best is None:
        return [] if own is None else [Remark(sentences.first, True)]
    if own is None:
        return [Remark(sentences.stands.given(best=measure.show(best)))]
    if gap := measure.gap(own, best):
        return [Remark(sentences.off.given(gap=measure.show(gap), best=measure.show(best)))]
    return [Remark(sentences.equal, True)]


def _against_opponent(library: Library, session: Session[Any]) -> list[Remark]:
    """The card's remark on the player's wins and losses against this opponent, if any."""
    if not (seats := session.spec.seats):
        return []
    opponent = session.variant.value(seats.opponents)
    score = words.score(library.past.scores_against(seats.opponents, session.spec.name)[opponent])
    line = Phrase("Against {name}: {score}", name=seats.opponents.names[opponent], score=score)
    if opponent == BY_LINK:
        line = Phrase("Against friends: {score}", score=score)
    return [Remark(line)] if score else []


def _against_par(session: Session[Any]) -> list[Remark]:
    """The card's remark on how many moves over or under par the solve was, if it has a par."""
    measure, measures = session.spec.par_of, session.result.measures
    if not measure or PAR.key not in measures:
        return []
    if (over := measures[measure.key] - measures[PAR.key]) > 0:
        return [Remark(Phrase("{count:,} move over par", "{count:,} moves over par", count=over))]
    if over:
        return [
            Remark(Phrase("{count} move under par", "{count} moves under par", count=-over), True)
        ]
    is_optimal = session.notes.par_is_optimal
    return [Remark(Phrase("No way is shorter") if is_optimal else Phrase("Level with par"), True)]


def _averages(library: Library, session: Session[Any]) -> list[Remark]:
    """The card's remarks on the rolling averages, such as that of the last five solves.

    Only the player's latest solve gets them, and only if it was fair.
    """
    spec, game = session.spec, library.past.summary(library.id_of(session) or "")
    if not (spec.rolling and game and rank(game.notes) is Rank.FAIR):
        return []
    standings, show, remarks = library.past.standings(session.variant), spec.trend.show, []
    ended = (other for other in reversed(standings.games) if other.result.is_final)
    if next(ended, None) != game:
        return []
    for count in spec.rolling:
        if found := standings.rolling(count):
            line, is_best = Phrase("Average of {count}: {latest}"), False
            if (earlier := standings.best_average(count, before=game.notes.order)) is not None:
                is_best = found.best != earlier
                line = (
                    Phrase("Average of {count}: {latest}, a new best!")
                    if is_best
                    else Phrase("Average of {count}: {latest} · best {best}")
                )
            latest = DNF if found.latest is None else show(found.latest)
            line = line.given(count=count, latest=latest, best=show(found.best or 0))
            remarks.append(Remark(line, is_best))
    return remarks
