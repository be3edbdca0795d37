"""Bests, counts and averages. They are kept up to date game by game, so that asking is quick."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from cart.library.extra_facts import ExtraFacts, without_overlap
from cart.library.rank import Rank, rank, reached
from cart.library.summary import OLDEST_FIRST, Summary
from cart.play.notes import Counted
from cart.play.options import Variant
from cart.play.result import Measure, Verdict
from cart.play.specs import SPECS


class Best(NamedTuple):
    value: int
    game: Summary


class Counts(NamedTuple):
    played: int
    won: int


class Rolling(NamedTuple):
    """Averages of so many solves in a row, each with its best and its worst left out."""

    latest: int | None  # None if two of them were not finished.
    best: int | None  # None if there has been no average since the bests were reset.


class _Contest(NamedTuple):
    """One of the things that games compete for."""

    key: str  # Of a measure, or the count of an average.
    assisted: bool = False


_Entry = tuple[int, int, str, Best]  # It sorts with the best first, and then the earliest.


def trimmed_mean(values: list[float]) -> int | None:
    """The mean without the least and the greatest; None if that leaves an infinite one."""
    total = sum(sorted(values)[1:-1])
    return None if total == inf else round(total / (len(values) - 2))


class Standings:
    """The bests, counts and averages of the player's own games in one variant.

    `extra_facts` is called for the library's current `ExtraFacts`, which say what has been reset.
    """

    def __init__(self, variant: Variant, extra_facts: Callable[[], ExtraFacts]) -> None:
        self.games: list[Summary] = []  # The one played last is at the end.
        self.verdicts = Counter[Verdict]()  # Of the fair results.
        self._variant, self._spec, self._extra_facts = variant, SPECS[variant.game], extra_facts
        self._entries = defaultdict[_Contest, list[_Entry]](list)
        self._fair_endings: dict[str, list[Summary]] = {}  # By attempt. The first of each counts.
        self._totals, self._known = Counter[str](), Counter[str]()  # By measure.
        # How many games there are on each seed: all, those won, and those that format 1 counted.
        self._played, self._won = Counter[int](), Counter[int]()
        self._played_earlier, self._won_earlier = Counter[int](), Counter[int]()

    def add(self, game: Summary) -> None:
        insort(self.games, game, key=OLDEST_FIRST)
        for contest, entry in self._entries_of(game):
            insort(self._entries[contest], entry)
        self._count(game, 1)

    def remove(self, game: Summary) -> None:
        del self.games[bisect_left(self.games, OLDEST_FIRST(game), key=OLDEST_FIRST)]
        for contest, entry in self._entries_of(game):
            del self._entries[contest][bisect_left(self._entries[contest], entry)]
        self._count(game, -1)

    def _entries_of(self, game: Summary) -> Iterator[tuple[_Contest, _Entry]]:
        spec, notes, found = self._spec, game.notes, []
        contests = [(measure, False) for measure in spec.highest]
        if rank(notes).is_first_try:
            contests += [(measure, helped) for measure in spec.bests for helped in (False, True)]
            found = [(_Contest(key), value, True) for key, value in notes.averages.items()]
        for measure, assisted in contests:
            if (value := reached(measure, notes, game.result, assisted)) is not None:
                found.append((_Contest(measure.key, assisted), value, measure.less_is_better))
        for contest, value, less_is_better in found:
            yield (
                contest,
                (value if less_is_better else -value, notes.order, game.id, Best(value, game)),
            )

    def _count(self, game: Summary, by: int) -> None:
        """Put `game` into the counts and sums, or with `by` -1 take it out."""
        notes = game.notes
        for seeds, applies in (
            (self._played, True),
            (self._won, notes.won),
            (self._played_earlier, notes.counted is not Counted.NO),
            (self._won_earlier, notes.counted is Counted.WON),
        ):
            if applies:
                seeds[game.seed] += by
                if not seeds[game.seed]:
                    del seeds[game.seed]
        if game.result.is_final and rank(notes) is Rank.FAIR:
            before = self._fair_endings.get(game.id_prefix, [])
            after = [each for each in before if each.id != game.id] + [game] * (by > 0)
            self._fair_endings[game.id_prefix] = after = sorted(after, key=OLDEST_FIRST)
            for endings, sign in ((before, -1), (after, 1)):
                if endings:
                    self._sum(endings[0], sign)

    def _sum(self, game: Summary, by: int) -> None:
        self.verdicts[game.result.verdict] += by
        for measure in self._spec.averaged:
            if (value := measure.of(game.result)) is not None:
                self._totals[measure.key] += by * value
                self._known[measure.key] += by

    # Questions.

    def best(
        self, measure: Measure, assisted: bool, apart_from: str = "", before: float = inf
    ) -> Best | None:
        """The best result since any reset, and of two equal ones the earlier.

        It leaves out the game with the id `apart_from`, and any whose `order` is not `before`.
        The highest tile ever made is no best: a repeat may set it, and a reset leaves it.
        """
        reset = frozenset() if measure in self._spec.highest else self._extra_facts().reset
        return self._first(_Contest(measure.key, assisted), reset, apart_from, before)

    def best_average(self, count: int, before: float = inf) -> int | None:
        """The least that a solve has noted since any reset, of those whose `order` is `before`."""
        best = self._first(_Contest(str(count)), self._extra_facts().reset, "", before)
        return best.value if best else None

    def _first(
        self, contest: _Contest, reset: frozenset[str], apart_from: str, before: float
    ) -> Best | None:
        for _, order, game_id, best in self._entries[contest]:
            if order < before and game_id != apart_from and best.game.id_prefix not in reset:
                return best
        return None

    def counts(self) -> Counts:
        """A start counts once. Games from format 1 are in its counts, unless those were lost."""
        noted = self._extra_facts().earlier.values()
        earlier = without_overlap(count for count in noted if count.variant == self._variant)

        def total(seeds: Counter[int], counted: Counter[int], count: int) -> int:
            return len(seeds) - sum(seed in seeds for seed in counted) + max(len(counted), count)

        return Counts(
            total(self._played, self._played_earlier, sum(count.played for count in earlier)),
            total(self._won, self._won_earlier, sum(count.won for count in earlier)),
        )

    def average(self, measure: Measure) -> int | None:
        """Over the fair results that have it, one for each attempt; None if there are none."""
        known = self._known[measure.key]
        return (2 * self._totals[measure.key] + known) // (2 * known) if known else None

    def rolling(self, count: int) -> Rolling | None:
        """The latest and the best average of `count` solves; None until there has been one."""
        tries, best = self._last_tries(count), self.best_average(count)
        if len(tries) < count:
            return None if best is None else Rolling(None, best)
        return Rolling(tries[0].notes.averages.get(str(count)) or self._mean(tries), best)

    def averages_completed_by(self, game: Summary) -> dict[str, int]:
        """What to note on a solve that has just ended, by count. None takes in a reset game."""
        found, reset = {}, self._extra_facts().reset
        for count in self._spec.rolling:
            tries = self._last_tries(count, up_to=game)
            is_whole = len(tries) == count and all(each.id_prefix not in reset for each in tries)
            if is_whole and (mean := self._mean(tries)) is not None:
                found[str(count)] = mean
        return found

    def _mean(self, tries: list[Summary]) -> int | None:
        """A try that was left, or was solved with help, takes for ever."""
        key = self._spec.trend.key
        solves = (self._fair_endings.get(game.id_prefix) for game in tries)
        return trimmed_mean([s[0].result.measures.get(key, inf) if s else inf for s in solves])

    def _last_tries(self, count: int, up_to: Summary | None = None) -> list[Summary]:
        """One game of each of the last first tries, the latest first. One in play is left out."""
        end = len(self.games)
        if up_to:
            end = bisect_left(self.games, OLDEST_FIRST(up_to), key=OLDEST_FIRST) + 1
        found: dict[str, Summary] = {}
        for place in reversed(range(end)):
            game = self.games[place]
            is_in_play = place == end - 1 and not (game.result.is_final or game.notes.assisted)
            counted = (self._fair_endings.get(game.id_prefix) or [game])[0]
            if counted is game and rank(game.notes).is_first_try and not is_in_play:
                found.setdefault(game.id_prefix, game)
            if len(found) == count:
                break
        return list(found.values())
