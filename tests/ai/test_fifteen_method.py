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
    """Returns the instructions that were given, in order."""
    told = []
    for _ in range(count):
        if not game.outcome:
            advice = hint(game)
            instruction, _ = method.explain(game, advice).words.split(":")
            told += [instruction] if [instruction] != told[-1:] else []
            game.push(advice.move)
    return told


@every_size
@pytest.mark.parametrize("seed", [1, 2])
def test_following_the_hints_solves_the_puzzle_along_the_first_hints_line(size, seed):
    line = hint(game := Fifteen(size=size, seed=seed)).line
    follow(game)
    assert (game.outcome, tuple(game.moves)) == ("won", line)


@every_size
def test_the_hints_still_solve_it_when_the_player_strays(size):
    game = Fifteen(size=size, seed=3)
    for stray in range(4):
        follow(game, size**2 - 3)
        wander(game, 3, stray)
    assert not game.outcome
    follow(game)
    assert game.outcome == "won"


def test_the_hints_give_the_steps_that_the_stages_teach():
    told = follow(Fifteen(seed=1))
    assert told[:8] == [
        "Bring 1 home",
        "Bring 2 home",
        "Park 4 in 3's home",
        "3 is stuck, so take it away",
        "Park 4 in 3's home",
        "Bring 3 under 4",
        "Bring the gap to 4's home",
        "Turn 3 and 4 in",
    ]
    assert [words for words in told[8:] if words.startswith("Turn")] == [
        "Turn 7 and 8 in",
        "Turn 9 and 13 in",
        "Turn 10 and 14 in",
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
    game = Fifteen(start=[1, 3, 0, 4, 2, 5, 7, 8, 6])
    reason = method.explain(game, hint(game))
    assert (reason.words, reason.before) == ("Turn 2 and 3 in: slide 3", ((1, 1), (1, 0)))
