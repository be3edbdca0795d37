"""Finding a game's coach. Each is imported when it is first wanted, to keep the start short."""

from importlib import import_module
from typing import Any, Protocol, cast

from cart.ai.advice import Advice, Thinker, Work
from cart.ai.findings import Findings, Judgement, Lesson, Line, Reason, Still, TurningPoint
from cart.ai.habits import Habit
from cart.rules.timeline import Timeline

PACKAGES = {
    "2048": "cart.ai.twenty48",
    "snake": "cart.ai.snake",
    "fifteen": "cart.ai.fifteen",
    "gomoku": "cart.ai.gomoku",
}
METHODS = {"2048": "cart.ai.twenty48.method", "fifteen": "cart.ai.fifteen.method"}


class Adviser(Protocol):
    """What each game's package offers."""

    def think(self, game: Any, level: str, variety: int) -> Thinker:
        """`game` must not have ended."""

    def explain(self, game: Any, advice: Advice) -> Reason:
        """A hint's words, short enough for one line."""


class Reviewer(Protocol):
    """What the `review` module in each of those packages offers."""

    def review(
        self, timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...]
    ) -> Work[None]:
        """Fill in the graph, the accuracy and the turning points."""

    def describe(
        self, timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...]
    ) -> Work[None]:
        """Fill in the evidence and the other words about the whole game.

        `findings` has its turning points, which may come from a stored review.
        """

    def recall(self, timeline: Timeline[Any], lesson: Lesson) -> Work[TurningPoint | None]:
        """A stored lesson with its words and lines; None if its move is not such a mistake.

        Its ply is within the game, and its better move, if it has one, is legal there.
        """

    def judge(self, game: Any, point: TurningPoint, move: str) -> Work[Judgement]:
        """`game` is the judge's own. `move` is neither the mistake nor the better move."""

    def stills(self, game: Any, point: TurningPoint, line: Line) -> tuple[Still, ...]:
        """The small boards that show `line`, which is the mistake of `point` or an answer to it.

        `game` stands at `point`. There are none if the line is best played out on the board.
        """


def coach(game: str, by_method: bool = False) -> Adviser:
    """`by_method`, it is the one that teaches a person's method, if the game has one."""
    return cast(Adviser, import_module((METHODS if by_method else {}).get(game, PACKAGES[game])))


def reviewer(game: str) -> Reviewer:
    return cast(Reviewer, import_module(f"{PACKAGES[game]}.review"))


def habits(game: str) -> dict[str, Habit]:
    """The habits that a game's review can name, by key, in the order in which they are learned."""
    return {habit.key: habit for habit in import_module(f"{PACKAGES[game]}.habits").HABITS}
