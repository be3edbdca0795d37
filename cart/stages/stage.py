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
    """A lesson or puzzle: a starting position, a goal, a solution, and the words shown with it."""

    id: str  # Stars are stored by it, so it never changes.
    title: Phrase
    text: tuple[Phrase, ...]
    goal: Goal[Any]
    _deal: Record
    _solution: tuple[str, ...]
    _guide: Callable[[Any, Any], Thinker]  # Advises on a game and a goal, away from the solution.
    terms: Mapping[str, Any]  # Its goal, stars and solution as they were written, for a link.
    branch: Phrase = NOTHING  # The name of the side path that it is on, if it is.
    rating: int = 0  # How hard a puzzle is.
    habit: str = ""  # The key of the bad habit that a puzzle works on.
    idea: str = ""  # The key, in its goal's `ideas`, of what solves a puzzle.

    @property
    def solution(self) -> list[str]:
        """Moves that earn three stars."""
        return list(self._solution)

    def record(self) -> Record:
        """A new record of the stage's starting position, with no moves."""
        return replace(self._deal, moves=[])

    def deal(self) -> Any:
        """A fresh game at the stage's position."""
        return self._deal.deal()

    def stars(self, game: Game) -> int | None:
        """The stars that `game` earns in this stage: 1 to 3, 0 if failed, None while undecided.

        Moves after the deciding one change nothing. Raises `ValueError` if `game` did not start
        from this stage's position.
        """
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
        """Search for the next move in `game`, a try at this stage, for a hint or a reply.

        It yields None to pause, or the best `Advice` so far. `level` and `variety` are ignored.
        """
        return chain(self.goal.prepare(game.fork()), self._advise(game))

    def _advise(self, game: Game) -> Thinker:
        """Advise the solution's next move while `game` has kept to it, and else search for one."""
        done = len(game.moves)
        if tuple(game.moves) == self._solution[:done] and (rest := self._solution[done:]):
            return iter([Advice(rest[0], rest[:SHOWN_MOVES], 1, proven=False)])
        return self._guide(game, self.goal)
