"""Reviewing 2048 by the method: the swipes that cost most, of those that show a habit."""

from heapq import nlargest
from typing import NamedTuple

from cart.ai.advice import Advice, Work
from cart.ai.findings import Findings, Judgement, Lesson, Line, Reason, TurningPoint, percent
from cart.ai.habits import Contrast, Habit, most_telling, tell_apart
from cart.ai.twenty48.habits import CORNER, CORNER_RANK, CROWDING, FORCED, HABITS, ending
from cart.ai.twenty48.method import scales
from cart.ai.twenty48.swipe import Swipe, corners_held
from cart.rules import Twenty48
from cart.rules.game import WAY_NAMES
from cart.rules.phrase import Phrase
from cart.rules.timeline import Timeline

GRAPH_POINTS, SUSPECTS = 110, 90
CELLS_TO_WEIGH = 100_000  # Moves times cells in the shallow pass. A longer game is sampled.
TWO_PLY_MOVES = 1500
SOUND, GOOD = 0.25, 0.4  # Of the least loss that is a mistake.
AFTERMATH = 8  # For so many swipes after a mistake, a smaller one is put down to it.
MOST_COST, FORCED_COST = 2, 10  # Being forced out stands for the mistakes that follow it, too.
FULL_STAKE_RANK = 8  # Below 256, a mess is soon cleared up.
LAST_SWIPES = 15  # Of a lost game. They have one lesson at most.
SELDOM = 0.6  # A player who has a corner for a smaller share of the game must learn that first.


class _Verdict(NamedTuple):
    better: Advice
    harm: float  # The loss, on a scale on which 1 is the least that is a mistake.


class _Glance(NamedTuple):
    harms: list[tuple[float, int]]  # Each with its ply.
    is_cornered: dict[int, bool]  # By ply, once there is a tile that is worth a corner.


def _weigh(game: Twenty48, move: str, most_plies: int = 9) -> Work[_Verdict]:
    """`move` against the best of the swipes that keep the corner."""
    position = yield from scales(game.size, bytes(game.ranks), game.fours)
    allowed = position.allowed()
    moves = [each for each in position.moves if each in allowed or each == move]
    values = yield from position.weigh(moves, min(position.plies, most_plies) if moves[1:] else 1)
    best = max(allowed, key=values.__getitem__)
    loss = values[best] - values.get(move, values[best])
    return _Verdict(Advice(best, (best,), values[best], False), loss / position.costly)


def _contrast(game: Twenty48, move: str, better: str) -> tuple[Habit, Contrast] | None:
    played, other = Swipe(game, move), Swipe(game, better)
    if played.ends_in_corner > other.ends_in_corner and not other.keeps_corner:
        return None  # No lesson gives up a corner.
    if played.ends_game:
        return (CROWDING, found) if (found := ending(played, other)) else None
    return None if other.ends_game else tell_apart(HABITS, played, other)


