"""Reviewing 2048: the first habit that did harm, and the swipes that show it best."""

from heapq import nlargest
from typing import NamedTuple

from cart.ai.advice import Advice, Work
from cart.ai.findings import (
    MOST_TURNING_POINTS,
    Findings,
    Judgement,
    Lesson,
    Line,
    Reason,
    Still,
    TurningPoint,
    percent,
)
from cart.ai.habits import MOST_OF_ONE_HABIT, Contrast, Habit
from cart.ai.twenty48.evidence import evidence, time_in_corner
from cart.ai.twenty48.habits import (
    CORNER,
    CORNER_RANK,
    CROWDING,
    FORCED,
    HABITS,
    HOME_ROW,
    ROW_RANK,
    guarding,
)
from cart.ai.twenty48.method import valuer_for
from cart.ai.twenty48.survey import Survey, survey
from cart.ai.twenty48.swipe import Swipe, corners_held, corners_in_reach, slid
from cart.rules import Twenty48
from cart.rules.game import WAY_NAMES
from cart.rules.phrase import Phrase, listed
from cart.rules.timeline import Timeline

GRAPH_POINTS = 110
SUSPECTS, CORNER_SUSPECTS = 60, 30
CELLS_TO_WEIGH = 100_000  # Moves times cells in the shallow pass. A longer game is sampled.
TWO_PLY_MOVES = 1500
# As shares of the least loss that is a mistake: a swipe that loses under SOUND counts as accurate,
# and one that loses GOOD or more is suspect.
SOUND, GOOD = 0.25, 0.4
LASTING, LONGEST = 8, 60  # Swipes for which harm must last to be taught; and to count in full.
APART = 15  # Swipes between two lessons, so that they are not about the same trouble.
OFTEN = 3  # This many costly swipes show a habit, even if each was soon put right.
STAKE_RANKS = 2  # A mess was cleared up if the largest tile later doubled more often than this.
FAINT = 0.1  # A second swipe is not shown if it is less clear than this share of the first.
LEAST_STAKE_RANK = 6  # Below 64, only the corner is taught.


class _Verdict(NamedTuple):
    """How one swipe compares with the best one that keeps the corner."""

    better: Advice  # What Hint plays, if it was weighed to the full depth.
    harm: float  # The loss, on a scale on which 1 is the least that is a mistake.


class _Mistake(NamedTuple):
    """A swipe that shows a bad habit, with what decides whether it is chosen as a lesson."""

    point: TurningPoint
    is_lasting: bool  # Whether its harm stayed on the board for `LASTING` swipes.
    clarity: float  # How well it shows its habit.


def _weigh(size: int, ranks: bytes, fours: bool, move: str, most_plies: int = 9) -> Work[_Verdict]:
    """Compare the swipe `move` on the board `ranks` with the best one that keeps the corner.

    The search goes as deep as a hint's, or `most_plies` if that is less. A move that is no legal
    swipe counts as losing nothing.
    """
    position = yield from valuer_for(size, ranks, fours)
    allowed = position.allowed()
    moves = [each for each in position.moves if each in allowed or each == move]
    values = yield from position.weigh(moves, min(position.plies, most_plies) if moves[1:] else 1)
    best = max(allowed, key=values.__getitem__)
    loss = values[best] - values.get(move, values[best])
    return _Verdict(Advice(best, (best,), values[best], False), loss / position.costly)


def _weigh_fully(game: Twenty48, move: str) -> Work[_Verdict]:
    """Compare the swipe `move` in `game` with the coach's, searching as deeply as a hint does."""
    return _weigh(game.size, bytes(game.ranks), game.fours, move)


def _contrasts(played: Swipe, better: Swipe) -> dict[Habit, Contrast]:
    """Each habit that `played` shows and `better` does not, with the sentences that say so.

    They are in the order of learning. There are none if `better` gives up the corner or ends the
    game.
    """
    gives_up_corner = played.ends_in_corner > better.ends_in_corner and not better.keeps_corner
    if gives_up_corner or better.ends_game:
        return {}
    habits = (CROWDING,) if played.ends_game else HABITS
    return {habit: found for habit in habits if (found := habit.test(played, better))}


