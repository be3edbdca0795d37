"""Reviewing the 15-puzzle: the longest detours. Each is shown by a shorter way between its ends."""

from heapq import nsmallest
from math import isqrt

from cart.ai.advice import Advice, Work
from cart.ai.fifteen import INNER_WIDTH, solve
from cart.ai.fifteen.grid import distance, neighbours
from cart.ai.findings import MOST_TURNING_POINTS, Findings, TurningPoint
from cart.rules import Fifteen
from cart.rules.timeline import Timeline

GRAPH_WIDTH, BRIDGE_WIDTH = 12, 60
SPANS, STRETCHES_PER_SPAN, SUSPECTS_PER_SPAN = (4, 12, 28, 60), 150, 12
LEAST_SAVING = 4


def review(timeline: Timeline[Fifteen], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    end, last = len(timeline.moves), timeline.at(len(timeline.moves))
    findings.graph_label = "Moves to go"
    for ply in timeline.samples(60 if last.size <= 4 else 24):
        rest, _ = yield from solve(timeline.at(ply).tiles, GRAPH_WIDTH)
        findings.graph.append((ply, len(rest)))
        findings.progress = 0.45 * ply / end
    detours = []
    for span in SPANS:
        stretches = []
        for start in range(0, end, max(span // 4, end // STRETCHES_PER_SPAN)):
            stop = min(start + span, end)
            before, after = timeline.at(start), timeline.at(stop)
            slack = after.steps - before.steps - _apart(before.tiles, after.tiles)
            stretches.append((-slack, start, stop))
            yield None
        for slack, start, stop in nsmallest(SUSPECTS_PER_SPAN, stretches):
            before, after = timeline.at(start), timeline.at(stop)
            longest = after.steps - before.steps - LEAST_SAVING
            if -slack >= LEAST_SAVING:  # noqa: SIM102
                if (line := (yield from _bridge(before.tiles, after.tiles, longest))) is not None:
                    detours.append((after.steps - before.steps, start, stop, line))
        findings.progress += 0.5 / len(SPANS)
    if last.outcome and not detours:  # The whole game may be one long way round.
        line, _ = yield from solve(timeline.at(0).tiles, INNER_WIDTH)
        detours += [(last.steps, 0, end, line)] * (last.steps - len(line) >= LEAST_SAVING)
    taken: list[range] = []
    for spent, start, stop, line in sorted(detours, key=lambda d: (len(d[3]) - d[0], d[0])):
        if len(taken) < MOST_TURNING_POINTS and all(
            stop <= t.start or t.stop <= start for t in taken
        ):
            taken.append(range(start, stop))
            findings.turns.append((yield from _describe(timeline, start, spent, line)))


def _describe(
    timeline: Timeline[Fifteen], ply: int, spent: int, line: list[int]
) -> Work[TurningPoint]:
    while line and timeline.moves[ply] == str(line[0]):  # Begin where the two ways part.
        ply, spent, line = ply + 1, spent - 1, line[1:]
    words = (
        f"The next {spent} moves could be done in {len(line)}"
        if line
        else f"The next {spent} moves go in a circle"
    )
    line = line or (yield from solve(timeline.at(ply).tiles, INNER_WIDTH))[0]
    moves = tuple(map(str, line))
    return TurningPoint(ply, Advice(moves[0], moves, len(moves), False), words)


def _apart(tiles: list[int], goal: list[int]) -> int:
    size = isqrt(len(tiles))
    return sum(distance(cell, goal.index(tile), size) for cell, tile in enumerate(tiles) if tile)


def _bridge(tiles: list[int], goal: list[int], longest: int) -> Work[list[int] | None]:
    """A way from one position to another in no more than `longest` moves, by a narrow beam."""
    size, homes = isqrt(len(tiles)), {tile: cell for cell, tile in enumerate(goal)}
    layer, seen = [(_apart(tiles, goal), bytes(tiles), b"")], {bytes(tiles)}
    while layer and layer[0][0]:
        following = []
        for left, board, line in layer:
            gap = board.index(0)
            for cell in neighbours(size)[gap]:
                child, tile = bytearray(board), board[cell]
                child[gap], child[cell] = tile, 0
                now = left + distance(gap, homes[tile], size) - distance(cell, homes[tile], size)
                if len(line) + now < longest and (key := bytes(child)) not in seen:
                    seen.add(key)
                    following.append((now, key, line + bytes([tile])))
        layer = nsmallest(BRIDGE_WIDTH, following)
        yield None
    return list(layer[0][2]) if layer else None
