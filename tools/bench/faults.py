"""The chief lesson of each game in the reference data whose player has a known fault, or none."""

import sys
from collections import Counter, defaultdict
from collections.abc import Collection
from time import process_time

from cart.rules import Gomoku
from cart.rules.record import GAMES, Record
from tools.bench.habits import findings_of
from tools.reference import reference


def run(names: Collection[str] = GAMES) -> None:
    groups = defaultdict[str, list[tuple[object, str]]](list)
    for case in reference("pupils_games.json")["games"]:
        record = Record.read(case["record"])
        game = record.deal()
        for move in record.moves:
            game.push(move)
        if record.game in names:
            groups[f"{record.game}: {case['fault']}"].append((game, "black"))
    for case in reference("gomoku_people.json")["games"] if "gomoku" in names else ():
        game = Gomoku()
        for move in case["moves"].split():
            game.push(move)
        groups["gomoku: losers of games between people"].append((game, case["loser"]))
    for title, games in groups.items():
        chief, slowest = Counter[str](), 0.0
        for played, side in games:
            began = process_time()
            chief[next(iter(findings_of(played, side).habits), "none")] += 1
            slowest = max(slowest, process_time() - began)
        print(f"{title}\n  {dict(chief.most_common())}; at most {slowest:.1f} s", flush=True)


if __name__ == "__main__":
    run(sys.argv[1:] or GAMES)
