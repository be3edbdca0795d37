"""How a player is getting on in one game. It all follows from the games that are kept."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple, Protocol, TypeVar

from cart.ai.habits import commonest
from cart.library.library import Library
from cart.library.rank import Rank, rank
from cart.library.summary import OLDEST_FIRST, Summary
from cart.play.goal import MOST_STARS
from cart.play.options import Variant
from cart.play.origin import rating_in
from cart.play.rating import Bout, running
from cart.play.result import Level
from cart.play.spec import Spec
from cart.rules.dice import Dice

RECENT = 10  # Games, for a level or a habit.
FEWEST_TO_COMPARE = 3
CLEAN_GAMES = 5  # A habit that has shown in none of the last so many has been dropped.
MISTAKES_A_DAY = 3  # More would keep the player from the stages and puzzles.
# How far under the player's rating a puzzle is chosen, which they then solve seven times in ten.
EASIER_BY = 150
# In points of rating: how much farther from that one may be by chance, if it is on one of their
# habits, and if it is on the habit that they have asked for.
CHANCE, LEANING, INSISTING = 60, 100, 500


def _one_each(games: Iterable[Summary]) -> Iterator[Summary]:
    """An attempt may have parted into several games."""
    families: set[str] = set()
    for game in games:
        if game.family not in families:
            families.add(game.family)
            yield game


def fair_games(library: Library, spec: Spec[Any], variant: Variant) -> list[Summary]:
    """The last few, oldest first. Games against the computer count whatever their options."""
    games = (
        game
        for game in reversed(library.past.ended(spec.name))
        if (spec.seats or game.variant == variant) and spec.trend.key in game.result.measures
        if rank(game.notes) is Rank.FAIR
    )
    return list(islice(_one_each(games), 2 * RECENT))[::-1]


def level(spec: Spec[Any], games: list[Summary]) -> Level | None:
    recent = [(game.variant, game.result) for game in games[-RECENT:]]
    return spec.level(recent) if recent else None


def halves(games: list[Summary]) -> tuple[list[Summary], list[Summary]] | None:
    """The earlier and the later, if there are enough to compare."""
    half = len(games) // 2
    return (games[-2 * half : -half], games[-half:]) if half >= FEWEST_TO_COMPARE else None


# Habits.


class HabitTrend(NamedTuple):
    key: str
    games: int  # In how many it showed,
    of: int  # of so many.
    is_fading: bool


def games_for_habits(library: Library, name: str) -> list[Summary]:
    """The player's last few finished games, oldest first, with or without help."""
    games = (game for game in reversed(library.past.ended(name)) if not game.notes.coached)
    ended = (game for game in games if game.result.is_final and game.has_moves)
    return list(islice(_one_each(ended), RECENT))[::-1]


def commonest_habit(library: Library, name: str) -> HabitTrend | None:
    games = [game for game in games_for_habits(library, name) if game.notes.habits is not None]
    lately = {habit for game in games[-CLEAN_GAMES:] for habit in game.notes.habits or ()}
    shown = ([h for h in game.notes.habits or () if h in lately] for game in reversed(games))
    if not (key := commonest(shown)):
        return None

    def count(some: list[Summary]) -> int:
        return sum(key in (game.notes.habits or ()) for game in some)

    earlier, later = halves(games) or ([], [])
    return HabitTrend(key, count(games), len(games), count(later) < count(earlier))


def due_mistakes(library: Library) -> list[tuple[str, int]]:
    """The game and ply of each of those that have waited longest."""
    today = library.clock.today()
    games = (game for game in library.past.with_mistakes() if game.has_moves)
    found = [(m, game) for game in sorted(games, key=OLDEST_FIRST) for m in game.notes.mistakes]
    tried_today = sum(mistake.date == today and mistake.tries > 0 for mistake, _ in found)
    due = [(m, game) for m, game in found if m.date != today and not m.is_learned]
    due.sort(key=lambda pair: pair[0].date)
    return [(game.id, mistake.ply) for mistake, game in due[: max(MISTAKES_A_DAY - tried_today, 0)]]


# Puzzles.


class PuzzleRecord(NamedTuple):
    tried: list[str]  # The ids of those whose first try has counted, in order.
    ratings: list[int]  # The player's before the first of them, and after each.
    unfinished: str  # The id of a first try that goes on, if one does.


def puzzle_record(library: Library, name: str) -> PuzzleRecord:
    """Three stars at the first try is a success. A first try that is begun again has failed."""
    tries = [game for game in library.past.attempts(name) if rating_in(game.notes.stage)]
    tries.sort(key=lambda game: (game.notes.begun, game.family))
    solved: dict[str, bool] = {}
    for game in tries:
        if game.result.is_final or game.notes.repeat:
            is_success = game.notes.stars == MOST_STARS and rank(game.notes) is Rank.FAIR
            solved[game.notes.stage] = solved.get(game.notes.stage, False) or is_success
    unfinished = next((g.notes.stage for g in reversed(tries) if g.notes.stage not in solved), "")
    bouts = (Bout(rating_in(stage) or 0, is_solved) for stage, is_solved in solved.items())
    return PuzzleRecord(list(solved), running(bouts), unfinished)


class Rated(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def rating(self) -> int: ...
    @property
    def habit(self) -> str: ...


R = TypeVar("R", bound=Rated)


def next_puzzle(
    pool: Iterable[R], record: PuzzleRecord, habit: str, is_asked_for: bool, seed: int
) -> R:
    """Near the player's rating, leaning to `habit`. None comes twice until all have come."""
    tried, dice = set(record.tried), Dice(seed)
    wanted, leaning = record.ratings[-1] - EASIER_BY, INSISTING if is_asked_for else LEANING

    def unfitness(puzzle: R) -> tuple[bool, bool, int]:
        distance = abs(puzzle.rating - wanted) - leaning * (puzzle.habit == habit)
        is_other = puzzle.id != record.unfinished
        return is_other, puzzle.id in tried, distance + dice.below(CHANCE)

    return min(pool, key=unfitness)
