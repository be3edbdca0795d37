"""Reviewing 2048: the costliest swipes."""

from heapq import nlargest
from typing import NamedTuple

from cart.ai.advice import Advice, Work
from cart.ai.findings import (
    MOST_TURNING_POINTS,
    Findings,
    Judgement,
    Line,
    Reason,
    TurningPoint,
    percent,
)
from cart.ai.twenty48 import LEARNED_PLIES, reasons, searcher
from cart.ai.twenty48.danger import chance_of_sticking
from cart.ai.twenty48.learned import Learned
from cart.rules import Twenty48
from cart.rules.game import WAY_NAMES
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.rules.timeline import Timeline

GRAPH_POINTS, SUSPECTS, APART = 110, 20, 6
CELLS_TO_WEIGH = 400_000  # Moves times cells in the shallow pass. A longer game is sampled.
TWO_PLY_MOVES = 2500
COSTLY_SHARE, COSTLY_POINTS, COSTLY_DISORDER = 0.02, 1500, 400
SOUND_SHARE, GOOD_SHARE = 0.1, 0.25  # Of the least loss that is costly.
LINE_MOVES = 5
CLEAR_RISK = 20  # In percent: a smaller difference may be the luck of the tries.


class SwipeValues(NamedTuple):
    by_move: dict[str, float]
    in_points: bool

    @property
    def best(self) -> str:
        return max(self.by_move, key=self.by_move.__getitem__)

    def loss(self, move: str) -> float:
        return self.by_move[self.best] - self.by_move[move]

    def harm(self, move: str) -> float:
        """The loss, on a scale on which 1 is the least that is costly."""
        if self.in_points:
            return self.loss(move) / max(COSTLY_SHARE * self.by_move[self.best], COSTLY_POINTS)
        return self.loss(move) / COSTLY_DISORDER


def _weigh(game: Twenty48, plies: int) -> Work[SwipeValues]:
    search, values = (yield from searcher(game.size, bytes(game.ranks), game.fours)), {}
    for move in search.moves:
        values[move] = yield from search.value(move, plies)
    return SwipeValues(values, isinstance(search, Learned))


def _weigh_deeply(game: Twenty48) -> Work[SwipeValues]:
    free = min(game.ranks.count(0), len(LEARNED_PLIES) - 1)
    if game.size == 4:
        return _weigh(game, max(LEARNED_PLIES[free], 3))
    return _weigh(game, 3 if game.size == 3 or free < 3 else 2)


def review(timeline: Timeline[Twenty48], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    losses = yield from _glance(timeline, findings)
    costly = []
    for loss, ply in nlargest(SUSPECTS, losses):
        if loss > 0:
            values = yield from _weigh_deeply(timeline.at(ply))
            if values.harm(timeline.moves[ply]) >= 1:
                costly.append((values.loss(timeline.moves[ply]), ply, values))
        findings.progress += 0.2 / SUSPECTS
    for _, ply, values in sorted(costly, key=lambda found: -found[0]):
        is_apart = all(abs(ply - point.ply) > APART for point in findings.points)
        if is_apart and len(findings.points) < MOST_TURNING_POINTS:
            findings.points.append((yield from _describe(timeline, ply, values)))
    if not (findings.points or findings.remark):
        findings.remark = Phrase("No swipe was a big mistake.")


def _glance(timeline: Timeline[Twenty48], findings: Findings) -> Work[list[tuple[float, int]]]:
    """Draw the graph and find the accuracy. Returns each swipe's loss and ply."""
    moves, game = timeline.moves, timeline.at(0)
    losses, sound, stride = [], 0, 1 + len(moves) * game.size**2 // CELLS_TO_WEIGH
    plotted = set(timeline.samples(GRAPH_POINTS))
    plies = 2 if game.size <= 4 and len(moves) < TWO_PLY_MOVES else 1
    findings.graph_label = Phrase("Expected score") if game.size == 4 else Phrase("Free cells")
    if stride > 1:
        findings.remark = Phrase("The coach has weighed one swipe in {count:,}.", count=stride)
    for ply in range(len(moves) + 1):
        if ply % stride == 0 or ply in plotted:
            if stride > 64:
                game = timeline.at(ply)
            values = yield from _weigh(game, plies)
            if ply in plotted:
                expected = game.score + max([0, *values.by_move.values()])
                findings.graph.append((ply, expected if game.size == 4 else game.ranks.count(0)))
            if ply < len(moves) and moves[ply] in values.by_move:
                losses.append((values.loss(moves[ply]), ply))
                sound += values.harm(moves[ply]) < SOUND_SHARE
        if stride <= 64 and ply < len(moves):
            game.push(moves[ply])
            game = game.fork()
        findings.progress = 0.7 * ply / len(moves)
        yield None
    findings.accuracy = percent(sound, len(losses))
    return losses


def _describe(timeline: Timeline[Twenty48], ply: int, values: SwipeValues) -> Work[TurningPoint]:
    game, played, best = timeline.at(ply), timeline.moves[ply], values.best
    better = yield from _good_line(game, best)
    mistake = Line(
        tuple(timeline.moves[ply : ply + LINE_MOVES]), (yield from _blame(game, played, values))
    )
    advice = Advice(best, better.moves, values.by_move[best], False)
    title = Phrase("A bad swipe after making {tile}", tile=1 << max(game.ranks))
    return TurningPoint(ply, advice, better.reason, mistake, title)


def _good_line(game: Twenty48, move: str) -> Work[Line]:
    """`move`, and the coach's next few, with the tiles that would really have come."""
    reason = reasons.merit(game, move) or Reason(Phrase("{way} is better.", way=WAY_NAMES[move]))
    (game := game.fork()).push(move)
    while not game.outcome and len(game.moves) < LINE_MOVES:
        game.push((yield from _weigh(game, 2)).best)
    return Line(tuple(game.moves), reason)


def _blame(game: Twenty48, move: str, values: SwipeValues) -> Work[Reason]:
    """What the swipe does, and what that costs."""
    weaker = Reason(Phrase("{way} is weaker.", way=WAY_NAMES[move]))
    deed = reasons.fault(game, move, values.best) or weaker
    risks = []
    for way in (move, values.best):
        risks.append(10 * round(10 * (yield from chance_of_sticking(game, way))))
    share = percent(values.loss(move), values.by_move[values.best])
    if risks[0] - risks[1] >= CLEAR_RISK:
        cost = Phrase(
            "The chance of getting stuck soon rises from {low}% to {high}%.",
            low=risks[1],
            high=risks[0],
        )
    elif values.in_points and share:
        cost = Phrase("That costs about {share}% of the points still to come.", share=share)
    else:
        cost = NOTHING
    return deed._replace(words=listed(deed.words, cost, between=" "))


def judge(game: Twenty48, point: TurningPoint, move: str) -> Work[Judgement]:
    values = yield from _weigh_deeply(game)
    if move not in values.by_move:
        return Judgement(False, Line((move,), Reason(Phrase("Only a swipe will do here."))))
    if values.harm(move) < GOOD_SHARE:
        return Judgement(True, (yield from _good_line(game, move)))
    return Judgement(False, Line((move,), (yield from _blame(game, move, values))))
