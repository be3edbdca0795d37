"""Practice's bookkeeping. Each function takes a game's mistakes, and returns what they become."""

from collections.abc import Iterable

from cart.ai.findings import Lesson
from cart.play.notes import SOLVES_TO_LEARN, Mistake

Mistakes = tuple[Mistake, ...]

MOST_TRIES = 999


def with_lessons(mistakes: Mistakes, lessons: Iterable[Lesson], date: str) -> Mistakes:
    """Add to `mistakes` the player's own among the `lessons` of a review seen on `date`."""
    own = (lesson for lesson in lessons if lesson.is_players)
    found = {m.ply: Mistake(m.ply, date, habit=m.habit, better=m.better) for m in own}
    return tuple(sorted((found | {mistake.ply: mistake for mistake in mistakes}).values()))


def replaced(mistakes: Mistakes, ply: int, by: Lesson | None) -> Mistakes:
    """Return `mistakes` with the one at `ply` changed to the lesson `by`, or dropped if None."""
    kept = [mistake for mistake in mistakes if mistake.ply != ply]
    for mistake in mistakes:
        if by and mistake.ply == ply:
            kept.append(mistake._replace(ply=by.ply, habit=by.habit, better=by.better))
    return tuple(sorted(kept))


def after_try(
    mistakes: Mistakes, ply: int, is_solved: bool, date: str, is_practice: bool
) -> Mistakes:
    """Return `mistakes` with a try counted at the one at `ply`, made on `date`.

    A mistake is learned if it is solved at first sight in its review, or else twice in Practice.
    """

    def tried(mistake: Mistake) -> Mistake:
        """`mistake` with this try counted, if it is the one that was tried and the try counts."""
        if mistake.ply != ply or (mistake.tries and not is_practice) or mistake.is_learned:
            return mistake
        gain = is_solved * (1 if is_practice else SOLVES_TO_LEARN)
        tries = min(mistake.tries + 1, MOST_TRIES)
        solved = mistake.solved + gain
        return mistake._replace(date=date, tries=tries, solved=solved, practised=is_practice)

    return tuple(map(tried, mistakes))
