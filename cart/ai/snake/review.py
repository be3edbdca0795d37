"""Reviewing Snake: the step that lost the game, if a habit led to it. A slip is no lesson."""

from dataclasses import replace

from cart.ai.advice import Advice, Work
from cart.ai.findings import Findings, Judgement, Lesson, Line, Reason, TurningPoint
from cart.ai.habits import tell_apart
from cart.ai.snake import CROWDED_SHARE, Memory, advise, escape, evidence, lap
from cart.ai.snake.escape import stills as stills
from cart.ai.snake.habits import HABITS, POCKET, WARNING, TriedStep, warning_framing
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.room import Room
from cart.ai.snake.way_out import WayOutSearch
from cart.rules import Snake
from cart.rules.phrase import Phrase
from cart.rules.timeline import Timeline

GRAPH_POINTS, WRIGGLE_STEPS = 110, 4000
# How many steps a better line goes on for once it is safe: usually, and at most.
SHOWN_STEPS, MOST_SHOWN_STEPS = 11, 60
OBSTACLES = {
    "wall": Phrase("the hedge"),
    "body": Phrase("the snake's own body"),
    "hedgehog": Phrase("a hedgehog"),
    "rock": Phrase("a rock"),
    "pond": Phrase("the pond"),
    "molehill": Phrase("a molehill"),
}


def review(timeline: Timeline[Snake], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Put in `findings` a graph of the snake's length, and the step that lost the game.

    That step is listed only if it shows a bad habit. `sides` is not used in Snake.
    """
    end = len(timeline.moves)
    for ply in timeline.samples(GRAPH_POINTS):
        findings.graph.append((ply, len(timeline.at(ply).segments)))
        findings.progress = 0.5 * ply / end
        yield None
    if timeline.at(end).crash and (fatal := (yield from fatal_ply(timeline))) is not None:
        findings.progress = 0.7
        if point := (yield from _lesson(timeline, fatal)):
            findings.points = [point]


def describe(timeline: Timeline[Snake], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Add the summary of a Snake game to `findings`: evidence for its mistake, or else a remark."""
    findings.graph_label, end = Phrase("Length"), len(timeline.moves)
    if findings.points and (point := findings.points[0]).habit == POCKET.key:
        findings.evidence = yield from evidence.of_pocket(timeline, point)
    elif findings.points:
        findings.evidence = evidence.of_warning(timeline, findings.points[0])
    elif not timeline.at(end).crash:
        findings.remark = Phrase("The snake came to no harm.")
    elif (yield from fatal_ply(timeline, end - 1)) is not None:
        findings.remark = Phrase("The crash was a slip, and no bad habit.")
    elif number := (yield from evidence.tail_lost(timeline, end)):
        findings.remark = Phrase(
            "From move {number:,} you had no way to your tail. Try to keep one open.", number=number
        )


def recall(timeline: Timeline[Snake], lesson: Lesson) -> Work[TurningPoint | None]:
    """Rebuild the explanation of the stored mistake `lesson`; None unless it lost the game."""
    if not timeline.at(len(timeline.moves)).crash:
        return None
    is_fatal = (yield from fatal_ply(timeline, lesson.ply)) == lesson.ply
    return (yield from _lesson(timeline, lesson.ply)) if is_fatal else None


def fatal_ply(timeline: Timeline[Snake], earliest: int = 0) -> Work[int | None]:
    """The last ply of a lost game at which another move would have let the snake survive.

    The search goes back as far as `earliest`. Returns None if it finds no such ply, or gives up.
    """
    search = WayOutSearch()
    for ply in reversed(range(earliest, len(timeline.moves))):
        game, fates = timeline.at(ply), []
        yield None
        for move in game.legal_moves():
            if move != timeline.moves[ply]:
                fates.append((yield from search.fate(game, move)))
                if fates[-1].way_out:
                    return ply
        if not all(fate.is_trapped for fate in fates):
            break
    return None


def _lesson(timeline: Timeline[Snake], ply: int) -> Work[TurningPoint | None]:
    """Explain the fatal step at `ply` as a mistake, with the coach's step as the better one.

    Returns None unless the step shows a bad habit and the coach's would have let the snake survive.
    """
    game, played = timeline.at(ply), timeline.moves[ply]
    hint, _ = yield from advise(SnakePosition(game), game.tick + game.seed, Memory())
    if hint.move == played or _is_starved(timeline, game):
        return None
    told = tell_apart(HABITS, TriedStep(game, played), TriedStep(game, hint.move))
    if not told or not (way_out := (yield from WayOutSearch().fate(game, hint.move)).way_out):
        return None
    habit, found = told
    advice = Advice(hint.move, (yield from _played_on(game, way_out)), 1, False)
    mistake = Line(tuple(timeline.moves[ply:]), found.fault)
    point = TurningPoint(ply, advice, found.praise, mistake, habit.key)
    if habit is WARNING:
        return point._replace(framing=warning_framing(TriedStep(game, played)))
    rooms = Room(game), TriedStep(game, hint.move).room
    is_shut_in = not any(room.has_way_to_tail for room in rooms)
    if is_shut_in and (gap := escape.gap_on(game, advice.line)):
        line = advice.line[: max(gap.steps + escape.STEPS_BEYOND, len(way_out))]
        return point._replace(better=replace(advice, line=line), framing=escape.framing(gap))
    return point


def _is_starved(timeline: Timeline[Snake], game: Snake) -> bool:
    """Whether the snake in `game`, a position of `timeline`, is long and has not eaten for a lap.

    The coach may then take any risk for a mouse, so its step is no model for the player.
    """
    since, length = game.tick - lap(game.area), len(game.segments)
    is_crowded = length >= CROWDED_SHARE * game.area
    return is_crowded and since >= 0 and len(timeline.at(since).segments) == length


def _played_on(game: Snake, moves: tuple[str, ...]) -> Work[tuple[str, ...]]:
    """Extend `moves`, played from `game`, with a few of the coach's steps, to show what follows.

    If the snake is shut in, the steps go on until it is through the gap, within a limit.
    """
    start, game, memory = game, game.fork(), Memory()
    is_shut_in = len(moves) > 1
    for move in moves:
        game.push(move)
    while not game.outcome and len(game.moves) < len(moves) + MOST_SHOWN_STEPS:
        if len(game.moves) >= len(moves) + SHOWN_STEPS:
            passed = tuple(game.moves[: -escape.STEPS_BEYOND])
            if not is_shut_in or escape.gap_on(start, passed):
                break
        advice, memory = yield from advise(SnakePosition(game), game.tick, memory, WRIGGLE_STEPS)
        game.push(advice.move)
    return tuple(game.moves)


def judge(game: Snake, point: TurningPoint, move: str) -> Work[Judgement]:
    """Decide whether `move`, tried in `game` in place of the mistake `point`, saves the snake."""
    step = TriedStep(game, move)
    if crash := step.after.crash:
        hit = () if crash.cause == "wall" else (crash.cell,)
        words = Phrase("{way} runs into {thing}.", way=step.way, thing=OBSTACLES[crash.cause])
        return Judgement(False, Line((move,), Reason(words, hit, hit)))
    fate = yield from WayOutSearch().fate(game, move)
    line = yield from _played_on(game, fate.way_out or (move,))
    if fate.way_out:
        return Judgement(True, Line(line, Reason(Phrase("{way} has a way out too.", way=step.way))))
    found = POCKET.test(step, TriedStep(game, point.better.move)) if fate.is_trapped else None
    words = Phrase("{way} has no way out that the coach can find.", way=step.way)
    return Judgement(False, Line(line, found.fault if found else Reason(words)))
