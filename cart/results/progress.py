"""How a player is getting on in one game. It claims only what their games show beyond chance."""

from collections.abc import Generator, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from cart.ai import coaches
from cart.library.library import Library
from cart.library.rank import Rank, rank
from cart.library.summary import Summary
from cart.play.goal import MOST_STARS
from cart.play.options import Variant
from cart.play.result import PLAIN_STARS, STARS, Level, Measure
from cart.play.spec import Spec
from cart.results import habits
from cart.results.chance import rank_sum_z
from cart.results.habits import RECENT, one_of_each_attempt
from cart.rules.phrase import Phrase

BETTER, WORSE = "better", "worse"
# How many games a trend is judged on. The later half is compared with the earlier.
FEWEST_GAMES, MOST_GAMES = 10, 40
WEEK = 7  # The days' tasks grow harder from Monday on, so only whole weeks compare.
# A change of this many standard deviations, either way, comes by chance 4% of the time.
BEYOND_CHANCE = 2.05
GAMES_FOR_DROPS, GAMES_PER_PAUSE = 200, 400


class Trend(NamedTuple):
    """Whether the player is getting better or worse at a game."""

    way: str | None  # `BETTER`, `WORSE`, or None if no change is clear.
    words: Phrase  # What that rests on, or how many more games it takes to tell.


class Plotted(NamedTuple):
    """One game on the line of results."""

    game: Summary
    value: int


class Moment(NamedTuple):
    """A milestone that was passed, or a habit that was dropped."""

    place: int  # The index of its game in the story's `points`.
    words: Phrase
    is_habit: bool


class Story(NamedTuple):
    """A player's results in one game, from the first to the last."""

    subject: Phrase  # Which games they are.
    measure: Measure
    points: list[Plotted]
    moments: list[Moment]  # In order.
    level: Phrase
    trend: Trend


def _fair_games(library: Library, spec: Spec[Any], variant: Variant) -> Iterator[Summary]:
    """The player's finished first tries with no help and the options `variant`, the latest first.

    Against the computer, games with any options count.
    """
    return one_of_each_attempt(
        game
        for game in reversed(library.past.ended(spec.name))
        if (spec.seats or game.variant == variant) and spec.trend.key in game.result.measures
        if rank(game.notes) is Rank.FAIR
    )


def level(library: Library, spec: Spec[Any], variant: Variant) -> Level | None:
    """Sum up the player's last few fair games with the options `variant`, if they have any."""
    recent = list(islice(_fair_games(library, spec, variant), RECENT))[::-1]
    return spec.level([(game.variant, game.result) for game in recent]) if recent else None


def last_variant(library: Library, spec: Spec[Any]) -> Variant:
    """The options of the player's last finished game, or else those that they have chosen."""
    ended = library.past.ended(spec.name)
    return ended[-1].variant if ended else spec.chosen(library.settings.values)


def story(library: Library, spec: Spec[Any]) -> Generator[float, None, Story | None]:
    """Work out what Progress shows of one game, pausing meanwhile; None if there are no results.

    It tells of the games with the options played last. If those are too few for a trend, and fewer
    than the daily tasks, it tells of the tasks.
    """
    variant, games = last_variant(library, spec), list[Summary]()
    for game in _fair_games(library, spec, variant):
        games.append(game)
        if len(games) % GAMES_PER_PAUSE == 0:
            yield 0
    games.reverse()
    tasks = [g for g in library.past.tasks(spec.name) if _is_fair_task(g)]
    if len(games) >= min(FEWEST_GAMES, len(tasks) or 1):
        return (yield from _story_of_games(spec, variant, games))
    return _story_of_tasks(spec, list(one_of_each_attempt(tasks))) if tasks else None


def _is_fair_task(game: Summary) -> bool:
    """Whether a try at a daily task is a first, with no help, and has ended or earned a star."""
    return rank(game.notes) is Rank.FAIR and bool(game.result.is_final or game.notes.own_stars)


