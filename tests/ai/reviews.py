"""What the review's tests share: running a review or a judge to its end."""

from cart.ai.findings import Findings
from cart.ai.review import judge, review
from cart.rules.record import Record
from cart.rules.timeline import Timeline
from cart.rules.work import finish
from tests.boards import played


def timeline_of(game):
    timeline = Timeline(Record.of(game).deal(), list(game.moves))
    finish(timeline.build())
    return timeline


def at(game, ply, moves=()):
    """A new game: the first `ply` moves of `game`, and then `moves`."""
    return played(timeline_of(game).at(ply), moves)


def reviewed(game, side="black"):
    finish(review(timeline_of(game), findings := Findings(), (side,)))
    assert (findings.graph[-1][0], findings.progress) == (len(game.moves), 1)
    return findings


def judged(game, point, move):
    return finish(judge(at(game, point.ply), point, move))
