"""How even the computer's Swap2 openings are, by a much longer search and by play."""

from collections.abc import Callable
from math import exp
from statistics import mean

from cart.ai import best_move
from cart.ai.findings import conclude
from cart.ai.gomoku import swap2
from cart.ai.gomoku.analysis import ask
from cart.rules import Gomoku
from cart.rules.work import finish

OPENINGS, GAMES, LONGEST = 24, 6, 100
JUDGE = swap2.STUDY._replace(work=150_000)
ONE_IN_LOG_ODDS = 128


def _offered(game: Gomoku, seed: int) -> str:
    return finish(conclude(swap2.place(game.fork(), seed))).move


def _unweighed(game: Gomoku, seed: int) -> str:
    """The point that chance gives, before the computer has weighed any."""
    return next(advice.move for advice in swap2.place(game.fork(), seed) if advice)


def _whites_score(opening: Gomoku, variety: int) -> float:
    game = opening.fork()
    while len(game.moves) < LONGEST and (advice := best_move(game, "hard", variety)):
        game.push(advice.move)
    return {"white": 1, "black": 0}.get(game.outcome or "", 0.5)


def _report(title: str, place: Callable[[Gomoku, int], str]) -> None:
    scores, chances = [], []
    for seed in range(OPENINGS):
        opening = Gomoku()
        for _ in range(3):
            opening.push(place(opening, seed))
        scores.append(mean(_whites_score(opening, variety) for variety in range(GAMES)))
        chances.append(1 / (1 + exp(-abs(finish(ask(opening, JUDGE)).value) / ONE_IN_LOG_ODDS)))
    print(
        f"{title}: the better colour has a mean chance of {mean(chances):.0%} in {OPENINGS} "
        f"openings; with Hard on both sides, white scores {mean(scores):.0%} in "
        f"{OPENINGS * GAMES} games",
        flush=True,
    )


def run() -> None:
    _report("as offered", _offered)
    _report("with the third stone by chance", _unweighed)
