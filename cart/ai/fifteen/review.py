"""Reviewing the 15-puzzle: the first habit that the whole game shows, and its clearest moves."""

from itertools import pairwise

from cart.ai.advice import Advice, Work
from cart.ai.fifteen import solve
from cart.ai.fifteen.cases import Case, cases_of, is_a_habit
from cart.ai.fifteen.evidence import evidence
from cart.ai.fifteen.grid import swap
from cart.ai.fifteen.habits import (
    FINISHED_ROW,
    HABITS,
    LONG_WAY,
    ONE_AT_A_TIME,
    Continuation,
    finished_rows,
    last_two,
)
from cart.ai.fifteen.method import GAP, Instruction, Solving, goals, progress
from cart.ai.fifteen.stills import stills as stills
from cart.ai.fifteen.trail import Snapshot, Trail, trail_of
from cart.ai.fifteen.ways import ways
from cart.ai.findings import Findings, Framing, Judgement, Lesson, Line, TurningPoint
from cart.ai.habits import MOST_OF_ONE_HABIT, Habit, tell_apart
from cart.rules import Fifteen
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.rules.timeline import Timeline

# The widths of beams, by size, for each point of the graph.
GRAPH_WIDTHS = {3: 1, 4: 12, 5: 30, 6: 25}
BETTER_THAN_METHOD = 0.8  # A solution within this share of the method's length gets no lesson.
MOST_CASES, MOST_TRIES, LONGEST_LINE = 6, 20, 80
PLAIN_DETOUR = 6  # A detour must waste this many moves to be taught, and half the worst one's.
PLAN_MOVES = 30  # Hint may still be following a plan that it made this many moves ago.


