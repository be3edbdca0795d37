"""Bests, counts and averages: questions asked of the games' summaries."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from cart.library.ledger import Facts
from cart.library.summary import OLDEST_FIRST, Summary
from cart.play.notes import Counted, Origin
from cart.play.options import Option, Variant
from cart.play.result import Measure, Verdict


class Best(NamedTuple):
    value: int
    game: Summary


class Counts(NamedTuple):
    played: int
    won: int


class Rolling(NamedTuple):
    """Averages of so many results in a row, each with its best and its worst left out."""

    latest: int
    best: int | None  # None if the bests have been reset since.
    earlier_best: int | None  # Of all but the latest.


def is_own(game: Summary) -> bool:
    """Whether the player played it, from a deal."""
    return game.notes.started and not game.notes.unranked


def is_fair(game: Summary) -> bool:
    """Whether it is a first attempt of the player's own, unassisted and played to its end."""
    notes = game.notes
    return is_own(game) and game.result.is_final and not (notes.assisted or notes.repeat)


class Standings:
    """Of one variant. A deal counts once, and only its first attempt can set a best."""

    def __init__(self, variant: Variant, games: Iterable[Summary], facts: Facts) -> None:
        self._variant, self._facts = variant, facts
        self._games = [game for game in games if game.variant == variant and is_own(game)]

    def best(self, measure: Measure, assisted: bool) -> Best | None:
        """Of two equal results, the earlier."""
        reset = self._reset
        games = [game for game in self._games if game.notes.order > reset and not game.notes.repeat]
        values = [
            measure.competing(game.result)
            if game.notes.assisted == assisted
            else game.notes.unaided.get(measure.key)  # Only an assisted game has any.
            for game in games
        ]
        if (best := measure.best_of(values)) is None:
            return None
        holders = (game for game, value in zip(games, values) if value == best)
        return Best(best, min(holders, key=OLDEST_FIRST))

    def counts(self) -> Counts:
        """Games from format 1 are in its counts already, unless those were lost."""
        earlier = [c for c in self._facts.earlier.values() if c.variant == self._variant]
        games = self._games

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

    def average(self, measure: Measure) -> int | None:
        """Over the fair games that have it; None if there are none."""
        values = [value for game in self._fair if (value := measure.of(game.result)) is not None]
        return (2 * sum(values) + len(values)) // (2 * len(values)) if values else None

    def rolling(self, measure: Measure, count: int) -> Rolling | None:
        """Over the fair games; None until there are `count` of them."""
        fair = (game for game in self._fair if measure.key in game.result.measures)
        games, reset = sorted(fair, key=OLDEST_FIRST), self._reset
        values = [game.result.measures[measure.key] for game in games]
        if len(values) < count:
            return None
        windows = (values[first : first + count] for first in range(len(values) - count + 1))
        means = [round((sum(w) - min(w) - max(w)) / (count - 2)) for w in windows]
        counted = [mean for mean, first in zip(means, games) if first.notes.order > reset]
        return Rolling(means[-1], measure.best_of(counted), measure.best_of(counted[:-1]))

    @cached_property
    def _fair(self) -> list[Summary]:
        return [game for game in self._games if is_fair(game)]

    @property
    def _reset(self) -> int:
        return self._facts.resets.get(self._variant.name, -1)

    def highest(self, measure: Measure) -> int:
        """Before any help; 0 if there is none."""
        reached = (g.notes.unaided if g.notes.assisted else g.result.measures for g in self._games)
        return max((measures.get(measure.key, 0) for measures in reached), default=0)

    def recent(self, measure: Measure, count: int) -> list[Summary]:
        """The last games that were played to their end and have `measure`, oldest first."""
        games = [
            game
            for game in self._games
            if game.result.is_final
            and measure.key in game.result.measures
            and game.notes.origin is not Origin.BRANCH
        ]
        return sorted(games, key=OLDEST_FIRST)[-count:]


def scores_against(rivals: Option, games: Iterable[Summary]) -> dict[Any, Counter[Verdict]]:
    """The verdicts of the fair games against each rival, whatever the other options were."""
    scores = defaultdict[Any, Counter[Verdict]](Counter)
    for game in games:
        if is_fair(game):
            scores[game.variant.value(rivals)][game.result.verdict] += 1
    return scores
