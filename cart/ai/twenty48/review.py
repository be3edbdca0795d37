"""Reviewing 2048: the costliest swipes."""

from heapq import nlargest

from cart.ai.advice import Advice, Work
from cart.ai.findings import MOST_TURNING_POINTS, Findings, TurningPoint
from cart.ai.twenty48 import LEARNED_PLIES, searcher
from cart.ai.twenty48.learned import Learned
from cart.rules import Twenty48
from cart.rules.game import WAYS
from cart.rules.timeline import Timeline

GRAPH_POINTS, SUSPECTS, APART = 110, 20, 6
CELLS_TO_WEIGH = 400_000  # Moves times cells in the shallow pass. A longer game is sampled.
TWO_PLY_MOVES = 2500
COSTLY_SHARE, COSTLY_POINTS, COSTLY_DISORDER = 0.02, 1500, 400


def _weigh(game: Twenty48, plies: int) -> Work[tuple[dict[str, float], bool]]:
    """Each move's value, and whether values are points."""
    search, values = (yield from searcher(game.size, bytes(game.ranks), game.fours)), {}
    for move in search.moves:
        values[move] = yield from search.value(move, plies)
    return values, isinstance(search, Learned)


def review(timeline: Timeline[Twenty48], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    moves, size = timeline.moves, timeline.at(0).size
    losses, stride = [], 1 + len(moves) * size * size // CELLS_TO_WEIGH
    plotted = set(timeline.samples(GRAPH_POINTS))
    findings.graph_label = "Expected score" if size == 4 else "Free cells"
    if stride > 1:
        findings.otherwise = f"No costly swipe in a sample of 1 in {stride}"
    game = timeline.at(0)
    for ply in range(len(moves) + 1):
        if ply % stride == 0 or ply in plotted:
            if stride > 64:
                game = timeline.at(ply)
            values, _ = yield from _weigh(
                game, 2 if size <= 4 and len(moves) < TWO_PLY_MOVES else 1
            )
            best = max(values.values(), default=0)
            if ply in plotted:
                findings.graph.append(
                    (ply, game.score + max(best, 0) if size == 4 else game.ranks.count(0))
                )
            if ply < len(moves) and moves[ply] in values:
                losses.append((best - values[moves[ply]], ply))
        if stride <= 64 and ply < len(moves):
            game.push(moves[ply])
            game = game.fork()
        findings.progress = 0.7 * ply / len(moves)
        yield None
    costly = []
    for loss, ply in nlargest(SUSPECTS, losses):
        if loss > 0 and (found := (yield from _look_deeply(timeline.at(ply), ply, moves[ply]))):
            costly.append(found)
        findings.progress += 0.3 / SUSPECTS
    for _, turn in sorted(costly, key=lambda pair: -pair[0]):
        if len(findings.turns) < MOST_TURNING_POINTS and all(
            abs(turn.ply - t.ply) > APART for t in findings.turns
        ):
            findings.turns.append(turn)


def _look_deeply(game: Twenty48, ply: int, played: str) -> Work[tuple[float, TurningPoint] | None]:
    free = min(game.ranks.count(0), len(LEARNED_PLIES) - 1)
    plies = (
        max(LEARNED_PLIES[free], 3) if game.size == 4 else 3 if game.size == 3 or free < 3 else 2
    )
    values, in_points = yield from _weigh(game, plies)
    best = max(values, key=values.__getitem__)
    loss = values[best] - values[played]
    if loss < (max(COSTLY_SHARE * values[best], COSTLY_POINTS) if in_points else COSTLY_DISORDER):
        return None
    gain = f"{round(loss, -2):,.0f} to the coach" if in_points else "a safer board"
    words = f"{WAYS[best].title()}, not {WAYS[played]}: worth {gain}"
    return loss, TurningPoint(ply, Advice(best, (best,), values[best], False), words)
