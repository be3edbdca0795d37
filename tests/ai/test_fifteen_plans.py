"""The 15-puzzle's coach on large boards, and the plans that keep hints from going in circles."""

from random import Random

import pytest

from cart.ai import best_move, fifteen, think
from cart.ai.fifteen import large
from cart.rules import Fifteen
from cart.rules.fifteen import solved_tiles
from cart.rules.work import finish
from tests.boards import wander


@pytest.fixture(autouse=True)
def narrow_beams(monkeypatch):
    """They are quick, and their plans differ widely."""
    monkeypatch.setattr(fifteen, "WIDTHS", dict.fromkeys((4, 5, 6), (8, 20, 60)))
    monkeypatch.setattr(fifteen, "_plans", {})


def first_advice(game):
    return next(advice for advice in think(game) if advice)


def solves(game, line):
    game = game.fork()
    for tile in line:
        game.push(str(tile))
    return game.outcome == "won"


@pytest.mark.parametrize("size", [5, 6])
def test_large_puzzles_are_solved_however_narrow_the_beam(size):
    for seed, width in enumerate((1, 5, 20)):
        game = Fifteen(seed=seed, size=size)
        assert solves(game, finish(large.solve(game.tiles, size, width)))


@pytest.mark.parametrize("size", [5, 6])
def test_a_large_puzzle_that_looks_solved_but_for_two_swaps_is_solved(size):
    tiles = solved_tiles(size)
    tiles[:4] = 2, 1, 4, 3
    assert solves(Fifteen(start=tiles), finish(large.solve(tiles, size, 30)))


@pytest.mark.parametrize("size", [5, 6])
def test_a_large_puzzle_that_is_nearly_solved_is_finished_directly(size):
    tiles = solved_tiles(size)
    assert finish(large.solve(tiles, size, 30)) == []
    tiles[-3:] = 0, *tiles[-3:-1]
    assert finish(large.solve(tiles, size, 30)) == tiles[-2:]


@pytest.mark.parametrize(("places", "leaving"), [("", 0), ("024", 0), ("3012", 1), ("210", 2)])
def test_conflicts_count_the_tiles_that_must_leave_their_line(places, leaving):
    assert large._conflicts(bytes(map(int, places))) == leaving * large.CONFLICT


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("seed", range(2))
def test_each_hint_brings_the_end_closer_whether_it_is_early_or_late(size, seed):
    game, chance, left = wander(Fifteen(seed=seed, size=size), 5), Random(seed), 1000
    while not game.outcome:
        if chance.random() < 0.5:
            advice = first_advice(game)
        else:
            advice = chance.choice([advice for advice in think(game) if advice])
        assert len(advice.line) == advice.value < left
        left = advice.value
        game.push(advice.move)
    assert left == 1


def test_later_advice_is_shorter_and_all_of_it_solves_the_puzzle():
    game = Fifteen(size=5)
    advices = [advice for advice in think(game) if advice]
    assert all(solves(game, advice.line) for advice in advices)
    assert advices[0].value >= advices[1].value >= advices[2].value < advices[0].value


def test_hints_along_a_plan_need_no_more_thought():
    game = Fifteen(size=5)
    game.push((advice := first_advice(game)).move)
    assert [later.line for later in think(game)] == [advice.line[1:]]


def test_par_is_the_long_think_even_if_a_quick_plan_has_passed_through_the_deal():
    par = best_move(game := Fifteen(size=5))
    fifteen._plans.clear()
    quick = first_advice(game)
    (aside := game.fork()).push(tile := str(game.tiles[game.gap + (5 if game.gap < 5 else -5)]))
    fifteen._remember(bytes(aside.tiles), bytes(map(int, (tile, *quick.line))), False, 8)
    assert best_move(game).value == par.value < quick.value
