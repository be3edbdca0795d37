"""A thinker for each game, in plain Python. See docs/interface.md."""

from cart.ai.advice import LEVELS, METHOD, Advice, Thinker
from cart.ai.coaches import coach
from cart.ai.findings import Findings, TurningPoint
from cart.ai.review import review
from cart.ai.tables import CoachUnavailable
from cart.rules.game import Game, quote
from cart.rules.record import Record, check_game
from cart.rules.timeline import Timeline
from cart.rules.work import finish

__all__ = ["Advice", "CoachUnavailable", "best_move", "think", "turning_points"]


def think(game: Game, level: str = "master", variety: int = 0) -> Thinker:
    """Think about a copy of the position: yields None to pause, or the best `Advice` so far."""
    check_game(game)
    if level not in (levels := (*LEVELS, METHOD)):
        raise ValueError(f"level must be one of {', '.join(levels)}, not {quote(level)}")
    if type(variety) is not int:
        raise ValueError(f"variety must be a whole number, not {quote(variety)}")
    if game.outcome:
        return iter(())
    adviser = coach(game.name, by_method=level == METHOD)
    return adviser.think(game, LEVELS[-1] if level == METHOD else level, variety % 2**32)


def best_move(game: Game, level: str = "master", variety: int = 0) -> Advice | None:
    """The last advice of `think`; None for a game that has ended."""
    best = None
    for advice in think(game, level, variety):
        best = advice or best
    return best


def turning_points(game: Game, side: str | None = None) -> list[TurningPoint]:
    """The mistakes that a review finds, in the order of play. In Gomoku, `side`'s or both's."""
    check_game(game)
    colours = ("black", "white")
    if side is not None and side not in colours:
        raise ValueError(f"side must be black, white or None, not {quote(side)}")
    if not game.moves:
        return []
    timeline, findings = Timeline(Record.of(game).deal(), list(game.moves)), Findings()
    finish(timeline.build())
    finish(review(timeline, findings, (side,) if side else colours))
    return sorted((p for p in findings.points if p.is_players), key=lambda point: point.ply)
