"""What the reviews of a player's games add up to: their habit, and the mistakes that are due."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import islice
from typing import NamedTuple

from cart.ai import coaches
from cart.ai.habits import commonest
from cart.library.library import Library
from cart.library.summary import OLDEST_FIRST, Summary
from cart.results.chance import chance_of_so_few

RECENT = 10  # Games, for a level or a habit.
FEWEST_GAMES, LEAST_SHARE = 2, 0.3  # A habit shows in at least so many of the recent games.
CLEAN_GAMES = 5  # One that has shown in none of the last so many is not the player's now.
FEWEST_BEFORE, DROP_CHANCE = 5, 0.004  # Many habits and many moments are tried, so it is small.
FADE_CHANCE = 0.05  # It is shared among the habits that are tried.
MISTAKES_A_DAY = 3  # More would keep the player from the stages and puzzles.


class HabitCount(NamedTuple):
    key: str
    games: int  # In how many of the player's recent games it showed.
    of: int  # How many those are.


class Drop(NamedTuple):
    """A habit that a player has all but stopped."""

    key: str
    game: Summary  # The one from which on they were free of it.


def one_of_each_attempt(games: Iterable[Summary]) -> Iterator[Summary]:
    """The first of the games into which each attempt has parted, after an Undo or a merge."""
    id_prefixes: set[str] = set()
    for game in games:
        if game.id_prefix not in id_prefixes:
            id_prefixes.add(game.id_prefix)
            yield game


def played_out(library: Library, name: str, most: int = RECENT) -> list[Summary]:
    """The player's last finished games and daily tasks, oldest first, with or without hints."""
    newest_first = reversed(library.past.ended(name)), reversed(library.past.tasks(name))
    games = merge(*newest_first, key=OLDEST_FIRST, reverse=True)
    ended = (g for g in games if g.result.is_final and g.has_moves and not g.notes.coached)
    return list(islice(one_of_each_attempt(ended), most))[::-1]


def current_habit(library: Library, name: str) -> HabitCount | None:
    """The habit that shows most in the player's recent games, if any shows often."""
    shown = [g.notes.habits for g in played_out(library, name) if g.notes.habits is not None]
    counts = {key: sum(key in habits for habits in shown) for key in coaches.habits(name)}
    lately = {key for habits in shown[-CLEAN_GAMES:] for key in habits}
    often = {key for key, n in counts.items() if n >= max(FEWEST_GAMES, LEAST_SHARE * len(shown))}
    key = commonest([key for key in habits if key in often & lately] for habits in reversed(shown))
    return HabitCount(key, counts[key], len(shown)) if key else None


def drops(name: str, games: Sequence[Summary]) -> Iterator[Drop]:
    """The habits that have been dropped for good in `games`, which are of one kind, oldest first.

    A habit is dropped where it shows far less in the next games than in those before, and in no
    more than one game in five ever after.
    """
    games = [game for game in games if game.notes.habits is not None]
    for key in coaches.habits(name):
        shows = [key in (game.notes.habits or ()) for game in games]
        chances = [
            (chance_of_so_few(shows[:place][-RECENT:], shows[place:][:RECENT]), place)
            for place in range(FEWEST_BEFORE, len(games) - CLEAN_GAMES + 1)
            if shows[place - 1]
            and not shows[place]
            and 5 * sum(shows[place:]) <= len(shows[place:])
        ]
        if chances and min(chances)[0] < DROP_CHANCE:
            yield Drop(key, games[min(chances)[1]])


def faded(name: str, earlier: Sequence[Summary], later: Sequence[Summary]) -> str | None:
    """The key of a habit that shows in fewer of the `later` games than chance explains, if any.

    Only habits that showed often enough to pass that test share its chance (Tarone's rule).
    """
    before, after = (
        [game.notes.habits for game in games if game.notes.habits is not None]
        for games in (earlier, later)
    )
    chances = {}
    for key in coaches.habits(name):
        shows = [key in habits for habits in before], [key in habits for habits in after]
        at_best = sorted(shows[0] + shows[1], reverse=True)
        if chance_of_so_few(at_best[: len(before)], at_best[len(before) :]) < FADE_CHANCE:
            chances[key] = chance_of_so_few(*shows)
    return next((key for key in chances if chances[key] < FADE_CHANCE / len(chances)), None)


def due_mistakes(library: Library) -> list[tuple[str, int]]:
    """The game's id and the ply of each mistake for today's Practice.

    Those that have been tried come first, the longest waiting first. Of the others, the newest do.
    """
    today = library.clock.today()
    games = (game for game in library.past.with_mistakes() if game.has_moves)
    found = [(m, game) for game in sorted(games, key=OLDEST_FIRST) for m in game.notes.mistakes]
    practised = sum(mistake.date == today and mistake.practised for mistake, _ in found)
    due = [(m, game) for m, game in found if m.date != today and not m.is_learned]
    due.sort(key=lambda pair: pair[0].date, reverse=True)
    due.sort(key=lambda pair: (0, pair[0].date) if pair[0].tries else (1, ""))
    return [(game.id, mistake.ply) for mistake, game in due[: max(MISTAKES_A_DAY - practised, 0)]]
