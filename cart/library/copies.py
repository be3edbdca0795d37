"""How two copies of a game become one, so that merging in any order gives the same games."""

from itertools import takewhile

from cart.library.gamefile import GameFile
from cart.library.rank import rank, reached
from cart.library.summary import Summary
from cart.play.origin import Source


def has_same_moves(one: GameFile, other: GameFile) -> bool:
    """Whether two copies of a game have the same moves, opening choices and resignation."""
    ours, theirs = one.summary.notes, other.summary.notes
    is_alike = (ours.answers, ours.resigned) == (theirs.answers, theirs.resigned)
    return is_alike and one.record.lines == other.record.lines


def holds(one: GameFile, other: GameFile) -> bool:
    """Whether `one` can replace `other` with no loss.

    That is so if it is the same game, and has every move of `other` and all that `other` earned.
    """
    game, part = one.summary, other.summary
    if (game.variant, game.seed) != (part.variant, part.seed) or game.length < part.length:
        return False
    if part.notes.answers != game.notes.answers[: len(part.notes.answers)]:
        return False
    if part.has_moves and not (game.has_moves and one.record.contains(other.record)):
        return False
    if part.result.is_final and not part.notes.is_for_viewing:  # An ending stays as it was shown.
        is_same_ending = (game.length, game.result.verdict) == (part.length, part.result.verdict)
        has_fewer_stars = (game.notes.stars or 0) < (part.notes.stars or 0)
        if not is_same_ending or has_fewer_stars or game.notes.assisted > part.notes.assisted:
            return False
    if game.notes.own_stars < part.notes.own_stars:
        return False
    if part.notes.origin is Source.STUDY and part.notes.order > game.notes.order:
        return other.record.contains(one.record)  # Else its extra lines have been deleted since.
    return _has_results_of(game, part)


def _has_results_of(game: Summary, part: Summary) -> bool:
    """Whether the copy `game` competes for every best at least as well as the copy `part`."""
    if not (part.notes.begun and rank(part.notes).is_first_try):
        return True
    contests = [(measure, False) for measure in game.spec.highest]
    contests += [(measure, assisted) for measure in game.spec.bests for assisted in (False, True)]
    for measure, assisted in contests:
        ours, theirs = (reached(measure, g.notes, g.result, assisted) for g in (game, part))
        if theirs is not None and (ours is None or measure.beats(theirs, ours)):
            return False
    return rank(game.notes).is_first_try


def combine(ours: GameFile, theirs: GameFile) -> GameFile | None:
    """Merge two copies of a game into one; None if they have diverged, and both must be kept.

    The result is the copy that has all the moves of the other, with the notes of both.
    """
    holders = [pair for pair in ((ours, theirs), (theirs, ours)) if holds(*pair)]
    return joined(*max(holders, key=lambda pair: _preference(pair[0].summary))) if holders else None


def _preference(game: Summary) -> tuple[int, ...]:
    """A sort key for choosing between two copies with the same moves: the higher one is kept.

    It depends on the copy alone, so every device makes the same choice.
    """
    notes = game.notes
    helped = (notes.assisted, not notes.coached, sum((notes.uncoached or {}).values()))
    return (*helped, notes.stars or 0, notes.milliseconds or 0, notes.order)


def joined(kept: GameFile, other: GameFile) -> GameFile:
    """Return the copy `kept`, with the notes and review of `other` that are true of it too.

    The two are copies of one game, and the moves are those of `kept`.
    """
    ours, theirs = kept.summary.notes, other.summary.notes
    pairs = zip(kept.record.moves, other.record.moves)
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    met = [*ours.mistakes, *(mistake for mistake in theirs.mistakes if mistake.ply < shared)]
    mistakes = {m.ply: m for m in sorted(met, key=lambda m: (m.solved, m.tries, m.date))}
    is_unreviewed = ours.habits is None and (theirs.habits is not None or ours.accuracy is None)
    is_same_line = kept.record.moves == other.record.moves
    reviewed = theirs if is_unreviewed and is_same_line else ours
    first = min(ours, theirs, key=lambda notes: (not notes.begun, notes.begun))
    # Of two averages of one count the lesser comes last, so that `dict` keeps it.
    averages = sorted([*ours.averages.items(), *theirs.averages.items()], reverse=True)
    with_par = ours if ours.par else theirs
    exchanges = [ours.exchange, theirs.exchange if has_same_moves(kept, other) else None]
    exchange = max(filter(None, exchanges), key=lambda e: (e.moves, not e.is_due), default=None)
    review = kept.review or (other.review if is_same_line else None)
    return kept._replace(review=review).with_notes(
        begun=first.begun,
        begun_on=first.begun_on or ours.begun_on,
        zone=first.zone if first.begun_on else ours.zone,
        earned_day=ours.earned_day or theirs.earned_day,
        won=ours.won or theirs.won,
        averages=dict(averages),
        par=with_par.par,
        par_is_optimal=with_par.par_is_optimal,
        accuracy=reviewed.accuracy,
        habits=reviewed.habits,
        mistakes=tuple(sorted(mistakes.values())),
        challenge=ours.challenge if ours.challenge.is_to_beat else theirs.challenge,
        exchange=exchange,
        favourite=ours.favourite or theirs.favourite,
    )