def review(timeline: Timeline[Twenty48], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    harms, is_cornered = yield from _glance(timeline, findings)
    end, mistakes = len(timeline.moves), list[tuple[float, str, TurningPoint]]()
    forced = yield from _forced_out(timeline, is_cornered)
    suspects, quiet_until = {ply for _, ply in nlargest(SUSPECTS, harms)} | forced.keys(), 0
    for ply in sorted(suspects):
        game, played = timeline.at(ply), timeline.moves[ply]
        findings.progress += 0.3 / len(suspects)
        if ply < quiet_until:
            continue
        better, harm = yield from _weigh(game, played)
        found = _contrast(game, played, better.move) if harm >= 1 or ply in forced else None
        if found and found[0] is FORCED and ply in forced:  # The risk came true.
            harm, quiet_until = harm / Swipe(game, played).chance_of_being_forced, forced[ply]
        if found and harm >= 1:
            habit, (fault, praise) = found
            point = TurningPoint(ply, better, praise, Line((played,), fault), habit.key)
            cost = harm * min(max(game.ranks) / FULL_STAKE_RANK, 1) ** 3
            if not mistakes or ply - mistakes[-1][2].ply > AFTERMATH:
                mistakes.append((cost, habit.key, point))
            elif cost > 2 * mistakes[-1][0]:
                mistakes[-1] = cost, habit.key, point
        yield None
    if sum(is_cornered.values()) < SELDOM * len(is_cornered):
        mistakes = [each for each in mistakes if each[1] in (CORNER.key, FORCED.key)] or mistakes
    if timeline.at(end).outcome:
        late = [each for each in mistakes if each[2].ply >= end - LAST_SWIPES]
        mistakes = mistakes[: len(mistakes) - len(late)] + late[:1]
    findings.points = most_telling(
        [
            (FORCED_COST if key == FORCED.key and p.ply in forced else _capped(cost), key, p)
            for cost, key, p in mistakes
        ]
    )


def _stride(timeline: Timeline[Twenty48]) -> int:
    """One swipe in so many is weighed, so that a very long game takes no longer to review."""
    return 1 + len(timeline.moves) * timeline.at(0).size ** 2 // CELLS_TO_WEIGH


def describe(
    timeline: Timeline[Twenty48], findings: Findings, sides: tuple[str, ...]
) -> Work[None]:
    is_valued = timeline.at(0).size == 4
    findings.graph_label = Phrase("How good the board is") if is_valued else Phrase("Free cells")
    if (stride := _stride(timeline)) > 1:
        findings.remark = Phrase("The coach has weighed one swipe in {count:,}.", count=stride)
    elif not findings.points:
        findings.remark = Phrase("No swipe shows a bad habit.")
    yield None


def recall(timeline: Timeline[Twenty48], lesson: Lesson) -> Work[TurningPoint | None]:
    game, played = timeline.at(lesson.ply), timeline.moves[lesson.ply]
    if played not in WAY_NAMES:
        return None
    better = lesson.better or (yield from _weigh(game, played)).better.move
    if not (found := _contrast(game, played, better)):
        return None
    habit, (fault, praise) = found
    advice = Advice(better, (better,), 0, False)
    return TurningPoint(lesson.ply, advice, praise, Line((played,), fault), habit.key)


def _capped(cost: float) -> float:
    """A habit is what is done often, so one great mistake must not outweigh many."""
    return min(cost, MOST_COST) + cost / 100


def _forced_out(timeline: Timeline[Twenty48], is_cornered: dict[int, bool]) -> Work[dict[int, int]]:
    """Each ply after which no swipe kept the corner, with the ply at which a corner was regained.

    What goes wrong in between is put down to the first.
    """
    found, end = {}, len(timeline.moves)
    losses = [
        ply for ply, held in is_cornered.items() if held and not is_cornered.get(ply + 1, True)
    ]
    for ply in filter(None, losses[-SUSPECTS:]):
        game = timeline.at(ply)
        if not any(Swipe(game, move).keeps_corner for move in game.legal_moves()):
            found[ply - 1] = next((p for p in range(ply + 1, end) if is_cornered.get(p)), end)
        yield None
    return found


def _glance(timeline: Timeline[Twenty48], findings: Findings) -> Work[_Glance]:
    """It also draws the graph, and finds the accuracy."""
    moves, game = timeline.moves, timeline.at(0)
    harms, is_cornered, stride = [], {}, _stride(timeline)
    plotted = set(timeline.samples(GRAPH_POINTS))
    plies = 2 if game.size <= 4 and len(moves) < TWO_PLY_MOVES else 1
    is_valued = game.size == 4
    for ply in range(len(moves) + 1):
        if ply % stride == 0 or ply in plotted:
            game, value = timeline.at(ply) if stride > 64 else game, 0.0
            if not game.outcome:
                move = moves[ply] if ply < len(moves) else ""
                better, harm = yield from _weigh(game, move, plies)
                value = max(better.value, 0)
                harms += [(harm, ply)] if move in WAY_NAMES else []
            if ply in plotted:
                findings.graph.append((ply, value if is_valued else game.ranks.count(0)))
            if max(game.ranks) >= CORNER_RANK:
                is_cornered[ply] = bool(corners_held(game.size, bytes(game.ranks)))
        if stride <= 64 and ply < len(moves):
            game.push(moves[ply])
            game = game.fork()
        findings.progress = 0.7 * ply / len(moves)
        yield None
    findings.accuracy = percent(sum(harm < SOUND for harm, _ in harms), len(harms))
    suspects = [(harm, ply) for harm, ply in harms if harm >= GOOD]
    return _Glance(suspects, is_cornered)


def judge(game: Twenty48, point: TurningPoint, move: str) -> Work[Judgement]:
    """A swipe counts if it is free of the lesson's habit, and is not a mistake of another kind."""
    if move not in game.legal_moves():
        return Judgement(False, Line((move,), Reason(Phrase("Only a swipe will do here."))))
    better, harm = yield from _weigh(game, move)
    found = _contrast(game, move, better.move) if move != better.move else None
    if found and (harm >= GOOD or found[0].key == point.habit):
        return Judgement(False, Line((move,), found[1].fault))
    mended = _contrast(game, point.mistake.moves[0], move)
    if mended and mended[0].key == point.habit:
        return Judgement(True, Line((move,), mended[1].praise))
    words = Phrase("{way} does not avoid that either.", way=WAY_NAMES[move])
    return Judgement(False, Line((move,), Reason(words)))
