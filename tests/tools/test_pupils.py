"""The simulated pupils. `python -m tools.bench habits` has the figures."""

import pytest

from cart.ai import coaches
from cart.ai.habits import commonest
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from tools.bench.habits import findings_of, pupils_game, side_of
from tools.pupils import PUPILS, STRENGTHS

KINDS = {"2048": Twenty48, "snake": Snake, "fifteen": Fifteen, "gomoku": Gomoku}


@pytest.mark.parametrize("name", PUPILS)
def test_every_strength_and_habit_plays_legal_moves_and_the_same_ones_again(name):
    def opening(strength, habit):
        game, pupil = KINDS[name](seed=1), PUPILS[name](strength, 1, habit)
        while not game.outcome and len(game.moves) < 12:
            game.push(pupil.move(game))
        return game.moves

    for strength, habit in [*((s, "") for s in STRENGTHS), *((2, h) for h in coaches.habits(name))]:
        assert opening(strength, habit) == opening(strength, habit)


@pytest.mark.parametrize(
    ("name", "habit"),
    [
        ("2048", "corner"),
        ("snake", "pocket"),
        ("fifteen", "finished_row"),
        ("gomoku", "missed_win"),
    ],
)
def test_a_pupils_habit_is_named_from_a_few_games(name, habit):
    games = (pupils_game(name, 3, seed, habit) for seed in range(3))
    assert commonest(findings_of(game, side_of(game)).habits for game in games) == habit
