"""Questions about the games that are kept. They are answered from summaries, held in memory."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import islice
from typing import Any

from cart.library.clock import Clock
from cart.library.days import Days
from cart.library.extra_facts import EarlierCount, ExtraFacts
from cart.library.standings import Standings
from cart.library.summary import OLDEST_FIRST, Summary
from cart.play.options import Option, Variant
from cart.play.result import Verdict


class Past:
    """`catch_up` is called before each answer, to bring in the latest moves of games in play."""

    def __init__(self, clock: Clock, catch_up: Callable[[], None]) -> None:
        self.extra_facts = ExtraFacts()
        self._clock, self._catch_up = clock, catch_up
        self._by_id: dict[str, Summary] = {}
        # Each by the name of the game, with the one played last at the end.
        self._history = defaultdict[str, list[Summary]](list)
        self._played = defaultdict[str, list[Summary]](list)
        self._attempts = defaultdict[str, list[Summary]](list)
        self._tasks = defaultdict[str, list[Summary]](list)
        self._ended = defaultdict[str, list[Summary]](list)
        self._studies: list[Summary] = []  # The one changed last is at the end.
        self._ids_by_prefix: dict[str, tuple[str, ...]] = {}  # The ids of each attempt's games.
        self._standings: dict[Variant, Standings] = {}
        self._shown: set[str] = set()  # The starts that the player has seen.
        # The few games that some questions are about, by id.
        self._daily: dict[str, Summary] = {}
        self._by_link: dict[str, Summary] = {}
        self._with_mistakes: dict[str, Summary] = {}
        self._days: tuple[object, Days] | None = None  # With all else that it depends on.

    # What the library tells it.

    def add(self, game: Summary) -> None:
        """It takes the place of any game with the same id."""
        self.remove(game.id)
        notes, self._by_id[game.id] = game.notes, game
        self._ids_by_prefix[game.id_prefix] = (
            *self._ids_by_prefix.get(game.id_prefix, ()),
            game.id,
        )
        for games in self._lists_of(game):
            insort(games, game, key=OLDEST_FIRST)
        if game.is_own:
            self._standings_of(game.variant).add(game)
        if notes.begun and game.shows_deal:
            self._shown.add(game.deal)
        if notes.day:
            self._daily[game.id], self._days = game, None
        if notes.exchange:
            self._by_link[game.id] = game
        if notes.mistakes:
            self._with_mistakes[game.id] = game

    def remove(self, game_id: str) -> None:
        if not (game := self._by_id.pop(game_id, None)):
            return
        for games in self._lists_of(game):
            del games[bisect_left(games, OLDEST_FIRST(game), key=OLDEST_FIRST)]
        ids = self._ids_by_prefix[game.id_prefix]
        self._ids_by_prefix[game.id_prefix] = tuple(other for other in ids if other != game_id)
        if game.is_own:
            self._standings_of(game.variant).remove(game)
        if self._daily.pop(game_id, None):
            self._days = None
        self._by_link.pop(game_id, None)
        self._with_mistakes.pop(game_id, None)

    def _lists_of(self, game: Summary) -> list[list[Summary]]:
        name, notes = game.variant.game, game.notes
        lists = [(self._attempts if notes.stage else self._history)[name]]
        if notes.is_task and notes.begun:
            lists.append(self._tasks[name])
        if game.is_own and (game.result.is_final or notes.won):
            lists.append(self._ended[name])
        if game.is_study:
            lists.append(self._studies)
        elif not notes.stage:
            lists.append(self._played[name])
        return lists

    def _standings_of(self, variant: Variant) -> Standings:
        if variant not in self._standings:
            self._standings[variant] = Standings(variant, lambda: self.extra_facts)
        return self._standings[variant]

    def latest_order(self) -> int:
        """The highest `order` of the games that have been added."""
        lists = (*self._history.values(), *self._attempts.values())
        return max((games[-1].notes.order for games in lists if games), default=0)

    # Games.

    def summary(self, game_id: str) -> Summary | None:
        self._catch_up()
        return self._by_id.get(game_id)

    def ids_starting_with(self, id_prefix: str) -> tuple[str, ...]:
        """The ids of the games into which one attempt has parted, given how those ids begin."""
        return self._ids_by_prefix.get(id_prefix, ())

    def games(self) -> list[Summary]:
        """All that are kept, in no order."""
        self._catch_up()
        return list(self._by_id.values())

    def history(self, name: str) -> list[Summary]:
        """The games of one kind, with the one played last at the end. Stages are left out."""
        self._catch_up()
        return self._history[name][:]

    def played(self, name: str) -> list[Summary]:
        """The games of one kind, with the one played last at the end, but no stages or studies."""
        self._catch_up()
        return self._played[name][:]

    def ended(self, name: str) -> list[Summary]:
        """The player's own games of one kind that are over or won, with the last at the end."""
        self._catch_up()
        return self._ended[name][:]

    def attempts(self, name: str) -> list[Summary]:
        """The tries at one game's stages, puzzles and daily tasks, with the last at the end."""
        self._catch_up()
        return self._attempts[name][:]

    def studies(self) -> list[Summary]:
        """Those of the study board, with the one changed last at the end."""
        self._catch_up()
        return self._studies[:]

    def studies_starting_with(self, id_prefix: str) -> list[Summary]:
        """The studies whose ids begin with `id_prefix`, with the one changed last at the end."""
        self._catch_up()
        games = (self._by_id[game_id] for game_id in self.ids_starting_with(id_prefix))
        return sorted((game for game in games if game.is_study), key=OLDEST_FIRST)

    def tasks(self, name: str) -> list[Summary]:
        """The tries at one game's daily tasks that have been begun, with the last at the end."""
        self._catch_up()
        return self._tasks[name][:]

    def played_last(self, with_stages: bool = False) -> Summary | None:
        """A day's tasks are left out, since the player has not chosen their games."""
        self._catch_up()
        lasts = [games[-1] for games in self._history.values() if games]
        for tries in self._attempts.values() if with_stages else ():
            lasts += islice((game for game in reversed(tries) if not game.notes.day), 1)
        return max(lasts, key=OLDEST_FIRST, default=None)

    def has_played(self, name: str) -> bool:
        """Whether any game of that kind is kept, or any try at one of its stages."""
        self._catch_up()
        return bool(self._history[name] or self._attempts[name])

    def has_shown(self, deal: str) -> bool:
        """Whether the player has seen that start in a game, even one that was deleted."""
        self._catch_up()
        return deal in self._shown or deal in self.extra_facts.shown

    def by_link(self, name: str) -> list[Summary]:
        """The games of one kind against a friend by link, with the one played last at the end."""
        self._catch_up()
        games = (game for game in self._by_link.values() if game.variant.game == name)
        return sorted(games, key=OLDEST_FIRST)

    def due_by_link(self, name: str) -> list[Summary]:
        """The games by link that wait for the player to move or to send, the oldest first."""
        return [g for g in self.by_link(name) if g.notes.exchange and g.notes.exchange.is_due]

    def with_mistakes(self) -> list[Summary]:
        """The games in which a review has noted mistakes, in no order."""
        self._catch_up()
        return list(self._with_mistakes.values())

    # Results.

    def standings(self, variant: Variant) -> Standings:
        self._catch_up()
        return self._standings_of(variant)

    def variants(self, name: str) -> set[Variant]:
        """Those of one game that the player has played, in this release or in the first."""
        self._catch_up()
        played = {variant for variant, each in self._standings.items() if each.games}
        played |= {count.variant for count in self.earlier_counts(name)}
        return {variant for variant in played if variant.game == name}

    def scores_against(self, opponents: Option, name: str) -> dict[Any, Counter[Verdict]]:
        """The verdicts of the fair results against each opponent, whatever the other options."""
        scores = defaultdict[Any, Counter[Verdict]](Counter)
        for variant in self.variants(name):
            scores[variant.value(opponents)] += self._standings_of(variant).verdicts
        return scores

    def earlier_counts(self, name: str) -> list[EarlierCount]:
        """What format 1 had counted of one game."""
        return [count for count in self.extra_facts.earlier.values() if count.game == name]

    def days(self) -> Days:
        """The days' tasks and the streak, as they stand today."""
        self._catch_up()
        facts = (
            self.extra_facts.days,
            self.extra_facts.covered,
            self._clock.today(),
            self._clock.zone(),
        )
        if not self._days or self._days[0] != facts:
            self._days = facts, Days(self._daily.values(), *facts)
        return self._days[1]
