"""Plays the 15-puzzle exactly as its lessons teach, to show what the limits should be.

    python -m tools.stages.fifteen_method

Which of several equally short ways is taken is left to chance, as it is for a person.
"""

from statistics import median

from cart.ai.fifteen.method import Solving, progress
from cart.rules import Fifteen
from cart.rules.dice import Dice
from cart.rules.work import finish
from cart.stages import Stage, stages

RUNS = 200


def play(stage: Stage, seed: int) -> Fifteen:
    game: Fifteen = stage.deal()
    dice = Dice(seed)
    while not stage.goal.is_met(game):
        for move in finish(Solving(game.tiles, dice).reach(progress(game.tiles) + 1)).moves:
            game.push(move)
    return game


def main() -> None:
    for stage in stages("fifteen"):
        steps = sorted(play(stage, seed).steps for seed in range(RUNS))
        within = sum(count <= stage.goal.limits[0] for count in steps) / RUNS
        print(
            f"{stage.id:20} limits {stage.goal.limits!s:16} least {steps[0]:3}"
            f"  median {median(steps):3.0f}  most {steps[-1]:3}  three stars {within:.0%}"
        )


if __name__ == "__main__":
    main()
