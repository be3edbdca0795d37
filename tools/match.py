"""A Gomoku match: `python -m tools.match FIRST SECOND`.

A player is a level, `pbrain` for Master on the clock, or the path of a Gomocup program.
"""

import argparse
import math
import queue
import random
import re
import shutil
import subprocess
import sys
import threading
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import mean
from time import perf_counter, sleep
from typing import NamedTuple

from cart.ai import best_move
from cart.ai.advice import LEVELS
from cart.rules import Gomoku, IllegalMove
from cart.rules.gomoku import OTHER, RULES
from cart.rules.squares import square, squares
from tools.reference import DATA, reference

PROTOCOL_RULES = {"freestyle": 0, "exact": 1, "renju": 4}
OWN_PLAYERS = (*LEVELS, "pbrain")
GRACE_SECONDS = 10
REST_SECONDS = 0.03  # Rapfi drops a command that comes within a few milliseconds of its own move.
OPENINGS, SEEDED_OPENINGS = "gomoku_openings.json", 12


class Forfeit(Exception):
    pass


class Level:
    def __init__(self, level: str, variety: int) -> None:
        self._level, self._variety = level, variety

    def move(self, game: Gomoku) -> str:
        advice = best_move(game, self._level, self._variety)
        return advice.move if advice else ""

    def close(self) -> None:
        pass


class Program:
    def __init__(self, command: list[str], game: Gomoku, ms: int) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, text=True, errors="replace"
        )
        self._lines: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()
        self._patience, self._has_board = ms / 1000 + GRACE_SECONDS, False
        with suppress(Forfeit):  # If it cannot start, it forfeits at its first move.
            self._ask(f"START {game.size}", "OK")
        limits = f"INFO timeout_turn {ms}\nINFO timeout_match 100000000\nINFO time_left 100000000"
        self._setup = f"{limits}\nINFO rule {PROTOCOL_RULES[game.rule]}"

    def move(self, game: Gomoku) -> str:
        points = ["{},{}".format(*squares(game.size)[move]) for move in game.moves]
        if self._has_board:
            command = f"TURN {points[-1]}"
        else:
            rows = (f"{point},{1 + (len(points) - n) % 2}" for n, point in enumerate(points))
            command, self._has_board = "\n".join([self._setup, "BOARD", *rows, "DONE"]), True
        x, y = self._ask(command, r"\d+,\d+").split(",")
        return square(min(int(x), 25), int(y), game.size)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            self._lines.put(line.strip())
        self._lines.put(None)

    def _ask(self, command: str, pattern: str) -> str:
        deadline = perf_counter() + self._patience
        with suppress(OSError, queue.Empty):
            print(command, file=self._process.stdin, flush=True)
            while (line := self._lines.get(timeout=max(deadline - perf_counter(), 0))) is not None:
                if re.fullmatch(pattern, line):
                    return line
                if line.startswith(("ERROR", "UNKNOWN")):
                    raise Forfeit(line)
        raise Forfeit("no answer")


class Result(NamedTuple):
    score: float  # For the first player.
    moves: tuple[str, ...]
    seconds: tuple[list[float], list[float]]
    forfeit: str


def play(
    names: tuple[str, str], openings: list[list[str]], rule: str, ms: tuple[int, int], number: int
) -> Result:
    """Games come in pairs on one opening, with colours swapped. The number is also the variety."""
    game = Gomoku(rule=rule)
    for move in openings[number // 2 % len(openings)]:
        game.push(move)

    def enter(name: str, allowed_ms: int) -> Level | Program:
        ours = [sys.executable, "-m", "tools.pbrain", f"--variety={number}"]
        return (
            Level(name, number)
            if name in LEVELS
            else Program(ours if name == "pbrain" else [name], game, allowed_ms)
        )

    first, forfeit = ("black", "white")[number % 2], ""
    seconds: tuple[list[float], list[float]] = ([], [])
    with closing(enter(names[0], ms[0])) as one, closing(enter(names[1], ms[1])) as two:
        while not game.outcome:
            turn = int(game.to_move != first)
            if names[turn] not in OWN_PLAYERS:
                sleep(REST_SECONDS)
            began = perf_counter()
            try:
                game.push((one, two)[turn].move(game))
            except (Forfeit, IllegalMove) as error:
                game.outcome, forfeit = OTHER[game.to_move], f"{names[turn]}: {error}"
            seconds[turn].append(perf_counter() - began)
    score = 0.5 if game.outcome == "draw" else float(game.outcome == first)
    return Result(score, (first, *game.moves), seconds, forfeit)


def wilson(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of a score. Draws only make it wider than it need be."""
    z = 1.96
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    reach = (
        z * math.sqrt(share * (1 - share) / games + z * z / (4 * games**2)) / (1 + z * z / games)
    )
    return max(middle - reach, 0), min(middle + reach, 1)


def report(names: tuple[str, str], played: list[Result]) -> str:
    results = list({result.moves: result for result in played}.values())
    share, count = mean(r.score for r in results), Counter(r.score for r in results)
    low, high = wilson(share, len(results))
    lines = [
        f"{names[0]} against {names[1]}: {share:.1%} (95%: {low:.1%} to {high:.1%}), "
        f"+{count[1]} ={count[0.5]} -{count[0]} in {len(results)} distinct games of {len(played)}"
    ]
    for turn, name in enumerate(names):
        times = [t for result in results for t in result.seconds[turn]] or [0]
        lines.append(f"{name}: {mean(times):.3f} s a move, at most {max(times):.3f} s")
    return "\n".join(lines + [f"forfeit by {r.forfeit}" for r in results if r.forfeit])


def choose_openings(file: Path | None) -> list[list[str]]:
    """Those in `file`; else the reference ones; else seeded ones of three stones."""
    if file or (DATA / OPENINGS).exists():
        return [opening["moves"] for opening in reference(file or OPENINGS)["openings"]]
    print(f"There is no {DATA / OPENINGS}, so the openings are seeded ones.", file=sys.stderr)
    middle = [square(x, y, 15) for x in range(4, 11) for y in range(4, 11)]
    return [random.Random(seed).sample(middle, 3) for seed in range(SEEDED_OPENINGS)]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.match", description=__doc__)
    parser.add_argument("first", metavar="FIRST")
    parser.add_argument("second", metavar="SECOND")
    parser.add_argument("--games", type=int, default=48, help="default: 48")
    parser.add_argument("--rule", choices=RULES, default="exact", help="default: exact")
    parser.add_argument("--ms", type=int, default=500, help="a program's time a move; default: 500")
    parser.add_argument("--second-ms", type=int, help="SECOND's time, if it is not --ms")
    parser.add_argument("--jobs", type=int, default=1, help="games at once; default: 1")
    parser.add_argument("--openings", type=Path, help="a JSON file; see docs/gomoku.md")
    args = parser.parse_args()
    names = (args.first, args.second)
    for name in names:
        if name not in OWN_PLAYERS and not shutil.which(name):
            parser.error(f"{name} is neither a level, nor pbrain, nor a program")
    if min(args.games, args.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    ms = (args.ms, args.ms if args.second_ms is None else args.second_ms)
    if min(ms) < 0:
        parser.error("--ms and --second-ms must be at least 0")
    openings, played = choose_openings(args.openings), []
    with Pool(args.jobs) as pool:
        for result in pool.imap(partial(play, names, openings, args.rule, ms), range(args.games)):
            played.append(result)
            print("-=+"[int(result.score * 2)], end="", file=sys.stderr, flush=True)
    print("\n" + report(names, played))


if __name__ == "__main__":
    main()
