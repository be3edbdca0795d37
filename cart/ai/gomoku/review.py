"""Reviewing Gomoku: the mistakes that could have been seen or, if there are none, a quiet one."""

from dataclasses import replace
from math import exp

from cart.ai.advice import WIN, Advice, Work
from cart.ai.findings import (
    MOST_TURNING_POINTS,
    SHORT_LINE,
    Findings,
    Judgement,
    Lesson,
    Line,
    Reason,
    Still,
    TurningPoint,
)
from cart.ai.gomoku import analysis, visible
from cart.ai.gomoku.analysis import after, ask
from cart.ai.gomoku.attack import Attack, winning_attack
from cart.ai.gomoku.engine import Effort
from cart.ai.gomoku.evidence import evidence, how_it_was_won
from cart.ai.gomoku.habits import (
    ATTACK_BEGINS,
    FORK,
    HABITS,
    IDLE,
    MISSED_WIN,
    UNBLOCKED,
    Stone,
    fork_framing,
)
from cart.ai.gomoku.shapes import FOURS, threat
from cart.ai.gomoku.visible import is_lost_anyway
from cart.ai.habits import MOST_OF_ONE_HABIT, tell_apart
from cart.rules import Gomoku
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.rules.timeline import Timeline

SHALLOW_WORK, MOST_SHALLOW = 80_000, 2500  # For the whole game, and for one position.
MOST_VISIBLE, COMPUTERS_POINTS = 5, 2  # Plain mistakes sought: the player's, the computer's.
LOOKS, LOOKS_IN_A_LOSS = 2, 6  # Deep searches, for a player who made no plain mistake.
VALUE_PER_LOG_ODDS = 200
SOUND_DROP = 0.1  # A move that lowers one's chances by less is sound.
LOST = 0.15  # A game that stops with one's chances below this is reviewed as a loss.
CLEAR_GAIN, LEAST_GAIN = 100, 40  # In the engine's values. The least will do in a loss.
PLAIN_LINE = 6  # In stones: a move, and then a fork played out to five.
ORDER = [habit.key for habit in HABITS]


def _chances(value: float) -> float:
    """The chance to win, from 0 to 1, that the engine's `value` of a position stands for."""
    return 1 / (1 + exp(-max(min(value / VALUE_PER_LOG_ODDS, 20), -20)))


