"""The post-game review: a shallow pass through a game, then a deep look at its worst moves."""

from typing import Any

from cart.ai import coaches
from cart.ai.advice import Work
from cart.ai.findings import Findings, Judgement, TurningPoint
from cart.rules.game import Game
from cart.rules.timeline import Timeline


def review(timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Fill in `findings` for a game of at least one move. `sides` are the player's, in Gomoku."""
    reviewer = coaches.reviewer(timeline.at(0).name)

    def work() -> Work[None]:  # Apart, so that the import is done before the first step.
        yield from reviewer.review(timeline, findings, sides)
        findings.progress = 1

    return work()


def judge(game: Game, point: TurningPoint, move: str) -> Work[Judgement]:
    """Whether the legal `move` is about as good as the better one. `game` stands at `point`."""
    if move == point.mistake.moves[0]:
        return Judgement(False, point.mistake)
    if move == point.better.move:
        return Judgement(True, point.better_line)
    return (yield from coaches.reviewer(game.name).judge(game.fork(), point, move))