def review(timeline: Timeline[Fifteen], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Put in `findings` a graph of the moves to go, and the mistakes of the first costly habit.

    A solution that is well shorter than the row-by-row method's gets no mistakes. `sides` is not
    used in the 15-puzzle.
    """
    end, first, last = len(timeline.moves), timeline.at(0), timeline.at(len(timeline.moves))
    for ply in timeline.samples(60 if last.size <= 4 else 24):
        rest, _ = yield from solve(timeline.at(ply).tiles, GRAPH_WIDTHS[last.size])
        findings.graph.append((ply, len(rest)))
        findings.progress = 0.9 * ply / end
    whole = yield from Solving(first.tiles).reach(len(goals(last.size)))
    trail = yield from trail_of(timeline)
    findings.graph = _without_peaks(findings.graph, trail)
    if last.outcome and last.steps <= BETTER_THAN_METHOD * len(whole.slides):
        return
    for habit in HABITS:
        cases = yield from cases_of(habit, trail)
        if is_a_habit(habit, cases, trail):
            findings.points = yield from _Teacher(timeline, trail, habit).lessons(cases)
        if findings.points:
            return


def _without_peaks(graph: list[tuple[int, float]], trail: Trail) -> list[tuple[int, float]]:
    """Lower the points of `graph`, each (ply, moves to go), where a quick search did poorly.

    No position needs more moves than following the game `trail` to another point, and solving from
    there.
    """
    steps = {ply: trail.snapshots[ply].steps for ply, _ in graph}
    return [(ply, min(rest + abs(steps[ply] - steps[p]) for p, rest in graph)) for ply in steps]


def describe(timeline: Timeline[Fifteen], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Add the summary of a 15-puzzle game to `findings`: the moves a row, and any evidence."""
    trail = yield from trail_of(timeline)
    findings.graph_label = Phrase("Moves to go")
    findings.remark = _moves_by_row(trail.firsts, trail.size)
    if findings.points:
        chief = findings.points[0]
        habit = next(habit for habit in HABITS if habit.key == chief.habit)
        findings.evidence = yield from evidence(habit, chief.ply, trail)


def recall(timeline: Timeline[Fifteen], lesson: Lesson) -> Work[TurningPoint | None]:
    """Rebuild the explanation of the stored mistake `lesson`; None if it shows no such habit."""
    trail = yield from trail_of(timeline)
    for habit in (habit for habit in HABITS if lesson.habit in ("", habit.key)):
        teacher = _Teacher(timeline, trail, habit)
        for case in (yield from cases_of(habit, trail)):
            if lesson.ply in case.suspects and (point := (yield from teacher.at(lesson.ply, case))):
                return point
    return None


def _moves_by_row(firsts: list[Snapshot], size: int) -> Phrase:
    """Sentences on how many moves each row took, until it and those above were first complete.

    `firsts` are the positions in which the game got further than ever before.
    """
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


class _Teacher:
    """Turns the parts of one game that show one bad habit into explained mistakes."""

    def __init__(self, timeline: Timeline[Fifteen], trail: Trail, habit: Habit) -> None:
        self._timeline, self._snapshots, self._habit = timeline, trail.snapshots, habit
        self._size = trail.size
        self._plans: dict[int, dict[bytes, str]] = {}

    def lessons(self, cases: list[Case]) -> Work[list[TurningPoint]]:
        """Explain one mistake from each of the costliest `cases` that have a move to blame.

        If the habit is placing a row's last two tiles singly, a move that put the first of them
        home comes first.
        """
        cases, points = sorted(cases, key=lambda case: -case.waste), list[TurningPoint]()
        least = max(PLAIN_DETOUR, cases[0].waste / 2) if self._habit is LONG_WAY else 0
        for case in (case for case in cases[:MOST_CASES] if case.waste >= least):
            for ply in case.suspects[:MOST_TRIES] if len(points) < MOST_OF_ONE_HABIT else ():
                if point := (yield from self.at(ply, case)):
                    points.append(point)
                    break
        if self._habit is ONE_AT_A_TIME:
            points.sort(key=self._directness, reverse=True)
        return points

    def _directness(self, point: TurningPoint) -> int:
        """Rank how plainly the mistake `point` shows placing a row's last two tiles singly.

        It is 1 if the move puts the first of the two home, -1 if that was home already, and else 0.
        """
        before, after = (now.tiles for now in self._snapshots[point.ply :][:2])
        first, _ = last_two(before, self._size)
        return -1 if before[first - 1] == first else int(after[first - 1] == first)

    def at(self, ply: int, case: Case) -> Work[TurningPoint | None]:
        """Explain the move after `ply` moves, within `case`, as a mistake with a better way.

        Returns None if the move does not show the habit, or if a hint would play it. The better way
        is the hints', or a shortest one where that gains nothing. But if the first of a row's last
        two tiles is in the corner, the only better way is to bring the last under it.
        """
        game, now, habit = self._timeline.at(ply), self._snapshots[ply], self._habit
        yield None
        to_goal = yield from ways(game.size, now.met)
        played = Continuation.of(
            game, self._timeline.moves[ply : case.stop.ply][:LONGEST_LINE], to_goal
        )
        lines = [(yield from _hints(now.tiles)), to_goal.line(now.tiles)]
        for line in [stack] if (stack := _corner_stack(now.tiles, game.size)) else lines:
            is_slower = case.stop.met > now.met and len(line) >= case.stop.steps - now.steps
            if not is_slower and (
                found := habit.test(played, Continuation.of(game, line, to_goal))
            ):
                if (yield from self._is_hinted(ply)):
                    return None
                advice, mistake = Advice(line[0], line, len(line), False), played.line
                if habit is ONE_AT_A_TIME:
                    mistake = mistake[: max(case.shown.ply - ply, 1)]
                point = TurningPoint(
                    ply, advice, found.praise, Line(mistake, found.fault), habit.key
                )
                return point._replace(framing=self._framing(played))
        return None

    def _framing(self, played: Continuation) -> Framing:
        """The question to ask about the mistake `played`, and the home cells to keep marked."""
        size, tiles = self._size, played.ways.tiles
        if self._habit is FINISHED_ROW:
            row = finished_rows(played.after.tiles, size)
            return Framing(aims=tuple((column, row) for column in range(size)))
        task = Phrase("Find the short way home for {tile}.", tile=tiles[0])
        if tiles[1:]:
            task = Phrase("Find the way to bring {a} and {b} home.", a=tiles[0], b=tiles[1])
        return Framing(task=task, aims=tuple(divmod(tile - 1, size)[::-1] for tile in tiles))

    def _is_hinted(self, ply: int) -> Work[bool]:
        """Whether a hint could have given the move after `ply`, from a new plan or a recent one."""
        for made in reversed(range(max(ply - PLAN_MOVES, 0), ply + 1)):
            if made not in self._plans:
                board, self._plans[made] = self._snapshots[made].tiles, {}
                for move in (yield from _hints(board)):
                    self._plans[made][board] = move
                    board = board.translate(swap(int(move)))
            if self._plans[made].get(self._snapshots[ply].tiles) == self._timeline.moves[ply]:
                return True
        return False


def _hints(tiles: bytes) -> Work[tuple[str, ...]]:
    """The moves that hints give from the board `tiles`, until the next tile or group is home."""
    solving = yield from Solving(tiles).reach(progress(tiles) + 1)
    return tuple(str(tile) for tile, _ in solving.plan()[tiles])


def _corner_stack(tiles: bytes, size: int) -> tuple[str, ...]:
    """The moves that finish a row whose last tile but one is in the corner, on the board `tiles`.

    The last tile comes under it, and both turn in, which mirrors the hints' way. There are no moves
    in any other position, or if the last tile is stuck.
    """
    if not (pair := last_two(tiles, size)) or tiles[pair[0]] != pair[0]:
        return ()
    (first, last), solving, why = pair, Solving(tiles), Instruction(NOTHING, ())
    corner, door = last - 1, last - 1 + size
    closed = {*range(first - 1), corner}
    for tile, cell, locked in ((last, door, closed), (GAP, first - 1, {*closed, door})):
        if (way := solving.way(tile, [cell], locked)) is None:
            return ()
        solving.slide(way, why)
    solving.slide([corner, door], why)
    return solving.moves


def judge(game: Fifteen, point: TurningPoint, move: str) -> Work[Judgement]:
    """Decide whether `move`, tried in `game` in place of the mistake `point`, is good.

    It is good if a hint would play it, or if it shows no bad habit and wastes no more slides than
    the coach's better move.
    """
    to_goal = yield from ways(game.size, progress(game.tiles))
    tried, better = (Continuation.of(game, line, to_goal) for line in ((move,), point.better.line))
    line = yield from _hints(bytes(game.tiles))
    if move != line[0]:
        if found := tell_apart((FINISHED_ROW, ONE_AT_A_TIME), tried, better):
            return Judgement(False, Line((move,), found[1].fault))
        if tried.undoes_a_goal:
            words = Phrase("Sliding {slide} moves a tile that was home.")
            return Judgement(False, Line((move,), tried.reason(words)))
        if tried.cost > better.cost:
            words = Phrase(
                "Sliding {slide} adds {count} move to the shortest way.",
                "Sliding {slide} adds {count} moves to the shortest way.",
            )
            return Judgement(False, Line((move,), tried.reason(words, count=tried.cost)))
        line = (move, *to_goal.line(bytes(tried.after.tiles)))
    return Judgement(True, Line(line, tried.reason(Phrase("Sliding {slide} gets there too."))))
