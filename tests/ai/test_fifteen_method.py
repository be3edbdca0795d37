"""Hints by the method that people use."""

import pytest

from cart.ai.coaches import coach
from cart.ai.findings import conclude
from cart.rules import Fifteen
from cart.rules.work import finish
from tests.boards import wander

method = coach("fifteen", by_method=True)
every_size = pytest.mark.parametrize("size", [3, 4, 5, 6])
MOST_HINTS = 1500


def hint(game):
    return finish(conclude(method.think(game, "master", 0)))


def follow(game, count=MOST_HINTS):
    """Returns the goals that were named, in order."""
    goals = []
    for _ in range(count):
        if not game.outcome:
            advice = hint(game)
            goal, _ = method.explain(game, advice).words.split(":")
            goals += [goal] if [goal] != goals[-1:] else []
            game.push(advice.move)
    return goals


@every_size
@pytest.mark.parametrize("seed", [1, 2])
def test_following_the_hints_solves_the_puzzle_and_no_goal_comes_twice(size, seed):
    goals = follow(game := Fifteen(size=size, seed=seed))
    assert game.outcome == "won"
    assert len(set(goals)) == len(goals)


@every_size
def test_the_hints_still_solve_it_when_the_player_strays(size):
    game = Fifteen(size=size, seed=3)
    for stray in range(4):
        follow(game, size**2 - 3)
        wander(game, 3, stray)
    assert not game.outcome
    follow(game)
    assert game.outcome == "won"


def test_the_goals_are_rows_and_then_the_last_two_rows_by_columns():
    assert follow(Fifteen(seed=1)) == [
        "Bring 1 home",
        "Bring 2 home",
        "Bring 3 and 4 in together",
        "Bring 5 home",
        "Bring 6 home",
        "Bring 7 and 8 in together",
        "Bring 9 and 13 in together",
        "Bring 10 and 14 in together",
        "Turn the last three round",
    ]


def test_a_hint_never_disturbs_a_finished_row():
    game = Fifteen(seed=1)
    while game.tiles[:4] != [1, 2, 3, 4]:
        follow(game, 1)
    while not game.outcome:
        follow(game, 1)
        assert game.tiles[:4] == [1, 2, 3, 4]


def test_a_hint_marks_the_tiles_that_it_names():
    game = Fifteen(start=[1, 0, 2, 4, 5, 3, 7, 8, 6])
    advice = hint(game)
    assert advice.line == ("2", "3")
    reason = method.explain(game, advice)
    assert (reason.words, reason.before) == ("Bring 2 and 3 in together: slide 2", ((2, 0), (2, 1)))
