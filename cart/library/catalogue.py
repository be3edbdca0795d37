"""The summaries of all games, in memory, in the orders in which they are asked for."""

from bisect import bisect_left, insort
from collections import defaultdict

from cart.library.rank import Rank, Start, rank
from cart.library.summary import OLDEST_FIRST, Summary


class Catalogue:
    """Others only read its attributes."""

    def __init__(self) -> None:
        self.by_id: dict[str, Summary] = {}
        # Both by the name of the game, with the one played last at the end.
        self.history = defaultdict[str, list[Summary]](list)
        self.attempts = defaultdict[str, list[Summary]](list)
        self.families: dict[str, tuple[str, ...]] = {}  # The ids of each.
        self.first_starts: dict[str, Start] = {}  # By deal. Deleting a game does not unsee it.

    def rank(self, game: Summary) -> Rank:
        return rank(game.notes, game.family, self.first_starts.get(game.deal))

    @property
    def latest_order(self) -> int:
        lists = (*self.history.values(), *self.attempts.values())
        return max((games[-1].notes.order for games in lists if games), default=0)

    def add(self, game: Summary) -> None:
        self.remove(game.id)
        self.by_id[game.id] = game
        self.families[game.family] = (*self.families.get(game.family, ()), game.id)
        games = self._list_of(game)
        if games and OLDEST_FIRST(game) < OLDEST_FIRST(games[-1]):
            insort(games, game, key=OLDEST_FIRST)
        else:
            games.append(game)
        if game.notes.begun and game.shows_deal:
            self.note_start(game.deal, Start(game.notes.begun, game.family))

    def note_start(self, deal: str, start: Start) -> None:
        self.first_starts[deal] = min(start, self.first_starts.get(deal, start))

    def remove(self, game_id: str) -> None:
        if game := self.by_id.pop(game_id, None):
            games = self._list_of(game)
            del games[bisect_left(games, OLDEST_FIRST(game), key=OLDEST_FIRST)]
            self.families[game.family] = tuple(
                i for i in self.families[game.family] if i != game_id
            )

    def _list_of(self, game: Summary) -> list[Summary]:
        return (self.attempts if game.notes.stage else self.history)[game.variant.game]
