"""What the review finds: in the reference data's Gomoku losses, and in 50 casual games of 2048."""

import random
from time import process_time

from cart.ai import best_move, turning_points
from cart.ai.findings import TurningPoint
from cart.rules import Gomoku, Twenty48
from cart.rules.gomoku import OTHER
from tools.bench.games import play_out
from tools.reference import reference


def _after(moves: list[str]) -> Gomoku:
    game = Gomoku()
    for move in moves:
        game.push(move)
    return game


def _claims(moves: list[str], point: TurningPoint) -> dict[str, bool]:
    """Whether each thing that is said of a turning point stands up to Master."""
    claims, before = {}, moves[: point.ply]
    # A missed win is decisive too, but it is said to allow a loss only if its line ends in one.
    is_lost = _after([*before, *point.mistake.moves]).outcome == OTHER[_after(before).to_move]
    if point.is_decisive and (is_lost or not point.better.proven):
        play_out(game := _after(moves[: point.ply + 1]))
        claims["allows a forced loss"] = game.outcome == OTHER[_after(before).to_move]
    if point.better.proven:
        play_out(game := _after([*before, point.better.move]))
        claims["wins"] = game.outcome == _after(before).to_move
    else:
        reply = best_move(_after([*before, point.better.move]))
        claims["holds, or is stronger"] = not (reply and reply.proven)
    return claims


def _gomoku() -> None:
    games, found, slowest = reference("gomoku_losses.json")["games"], 0, 0.0
    claims: dict[str, list[bool]] = {}
    for case in games:
        moves, began = case.split(), process_time()
        points = turning_points(_after(moves), "white")
        slowest = max(slowest, process_time() - began)
        found += bool(points)
        claims.setdefault("each ply once", []).append(len({p.ply for p in points}) == len(points))
        for point in points:
            for claim, stands in _claims(moves, point).items():
                claims.setdefault(claim, []).append(stands)
    print(f"Gomoku: {found} of {len(games)} have a turning point; at most {slowest:.1f} s")
    for claim, results in claims.items():
        print(f"  {claim}: {sum(results)} of {len(results)}", flush=True)


def casual_game(seed: int) -> Twenty48:
    """Mostly down and left, as people who have heard of the corner play, and now and then not."""
    game, chance = Twenty48(seed=seed), random.Random(seed)
    while legal := game.legal_moves():
        weights = [{"D": 10, "L": 10, "R": 3, "U": 1}[move] for move in legal]
        game.push(chance.choices(legal, weights)[0])
    return game


def run() -> None:
    points = [point for seed in range(50) for point in turning_points(casual_game(seed))]
    marked = sum(bool(point.mistake.reason.before) for point in points)
    print(f"2048: {marked} of {len(points)} turning points have a reason on the board", flush=True)
    _gomoku()
