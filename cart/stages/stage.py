"""One stage: a position, a goal and a few words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from cart.ai.advice import Advice, Thinker
from cart.play.goal import Goal
from cart.rules.game import Game
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.record import Record, check_game

SHOWN_MOVES = 12  # Of a solution, in one hint.


class StagesUnavailable(Exception):
    """A file of stages is missing or damaged."""


@dataclass(frozen=True, eq=False)
class Stage:
    id: str  # Stars are stored by it, so it never changes.
    title: Phrase
    text: tuple[Phrase, ...]
    goal: Goal[Any]
    _deal: Record
    _solution: tuple[str, ...]
    _guide: Callable[[Any, Any], Thinker]  # Advises on a game and a goal, away from the solution.
    terms: Mapping[str, Any]  # The keys of its table that say what is asked, and how it is done.
    branch: Phrase = NOTHING  # The name of the side path that it is on, if it is.
    rating: int = 0  # A puzzle's: how hard it is.
    habit: str = ""  # And the key of the habit that it works on.
    idea: str = ""  # And the key, in its goal's `ideas`, of what solves it.

    @property
    def solution(self) -> list[str]:
        """Moves that earn three stars."""
        return list(self._solution)

    def record(self) -> Record:
        return replace(self._deal, moves=[])

    def deal(self) -> Any:
        """A fresh game at the stage's position."""
        return self._deal.deal()

    def stars(self, game: Game) -> int | None:
        """None while undecided, 0 if failed, else 1 to 3. Later moves change nothing."""
        check_game(game)
        if not Record.of(game).same_deal(self._deal):
            raise ValueError(f"the game was not dealt by the stage {self.title!r}")
        replayed = self.deal()
        for move in game.moves:
            replayed.push(move)
            if (stars := self.goal.stars(replayed)) is not None:
                return stars
        return None

    def think(self, game: Game, level: str, variety: int) -> Thinker:
        """For either side: the solution while the game has kept to it, and else the guide."""
        return chain(self.goal.prepare(game.fork()), self._advise(game))

    def _advise(self, game: Game) -> Thinker:
        done = len(game.moves)
        if tuple(game.moves) == self._solution[:done] and (rest := self._solution[done:]):
            return iter([Advice(rest[0], rest[:SHOWN_MOVES], 1, proven=False)])
        return self._guide(game, self.goal)
