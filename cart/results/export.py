"""A backup as the player gets it: the library, and what Progress says of it."""

from collections.abc import Generator

from cart.library import backup
from cart.library.library import Library
from cart.play.specs import SPECS
from cart.results.habits import current_habit
from cart.results.progress import story
from cart.results.puzzles import puzzle_record
from cart.rules.work import with_share


def write_backup(library: Library) -> Generator[float, None, backup.Written]:
    """Make the text of a backup, with what Progress says of each game, pausing meanwhile."""
    yield from library.settle()
    progress = {}
    for name, spec in SPECS.items():
        game_story, habit = (
            (yield from with_share(story(library, spec), 0)),
            current_habit(library, name),
        )
        puzzles = puzzle_record(library, name)
        progress[name] = {
            "trend": game_story.trend.way if game_story else None,
            "habit": habit.key if habit else None,
            "puzzle_rating": puzzles.ratings[-1] if puzzles.tried else None,
        }
    return (yield from backup.write(library, progress))
