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

RECENT = 10  # How many of the latest games a level or a habit is judged on.
FEWEST_GAMES, LEAST_SHARE = 2, 0.3  # A habit shows in at least so many of the recent games.
CLEAN_GAMES = 5  # A habit that is absent from this many games in a row is no longer current.
# To count as dropped, a habit needs this many earlier games, and a fall that chance makes this
# seldom. The chance is small because many habits and many moments are tried.
FEWEST_BEFORE, DROP_CHANCE = 5, 0.004
# How seldom chance may make a habit seem rarer, over all the habits that are tried.
FADE_CHANCE = 0.05
MISTAKES_A_DAY = 3  # More would keep the player from the stages and puzzles.


class HabitCount(NamedTuple):
    """A habit, and how often it has shown lately."""

    key: str
    games: int  # In how many of the player's recent games it showed.
    of: int  # How many recent games have been reviewed.


class Drop(NamedTuple):
    """A habit that a player has all but stopped."""

    key: str
    game: Summary  # The first game in which they were free of it.


def one_of_each_attempt(games: Iterable[Summary]) -> Iterator[Summary]:
    """Yield `games`, but only the first of any that an Undo or a merge split from one attempt."""
    id_prefixes: set[str] = set()
    for game in games:
        if game.id_prefix not in id_prefixes:
            id_prefixes.add(game.id_prefix)
            yield game


def played_out(library: Library, name: str, most: int = RECENT) -> list[Summary]:
    """The player's last `most` finished games and daily tasks of the kind `name`, oldest first.

    Games with hints count, but not those in which the coach played.
    """
    newest_first = reversed(library.past.ended(name)), reversed(library.past.tasks(name))
    games = merge(*newest_first, key=OLDEST_FIRST, reverse=True)
    ended = (g for g in games if g.result.is_final and g.has_moves and not g.notes.coached)
    return list(islice(one_of_each_attempt(ended), most))[::-1]


def current_habit(library: Library, name: str) -> HabitCount | None:
    """The bad habit that shows most in the player's recent games; None if none shows often."""
    shown = [g.notes.habits for g in played_out(library, name) if g.notes.habits is not None]
    counts = {key: sum(key in habits for habits in shown) for key in coaches.habits(name)}
    lately = {key for habits in shown[-CLEAN_GAMES:] for key in habits}
    often = {key for key, n in counts.items() if n >= max(FEWEST_GAMES, LEAST_SHARE * len(shown))}
    key = commonest([key for key in habits if key in often & lately] for habits in reversed(shown))
    return HabitCount(key, counts[key], len(shown)) if key else None


def drops(name: str, games: Sequence[Summary]) -> Iterator[Drop]:
    """Yield the habits that the player has dropped for good during `games`.

    Those are of the kind `name`, oldest first. A habit is dropped where it shows far less in the
    next games than in those before, and in no more than one game in five ever after.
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
