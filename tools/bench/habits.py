"""Simulated pupils with one bad habit each: whether it is named as theirs, and what it costs."""

import sys
from collections.abc import Callable, Iterable
from statistics import mean, stdev
from typing import Any

from cart.ai import coaches
from cart.ai.findings import Findings
from cart.ai.habits import commonest
from cart.ai.review import review
from cart.rules.record import GAMES, Record
from cart.rules.timeline import Timeline
from cart.rules.work import finish
from tools.pupils import MIDDLING, PUPILS, play

TRIES, GAMES_A_TRY, FIRST_SEED = 10, 5, 5000
STRENGTH = MIDDLING + 1  # Its own mistakes are few enough for one habit to stand out.
RESULTS: dict[str, tuple[str, Callable[[Any], float]]] = {
    "2048": ("score", lambda game: game.score),
    "snake": ("length", lambda game: len(game.segments)),
    "fifteen": ("moves", lambda game: game.steps),
    "gomoku": ("% won", lambda game: {side_of(game): 100, "draw": 50}.get(game.outcome, 0)),
}


def side_of(game: Any) -> str:
    """In Gomoku the pupil has each colour in turn, by the game's seed."""
    return "white" if game.name == "gomoku" and game.seed % 2 else "black"


def pupils_game(name: str, strength: int, seed: int, habit: str = "", rival: int = STRENGTH) -> Any:
    """In Gomoku it plays against a pupil of the strength `rival`."""
    pupils = [PUPILS[name](strength, seed, habit)]
    pupils += [PUPILS[name](rival, seed + 10**6)] if name == "gomoku" else []
    game = GAMES[name](seed=seed)
    return play(game, *pupils[:: 1 if side_of(game) == "black" else -1])


def findings_of(game: Any, side: str = "black") -> Findings:
    finish((timeline := Timeline(Record.of(game).deal(), list(game.moves))).build())
    finish(review(timeline, findings := Findings(), (side,)))
    return findings


def _summary(values: Iterable[float]) -> str:
    found = list(values)
    return f"{mean(found):,.0f} ± {2 * stdev(found) / len(found) ** 0.5:,.0f}"


def run(names: Iterable[str] = PUPILS, tries: int = TRIES) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + tries * GAMES_A_TRY)
    for name in names:
        label, result = RESULTS[name]
        plain = _summary(result(pupils_game(name, STRENGTH, seed)) for seed in seeds)
        print(f"{name}, no habit: {label} {plain}", flush=True)
        for habit in coaches.habits(name):
            games = [pupils_game(name, STRENGTH, seed, habit) for seed in seeds]
            shown = [findings_of(game, side_of(game)).habits for game in games]
            named = [commonest(shown[n:][:GAMES_A_TRY]) for n in range(0, len(games), GAMES_A_TRY)]
            others = " ".join(other or "none" for other in named if other != habit)
            print(
                f"  {habit}: named in {named.count(habit)} of {tries}; "
                f"{label} {_summary(map(result, games))}  {others}",
                flush=True,
            )


if __name__ == "__main__":
    run(sys.argv[1:2], int(sys.argv[2]))
