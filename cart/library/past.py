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
    """An index of the summaries of all kept games, for History, bests and streaks to ask.

    `catch_up` is called before each answer, to bring in the latest moves of games in play.
    """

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
        self._days: tuple[object, Days] | None = None  # Cached, with what it was made from.

    # What the library tells it.

    def add(self, game: Summary) -> None:
        """Put a game's summary into the index, in place of any with the same id."""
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
        """Take a game out of the index, if it is there."""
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
        """The sorted lists of the index in which `game` belongs."""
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
        """The standings of `variant`, made on first use, without catching up on games in play."""
        if variant not in self._standings:
            self._standings[variant] = Standings(variant, lambda: self.extra_facts)
        return self._standings[variant]

    def latest_order(self) -> int:
        """The highest `order` note of any game here: that of the game which was played last."""
        lists = (*self._history.values(), *self._attempts.values())
        return max((games[-1].notes.order for games in lists if games), default=0)

    # Games.

    def summary(self, game_id: str) -> Summary | None:
        """The summary of the game with that id; None if no such game is kept."""
        self._catch_up()
        return self._by_id.get(game_id)

    def ids_starting_with(self, id_prefix: str) -> tuple[str, ...]:
        """The ids that have this id prefix: those of the games into which one attempt has split."""
        return self._ids_by_prefix.get(id_prefix, ())

    def games(self) -> list[Summary]:
        """The summaries of all the games that are kept, in no order."""
        self._catch_up()
        return list(self._by_id.values())

    def history(self, name: str) -> list[Summary]:
        """The games of the kind `name` that History lists, oldest first. Stages are left out."""
        self._catch_up()
        return self._history[name][:]

    def played(self, name: str) -> list[Summary]:
        """The games of the kind `name`, oldest first, without stages or studies."""
        self._catch_up()
        return self._played[name][:]

    def ended(self, name: str) -> list[Summary]:
        """The player's own games of the kind `name` that are over or won, oldest first."""
        self._catch_up()
        return self._ended[name][:]

    def attempts(self, name: str) -> list[Summary]:
        """The tries at the stages, puzzles and daily tasks of the game `name`, oldest first."""
        self._catch_up()
        return self._attempts[name][:]

    def studies(self) -> list[Summary]:
        """The studies kept from the study board, with the one changed last at the end."""
        self._catch_up()
        return self._studies[:]

    def studies_starting_with(self, id_prefix: str) -> list[Summary]:
        """The studies whose ids begin with `id_prefix`, with the one changed last at the end."""
        self._catch_up()
        games = (self._by_id[game_id] for game_id in self.ids_starting_with(id_prefix))
        return sorted((game for game in games if game.is_study), key=OLDEST_FIRST)

    def tasks(self, name: str) -> list[Summary]:
        """The tries at the daily tasks of the game `name` that have been begun, oldest first."""
        self._catch_up()
        return self._tasks[name][:]

    def played_last(self, with_stages: bool = False) -> Summary | None:
        """The game of any kind that was played last; None if there is none.

        Stages count only if `with_stages`. Daily tasks never do, since the player did not choose
        their games.
        """
        self._catch_up()
        lasts = [games[-1] for games in self._history.values() if games]
        for tries in self._attempts.values() if with_stages else ():
            lasts += islice((game for game in reversed(tries) if not game.notes.day), 1)
        return max(lasts, key=OLDEST_FIRST, default=None)

    def has_played(self, name: str) -> bool:
        """Whether any game of the kind `name` is kept, or any try at one of its stages."""
        self._catch_up()
        return bool(self._history[name] or self._attempts[name])

    def has_shown(self, deal: str) -> bool:
        """Whether the player has seen the start with this `deal_name`, even in a deleted game."""
        self._catch_up()
        return deal in self._shown or deal in self.extra_facts.shown

    def by_link(self, name: str) -> list[Summary]:
        """The games of the kind `name` against a friend by link, oldest first."""
        self._catch_up()
        games = (game for game in self._by_link.values() if game.variant.game == name)
        return sorted(games, key=OLDEST_FIRST)

    def due_by_link(self, name: str) -> list[Summary]:
        """The games of the kind `name` by link that wait for the player, the oldest first."""
        return [g for g in self.by_link(name) if g.notes.exchange and g.notes.exchange.is_due]

    def with_mistakes(self) -> list[Summary]:
        """The games in which a review has noted mistakes, in no order."""
        self._catch_up()
        return list(self._with_mistakes.values())

    # Results.

    def standings(self, variant: Variant) -> Standings:
        """The player's bests, counts and averages with the options `variant`."""
        self._catch_up()
        return self._standings_of(variant)

    def variants(self, name: str) -> set[Variant]:
        """The sets of options with which the player has played the game `name`."""
        self._catch_up()
        played = {variant for variant, each in self._standings.items() if each.games}
        played |= {count.variant for count in self.earlier_counts(name)}
        return {variant for variant in played if variant.game == name}

    def scores_against(self, opponents: Option, name: str) -> dict[Any, Counter[Verdict]]:
        """Count the player's fair wins, draws and losses in the game `name`, by opponent.

        `opponents` is the option that chooses the opponent. The other options make no difference.
        """
        scores = defaultdict[Any, Counter[Verdict]](Counter)
        for variant in self.variants(name):
            scores[variant.value(opponents)] += self._standings_of(variant).verdicts
        return scores

    def earlier_counts(self, name: str) -> list[EarlierCount]:
        """How often the game `name` was played and won in the first release, by its own count.

        That release kept few of its games, so these counts are added to those of the kept games.
        """
        return [count for count in self.extra_facts.earlier.values() if count.game == name]

    def days(self) -> Days:
        """The player's results in the daily tasks, and their streak, as they stand today."""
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
