"""Reviewing Gomoku: wins that were missed, and moves that allowed a loss or gave the lead away."""

from dataclasses import replace
from math import exp

from cart.ai.advice import WIN, Advice, Work, wins_in
from cart.ai.findings import (
    MOST_TURNING_POINTS,
    Findings,
    Judgement,
    Line,
    Reason,
    TurningPoint,
    percent,
)
from cart.ai.gomoku import analysis, reasons
from cart.ai.gomoku.analysis import after, ask, played_out, win
from cart.ai.gomoku.engine import Effort
from cart.ai.gomoku.reasons import Worth
from cart.ai.gomoku.search import DECIDED
from cart.rules import Gomoku
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import Phrase, Squares, listed
from cart.rules.timeline import Timeline

SHALLOW_WORK, MOST_SHALLOW = 100_000, 3000  # For the whole game, and for one position.
# How many positions get a deep look: the player's, each of two players', and the computer's.
LOOKS, LOOKS_EACH, COMPUTERS_LOOKS = 8, 5, 3
COMPUTERS_POINTS = 2
VALUE_PER_LOG_ODDS = 200
SOUND_DROP = 0.1  # A move that lowers one's chances by less is sound.
# In the engine's values: how much better a move must be for another to be called a mistake, and how
# much in a lost game that has no clearer one.
CLEAR_GAIN, LEAST_GAIN = 100, 25
DEFENCES, LAST_LOOKS = 3, 5
FORCED_LOSS = Phrase("It allows a forced loss")


def _chances(value: float) -> float:
    return 1 / (1 + exp(-max(min(value / VALUE_PER_LOG_ODDS, 20), -20)))


