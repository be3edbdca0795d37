"""Published Gomoku wins, played out by Master against its own defence."""

from typing import Any

from cart.ai import best_move
from cart.rules import Gomoku
from tools.reference import reference

LONGEST = 60


def wins(case: dict[str, Any], rule: str) -> bool:
    game = Gomoku(rule=rule, start={key: case[key] for key in ("black", "white", "to_move")})
    while len(game.moves) < LONGEST and (advice := best_move(game)):
        game.push(advice.move)
    return bool(game.outcome == case["to_move"])


def run() -> None:
    fours = reference("gomoku_vcf.json")["positions"]
    for title, rule, cases in (
        ("by fours, exact", "exact", [case for case in fours if case["standard"]["vcf"]]),
        ("by fours, renju", "renju", [case for case in fours if case["renju"]["vcf"]]),
        ("by threes, exact", "exact", reference("gomoku_vct.json")["positions"]),
    ):
        print(f"{title}: {sum(wins(case, rule) for case in cases)} of {len(cases)}", flush=True)
