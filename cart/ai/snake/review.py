"""Reviewing Snake: the habits that led to the crash. A plain slip is no lesson."""

from collections.abc import Iterable

from cart.ai.advice import Advice, Work
from cart.ai.findings import (
    MOST_TURNING_POINTS,
    Findings,
    Judgement,
    Lesson,
    Line,
    Reason,
    TurningPoint,
)
from cart.ai.habits import MOST_OF_ONE_HABIT, Habit, most_telling
from cart.ai.snake import Memory, advise
from cart.ai.snake.habits import CUTTING, HABITS, POCKET, WARNING, Turning, cut_off
from cart.ai.snake.position import SnakePosition
from cart.rules import Snake
from cart.rules.game import WAY_NAMES
from cart.rules.phrase import Phrase
from cart.rules.timeline import Timeline

GRAPH_POINTS, WRIGGLE_STEPS = 110, 4000
# How far before the crash a pocket is looked for, a warning, and a cut: the last in cells.
POCKET_STEPS, WARNING_STEPS, CUT_CELLS = 120, 24, 600_000
CUT_STEPS = 8  # A cut that heals sooner has done no harm.
CUT_SHARE = 0.4  # A snake that covers more of the field cannot help cutting it.
SIGN_STEPS, SIGN_COST = 5000, 0.25  # How far back those are looked for, and as a cut's cost.
PROOF_STEPS = 30  # A better way is played on so far, with the real mice and hedgehogs.
SHOWN_STEPS = 12
OBSTACLES = {
    "wall": Phrase("the hedge"),
    "body": Phrase("the snake's own body"),
    "hedgehog": Phrase("a hedgehog"),
    "rock": Phrase("a rock"),
    "pond": Phrase("the pond"),
}


