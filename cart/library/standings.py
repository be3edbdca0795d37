"""Bests, counts and averages: questions asked of the games' summaries and their ranks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from cart.library.ledger import Ledger
from cart.library.rank import Rank
from cart.library.summary import Summary
from cart.play.notes import Counted, Notes
from cart.play.options import Option, Variant
from cart.play.result import Measure, Result, Verdict

Ranking = Callable[[Summary], Rank]


class Best(NamedTuple):
    value: int
    game: Summary


class Counts(NamedTuple):
    played: int
    won: int


class Rolling(NamedTuple):
    """Averages of so many deals in a row, each with its best and its worst left out."""

    latest: int | None  # None if two of them were not finished.
    best: int | None  # None if there has been no average since the bests were reset.
    earlier_best: int | None  # Of all but the latest.


def reached(measure: Measure, notes: Notes, result: Result, assisted: bool) -> int | None:
    """The value with which a first attempt competes for the unassisted or the assisted best."""
    if assisted and notes.unaided is None:
        return None
    so_far = notes.uncoached if assisted else notes.unaided
    return measure.competing(result) if so_far is None else so_far.get(measure.key)


def fair_results(games: Iterable[Summary], rank: Ranking) -> list[Summary]:
    """One for each attempt. Where two windows have ended it in two ways, the earlier."""
    found: dict[str, Summary] = {}
    for game in games:
        if game.result.is_final and rank(game) is Rank.FAIR:
            found.setdefault(game.family, game)
    return list(found.values())


class Standings:
    """Of one variant. `games` are in the order in which they were played."""

    def __init__(
        self, variant: Variant, games: Iterable[Summary], rank: Ranking, ledger: Ledger
    ) -> None:
        self._variant, self._rank, self._ledger = variant, rank, ledger
        self._games = [game for game in games if game.variant == variant and game.notes.begun]

    def _is_first_attempt(self, game: Summary) -> bool:
        return self._rank(game) in (Rank.FAIR, Rank.HELPED)

    def _is_fair_result(self, game: Summary) -> bool:
        return game.result.is_final and self._rank(game) is Rank.FAIR

    def best(self, measure: Measure, assisted: bool) -> Best | None:
        """Of two equal results, the earlier."""
        return self._best(measure, assisted, self._ledger.reset)

    def highest(self, measure: Measure) -> int:
        """Before any help, and whether or not the bests have been reset; 0 if there is none."""
        best = self._best(measure, False, frozenset())
        return best.value if best else 0

    def _best(self, measure: Measure, assisted: bool, reset: frozenset[str]) -> Best | None:
        best = None
        for game in self._games:
            value = reached(measure, game.notes, game.result, assisted)
            is_better = value is not None and (not best or measure.beats(value, best.value))
            if is_better and game.family not in reset and self._is_first_attempt(game):
                best = Best(value or 0, game)
        return best

    def counts(self) -> Counts:
        """A deal counts once. Games from format 1 are in its counts, unless those were lost."""
        earlier = [c for c in self._ledger.earlier.values() if c.variant == self._variant]
        games = [game for game in self._games if game.is_own]

        def total(deals: set[int], counted_deals: set[int], count: int) -> int:
            return len(deals - counted_deals) + max(len(counted_deals), count)

        played = total(
            {game.seed for game in games},
            {game.seed for game in games if game.notes.counted is not Counted.NO},
            sum(count.played for count in earlier),
        )
        won = total(
            {game.seed for game in games if game.notes.won},
            {game.seed for game in games if game.notes.counted is Counted.WON},
            sum(count.won for count in earlier),
        )
        return Counts(played, won)

    @cached_property
    def fair_results(self) -> list[Summary]:
        return fair_results(self._games, self._rank)

    def average(self, measure: Measure) -> int | None:
        """Over the fair results that have it; None if there are none."""
        known = (measure.of(game.result) for game in self.fair_results)
        values = [value for value in known if value is not None]
        return (2 * sum(values) + len(values)) // (2 * len(values)) if values else None

    def rolling(self, measure: Measure, count: int) -> Rolling | None:
        """For a measure of which less is better; None until `count` deals have been played."""
        solves = self._solves(measure)
        if len(solves) < count:
            return None
        means, counted = list[int | None](), list[int | None]()
        for first in range(len(solves) - count + 1):
            window = solves[first : first + count]
            total = sum(sorted(value for value, _ in window)[1:-1])
            means.append(None if total == inf else round(total / (count - 2)))
            is_reset = any(game.family in self._ledger.reset for _, game in window)
            counted.append(None if is_reset else means[-1])
        return Rolling(means[-1], measure.best_of(counted), measure.best_of(counted[:-1]))

    def _solves(self, measure: Measure) -> list[tuple[float, Summary]]:
        """Each deal's first attempt. One that was left, or solved with help, takes for ever."""
        games = list(filter(self._is_first_attempt, self._games))
        if games and not (games[-1].result.is_final or games[-1].notes.assisted):
            games.pop()  # It is still being played.
        by_deal: dict[int, tuple[float, Summary]] = {}
        for game in games:
            value = (
                game.result.measures.get(measure.key, inf) if self._is_fair_result(game) else inf
            )
            if game.seed not in by_deal or value < by_deal[game.seed][0]:
                by_deal.pop(game.seed, None)
                by_deal[game.seed] = (value, game)
        return list(by_deal.values())

    def recent(self, measure: Measure, count: int) -> list[Summary]:
        """The last first attempts that the player brought to an end, oldest first."""
        found: list[Summary] = []
        for game in reversed(self._games):
            is_result = game.result.is_final and measure.key in game.result.measures
            if is_result and not game.notes.coached and self._is_first_attempt(game):
                found.append(game)
            if len(found) == count:
                break
        return found[::-1]


def scores_against(
    opponents: Option, games: Iterable[Summary], rank: Ranking
) -> dict[Any, Counter[Verdict]]:
    """The verdicts of the fair results against each opponent, whatever the other options were."""
    scores = defaultdict[Any, Counter[Verdict]](Counter)
    for game in fair_results(games, rank):
        scores[game.variant.value(opponents)][game.result.verdict] += 1
    return scores
