"""What the review finds in the reference data's lost games, which simulated players played."""

from collections import Counter
from time import process_time
from typing import Any

from cart.ai.findings import SHORT_LINE, TurningPoint
from cart.ai.twenty48.swipe import Swipe
from cart.rules import Gomoku, Twenty48
from tools.bench.habits import findings_of
from tools.reference import reference


def _after(game: Any, moves: Any) -> Any:
    for move in moves:
        game.push(move)
    return game


def _gives_up_corner(game: Twenty48, point: TurningPoint) -> bool:
    before = _after(Twenty48(seed=game.seed), game.moves[: point.ply])
    played, better = (Swipe(before, move) for move in (game.moves[point.ply], point.better.move))
    return played.keeps_corner and not better.keeps_corner


def _report(title: str, games: list[tuple[Any, str]]) -> None:
    counts, habits, slowest = Counter[str](), Counter[str](), 0.0
    for game, side in games:
        began = process_time()
        points = [point for point in findings_of(game, side).points if point.is_players]
        slowest = max(slowest, process_time() - began)
        habits.update(point.habit for point in points)
        counts["games with a lesson"] += bool(points)
        counts["lessons"] += len(points)
        counts["with nothing marked"] += sum(not point.mistake.reason.before for point in points)
        if isinstance(game, Twenty48):
            counts["that give up a corner"] += sum(_gives_up_corner(game, p) for p in points)
            counts["in the last 15 swipes"] += sum(p.ply >= len(game.moves) - 15 for p in points)
        else:
            is_long = (len(point.mistake.moves) > SHORT_LINE for point in points[:1])
            counts["first lessons of over nine stones"] += sum(is_long)
    print(f"{title}, {len(games)} games, at most {slowest:.1f} s: {dict(counts)}", flush=True)
    print(f"  {dict(habits)}")


def run() -> None:
    cases = reference("2048_games.json")["games"]
    _report("2048", [(_after(Twenty48(seed=c["seed"]), c["moves"]), "black") for c in cases])
    cases = reference("gomoku_beginners.json")["games"]
    _report("Gomoku, beginners", [(_after(Gomoku(), c["moves"].split()), c["side"]) for c in cases])
    cases = reference("gomoku_losses.json")["games"]
    _report("Gomoku, Easy and Normal", [(_after(Gomoku(), c.split()), "white") for c in cases])
