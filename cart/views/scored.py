"""What the views of games that are played for points share."""

from typing import Protocol, TypeVar

from cart.rules.game import Game
from cart.views.view import Measure, View


class Scored(Game, Protocol):
    @property
    def score(self) -> int: ...


S = TypeVar("S", bound=Scored)


class ScoredView(View[S]):
    measures = (Measure("score", "Best score", 1),)

    def stats(self, best: int | None) -> list[tuple[str, int | str]]:
        return [("Score", self.game.score), ("Best", max(best or 0, self.game.score))]

    def result(self) -> dict[str, int]:
        return {"score": self.game.score} if self.game.score else {}
