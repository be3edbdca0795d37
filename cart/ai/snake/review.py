"""Reviewing Snake: the last moment at which the death could be avoided."""

from cart.ai.advice import Advice, Work
from cart.ai.findings import Findings, Judgement, Line, TurningPoint, percent
from cart.ai.snake import ORDERLY_SHARE, Memory, advise, reasons
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.routes import escape, open_cells
from cart.rules import Snake
from cart.rules.phrase import Phrase
from cart.rules.timeline import Timeline

GRAPH_POINTS = 110
FARTHEST_BACK, WRIGGLE_STEPS, MOST_CELLS = 250, 4000, 3_000_000
CELLS_TO_GRADE = 120_000  # Steps times cells, for the accuracy. A longer game is sampled.
# A way out is played on, with the real mice and hedgehogs, this far past the crash.
PROOF_STEPS = 40
SHOWN_STEPS = 10  # And it is shown this far past it.


def review(timeline: Timeline[Snake], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    moves, end = timeline.moves, len(timeline.moves)
    findings.graph_label = Phrase("Length")
    for ply in timeline.samples(GRAPH_POINTS):
        findings.graph.append((ply, len(timeline.at(ply).segments)))
        findings.progress = 0.2 * ply / end
        yield None
    graded, sound = timeline.samples(CELLS_TO_GRADE // timeline.at(0).size ** 2)[:-1], 0
    for ply in graded:
        sound += yield from _is_sound(timeline.at(ply), moves[ply])
        findings.progress = 0.2 + 0.3 * ply / end
    findings.accuracy = percent(sound, len(graded))
    if not timeline.at(end).crash:
        findings.remark = Phrase("The snake came to no harm.")
        return
    cells = 0
    for ply in range(end - 1, max(end - FARTHEST_BACK, 0) - 1, -1):
        line, is_out = yield from _play_on(timeline.at(ply), end + PROOF_STEPS)
        if is_out:
            same = next(n for n, move in enumerate(line) if move != moves[ply + n])
            findings.points.append(_describe(timeline, ply + same, line[same:]))
            return
        if (cells := cells + (len(line) + 1) * timeline.at(0).size ** 2) > MOST_CELLS:
            break
        findings.progress += 0.5 / FARTHEST_BACK
    findings.remark = Phrase("No way out was found.")


def _is_sound(game: Snake, move: str) -> Work[bool]:
    """It keeps a way out; and while there is room, it nears a mouse if any safe step does."""
    position, safe = SnakePosition(game), {}
    for cell in open_cells(position):
        if escape(position, [cell], 0) is not None:
            safe[position.moves([cell])[0]] = cell
        yield None
    if move not in safe or len(position.body) >= ORDERLY_SHARE * position.area:
        return move in safe
    nearer = _ways_to_mice(position) & safe.keys()
    return move in nearer or not nearer


def _ways_to_mice(position: SnakePosition) -> set[str]:
    """The moves that begin a shortest way to any mouse, were the body not there."""
    head = position.body[0]
    layer = {cell: {move} for cell, move in position.exits[head].items()}
    seen, found = {head}, set[str]()
    while layer:
        seen |= layer.keys()
        following: dict[int, set[str]] = {}
        for cell, firsts in layer.items():
            if cell in position.mice:
                found |= firsts
            for other in position.exits[cell].keys() - seen:
                following.setdefault(other, set()).update(firsts)
        layer = following
    return found


def _play_on(game: Snake, until: int) -> Work[tuple[tuple[str, ...], bool]]:
    """The coach's moves, and whether they live to that tick. If not, they are its longest try."""
    line, memory = list[str](), Memory()
    while not game.outcome and game.tick < until:
        advice, memory = yield from advise(SnakePosition(game), game.tick, memory, WRIGGLE_STEPS)
        if not advice.value:
            return (*line, advice.move), False
        line.append(advice.move)
        game.push(advice.move)
    return tuple(line), game.outcome != "lost"


def _describe(timeline: Timeline[Snake], ply: int, way_out: tuple[str, ...]) -> TurningPoint:
    game, played = timeline.at(ply), tuple(timeline.moves[ply:])
    better = Advice(way_out[0], way_out[: len(played) + SHOWN_STEPS], 1, False)
    mistake = Line(played, reasons.fault(game, played[0]))
    praise = reasons.merit(game, better.move)
    return TurningPoint(ply, better, praise, mistake, Phrase("The last way out"))


def judge(game: Snake, point: TurningPoint, move: str) -> Work[Judgement]:
    crash = game.tick + len(point.mistake.moves)
    (after := game.fork()).push(move)
    line, is_out = yield from _play_on(after.fork(), crash + PROOF_STEPS)
    if is_out:
        shown = (move, *line)[: len(point.mistake.moves) + SHOWN_STEPS]
        return Judgement(True, Line(shown, reasons.merit(game, move)))
    memory = Memory()
    while not after.outcome and after.tick < crash + PROOF_STEPS:  # To show how it ends.
        advice, memory = yield from advise(SnakePosition(after), after.tick, memory, WRIGGLE_STEPS)
        after.push(advice.move)
    if after.outcome != "lost":  # It found no way that was sure, and came through all the same.
        return Judgement(True, Line(tuple(after.moves), reasons.merit(game, move)))
    return Judgement(False, Line(tuple(after.moves), reasons.fault(game, move)))
