"""A simulated pupil at a puzzle.

It sees so many decisions ahead, by its strength and by chance. Until the rest of the solution is
within that sight, it plays as it does in a game.
"""

from functools import lru_cache
from itertools import groupby
from math import ceil
from random import Random

from cart.ai.gomoku.analysis import after
from cart.ai.gomoku.shortest import shortest_win, wins_within
from cart.play.goal import MOST_STARS
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER
from cart.rules.work import finish
from cart.stages import Stage
from cart.stages.gomoku import Hold, Win
from tools.pupils import PUPILS
from tools.pupils.gomoku import SIGHT, GomokuPupil

SLIDES_A_DECISION, LONGEST_WIN, WORK = 3, 7, 3000


def solves(stage: Stage, strength: int, seed: int) -> bool:
    """Whether it earns three stars."""
    look, game, solution = Random(seed).random(), stage.deal(), stage.solution
    sight = sum(look < share for share in SIGHT[strength])
    if isinstance(game, Gomoku):
        return _solves_gomoku(stage, GomokuPupil(strength, seed + 1), sight)
    pupil, stars = PUPILS[game.name](strength, seed + 1), None
    while stars is None:
        done = len(game.moves)
        if game.moves == solution[:done] and decisions(game.name, solution[done:]) <= sight:
            return True
        game.push(pupil.move(game))
        stars = stage.goal.stars(game)
    return stars == MOST_STARS


def decisions(name: str, moves: list[str]) -> int:
    if name == "snake":
        return max(len(list(groupby(moves))) - 1, 1)  # Its turns.
    return ceil(len(moves) / SLIDES_A_DECISION) if name == "fifteen" else len(moves)


def _solves_gomoku(stage: Stage, pupil: GomokuPupil, sight: int) -> bool:
    """A guess that wins as soon as the solution does is as good, and the solution goes on."""
    game = stage.deal()
    if not isinstance(stage.goal, Win):
        return _depth(stage) <= sight or _does_it(stage, pupil.guess(game))
    for left in range(stage.goal.limits[0], sight, -1):
        if not finish(wins_within(game, pupil.guess(game), left, WORK)):
            return False
        for move in stage.solution[len(game.moves) :][:2]:
            game.push(move)
    return True


@lru_cache(maxsize=4)
def _depth(stage: Stage) -> int:
    """The length of the win that must be stopped. Seeing a good quiet stone is like a win in 2."""
    game = stage.deal()
    game.to_move = OTHER[game.to_move]
    threat = finish(shortest_win(game, LONGEST_WIN, WORK))
    return threat.length if threat else 2


@lru_cache(maxsize=64)
def _does_it(stage: Stage, move: str) -> bool:
    """A defence is judged by a shorter search than the player's is, to save time."""
    game = after(stage.deal(), move)
    if isinstance(stage.goal, Hold):
        return not finish(shortest_win(game, LONGEST_WIN, WORK))
    return stage.goal.is_met(game)