def review(timeline: Timeline[Gomoku], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Put in `findings` a graph of the chances in a Gomoku game, and each side's mistakes.

    `sides` are the colours that people played, and the graph is for the first of them. Any other
    colour is the computer's.
    """
    end, first = len(timeline.moves), timeline.at(0).to_move
    chances = yield from _glance(timeline, findings, sides[0])
    drops = [chances[ply] - (1 - chances[ply + 1]) for ply in range(end)]
    plies = {first: range(0, end, 2), OTHER[first]: range(1, end, 2)}
    last = timeline.at(end)
    final = {last.to_move: chances[-1], OTHER[last.to_move]: 1 - chances[-1]}
    for side in sorted(sides, key=final.__getitem__):  # The loser's come first.
        seen = yield from _visible_mistakes(timeline, plies[side], MOST_VISIBLE)
        findings.progress += 0.2 / len(sides)
        attack = yield from winning_attack(last, OTHER[side])
        most = MOST_TURNING_POINTS + 1 - len(sides)
        lessons = yield from _worth_teaching(timeline, _in_order(seen, attack), most)
        if not lessons and final[side] <= 1 - LOST:
            has_lost = bool(attack) or final[side] < LOST
            lessons = yield from _quiet(timeline, plies[side], drops, has_lost)
            if has_lost and not lessons:
                lessons = yield from _worth_teaching(timeline, seen, 1)
        findings.points += lessons
        findings.progress += 0.4 / len(sides)
    for side in (side for side in OTHER if side not in sides):
        seen = yield from _visible_mistakes(timeline, plies[side], COMPUTERS_POINTS)
        seen = [point for point in seen if point.habit != MISSED_WIN.key]  # No chance to punish.
        blunders = yield from _worth_teaching(timeline, seen, COMPUTERS_POINTS)
        findings.points += [_computers(point, findings, timeline) for point in blunders]


def describe(timeline: Timeline[Gomoku], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Add the summary of a Gomoku game to `findings`: evidence for a mistake, or else a remark."""
    findings.graph_label = Phrase("{side}'s chances", side=COLOUR_NAMES[sides[0]])
    if chief := next((point for point in findings.points if point.is_players), None):
        findings.evidence = yield from evidence(timeline, chief)
        return
    last = timeline.at(len(timeline.moves))
    attack = yield from winning_attack(last, OTHER[sides[0]])
    loss = how_it_was_won(last, attack) if attack else NOTHING
    findings.remark = listed(loss, Phrase("No move shows a bad habit."), between=" ")


def recall(timeline: Timeline[Gomoku], lesson: Lesson) -> Work[TurningPoint | None]:
    """Rebuild the explanation of the stored mistake `lesson`; None if its move is no mistake."""
    game, played = timeline.at(lesson.ply), timeline.moves[lesson.ply]
    if point := (yield from visible.mistake(game, lesson.ply, played)):
        return point
    better: Advice | None = Advice(lesson.better, (lesson.better,), 0, proven=False)
    if not lesson.better:
        better = yield from analysis.defence(game, played, 1)
    found = (yield from _quiet_mistake(game, lesson.ply, played, better)) if better else None
    return found[1] if found else None


def stills(game: Gomoku, point: TurningPoint, line: Line) -> tuple[Still, ...]:
    """No diagrams: in Gomoku a line's stones are shown on the large board, with their numbers."""
    return ()


def _glance(timeline: Timeline[Gomoku], findings: Findings, side: str) -> Work[list[float]]:
    """Value every position by a shallow search, and return the mover's chance at each ply.

    It also puts the graph of `side`'s chances in `findings`.
    """
    end, chances = len(timeline.moves), []
    findings.graph_top, work = 1, min(SHALLOW_WORK // end, MOST_SHALLOW)
    for ply in range(end + 1):
        if (game := timeline.at(ply)).outcome:
            chances.append(0.5 if game.outcome == "draw" else float(game.outcome == game.to_move))
        else:
            chances.append(
                _chances((yield from ask(game, Effort(work, work // 2, hasty=False))).value)
            )
        findings.graph.append((ply, chances[-1] if game.to_move == side else 1 - chances[-1]))
        findings.progress = 0.3 * ply / end
    return chances


def _visible_mistakes(
    timeline: Timeline[Gomoku], plies: range, most: int
) -> Work[list[TurningPoint]]:
    """Find up to `most` mistakes at `plies` that allow or miss a short win, the latest first.

    A line that was overlooked for several turns is one mistake.
    """
    found: list[TurningPoint] = []
    for ply in reversed(plies):
        point = yield from visible.mistake(timeline.at(ply), ply, timeline.moves[ply])
        if not point or point.mistake.reason.before in [p.mistake.reason.before for p in found]:
            continue
        found.append(point)
        if len(found) == most:
            break
    return found


def _in_order(seen: list[TurningPoint], attack: Attack | None) -> list[TurningPoint]:
    """Choose the lessons among the mistakes `seen`, and sort them in the order of learning.

    `seen` has the latest first. The `attack` that beat the player gives one lesson on forks: if
    possible, where the fork was near, and then where it could have been stopped for good. Any other
    fork is a lesson only if it was plain to see, and it then comes before a deeper one. A block
    that was missed in a game already lost comes after a missed win, which was the turning point.
    """
    seen = sorted(seen, key=lambda point: is_lost_anyway(point.better))
    forks = [point for point in seen if point.habit == FORK.key]
    forks.sort(key=lambda point: point.framing.title is ATTACK_BEGINS)
    decisive = [point for point in forks if attack and attack.was_allowed_by(point)][:1]
    others = [p for p in seen if p not in decisive and (p not in forks or _is_plain(p))]

    def place(point: TurningPoint) -> tuple[int, bool]:
        if point.habit == UNBLOCKED.key and is_lost_anyway(point.better):
            return ORDER.index(MISSED_WIN.key), True
        return ORDER.index(point.habit), point in forks and not _is_plain(point)

    return sorted((*decisive, *others), key=place)


def _is_plain(point: TurningPoint) -> bool:
    """Whether the mistake `point` loses within three moves, where another move would have held."""
    is_short = len(point.mistake.moves) <= PLAIN_LINE
    return (
        point.habit in (UNBLOCKED.key, FORK.key) and is_short and not is_lost_anyway(point.better)
    )


def _worth_teaching(
    timeline: Timeline[Gomoku], points: list[TurningPoint], most: int
) -> Work[list[TurningPoint]]:
    """Choose up to `most` of the mistakes `points` as lessons, keeping their order.

    It takes only a few of any one habit. It leaves out a move that Hint would have played too,
    unless that plainly loses.
    """
    chosen: list[TurningPoint] = []
    for point in points:
        if len(chosen) == most or sum(p.habit == point.habit for p in chosen) == MOST_OF_ONE_HABIT:
            continue
        if _is_plain(point) or not (yield from _is_hints_move(timeline, point.ply)):
            chosen.append(point)
    return chosen


def _is_hints_move(timeline: Timeline[Gomoku], ply: int) -> Work[bool]:
    """Whether the Hint button would have advised the very move that was played at `ply`."""
    return (yield from analysis.hint(timeline.at(ply))).move == timeline.moves[ply]


def _quiet(
    timeline: Timeline[Gomoku], plies: range, drops: list[float], has_lost: bool
) -> Work[list[TurningPoint]]:
    """Search deeply for one lesson among the moves at `plies`, for a player with no plain mistake.

    It tries those with the largest `drops` in the chance to win, and steps back a turn where every
    move loses. If the player `has_lost`, a slighter mistake will do. Returns one mistake or none.
    """
    waiting = sorted(
        (p for p in plies if has_lost or drops[p] >= SOUND_DROP), key=drops.__getitem__
    )
    seen, slight = set[int](), list[tuple[float, TurningPoint]]()
    while waiting and len(seen) < (LOOKS_IN_A_LOSS if has_lost else LOOKS):
        if (ply := waiting.pop()) in seen or ply not in plies:
            continue
        seen.add(ply)
        game, played = timeline.at(ply), timeline.moves[ply]
        if not (better := (yield from analysis.defence(game, played, 1))):
            waiting.append(ply - 2)
            continue
        gain, point = (yield from _quiet_mistake(game, ply, played, better)) or (0, None)
        if point and gain >= CLEAR_GAIN:
            if not (yield from _is_hints_move(timeline, ply)):
                return [point]
        elif point and has_lost and gain >= LEAST_GAIN:
            slight.append((gain, point))
    slight.sort(key=lambda pair: -pair[0])
    return (yield from _worth_teaching(timeline, [point for _, point in slight[:1]], 1))


def _quiet_mistake(
    game: Gomoku, ply: int, played: str, better: Advice
) -> Work[tuple[float, TurningPoint] | None]:
    """Compare the move `played` with `better` in `game`, the position at `ply`, by a deep search.

    Returns (the value that `better` gains, the lesson). None if `played` is a four, or if no habit
    explains the difference.
    """
    if threat(game, played, game.to_move).shape in FOURS:
        return None
    value, line = yield from _outcome_of(game, played)
    stones = Stone(game, played, allows=line[1:] * (value == -WIN)), Stone(game, better.move)
    if not (told := tell_apart((FORK, IDLE), *stones)):
        return None
    habit, (fault, praise) = told
    # The engine's guesses at what follows would only distract from the marked stones.
    shown = (played, *stones[0].allows)
    mistake = Line(shown, _with_outcome(fault, stones[0]) if habit is IDLE else fault)
    point = TurningPoint(ply, replace(better, line=(better.move,)), praise, mistake, habit.key)
    if habit is FORK:
        point = point._replace(framing=fork_framing(*stones))
    return better.value - value, point


def _outcome_of(game: Gomoku, move: str) -> Work[tuple[float, tuple[str, ...]]]:
    """Search `move` in `game` deeply, and return (its value, the line that begins with it).

    The line of a proved loss goes on to the five. Any other has a few moves.
    """
    if outlook := (yield from analysis.outlook(game, move)):
        return outlook.value, outlook.line
    if not (proof := (yield from analysis.win(following := after(game, move)))):
        return -WIN, (move,)
    return -WIN, (move, *(yield from analysis.played_out(following, proof)))


def _with_outcome(fault: Reason, stone: Stone) -> Reason:
    """The explanation `fault`, with a sentence added if the move `stone` allows a forced win."""
    then = Phrase("{side} can then force a win.", **stone.names) if stone.allows else NOTHING
    return fault._replace(words=listed(fault.words, then, between=" "))


def _computers(point: TurningPoint, findings: Findings, timeline: Timeline[Gomoku]) -> TurningPoint:
    """Mark the mistake `point` as the computer's, and note whether the player punished it.

    They did if they won, and missed no win on the way. That is None while it is still open.
    """
    outcome = timeline.at(len(timeline.moves)).outcome
    has_won = outcome == OTHER[timeline.at(point.ply).to_move]
    was_let_go = any(p.habit == MISSED_WIN.key and p.ply > point.ply for p in findings.points)
    was_punished = False if was_let_go else has_won if outcome else None
    return point._replace(is_players=False, was_punished=was_punished)


def judge(game: Gomoku, point: TurningPoint, move: str) -> Work[Judgement]:
    """Judge `move`, the player's answer to the lesson `point`, whose position is `game`.

    If the mistake shows in a short line, the answer must mend just that. Otherwise it must win back
    two thirds of the value that the mistake lost.
    """
    if point.habit != IDLE.key and len(point.mistake.moves) <= SHORT_LINE:
        return (yield from visible.judge(game, point, move))
    value, line = yield from _outcome_of(game, move)
    stone = Stone(game, move, allows=line[1:] * (value == -WIN))
    played = Stone(game, point.mistake.moves[0])
    better = (yield from analysis.outlook(game, point.better.move)) or point.better
    worse = yield from analysis.outlook(game, played.move)
    if value < better.value - (better.value - worse.value if worse else 3 * CLEAR_GAIN) / 3:
        contrast = IDLE.test(stone, Stone(game, point.better.move))
        plain = Reason(Phrase("The coach finds a better move than {move}.", **stone.names))
        return Judgement(
            False, Line(line, _with_outcome(contrast.fault if contrast else plain, stone))
        )
    contrast = IDLE.test(played, stone)
    plain = Reason(Phrase("The coach likes {move} as much.", **stone.names))
    return Judgement(True, Line(line, contrast.praise if contrast else plain))
