"""A simulated pupil at a puzzle.

It sees so many decisions ahead, by its strength and by chance. Until the rest of the solution is
within that sight, it plays as it does in a game.
"""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil
from random import Random

from cart.ai.gomoku.analysis import after
from cart.ai.gomoku.shortest import wins_within
from cart.play.goal import MOST_STARS
from cart.rules import Gomoku, Snake
from cart.rules.work import finish
from cart.stages import Stage
from cart.stages.gomoku import Hold, Win
from cart.stages.gomoku_ideas import puts_off
from cart.stages.snake_goals import Fill, ReachTail
from tools.pupils import PUPILS
from tools.pupils.gomoku import PUZZLE_WORK, SIGHT, GomokuPupil, loss_after
from tools.pupils.snake_thoughtless import lures

SLIDES_A_DECISION = 3
LUCKY_GUESSES = 0.25  # In Snake: how often it gets right a decision that it cannot see.
STEPS_A_DECISION = 14  # In Snake, to count so many steps is as hard as to see through one lure.
QUIET_SIGHT = 2  # Seeing a good quiet stone is like seeing a win in so many moves.


def solves(stage: Stage, strength: int, seed: int) -> bool:
    """Whether it earns three stars."""
    look, game, solution = Random(seed).random(), stage.deal(), stage.solution
    sight = sum(look < share for share in SIGHT[strength])
    if isinstance(game, Gomoku):
        return _solves_gomoku(stage, GomokuPupil(strength, seed + 1), sight)
    if isinstance(game, Snake):
        return _solves_snake(stage, sight, Random(seed + 1))
    pupil, stars = PUPILS[game.name](strength, seed + 1), None
    while stars is None:
        done = len(game.moves)
        if game.moves == solution[:done] and decisions(game.name, solution[done:]) <= sight:
            return True
        game.push(pupil.move(game))
        stars = stage.goal.stars(game)
    return stars == MOST_STARS


def decisions(name: str, moves: list[str]) -> int:
    return ceil(len(moves) / SLIDES_A_DECISION) if name == "fifteen" else len(moves)


def _solves_snake(stage: Stage, sight: int, chance: Random) -> bool:
    """It must see through, or guess at, each straight run in which a natural move loses.

    To work out where the tail will be is a decision too, and two if the tail is the goal.
    """
    game, moves = stage.deal(), stage.solution
    runs = list(accumulate(before != move for before, move in pairwise(["", *moves])))
    lured = len({runs[step.game.tick] for step in lures(stage)})
    trail = [*accumulate(moves, game.ahead, initial=game.segments[0])][1:]
    timing = 2 if isinstance(stage.goal, ReachTail) else not {*trail}.isdisjoint(game.segments)
    if isinstance(stage.goal, Fill):  # With the tail at rest, much can be seen at a glance.
        lured = ceil(lured / 2)
    unseen = lured + timing + len(moves) // STEPS_A_DECISION - sight
    return unseen <= 0 or chance.random() < LUCKY_GUESSES**unseen


def _solves_gomoku(stage: Stage, pupil: GomokuPupil, sight: int) -> bool:
    """A guess that is as good as the solution's move counts, and the solution goes on."""
    game, goal = stage.deal(), stage.goal
    for ply, move in enumerate(stage.solution):
        if ply % 2:
            pass
        elif isinstance(goal, Win):
            left = goal.limits[0] - ply // 2
            if left <= sight:
                return True
            if not finish(wins_within(game, pupil.guesses(game)[0], left, PUZZLE_WORK)):
                return False
        elif isinstance(goal, Hold):
            if not _holds(
                stage, ply, [m for m in pupil.guesses(game) if not puts_off(game, m)], sight
            ):
                return False
        else:
            return sight >= QUIET_SIGHT or goal.is_met(after(game, pupil.guesses(game)[0]))
        game.push(move)
    return True


def _holds(stage: Stage, ply: int, guesses: list[str], sight: int) -> bool:
    """It plays the first guess after which it sees no loss, and else looks on to the solution."""
    losses = (_loss(stage, ply, guess) for guess in guesses)
    return not next((loss for loss in losses if not 0 < loss <= sight), 0)


@lru_cache(maxsize=64)
def _loss(stage: Stage, ply: int, move: str) -> int:
    game = stage.deal()
    for each in stage.solution[:ply]:
        game.push(each)
    return loss_after(game, move)
