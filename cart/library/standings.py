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
    """A best result, and the game that set it."""

    value: int
    game: Summary


class Counts(NamedTuple):
    played: int
    won: int


class Rolling(NamedTuple):
    """The latest and the best average of some solves in a row, such as five.

    Each average leaves out its fastest and its slowest solve.
    """

    latest: int | None  # None if two of its solves were not finished.
    best: int | None  # None if there has been no average since the bests were reset.


class _Contest(NamedTuple):
    """One best that games compete for: a measure with or without help, or a rolling average."""

    key: str  # A measure's key, or how many solves the average has, such as "5".
    assisted: bool = False


# A game's place in a contest: its sort value, order, id and result. The best sorts first, and of
# equal ones the earliest.
_Entry = tuple[int, int, str, Best]


def trimmed_mean(values: list[float]) -> int | None:
    """The mean of `values` without the least and the greatest; None if that is infinite."""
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
        """Count `game` in the bests, counts and averages."""
        insort(self.games, game, key=OLDEST_FIRST)
        for contest, entry in self._entries_of(game):
            insort(self._entries[contest], entry)
        self._count(game, 1)

    def remove(self, game: Summary) -> None:
        """Take out of the bests, counts and averages a game that was added."""
        del self.games[bisect_left(self.games, OLDEST_FIRST(game), key=OLDEST_FIRST)]
        for contest, entry in self._entries_of(game):
            del self._entries[contest][bisect_left(self._entries[contest], entry)]
        self._count(game, -1)

    def _entries_of(self, game: Summary) -> Iterator[tuple[_Contest, _Entry]]:
        """Yield each contest that `game` competes in, with its entry there."""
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
        """Put `game` into the counts and sums if `by` is 1, or take it out if `by` is -1."""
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
                    self._add_to_totals(endings[0], sign)

    def _add_to_totals(self, game: Summary, by: int) -> None:
        """Add the verdict and measures of `game` to the totals, or subtract them if `by` is -1."""
        self.verdicts[game.result.verdict] += by
        for measure in self._spec.averaged:
            if (value := measure.of(game.result)) is not None:
                self._totals[measure.key] += by * value
                self._known[measure.key] += by

    # Questions.

    def best(
        self, measure: Measure, assisted: bool, apart_from: str = "", before: float = inf
    ) -> Best | None:
        """The best result by `measure` since any reset, and of two equal ones the earlier.

        It leaves out the game with the id `apart_from`, and any whose `order` is `before` or more.
        The highest tile ever made is no best: a repeat may set it, and a reset leaves it.
        """
        reset = frozenset() if measure in self._spec.highest else self._extra_facts().reset
        return self._leader(_Contest(measure.key, assisted), reset, apart_from, before)

    def best_average(self, count: int, before: float = inf) -> int | None:
        """The best average of `count` solves in a row since any reset, in milliseconds, if any.

        Only solves whose `order` is less than `before` count.
        """
        best = self._leader(_Contest(str(count)), self._extra_facts().reset, "", before)
        return best.value if best else None

    def _leader(
        self, contest: _Contest, reset: frozenset[str], apart_from: str, before: float
    ) -> Best | None:
        """The best entry of `contest` that is not left out; None if there is none.

        Left out are the id prefixes in `reset`, the id `apart_from`, and any `order` from `before`
        on.
        """
        for _, order, game_id, best in self._entries[contest]:
            if order < before and game_id != apart_from and best.game.id_prefix not in reset:
                return best
        return None

    def counts(self) -> Counts:
        """How many games the player has played and won.

        Several games on one seed count once. The first release's own counts are added, without
        counting twice the games that it kept.
        """
        noted = self._extra_facts().earlier.values()
        earlier = without_overlap(count for count in noted if count.variant == self._variant)

        def total(seeds: Counter[int], counted: Counter[int], count: int) -> int:
            """Count `seeds`, with the first release's `count` for those that it `counted`."""
            return len(seeds) - sum(seed in seeds for seed in counted) + max(len(counted), count)

        return Counts(
            total(self._played, self._played_earlier, sum(count.played for count in earlier)),
            total(self._won, self._won_earlier, sum(count.won for count in earlier)),
        )

    def average(self, measure: Measure) -> int | None:
        """The mean of `measure` over the fair results, one for each attempt, if any has it."""
        known = self._known[measure.key]
        return (2 * self._totals[measure.key] + known) // (2 * known) if known else None

    def rolling(self, count: int) -> Rolling | None:
        """The latest and the best average of `count` solves; None until there has been one."""
        tries, best = self._last_tries(count), self.best_average(count)
        if len(tries) < count:
            return None if best is None else Rolling(None, best)
        return Rolling(tries[0].notes.averages.get(str(count)) or self._mean(tries), best)

    def averages_completed_by(self, game: Summary) -> dict[str, int]:
        """The rolling averages that end with the solve `game`, by their counts: "5" and "12".

        An average is left out if it has no value, or includes a game from before a reset.
        """
        found, reset = {}, self._extra_facts().reset
        for count in self._spec.rolling:
            tries = self._last_tries(count, up_to=game)
            is_whole = len(tries) == count and all(each.id_prefix not in reset for each in tries)
            if is_whole and (mean := self._mean(tries)) is not None:
                found[str(count)] = mean
        return found

    def _mean(self, tries: list[Summary]) -> int | None:
        """The time of `tries` averaged without the fastest and the slowest, in milliseconds.

        A try that was left, or solved with help, counts as infinitely slow. Two of those give None.
        """
        key = self._spec.trend.key
        solves = (self._fair_endings.get(game.id_prefix) for game in tries)
        return trimmed_mean([s[0].result.measures.get(key, inf) if s else inf for s in solves])

    def _last_tries(self, count: int, up_to: Summary | None = None) -> list[Summary]:
        """The last `count` first tries, the latest first, ending with the game `up_to` if given.

        Each attempt gives one game, and one that is still being played is left out.
        """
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
