"""The coaches' public interface: move advice and reviews, for any game. See docs/interface.md."""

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
    """Search for a move in a copy of `game`, yielding None to pause or the best `Advice` so far.

    `level` is the strength. Another `variety` may choose another of several good moves. The
    iterator is empty if the game has ended.
    """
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
    """Run the whole search for a move in `game` and return its advice; None if it has ended."""
    best = None
    for advice in think(game, level, variety):
        best = advice or best
    return best


def turning_points(game: Game, side: str | None = None) -> list[TurningPoint]:
    """Review the moves of `game` and return the mistakes that are found, in the order of play.

    In Gomoku, `side` is the colour whose mistakes are wanted, or None for both.
    """
    check_game(game)
    colours = ("black", "white")
    if side is not None and side not in colours:
        raise ValueError(f"side must be black, white or None, not {quote(side)}")
    timeline, findings = Timeline(Record.of(game).deal(), list(game.moves)), Findings()
    finish(timeline.build())
    finish(review(timeline, findings, (side,) if side else colours))
    return sorted((p for p in findings.points if p.is_players), key=lambda point: point.ply)
