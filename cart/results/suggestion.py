"""What the coach suggests that a player do next in each game, and where they have most to gain."""

from datetime import timedelta
from typing import Any, NamedTuple

from cart.ai import coaches
from cart.library.library import Library
from cart.library.stars import best_stars
from cart.play.goal import MOST_STARS
from cart.play.spec import Spec
from cart.results.habits import current_habit
from cart.rules.phrase import NOTHING, Phrase
from cart.stages import Stage

DAYS_LOOKED_AT = 7
UNKNOWN_NEED = 0.3  # The need in a game that is played, but not lately as a daily task.
# What one exercise takes off the need: today, and on the days before. So no game is for ever first.
RELIEF_TODAY, RELIEF_EARLIER = 0.12, 0.02


class Suggestion(NamedTuple):
    """What the coach suggests that the player do next in one game: a stage, or else puzzles."""

    what: Phrase
    why: Phrase
    stage: str = ""  # The stage's id; "" for puzzles.
    habit: str = ""  # The key of the habit that the puzzles are to be on, if any.


def _stars_lately(library: Library, name: str) -> tuple[int, int]:
    """The stars earned in the last week's daily tasks that were tried, and the most possible."""
    days = library.past.days()
    tasks = (days.task(days.today - timedelta(ago), name) for ago in range(DAYS_LOOKED_AT))
    stars = [task.stars for task in tasks if task.attempts]
    return sum(stars), MOST_STARS * len(stars)


def need(library: Library, spec: Spec[Any]) -> float:
    """How much the player has to gain by practising a game, as a number to compare games by.

    It is higher if the game goes badly, lower if it was just practised, and least if never played.
    """
    if not library.past.has_played(spec.name):
        return -1
    stars, most = _stars_lately(library, spec.name)
    habit, today = current_habit(library, spec.name), library.past.days().today
    total = (1 - stars / most if most else UNKNOWN_NEED) + (
        habit.games / habit.of / 2 if habit else 0
    )
    since = str(today - timedelta(DAYS_LOOKED_AT))
    exercises = {
        game.notes.stage: game.notes.date
        for game in library.past.attempts(spec.name)[-200:]
        if game.notes.date > since and game.result.is_final and not game.notes.day
    }
    relief = (RELIEF_TODAY if day == str(today) else RELIEF_EARLIER for day in exercises.values())
    return max(total - sum(relief), -0.9)


def suggest(library: Library, spec: Spec[Any], path: list[Stage]) -> Suggestion:
    """Choose what the player should practise next in a game, whose stages are `path`.

    First comes the stage that teaches their current habit. Then puzzles on that habit take turns
    with the stages that they have not done.
    """
    attempts = library.past.attempts(spec.name)
    done, found = best_stars(attempts), current_habit(library, spec.name)
    waiting = [stage for stage in path if stage.id not in done]
    last = next((game.notes.stage for game in reversed(attempts) if not game.notes.day), "")
    is_paths_turn = bool(waiting and last) and last not in {stage.id for stage in path}
    if found:
        habit = coaches.habits(spec.name)[found.key]
        why = Phrase("{habit} showed in {games} of your last {count} games.").given(
            habit=habit.name, games=found.games, count=found.of
        )
        if stage := next((stage for stage in waiting if stage.id == habit.stage), None):
            return Suggestion(Phrase("Stage: {title}", title=stage.title), why, stage.id)
        if not is_paths_turn:
            return Suggestion(Phrase("Puzzles on your habit"), why, habit=habit.key)
    stars, most = _stars_lately(library, spec.name)
    why = NOTHING
    if 3 * stars < 2 * most:
        why = Phrase("This week's tasks gave you {stars} of {most} stars.", stars=stars, most=most)
    if waiting:
        why = why or (
            Phrase("It is next on your path.") if done else Phrase("The path begins here.")
        )
        return Suggestion(Phrase("Stage: {title}", title=waiting[0].title), why, waiting[0].id)
    return Suggestion(Phrase("A puzzle at your level"), why or Phrase("You have done every stage."))