def _point(ply: int, played: Swipe, better: Advice, habit: Habit, found: Contrast) -> TurningPoint:
    """Record the swipe `played` at `ply` as a mistake of `habit`, in the words of `found`."""
    point = TurningPoint(ply, better, found.praise, Line((played.move,), found.fault), habit.key)
    return point._replace(framing=guarding(played, better.move)) if habit is HOME_ROW else point


def stills(game: Twenty48, point: TurningPoint, line: Line) -> tuple[Still, ...]:
    """The one diagram for the swipe of `line`: the board after it, captioned with its reason."""
    return (Still(1, line.reason.words, line.reason.after, aims=point.framing.aims),)


def review(timeline: Timeline[Twenty48], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Put in `findings` a graph of the 2048 game, its accuracy, its mistakes and their summary.

    Every swipe gets a shallow search, and the suspect ones a deep one. `sides` is not used in 2048.
    """
    whole = yield from survey(timeline)
    glanced = yield from _glance(timeline, whole, findings)
    suspects = yield from _suspects(whole, glanced)
    mistakes = []
    for ply in () if whole.has_own_method else sorted(suspects):
        mistakes += yield from _mistakes_at(timeline.at(ply), ply, whole)
        findings.progress += 0.3 / len(suspects)
    findings.points = _lessons(mistakes, whole)
    yield from _sum_up(timeline, whole, findings)


def _suspects(whole: Survey, glanced: dict[int, _Verdict]) -> Work[set[int]]:
    """Choose the plies of the game `whole` whose swipes deserve a deep search for mistakes.

    They are those that lost the corner, missed a way back to it, or did worst in `glanced`, the
    shallow verdicts by ply.
    """
    chances, others = {}, {}
    for ply, (better, harm) in glanced.items():
        if ply >= whole.first and better.move != whole.moves[ply]:
            ranks = whole.boards[ply]
            if whole.lacks_corner(ply + 1):
                after = slid(whole.size, ranks, better.move)
                is_in = bool(corners_held(whole.size, after))
                if is_in or corners_in_reach(whole.size, after):
                    chances[ply] = is_in, max(ranks), harm
            elif harm >= GOOD and not whole.is_cornerless:
                others[ply] = harm
            yield None
    return {
        *(yield from whole.corner_losses(CORNER_SUSPECTS)),
        *nlargest(CORNER_SUSPECTS, chances, key=chances.__getitem__),
        *nlargest(SUSPECTS, others, key=others.__getitem__),
    }


def _would_be_taught(better: Swipe) -> bool:
    """Whether the swipe `better` is fit to show as the right answer in a lesson.

    Even the best swipe is not, if it isolates the largest tile, pulls a large one off its edge, or
    risks ending the game.
    """
    is_untidy = better.strands_largest or (better.keeps_corner and better.lifted(ROW_RANK))
    return not (is_untidy or better.chance_of_ending)


def _shows_open_way(played: Swipe, better: Swipe) -> bool:
    """Whether `better` leaves the largest tile a way to a corner, and `played` does not.

    The new tiles that really come are counted, since the player will see them.
    """
    ways = [corners_in_reach(each.size, each.next_board) for each in (played, better)]
    return not ways[0] and ways[1] == corners_in_reach(better.size, better.after)


def _mistakes_at(game: Twenty48, ply: int, whole: Survey) -> Work[list[_Mistake]]:
    """The swipe at `ply` as a mistake, once for each habit that it shows and that did real harm.

    `game` is the position before the swipe, and `whole` the survey of the whole game.
    """
    move = whole.moves[ply]
    advice, harm = yield from _weigh_fully(game, move)
    played, better, found = Swipe(game, move), Swipe(game, advice.move), []
    is_minor = max(played.after) < max(whole.boards[whole.end]) - STAKE_RANKS
    if (is_minor and not whole.is_cornerless) or not (played.ends_game or _would_be_taught(better)):
        return []
    for habit, contrast in _contrasts(played, better).items():
        swipes = yield from whole.harm_lasts(habit, ply, played, LONGEST)
        clarity = swipes**0.5 * 1.8**played.top * min(played.before.count(0) + 1, 3)
        is_costly = harm >= 1 and played.top >= LEAST_STAKE_RANK
        if habit in (CORNER, FORCED):
            # Losing a corner shows most, then not taking one, and last not opening a way to one.
            clarity *= 5 if played.corner is not None else 1 if better.ends_in_corner else 0.05
            is_costly = harm >= 1 or (swipes >= LASTING and (harm > 0 or played.corner is not None))
            if not better.ends_in_corner:
                is_costly &= whole.is_cornerless and _shows_open_way(played, better)
        elif habit is HOME_ROW and (lifted := played.lifted(ROW_RANK)):
            below_largest = played.top - played.before[lifted[0]]
            clarity, is_costly = clarity * 4 / 2**below_largest, is_costly and below_largest <= 3
        if swipes and is_costly:
            point = _point(ply, played, advice, habit, contrast)
            found.append(_Mistake(point, swipes >= LASTING, clarity))
    return found


def _lessons(mistakes: list[_Mistake], whole: Survey) -> list[TurningPoint]:
    """Choose which `mistakes` of the game `whole` to teach, in the order in which to show them.

    They are the clearest of the first habit that the game shows, and one of each later habit. A
    game shows a habit if its harm once lasted, or if it often cost. No habit is taught after one
    that the player is far from having learned.
    """
    chosen = list[TurningPoint]()
    for habit in (CORNER, FORCED) if whole.is_cornerless else HABITS:
        own = [each for each in mistakes if each.point.habit == habit.key]
        if habit is FORCED and whole.is_cornerless:
            own = [each for each in own if whole.kept_corner_until(each.point.ply)]
        elif len(own) < OFTEN and not whole.is_cornerless:
            own = [each for each in own if each.is_lasting]
        room = len(chosen) + 1 if chosen else MOST_OF_ONE_HABIT
        own.sort(key=lambda each: -each.clarity)
        for point, _, clarity in own:
            is_apart = all(abs(point.ply - each.ply) > APART for each in chosen)
            # Two lessons on the home row must not name different rows.
            agrees = all(point.framing == c.framing for c in chosen if c.habit == habit.key)
            if len(chosen) < room and is_apart and agrees and clarity >= FAINT * own[0].clarity:
                chosen.append(point)
        if chosen and (whole.is_cornerless or (habit is HOME_ROW and whole.has_loose_row)):
            break
    return chosen[:MOST_TURNING_POINTS]


def _stride(timeline: Timeline[Twenty48]) -> int:
    """The n for which a review weighs every nth swipe. It is 1 unless the game is very long."""
    return 1 + len(timeline.moves) * timeline.at(0).size ** 2 // CELLS_TO_WEIGH


def describe(
    timeline: Timeline[Twenty48], findings: Findings, sides: tuple[str, ...]
) -> Work[None]:
    """Add the summary of a 2048 game to `findings`, unless `review` has just done so.

    If stored lessons do not suit a player who seldom had a corner, the game is reviewed again.
    """
    if findings.graph_label:  # The review has just done it.
        return
    whole = yield from survey(timeline)
    if whole.is_cornerless and set(findings.habits) - {CORNER.key, FORCED.key}:
        findings.graph, findings.graph_top = [], 0  # An earlier coach stored these lessons.
        yield from review(timeline, findings, sides)
    else:
        yield from _sum_up(timeline, whole, findings)


def _sum_up(timeline: Timeline[Twenty48], whole: Survey, findings: Findings) -> Work[None]:
    """Put in `findings` the graph's label, evidence for the first mistake, and any remark."""
    if findings.points:
        first = findings.points[0]
        played = Swipe(timeline.at(first.ply), timeline.moves[first.ply])
        findings.evidence = yield from evidence(whole, first, played)
    is_valued = whole.size == 4
    findings.graph_label = Phrase("How good the board is") if is_valued else Phrase("Free cells")
    if (stride := _stride(timeline)) > 1:
        findings.remark = Phrase("The coach has weighed one swipe in {count:,}.", count=stride)
    elif whole.has_own_method and not findings.points:
        findings.remark = Phrase("You got far without the corner method, so there is no lesson.")
    elif whole.is_cornerless and not findings.points and max(whole.boards[whole.end]) > CORNER_RANK:
        findings.remark = listed(time_in_corner(whole), CORNER.advice, between=" ")
    elif not findings.points:
        findings.remark = Phrase("No bad habit did lasting harm.")


def recall(timeline: Timeline[Twenty48], lesson: Lesson) -> Work[TurningPoint | None]:
    """Rebuild the explanation of the stored mistake `lesson`; None if it shows no such habit."""
    game, played = timeline.at(lesson.ply), timeline.moves[lesson.ply]
    if played not in WAY_NAMES:
        return None
    better = lesson.better or (yield from _weigh_fully(game, played)).better.move
    for habit, found in _contrasts(swipe := Swipe(game, played), Swipe(game, better)).items():
        if lesson.habit in ("", habit.key):
            return _point(lesson.ply, swipe, Advice(better, (better,), 0, False), habit, found)
    return None


def _glance(
    timeline: Timeline[Twenty48], whole: Survey, findings: Findings
) -> Work[dict[int, _Verdict]]:
    """Judge the game's swipes by a shallow search, and return the verdicts by ply.

    It also puts the graph and the accuracy in `findings`. A very long game is only sampled.
    """
    moves, size, fours = timeline.moves, whole.size, timeline.at(0).fours
    verdicts, plotted = {}, set(timeline.samples(GRAPH_POINTS))
    plies = 2 if size <= 4 and len(moves) < TWO_PLY_MOVES else 1
    for ply in sorted({*range(whole.first, len(moves), _stride(timeline)), *plotted}):
        ranks, value = whole.boards.get(ply) or bytes(timeline.at(ply).ranks), 0.0
        if 0 in ranks or slid(size, ranks, "L") != ranks or slid(size, ranks, "U") != ranks:
            move = moves[ply] if ply < len(moves) else ""
            verdict = yield from _weigh(size, ranks, fours, move, plies)
            value = max(verdict.better.value, 0)
            if move in WAY_NAMES:
                verdicts[ply] = verdict
        if ply in plotted:
            findings.graph.append((ply, value if size == 4 else ranks.count(0)))
        findings.progress = 0.7 * ply / len(moves)
        yield None
    findings.accuracy = percent(sum(harm < SOUND for _, harm in verdicts.values()), len(verdicts))
    return verdicts


def judge(game: Twenty48, point: TurningPoint, move: str) -> Work[Judgement]:
    """Decide whether `move`, tried in `game` in place of the mistake `point`, is good.

    It is good if it avoids that mistake's habit, and is not a mistake of another kind.
    """
    if move not in game.legal_moves():
        return Judgement(False, Line((move,), Reason(Phrase("Only a swipe will do here."))))
    better, harm = yield from _weigh_fully(game, move)
    offered = Swipe(game, move)
    for habit, found in _contrasts(offered, Swipe(game, better.move)).items():
        if harm >= GOOD or habit.key == point.habit:
            return Judgement(False, Line((move,), found.fault))
    for habit, found in _contrasts(Swipe(game, point.mistake.moves[0]), offered).items():
        if habit.key == point.habit:
            return Judgement(True, Line((move,), found.praise))
    words = Phrase("{way} does not avoid that either.", way=WAY_NAMES[move])
    return Judgement(False, Line((move,), Reason(words)))
