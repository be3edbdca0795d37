"""Reviewing Gomoku: moves that allowed a forced loss or missed a forced win."""

from math import exp

from cart.ai.advice import Advice, Work, wins_in
from cart.ai.findings import MOST_TURNING_POINTS, Findings, TurningPoint, conclude
from cart.ai.gomoku.engine import Effort, think
from cart.ai.gomoku.search import DECIDED
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER
from cart.rules.timeline import Timeline

SHALLOW_WORK, MOST_SHALLOW = 120_000, 3000  # For the whole game, and for one position.
DEEP = Effort(work=24_000, proof_work=6_000, hasty=False)
DEEP_PROOF = Effort(work=0, proof_work=14_000, hasty=False)
DEEP_LOOKS, STEPS_BACK = 6, 4
VALUE_PER_LOG_ODDS = 200


def review(timeline: Timeline[Gomoku], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Only the moves of `sides` are judged, and the graph is for the first of them."""
    moves, end = timeline.moves, len(timeline.moves)
    findings.graph_label, findings.graph_top = f"{sides[0].title()}'s chances", 1
    work = min(SHALLOW_WORK // end, MOST_SHALLOW)
    wins: dict[int, Advice] = {}  # The plies at which the side to move has a proven win.
    for ply in range(end + 1):
        game = timeline.at(ply)
        if game.outcome:
            share = 0.5 if game.outcome == "draw" else float(game.outcome == sides[0])
        else:
            advice = yield from conclude(think(game, Effort(work, work // 2, hasty=False), 0))
            wins |= {ply: advice} if advice.proven else {}
            value = advice.value if game.to_move == sides[0] else -advice.value
            share = 1 / (1 + exp(-max(min(value / VALUE_PER_LOG_ODDS, 20), -20)))
        findings.graph.append((ply, share))
        findings.progress = 0.5 * ply / end
    looks, judged = DEEP_LOOKS, [ply for ply in range(end) if timeline.at(ply).to_move in sides]
    for ply in reversed(judged):  # The latest first: they decided the game.
        missed = ply in wins and moves[ply] != wins[ply].move and ply + 2 not in wins
        allowed = ply + 1 in wins and ply - 1 not in wins
        if not (missed or allowed) or (ply + 1 == end and timeline.at(end).winning_line):
            continue
        findings.otherwise = "A forced win arose, but no better move was found"
        if looks <= 0 or len(findings.turns) == MOST_TURNING_POINTS:
            break
        if missed:
            looks -= 1
            if not (yield from _still_wins(timeline, ply)):
                words = f"{wins[ply].move} wins in {wins_in(wins[ply])}; {moves[ply]} was played"
                findings.turns.append(TurningPoint(ply, wins[ply], words))
            continue
        for earlier in range(ply, max(ply - 2 * STEPS_BACK, -1), -2):
            looks -= 1
            if earlier < ply and not (yield from _is_won(timeline.at(earlier + 1))):
                break
            if turn := (yield from _find_defence(timeline.at(earlier), earlier, moves[earlier])):
                findings.turns += [turn] * all(t.ply != earlier for t in findings.turns)
                break
        findings.progress = 1 - 0.5 * max(looks, 0) / DEEP_LOOKS


def _is_won(game: Gomoku) -> Work[bool]:
    """Whether the side to move can be proved to win."""
    return not game.outcome and (yield from conclude(think(game, DEEP_PROOF, 0))).proven


def _still_wins(timeline: Timeline[Gomoku], ply: int) -> Work[bool]:
    """Whether the move played wins too, against the reply that came or else the coach's."""
    game = timeline.at(min(ply + 2, len(timeline.moves)))
    if ply + 2 > len(timeline.moves) and not game.outcome:
        game.push((yield from conclude(think(game.fork(), DEEP, 0))).move)
    return (yield from _is_won(game))


def _find_defence(game: Gomoku, ply: int, played: str) -> Work[TurningPoint | None]:
    """A move after which no forced loss is found, even once its fours have been answered."""
    defender = game.to_move
    better = yield from conclude(think(game.fork(), DEEP, 0))
    if better.move == played or better.value < -DECIDED:
        return None
    game.push(better.move)
    while not game.outcome:
        reply = yield from conclude(think(game.fork(), DEEP, 0))
        if (-reply.value if game.to_move == defender else reply.value) > DECIDED:
            return None
        if not game.five_at(reply.move, OTHER[game.to_move]):
            break
        game.push(reply.move)
    return TurningPoint(ply, better, f"{played} allowed a forced loss; try {better.move}")
