"""Reviewing the 15-puzzle by the method: the goals that took much longer than they need."""

from itertools import pairwise
from typing import NamedTuple

from cart.ai.advice import Advice, Work
from cart.ai.fifteen import solve
from cart.ai.fifteen.grid import neighbours
from cart.ai.fifteen.habits import (
    FINISHED_ROW,
    HABITS,
    LEAST_SAVING,
    LONG_WAY,
    ONE_AT_A_TIME,
    Stretch,
    finished_rows,
    last_two,
)
from cart.ai.fifteen.method import Solving, goals, progress
from cart.ai.findings import Findings, Judgement, Lesson, Line, Reason, TurningPoint
from cart.ai.habits import Contrast, Habit, most_telling
from cart.rules import Fifteen
from cart.rules.phrase import Phrase, listed
from cart.rules.timeline import Timeline

# The widths of beams, by size, for each point of the graph.
GRAPH_WIDTHS = {3: 1, 4: 12, 5: 30, 6: 25}
LASTING_MOVES = 4  # What is put right within so many moves was a slip.
FOR_GOOD = 1000  # In moves.
LONG_WAY_WASTE = 8
BETTER_THAN_METHOD = 0.8  # A solution of this share of its moves follows a better plan.
MOST_TRIES, LONGEST_LINE = 30, 80


class _Moment(NamedTuple):
    """What is noted of the position after each move."""

    steps: int
    met: int  # Of the method's goals.
    rows: int  # That are finished.
    is_alone: bool  # Whether the first of a row's last two is home without the other.
    at_home: frozenset[int]