def review(timeline: Timeline[Snake], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    end = len(timeline.moves)
    for ply in timeline.samples(GRAPH_POINTS):
        findings.graph.append((ply, len(timeline.at(ply).segments)))
        findings.progress = 0.5 * ply / end
        yield None
    if not timeline.at(end).crash:
        return
    fatal = yield from _fatal(timeline)
    findings.progress, cuts = 0.7, (yield from _cuts(timeline))
    chief = [fatal] if fatal else []
    if fatal and fatal.habit == POCKET.key:  # The cut that left it so little room comes first.
        since = fatal.ply - len(timeline.at(fatal.ply).segments)
        chief[:0] = [point for _, _, point in cuts if since <= point.ply < fatal.ply][-1:]
    risks = yield from _signs_crossed(timeline)
    others = most_telling([each for each in (*cuts, *risks) if each[2] not in chief])
    findings.points = [*chief, *others][:MOST_TURNING_POINTS]


def describe(timeline: Timeline[Snake], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    findings.graph_label = Phrase("Length")
    if not timeline.at(len(timeline.moves)).crash:
        findings.remark = Phrase("The snake came to no harm.")
    elif not (yield from _fatal(timeline)):
        findings.remark = Phrase("The crash was a slip, and no bad habit.")


def recall(timeline: Timeline[Snake], lesson: Lesson) -> Work[TurningPoint | None]:
    ply, end = lesson.ply, len(timeline.moves)
    stops = {POCKET: ply + POCKET_STEPS, CUTTING: ply + 1 + CUT_STEPS, WARNING: ply + 1}
    crash = timeline.at(end).crash
    if crash and crash.cell in timeline.at(ply).warnings:
        stops[WARNING] = ply + WARNING_STEPS
    for habit in (habit for habit in HABITS if lesson.habit in ("", habit.key)):
        if point := (yield from _lesson(timeline, ply, habit, min(stops[habit], end))):
            return point
    return None


def _fatal(timeline: Timeline[Snake]) -> Work[TurningPoint | None]:
    """The step into the pocket in which the game ended, or the last towards a warning."""
    end = len(timeline.moves)
    last, crash = timeline.at(end - 1), timeline.at(end).crash
    assert crash
    for ply in range(end - 1, max(end - WARNING_STEPS, 0) - 1, -1):
        is_warned = crash.cause == "hedgehog" and crash.cell in timeline.at(ply).warnings
        if is_warned and (found := (yield from _lesson(timeline, ply, WARNING, end))):
            return found
    if any(Turning(last, move).has_way_out for move in last.legal_moves()):
        return None
    found = None
    for ply in range(end - 2, max(end - POCKET_STEPS, 0) - 1, -1):
        played = Turning(timeline.at(ply), timeline.moves[ply])
        if played.has_way_out and played.room >= len(played.game.segments):
            break
        found = (yield from _lesson(timeline, ply, POCKET, end)) or found
        yield None
    return found


def _cuts(timeline: Timeline[Snake]) -> Work[list[tuple[float, str, TurningPoint]]]:
    """Each costs the share of the field that the snake had to do without."""
    end, found = len(timeline.moves), []
    first = max(end - CUT_CELLS // timeline.at(0).size ** 2, 0)
    for ply in range(first + CUT_STEPS, end, CUT_STEPS):
        game = timeline.at(ply)
        if len(game.segments) < CUT_SHARE * game.area and (part := cut_off(game)):
            for start in range(ply - 1, ply - CUT_STEPS - 1, -1):
                yield None
                if not cut_off(timeline.at(start)):
                    stop = min(start + 1 + CUT_STEPS, end)
                    lasts = stop == end or cut_off(timeline.at(stop))
                    if lasts and (point := (yield from _lesson(timeline, start, CUTTING, stop))):
                        found.append((part.bit_count() / game.area, CUTTING.key, point))
                    break
        yield None
    return found


def _signs_crossed(timeline: Timeline[Snake]) -> Work[list[tuple[float, str, TurningPoint]]]:
    """The last few steps on to a warning sign, which the snake got away with."""
    first = max(len(timeline.moves) - SIGN_STEPS, 0)
    game, plies, found = timeline.at(first), [], []
    for ply in range(first, len(timeline.moves) - 1):
        if game.ahead(game.segments[0], timeline.moves[ply]) in game.warnings:
            plies.append(ply)
        game.push(timeline.moves[ply])
        if ply % 50 == 0:
            yield None
    for ply in plies[-MOST_OF_ONE_HABIT:]:
        if point := (yield from _lesson(timeline, ply, WARNING, ply + 1)):
            found.append((SIGN_COST, WARNING.key, point))
    return found


def _lesson(
    timeline: Timeline[Snake], ply: int, habit: Habit, stop: int
) -> Work[TurningPoint | None]:
    """If another step is free of `habit`, and the coach lives on from it."""
    game, played = timeline.at(ply), timeline.moves[ply]
    for better in _roomiest_first(game, (move for move in game.legal_moves() if move != played)):
        yield None
        if found := habit.test(Turning(game, played), better):
            line, lives = yield from _play_on(better.after.fork(), game.tick + PROOF_STEPS)
            if lives:
                advice = Advice(better.move, _shown(game, (better.move, *line), habit), 1, False)
                mistake = Line(tuple(timeline.moves[ply:stop]), found.fault)
                return TurningPoint(ply, advice, found.praise, mistake, habit.key)
    return None


def _shown(game: Snake, line: tuple[str, ...], habit: Habit) -> tuple[str, ...]:
    """The coach may do safely what the lesson warns of, so its line ends before that."""
    step = Turning(game, line[0])
    for done, move in enumerate(line[1:SHOWN_STEPS], 1):
        step = Turning(step.after, move)
        if (habit is CUTTING and cut_off(step.after)) or (
            habit is WARNING and any(map(step.nears, game.warnings))
        ):
            return line[:done]
    return line[:SHOWN_STEPS]


def _roomiest_first(game: Snake, moves: Iterable[str]) -> list[Turning]:
    return sorted((Turning(game, move) for move in moves), key=lambda step: -step.room)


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


def judge(game: Snake, point: TurningPoint, move: str) -> Work[Judgement]:
    """A step counts if it is free of the lesson's habit, and the coach lives on from it."""
    step, better = Turning(game, move), Turning(game, point.better.move)
    if crash := step.after.crash:
        hit = () if crash.cause == "wall" else (crash.cell,)
        words = Phrase("{way} runs into {thing}.", way=step.way, thing=OBSTACLES[crash.cause])
        return Judgement(False, Line((move,), Reason(words, hit, hit)))
    line, lives = yield from _play_on(step.after.fork(), game.tick + PROOF_STEPS)
    habit = next((habit for habit in HABITS if habit.key == point.habit), POCKET)
    moves = _shown(game, (move, *line), habit)
    if found := habit.test(step, better) or (not lives and POCKET.test(step, better)):
        return Judgement(False, Line(moves, found.fault))
    if not lives:
        words = Phrase("{way} has no way out that the coach can find.", way=WAY_NAMES[move])
        return Judgement(False, Line(moves, Reason(words)))
    found = habit.test(Turning(game, point.mistake.moves[0]), step)
    plain = Reason(Phrase("{way} has a way out too.", way=step.way))
    return Judgement(True, Line(moves, found.praise if found else plain))