def review(timeline: Timeline[Gomoku], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """The graph is for the first of `sides`. Any other side is the computer's."""
    end = len(timeline.moves)
    findings.graph_label = Phrase("{side}'s chances", side=COLOUR_NAMES[sides[0]])
    findings.graph_top = 1
    work = min(SHALLOW_WORK // end, MOST_SHALLOW)
    wins: dict[int, Advice] = {}  # The plies at which the side to move has a proven win.
    chances = []  # Of the side to move, at each ply.
    for ply in range(end + 1):
        game = timeline.at(ply)
        if game.outcome:
            chances.append(0.5 if game.outcome == "draw" else float(game.outcome == game.to_move))
        else:
            advice = yield from ask(game, Effort(work, work // 2, hasty=False))
            wins |= {ply: advice} if advice.proven else {}
            chances.append(_chances(advice.value))
        findings.graph.append((ply, chances[-1] if game.to_move == sides[0] else 1 - chances[-1]))
        findings.progress = 0.3 * ply / end
    drops = [chances[ply] - (1 - chances[ply + 1]) for ply in range(end)]
    first = timeline.at(0).to_move
    plies = {first: range(0, end, 2), OTHER[first]: range(1, end, 2)}
    for side in (*sides, *(side for side in OTHER if side not in sides)):
        search = _Inquiry(timeline, wins, drops, side, is_players=side in sides)
        if side in sides:
            yield from search.run(plies[side], LOOKS if len(sides) == 1 else LOOKS_EACH)
        else:
            yield from search.run(plies[side], COMPUTERS_LOOKS)
        most = MOST_TURNING_POINTS if sides == (side,) else COMPUTERS_POINTS + (side == sides[0])
        findings.points += search.points[:most]
        findings.progress += 0.35
    findings.points = [_with_punishment(point, findings, timeline) for point in findings.points]
    # Once a game is lost no move can lower the chances, so those moves do not count. A turning
    # point always does, and is never sound, whatever the shallow pass made of it.
    blamed = {point.ply for point in findings.points if point.is_players}
    counted = {ply for side in sides for ply in plies[side] if chances[ply] > SOUND_DROP} | blamed
    sound = [ply for ply in counted - blamed if drops[ply] < SOUND_DROP]
    findings.accuracy = percent(len(sound), len(counted))
    if not blamed:
        has_lost = timeline.at(end).outcome in [OTHER[side] for side in sides]
        findings.remark = (
            Phrase("No one move was found to blame.")
            if has_lost
            else Phrase("You made no serious mistake.")
        )


class _Inquiry:
    """Looks for one side's turning points, the latest first, since those decided the game."""

    def __init__(
        self,
        timeline: Timeline[Gomoku],
        wins: dict[int, Advice],
        drops: list[float],
        side: str,
        is_players: bool,
    ) -> None:
        self._timeline, self._wins, self._drops = timeline, wins, drops
        self._side, self._is_players = side, is_players
        self._looks = 0
        self._slips: dict[int, tuple[float, Advice, Advice | None] | None] = {}  # By ply.
        self._undefended: list[int] = []  # The plies at which no move was found to hold.
        self.points: list[TurningPoint] = []

    def run(self, plies: range, looks: int) -> Work[None]:
        wins, moves, self._looks = self._wins, self._timeline.moves, looks
        below = len(moves)  # From here on, all has been looked at.
        for ply in reversed(plies):
            if ply >= below or self._looks <= 0 or self._timeline.at(ply + 1).outcome:
                continue
            if ply in wins and moves[ply] != wins[ply].move and ply + 2 not in wins:
                if self._is_players or ply + 1 in wins:
                    yield from self._missed_win(ply)
            elif ply + 1 in wins and ply - 1 not in wins and ply not in wins:
                below = yield from self._trace_loss(ply)
        has_lost = self._timeline.at(len(moves)).outcome == OTHER[self._side]
        if has_lost and self._is_players and not self.points:
            yield from self._blame_the_worst(plies)

    def _blame_the_worst(self, plies: range) -> Work[None]:
        """A game that was lost little by little still has a worst move."""
        fresh = [ply for ply in plies if ply not in self._slips and ply - 1 not in self._wins]
        for ply in sorted(fresh, key=lambda ply: -self._drops[ply])[:LAST_LOOKS]:
            if (yield from self._slip(ply)):
                return
        if self._undefended and (yield from self._hindsight(min(self._undefended) - 2)):
            return
        gains = {ply: slip[0] for ply, slip in self._slips.items() if slip}
        if gains:
            yield from self._slip(max(gains, key=gains.__getitem__), LEAST_GAIN)

    def _hindsight(self, ply: int) -> Work[bool]:
        """Add a move that looks sound, though no defence is found to the reply that it got."""
        if not (slip := self._slips.get(ply)):
            return False
        game, (played, reply) = self._timeline.at(ply), self._timeline.moves[ply : ply + 2]
        better = slip[1]
        if (yield from _unanswered(game, better.move, reply)):
            return False
        if mistake := (yield from _unanswered(game, played, reply)):
            title = Phrase("It allows a strong attack")
            self._add(ply, better, Worth.DEFENDS, mistake, title, is_hindsight=True)
        return bool(mistake)

    def _add(
        self, ply: int, better: Advice, worth: Worth, mistake: Line, title: Phrase, **flags: bool
    ) -> None:
        count = wins_in(better) if worth is Worth.WINS else 0
        praise = reasons.praise(self._timeline.at(ply), better.move, worth, count)
        self.points.append(
            TurningPoint(ply, better, praise, mistake, title, self._is_players, **flags)
        )

    def _missed_win(self, ply: int) -> Work[None]:
        game, played, proof = self._timeline.at(ply), self._timeline.moves[ply], self._wins[ply]
        self._looks -= 1
        if (yield from analysis.still_wins(game, played)):
            return
        better = replace(proof, line=(yield from played_out(game, proof)))
        if line := (yield from _refutation(game, played)):
            words = listed(Phrase("There was a win."), line.reason.words, between=" ")
            line = line._replace(reason=line.reason._replace(words=words))
        else:
            words = Phrase("There was a win, and {move} lets it go.", move=Squares(played))
            line = Line(tuple(self._timeline.moves[ply : ply + 2]), Reason(words))
        self._add(ply, better, Worth.WINS, line, Phrase("A missed win"), is_decisive=True)

    def _trace_loss(self, ply: int) -> Work[int]:
        """Go back from a move that loses, to one that could have been better. Returns its ply."""
        while ply >= 0 and self._looks > 0:
            game, played = self._timeline.at(ply), self._timeline.moves[ply]
            if ply > 0 and (earlier := (yield from win(self._timeline.at(ply - 1)))):
                self._wins[ply - 1] = earlier  # It was lost already.
                self._looks -= ply % 4 < 2  # That took half the time of a look.
            elif proof := (yield from win(game)):
                self._wins[ply] = proof
                if proof.move != played:
                    yield from self._missed_win(ply)
                return ply
            elif mistake := (yield from _refutation(game, played)):
                self._looks -= 1
                tries = DEFENCES if self._is_players else 1
                # The search may see a loss that is too deep to prove. A player still learns most
                # from the move that made it plain.
                if better := (yield from analysis.defence(game, played, tries)) or (
                    yield from analysis.resistance(game, played)
                ):
                    worth = Worth.RESISTS if better.value < -DECIDED else Worth.DEFENDS
                    self._add(ply, better, worth, mistake, FORCED_LOSS, is_decisive=True)
                    return ply
                self._undefended.append(ply)
            elif (yield from self._slip(ply)):
                return ply
            ply -= 2
        return ply

    def _slip(self, ply: int, least_gain: int = CLEAR_GAIN) -> Work[bool]:
        """Add a move that is worse than another, even if no loss is proved after it."""
        game, played = self._timeline.at(ply), self._timeline.moves[ply]
        if ply not in self._slips:
            self._looks -= 1
            self._slips[ply] = None
            if found := (yield from analysis.defence(game, played, 1)):
                actual = yield from analysis.outlook(game, played)
                self._slips[ply] = (found.value - (actual.value if actual else -WIN), found, actual)
        if not (slip := self._slips[ply]) or slip[0] < least_gain:
            return False
        _, better, worse = slip
        mistake = yield from _refutation(game, played)
        if mistake:
            self._add(ply, better, Worth.DEFENDS, mistake, FORCED_LOSS, is_decisive=True)
        else:
            mistake = yield from _drawback(game, played, worse, better)
            self._add(ply, better, Worth.STRONGER, mistake, Phrase("It gives ground"))
        return True


def _refutation(game: Gomoku, move: str) -> Work[Line | None]:
    """The proven win that `move` allows."""
    if not (proof := (yield from win(following := after(game, move)))):
        return None
    line = yield from played_out(following, proof)
    return Line((move, *line), reasons.forced_loss(game, move, proof.move))


def _unanswered(game: Gomoku, move: str, reply: str) -> Work[Line | None]:
    """How the best try loses, if no defence is found to `reply` after `move`."""
    if reply not in (following := after(game, move)).legal_moves():
        return None
    attacked = after(following, reply)
    if attacked.outcome or (yield from analysis.defence(attacked, reply, DEFENCES)):
        return None
    best = yield from ask(attacked, analysis.QUIET)
    loss = yield from _refutation(attacked, best.move)
    moves = (move, reply, *(loss.moves if loss else best.line))
    return Line(moves, reasons.unanswered(game, move, reply))


def _drawback(game: Gomoku, move: str, worse: Advice | None, better: Advice) -> Work[Line]:
    """With no proof to show, it gives the coach's estimate of the chances, and the reply."""
    following = after(game, move)
    line = worse.line if worse else (move, (yield from ask(following, analysis.DEEP)).move)
    values = (worse.value if worse else -WIN, better.value)
    low, high = (min(max(round(100 * _chances(v)), 1), 99) for v in values)  # Nothing is proved.
    return Line(line, reasons.drawback(game, line, low, high))


def _with_punishment(
    point: TurningPoint, findings: Findings, timeline: Timeline[Gomoku]
) -> TurningPoint:
    """A blunder of the computer's was punished if the player won, and let no win go on the way."""
    if point.is_players:
        return point
    outcome = timeline.at(len(timeline.moves)).outcome
    has_won = outcome == OTHER[timeline.at(point.ply).to_move]
    was_let_go = any(
        p.is_players and p.better.proven and p.ply > point.ply for p in findings.points
    )
    if was_let_go or (outcome and not has_won):
        return point._replace(title=Phrase("A blunder that you let go"))
    return point._replace(
        title=Phrase("A blunder that you punished") if has_won else Phrase("A blunder")
    )


def judge(game: Gomoku, point: TurningPoint, move: str) -> Work[Judgement]:
    if line := (yield from _refutation(game, move)):
        return Judgement(False, line)
    if point.better.proven:
        if winning := (yield from analysis.still_wins(game, move)):
            return Judgement(True, Line(winning, reasons.praise(game, move, Worth.WINS_TOO)))
        offered = yield from analysis.outlook(game, move)
        words = Phrase("After {move}, no forced win is found.", move=Squares(move))
        return Judgement(False, Line(offered.line[:2] if offered else (move,), Reason(words)))
    if block := (yield from analysis.only_delays(game, move)):
        words = Phrase(
            "{move} only delays: once that four is blocked, the threat is still there.",
            move=Squares(move),
        )
        return Judgement(False, Line((move, block), point.mistake.reason._replace(words=words)))
    offered = yield from analysis.outlook(game, move)
    if offered and point.is_decisive:
        return Judgement(True, Line(offered.line, reasons.praise(game, move, Worth.DEFENDS)))
    if point.better.value < -DECIDED:
        return Judgement(True, Line((move,), reasons.praise(game, move, Worth.RESISTS)))
    is_hindsight = point.is_hindsight
    if is_hindsight and (line := (yield from _unanswered(game, move, point.mistake.moves[1]))):
        return Judgement(False, line)
    better = (yield from analysis.outlook(game, point.better.move)) or point.better
    played = None if is_hindsight else (yield from analysis.outlook(game, point.mistake.moves[0]))
    gain = better.value - played.value if played else CLEAR_GAIN
    if offered and offered.value >= better.value - gain / 3:
        return Judgement(True, Line(offered.line, reasons.praise(game, move, Worth.AS_STRONG)))
    return Judgement(False, (yield from _drawback(game, move, offered, better)))