def review(timeline: Timeline[Fifteen], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    end, first, last = len(timeline.moves), timeline.at(0), timeline.at(len(timeline.moves))
    for ply in timeline.samples(60 if last.size <= 4 else 24):
        rest, _ = yield from solve(timeline.at(ply).tiles, GRAPH_WIDTHS[last.size])
        findings.graph.append((ply, len(rest)))
        findings.progress = 0.6 * ply / end
    moments = yield from _moments(timeline)
    whole = yield from Solving(first.tiles).reach(len(goals(last.size)))
    if last.outcome and last.steps <= BETTER_THAN_METHOD * len(whole.slides):
        return
    mistakes = []
    for start, stop in _stretches(moments):
        mistakes += yield from _mistake(timeline, moments, start, stop)
        findings.progress = 0.6 + 0.4 * stop / end
    findings.points = most_telling(mistakes)


def describe(timeline: Timeline[Fifteen], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    moments = yield from _moments(timeline)
    findings.graph_label = Phrase("Moves to go")
    findings.remark = _rows([moments[ply] for ply in _firsts(moments)], timeline.at(0).size)


def recall(timeline: Timeline[Fifteen], lesson: Lesson) -> Work[TurningPoint | None]:
    moments = yield from _moments(timeline)
    start, stop = next(pair for pair in _stretches(moments) if lesson.ply < pair[1])
    found = yield from _mistake(timeline, moments, start, stop)
    return next((point for _, _, point in found if point.ply == lesson.ply), None)


def _firsts(moments: list[_Moment]) -> list[int]:
    """The start, and each ply at which more of the method's goals were met than ever before."""
    firsts = [0]
    for ply, moment in enumerate(moments):
        firsts += [ply] if moment.met > moments[firsts[-1]].met else []
    return firsts


def _stretches(moments: list[_Moment]) -> list[tuple[int, int]]:
    """The first and last ply of each part of the game that was spent on one goal."""
    return list(pairwise(sorted({*_firsts(moments), len(moments) - 1})))


def _moments(timeline: Timeline[Fifteen]) -> Work[list[_Moment]]:
    game, moments = timeline.at(0), list[_Moment]()
    for move in ("", *timeline.moves):
        if move:
            game.push(move)
        tiles, size = game.tiles, game.size
        at_home = frozenset(tile for home, tile in enumerate(tiles, 1) if tile == home)
        is_alone = not at_home.isdisjoint(last_two(tiles, size)[:1])
        rows = finished_rows(tiles, size)
        moments.append(_Moment(game.steps, progress(tiles), rows, is_alone, at_home))
        if len(game.moves) == 32:
            game = game.fork()  # Which leaves its undo history behind.
            yield None
    return moments


def _rows(firsts: list[_Moment], size: int) -> Phrase:
    """The moves spent on each row: until it and those above it were first complete."""
    wanted = [*range(size - 1, (size - 1) ** 2, size - 1), len(goals(size))]
    ends = [m.steps for met in wanted if (m := next((m for m in firsts if m.met >= met), None))]
    spent = [end - start for start, end in pairwise([0, *ends])]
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


def _mistake(
    timeline: Timeline[Fifteen], moments: list[_Moment], start: int, stop: int
) -> Work[list[tuple[float, str, TurningPoint]]]:
    """One at most, from the moves that were made with one goal in hand."""
    moves, met = timeline.moves, moments[start].met
    wanted = max(moments[stop].met, met + 1)
    slips = {ply for ply in range(start, stop - 1) if moves[ply] == moves[ply + 1]}  # To and fro.
    in_hand = [ply for ply in range(start, stop) if moments[ply].met == met and ply not in slips]
    suspects: list[tuple[Habit, int]] = []
    for ply in in_hand:
        later = moments[ply + 1 : ply + 2 + LASTING_MOVES]
        if len(later) > LASTING_MOVES and all(m.rows < moments[ply].rows for m in later):
            suspects.append((FINISHED_ROW, ply))
        elif not moments[ply].is_alone and all(m.is_alone for m in later):
            suspects.append((ONE_AT_A_TIME, ply))
    # A player who has brought other tiles home for good meanwhile goes in another order.
    staying = frozenset.intersection(*(m.at_home for m in moments[stop : stop + FOR_GOOD]))
    others = staying - moments[start].at_home
    if len(others.difference(*goals(timeline.at(0).size)[:wanted])) < 2:
        suspects += [(LONG_WAY, ply) for ply in in_hand]
    needed = yield from Solving(timeline.at(start).tiles).reach(wanted)
    waste = moments[stop].steps - moments[start].steps - 2 * len(slips) - len(needed.slides)
    for habit, ply in suspects[:MOST_TRIES]:
        if waste >= (LONG_WAY_WASTE if habit is LONG_WAY else LEAST_SAVING):
            played = Stretch(timeline.at(ply), moves[ply], moments[stop].steps - moments[ply].steps)
            if lesson := (yield from _better_way(played, habit, wanted)):
                line, (fault, praise) = lesson
                mistake = Line(tuple(moves[ply:stop][:LONGEST_LINE]), fault)
                advice = Advice(line[0], line, len(line), False)
                return [(waste, habit.key, TurningPoint(ply, advice, praise, mistake, habit.key))]
    return []


def _better_way(
    played: Stretch, habit: Habit, wanted: int
) -> Work[tuple[tuple[str, ...], Contrast] | None]:
    """The shortest that is free of `habit`. A long way round must begin with the move played."""
    game, ways = played.game, []
    for cell in neighbours(game.size)[game.gap]:
        ways.append((yield from _way(game, str(game.tiles[cell]), wanted)))
    most = played.steps
    if habit is LONG_WAY:
        most = (yield from _way(game, played.move, wanted))[0].steps - 1
    for way, line in sorted(ways, key=lambda pair: pair[0].steps):
        if way.steps <= most and (found := habit.test(played, way)):
            return line, found
    return None


def _way(game: Fifteen, move: str, wanted: int) -> Work[tuple[Stretch, tuple[str, ...]]]:
    """`move`, and then the method until so many goals are met. With it come its moves."""
    (after := game.fork()).push(move)
    rest = (yield from Solving(after.tiles).reach(wanted)).moves
    return Stretch(game, move, after.steps - game.steps + len(rest)), (move, *rest)


def judge(game: Fifteen, point: TurningPoint, move: str) -> Work[Judgement]:
    """A slide counts if it is free of the habits, and the method then needs no more moves."""
    end = game.fork()
    for each in point.better.line:
        end.push(each)
    way, line = yield from _way(game, move, progress(end.tiles))
    better = Stretch(game, point.better.move, len(point.better.line))
    for habit in HABITS[:-1]:
        if found := habit.test(way, better):
            return Judgement(False, Line((move,), found.fault))
    tile, few = int(move), better.steps
    if way.steps > few:
        words = Phrase("After {tile}, it takes {count} moves, and not {few}.")
        reason = Reason(words.given(tile=tile, count=way.steps, few=few), point.praise.before)
        return Judgement(False, Line((move,), reason))
    words = Phrase("Sliding {tile} gets there in {count} too.", tile=tile, count=way.steps)
    return Judgement(True, Line(line, Reason(words, point.praise.before)))
