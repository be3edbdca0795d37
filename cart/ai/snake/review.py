"""Reviewing Snake: the last moment at which the death could be avoided."""

from cart.ai.advice import Advice, Work
from cart.ai.findings import Findings, TurningPoint
from cart.ai.snake import advise
from cart.ai.snake.position import Position
from cart.rules import Snake
from cart.rules.game import WAYS
from cart.rules.timeline import Timeline

GRAPH_POINTS = 110
FARTHEST_BACK, WRIGGLE_STEPS, MOST_CELLS = 250, 4000, 3_000_000
# A way out is played on, with the real mice and hedgehogs, this far past the crash.
PROOF_STEPS = 40


def review(timeline: Timeline[Snake], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    end = len(timeline.moves)
    findings.graph_label = "Length"
    for ply in timeline.samples(GRAPH_POINTS):
        findings.graph.append((ply, len(timeline.at(ply).segments)))
        findings.progress = 0.5 * ply / end
        yield None
    if not timeline.at(end).crash:
        return
    findings.otherwise, cells = "No way out was found", 0
    for ply in range(end - 1, max(end - FARTHEST_BACK, 0) - 1, -1):
        game, advices = timeline.at(ply), list[Advice]()
        while not game.outcome and game.tick < end + PROOF_STEPS and cells < MOST_CELLS:
            advices.append((yield from advise(Position(game), game.tick, WRIGGLE_STEPS)))
            cells += game.size**2
            if not advices[-1].value:
                break
            game.push(advices[-1].move)
        if game.outcome == "won" or (not game.outcome and game.tick >= end + PROOF_STEPS):
            line = tuple(advice.move for advice in advices)
            same = next(n for n, move in enumerate(line) if move != timeline.moves[ply + n])
            better = Advice(line[same], line[same : same + 5], 1, False)
            findings.turns.append(
                TurningPoint(ply + same, better, f"The last way out found: go {WAYS[better.move]}")
            )
            return
        findings.progress += 0.5 / FARTHEST_BACK
