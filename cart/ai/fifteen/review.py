"""Reviewing the 15-puzzle: the longest detours. Each is shown by a shorter way between its ends."""

from heapq import nsmallest
from math import isqrt

from cart.ai.advice import Advice, Work
from cart.ai.fifteen import reasons, solve
from cart.ai.fifteen.grid import distance, neighbours
from cart.ai.findings import (
    MOST_TURNING_POINTS,
    Findings,
    Judgement,
    Line,
    Reason,
    TurningPoint,
    percent,
)
from cart.rules import Fifteen
from cart.rules.fifteen import solved_tiles
from cart.rules.phrase import Phrase, listed
from cart.rules.timeline import Timeline

# The widths of beams. By size: for each point of the graph, and for a way that is shown.
GRAPH_WIDTHS = {3: 1, 4: 12, 5: 30, 6: 25}
SHOWN_WIDTHS = {3: 1, 4: 400, 5: 200, 6: 100}
BRIDGE_WIDTH = 60
SPANS, STRETCHES_PER_SPAN, SUSPECTS_PER_SPAN = (4, 12, 28, 60), 150, 12
LEAST_SAVING = 4
LONGEST_LINE = 400  # Of a whole game that is one long way round, no more is shown.


def review(timeline: Timeline[Fifteen], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    end, last = len(timeline.moves), timeline.at(len(timeline.moves))
    findings.graph_label = Phrase("Moves to go")
    for ply in timeline.samples(60 if last.size <= 4 else 24):
        rest, _ = yield from solve(timeline.at(ply).tiles, GRAPH_WIDTHS[last.size])
        findings.graph.append((ply, len(rest)))
        findings.progress = 0.45 * ply / end
    shortest, _ = yield from solve(timeline.at(0).tiles, SHOWN_WIDTHS[last.size])
    gained = len(shortest) if last.outcome else findings.graph[0][1] - findings.graph[-1][1]
    findings.accuracy = percent(gained, last.steps)
    findings.remark = yield from _rows(timeline)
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
    if last.outcome and not detours and last.steps - len(shortest) >= LEAST_SAVING:
        detours.append((last.steps, 0, end, shortest))  # The whole game is one long way round.
    taken: list[range] = []
    for _, start, stop, line in sorted(detours, key=lambda d: (len(d[3]) - d[0], d[0])):
        if len(taken) < MOST_TURNING_POINTS and all(
            stop <= t.start or t.stop <= start for t in taken
        ):
            taken.append(range(start, stop))
            findings.points += yield from _describe(timeline, start, stop, line)


def _rows(timeline: Timeline[Fifteen]) -> Work[Phrase]:
    """The moves spent on each row: until it and those above it were first complete."""
    game, ends = timeline.at(0), list[int]()
    size, goal = game.size, solved_tiles(game.size)
    lengths = [*range(size, size * (size - 1), size), size * size]
    for move in ("", *timeline.moves):
        if move:
            game.push(move)
        while (
            len(ends) < len(lengths)
            and game.tiles[: lengths[len(ends)]] == goal[: lengths[len(ends)]]
        ):
            ends.append(game.steps)
        if len(game.moves) == 64:
            game = game.fork()  # Which leaves its undo history behind.
            yield None
    spent = [end - start for start, end in zip([0, *ends], ends)]
    if not spent:
        return Phrase("The top row is not complete yet.")
    parts = [
        Phrase("Row {row}: {count} move.", "Row {row}: {count:,} moves.", row=row, count=moves)
        for row, moves in enumerate(spent[: size - 2], 1)
    ]
    parts += [
        Phrase("Last two rows: {count} move.", "Last two rows: {count:,} moves.", count=moves)
        for moves in spent[size - 2 :]
    ]
    return listed(*parts, between=" ")


def _describe(
    timeline: Timeline[Fifteen], ply: int, stop: int, line: list[int]
) -> Work[list[TurningPoint]]:
    """It begins where the two ways part. A circle's better way is the rest of a solution."""
    is_circle = not line
    spent = timeline.at(stop).steps - timeline.at(ply).steps
    game = timeline.at(ply)
    line = line or (yield from solve(game.tiles, SHOWN_WIDTHS[game.size]))[0]
    while line and ply < stop:
        slid = (after := game.fork()).push(timeline.moves[ply]).tiles
        if slid != line[: len(slid)]:
            break
        game, ply, line, is_circle = after, ply + 1, line[len(slid) :], False
        spent -= len(slid)
    if not line or ply == stop:
        return []
    moves, played = tuple(map(str, line)), tuple(timeline.moves[ply:stop])
    reason = _solves(moves[0], len(line))
    if is_circle:
        words = Phrase("The next {count} moves go in a circle.", count=spent)
    elif _after(game, moves).tiles == timeline.at(stop).tiles:
        words = Phrase("The next {count} moves could be done in {few}.", count=spent, few=len(line))
        reason = _gets_there(moves[0], len(line))
    else:
        words = Phrase("The next {count} moves lead back to an earlier position.", count=spent)
    better, mistake = (
        Advice(moves[0], moves, len(moves), False),
        Line(played[:LONGEST_LINE], Reason(words, _brought_home(game, timeline.at(stop)))),
    )
    return [TurningPoint(ply, better, reason, mistake, Phrase("A long way round"))]


def _solves(move: str, count: int) -> Reason:
    return Reason(Phrase("Sliding {tile} first solves it in {count}.", tile=int(move), count=count))


def _gets_there(move: str, count: int) -> Reason:
    words = Phrase("Sliding {tile} first gets there in {count}.", tile=int(move), count=count)
    return Reason(words)


def _after(game: Fifteen, moves: tuple[str, ...]) -> Fifteen:
    game = game.fork()
    for move in moves:
        game.push(move)
    return game


def _brought_home(game: Fifteen, later: Fifteen) -> tuple[tuple[int, int], ...]:
    """The tiles that a stretch of moves brings home."""
    gained = [tile for home, tile in enumerate(later.tiles) if tile == home + 1 != game.tiles[home]]
    cells = (game.tiles.index(tile) for tile in gained)
    return tuple((cell % game.size, cell // game.size) for cell in cells)


def judge(game: Fifteen, point: TurningPoint, move: str) -> Work[Judgement]:
    """It is as good if it gets where the better way does as soon, or leaves no more to solve."""
    length, after = len(point.better.line), _after(game, (move,))
    spent, target = after.steps - game.steps, _after(game, point.better.line)
    way = yield from _bridge(after.tiles, target.tiles, length - spent)
    if way is not None and spent + len(way) <= length:
        return Judgement(True, Line((move, *map(str, way)), _gets_there(move, spent + len(way))))
    width = SHOWN_WIDTHS[game.size]
    rest, _ = yield from solve(after.tiles, width)
    from_target = [] if target.outcome else (yield from solve(target.tiles, width))[0]
    total, better = spent + len(rest), length + len(from_target)
    if total <= better:
        return Judgement(True, Line((move, *map(str, rest)), _solves(move, total)))
    cost = Phrase(
        "After it the coach needs {count} moves in all, not {few}.", count=total, few=better
    )
    words = listed(reasons.fault(game, move), cost, between=" ")
    cell = game.tiles.index(int(move))
    return Judgement(False, Line((move,), Reason(words, ((cell % game.size, cell // game.size),))))


def _apart(tiles: list[int], goal: list[int]) -> int:
    size = isqrt(len(tiles))
    return sum(distance(cell, goal.index(tile), size) for cell, tile in enumerate(tiles) if tile)


def _bridge(tiles: list[int], goal: list[int], longest: int) -> Work[list[int] | None]:
    """A way from one position to another in no more than `longest` moves, by a narrow beam.

    It never passes through the solved position, since the game would end there.
    """
    size, homes = isqrt(len(tiles)), {tile: cell for cell, tile in enumerate(goal)}
    layer, seen = [(_apart(tiles, goal), bytes(tiles), b"")], {bytes(tiles)}
    solved = bytes(solved_tiles(size))
    # Beam search by Manhattan distance, which also cuts off what cannot arrive in time.
    while layer and layer[0][0]:
        following = []
        for left, board, line in layer:
            if board == solved:
                continue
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