def _story_of_games(
    spec: Spec[Any], variant: Variant, games: list[Summary]
) -> Generator[float, None, Story]:
    """Make Progress's story of `games`, fair results oldest first, pausing with the share done."""
    points, moments, highest = list[Plotted](), list[Moment](), None
    for place, game in enumerate(games):
        points.append(Plotted(game, spec.plotted(game.variant, game.result) or 0))
        milestone = spec.milestone(game.variant, game.result)
        if milestone and (highest is None or milestone.height > highest):
            highest = milestone.height
            moments.append(Moment(place, milestone.words, is_habit=False))
        if place % GAMES_PER_PAUSE == 0:
            yield place / len(games)
    subject, alike = spec.label(variant), games
    if spec.seats:  # Results against different opponents say nothing of each other.
        subject, opponents = Phrase("Against the computer"), spec.seats.opponents
        alike = [
            g for g in games if g.variant.value(opponents) == games[-1].variant.value(opponents)
        ]
    alike = alike[-MOST_GAMES:]
    measure, values = spec.steadiest, [spec.steady_value(game.result) for game in alike]
    if None in values:  # Some have not been reviewed.
        measure, values = spec.trend, [spec.trend.of(game.result) for game in alike]
    shown = [measure.of(game.result) or 0 for game in alike]
    trend = _trend(measure, [value or 0 for value in values], shown, len(alike) // 2, FEWEST_GAMES)
    words = spec.level([(game.variant, game.result) for game in games[-RECENT:]]).words
    base = Story(subject, spec.trend, points, moments, words, trend)
    return _with_habits(spec, base, alike, len(alike) // 2)


def _story_of_tasks(spec: Spec[Any], tasks: list[Summary]) -> Story:
    """Make Progress's story of `tasks`, the fair first tries at daily tasks, oldest first."""

    def value(measure: Measure, game: Summary) -> int | None:
        """The value of `measure` in one try. Its stars come from its notes, not its result."""
        return game.notes.own_stars if measure.key == STARS.key else measure.of(game.result)

    measure = spec.task_trend
    if 2 * sum(value(measure, game) is None for game in tasks) > len(tasks):
        measure = PLAIN_STARS  # Too few of them have been reviewed.
    points = [Plotted(g, found) for g in tasks if (found := value(measure, g)) is not None]
    values = [point.value for point in points[-MOST_GAMES:]]
    half = len(values) // (2 * WEEK) * WEEK
    trend = _trend(measure, values, values, half, 2 * WEEK)
    perfect = next((n for n, p in enumerate(points) if p.game.notes.own_stars == MOST_STARS), None)
    first = Phrase("Your first three stars")
    moments = [] if perfect is None else [Moment(perfect, first, is_habit=False)]
    stars = [game.notes.own_stars for game in tasks[-WEEK:]]
    words = Phrase(
        "{stars} of {total} stars at first tries", stars=sum(stars), total=MOST_STARS * len(stars)
    )
    base = Story(Phrase("Daily tasks"), measure, points, moments, words, trend)
    return _with_habits(spec, base, [point.game for point in points[-MOST_GAMES:]], half)


def _trend(
    measure: Measure, values: Sequence[int], shown: Sequence[int], half: int, fewest: int
) -> Trend:
    """Judge whether the last `half` of `values`, one for each game, differ from the first `half`.

    It takes at least `fewest` values. `shown` has the same games' figures by `measure`, whose means
    are quoted and must agree with the verdict.
    """
    if (needed := fewest - len(values)) > 0:
        more = Phrase("One more game will show a trend", "{count} more games will show a trend")
        return Trend(None, more.given(count=needed))
    change = rank_sum_z(values[:half], values[-half:])
    change = -change if measure.less_is_better else change
    earlier, later = (round(sum(part) / half) for part in (shown[:half], shown[-half:]))
    is_borne_out = measure.beats(later, earlier) == (change > 0) and earlier != later
    if abs(change) < BEYOND_CHANCE or not is_borne_out:
        return Trend(None, Phrase("No clear change in your last {count} games", count=len(values)))
    words = Phrase("Getting better · {label} {earlier} to {later}")
    if change < 0:
        words = Phrase("Slipping · {label} {earlier} to {later}")
    figures = {"earlier": measure.show(earlier), "later": measure.show(later)}
    return Trend(BETTER if change > 0 else WORSE, words.given(label=measure.label, **figures))


def _with_habits(spec: Spec[Any], base: Story, alike: list[Summary], half: int) -> Story:
    """Return the story `base` with the habits that the player has dropped or made rarer.

    If the results show no trend, a recent drop counts as getting better. So does a habit that is
    rarer in the last `half` of the comparable games `alike` than in the first.
    """
    games, moments = [point.game for point in base.points], base.moments[:]
    first, trend = max(len(games) - GAMES_FOR_DROPS, 0), base.trend
    for key, game in habits.drops(spec.name, games[first:]):
        name, place = coaches.habits(spec.name)[key].name, games.index(game, first)
        moments.append(Moment(place, Phrase("Dropped: {habit}", habit=name), is_habit=True))
        if trend.way is None and len(games) - place <= MOST_GAMES // 2:
            trend = Trend(BETTER, Phrase("Getting better: you have dropped a habit"))
    is_undecided = trend.way is None and 2 * half >= FEWEST_GAMES
    if rarer := is_undecided and habits.faded(spec.name, alike[:half], alike[-half:]):
        words = Phrase("Rarer now: {habit}", habit=coaches.habits(spec.name)[rarer].name)
        moments.append(Moment(games.index(alike[-half]), words, is_habit=True))
        trend = Trend(BETTER, Phrase("Getting better: a habit has grown rarer"))
    return base._replace(moments=sorted(moments), trend=trend)
