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
    """The functions that a game's coach module offers, for hints and for the computer's moves."""

    def think(self, game: Any, level: str, variety: int) -> Thinker:
        """Search for a move in `game`, yielding None to pause or the best `Advice` so far.

        `game` must not have ended. `level` is the strength, and `variety` seeds any choice among
        good moves.
        """

    def explain(self, game: Any, advice: Advice) -> Reason:
        """Say in one line of a hint why the move of `advice` is good in `game`."""


class Reviewer(Protocol):
    """The functions that a game's `review` module offers, to find and explain mistakes."""

    def review(
        self, timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...]
    ) -> Work[None]:
        """Go through the game in `timeline`, and put its graph and mistakes in `findings`.

        2048 also gets an accuracy. `sides` are the colours that the player had, in Gomoku.
        """

    def describe(
        self, timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...]
    ) -> Work[None]:
        """Add the words about the whole game to `findings`: graph label, evidence and remark.

        `findings` must have its mistakes already, from `review` or from a stored review.
        """

    def recall(self, timeline: Timeline[Any], lesson: Lesson) -> Work[TurningPoint | None]:
        """Rebuild the words and moves that explain `lesson`, a stored mistake in `timeline`.

        Returns None if its move is not such a mistake. The caller has checked that its ply is
        within the game, and that its better move, if it has one, is legal there.
        """

    def judge(self, game: Any, point: TurningPoint, move: str) -> Work[Judgement]:
        """Decide whether `move`, which the player tries in place of the mistake `point`, is good.

        `game` is the position before the mistake, and may be changed. `move` is neither the mistake
        nor the coach's better move.
        """

    def stills(self, game: Any, point: TurningPoint, line: Line) -> tuple[Still, ...]:
        """The captioned diagrams that show `line`: the mistake `point`, or a move in its place.

        `game` is the position before the mistake. There are no diagrams if the line is best played
        out on the board.
        """


def coach(game: str, by_method: bool = False) -> Adviser:
    """Import and return the module that advises on moves in the game named `game`.

    With `by_method` it is the coach that plays as the stages teach, if the game has one.
    """
    return cast(Adviser, import_module((METHODS if by_method else {}).get(game, PACKAGES[game])))


def reviewer(game: str) -> Reviewer:
    """Import and return the module that finds the mistakes in the game named `game`."""
    return cast(Reviewer, import_module(f"{PACKAGES[game]}.review"))


def habits(game: str) -> dict[str, Habit]:
    """The kinds of mistake that a review of `game` can name, by key, in the order of learning."""
    return {habit.key: habit for habit in import_module(f"{PACKAGES[game]}.habits").HABITS}
