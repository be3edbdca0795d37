"""The pools of puzzles, and the days' tasks in 2048, Snake and the 15-puzzle."""

from datetime import date, timedelta
from hashlib import sha256
from statistics import mean

import pytest

from cart.play.specs import SPECS
from cart.stages import daily_puzzle, puzzles
from cart.stages.daily import DAYS, WEEKS
from cart.stages.reading import CONTENT
from tests.boards import played
from tools.bench.ratings import bouts

YEAR = [date(2027, 1, 4) + timedelta(days) for days in range(WEEKS * DAYS)]


def stars(stage, moves):
    return stage.stars(played(stage.deal(), moves))


@pytest.mark.parametrize("name", ["2048", "snake", "fifteen"])
def test_every_puzzle_is_solved_by_its_solution(name):
    for puzzle in puzzles(name):
        assert stars(puzzle, puzzle.solution) == 3, puzzle.id


@pytest.mark.parametrize("name", SPECS)
def test_a_stronger_pupil_is_given_harder_puzzles(name):
    weak, strong = (mean(b.against for b in bouts(name, s, 0, 30)[15:]) for s in (0, 4))
    assert strong > weak + 300


@pytest.mark.parametrize(
    ("name", "checksum"),
    [("2048", "675dafa54897f60a"), ("snake", "a72c1d9d354cd815"), ("fifteen", "b2b7d5a3e9147962")],
)
def test_a_year_of_tasks_never_changes_has_no_repeat_and_is_solved(name, checksum):
    text = (CONTENT / f"daily-{name}.txt").read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest()[:16] == checksum
    tasks = [daily_puzzle(day, name) for day in YEAR]
    assert len({task.record().text() for task in tasks}) == len(YEAR)
    assert {stars(task, task.solution) for task in tasks} == {3}


def test_sunday_asks_more_than_monday():
    (monday, sunday), names = (YEAR[0], YEAR[6]), ("2048", "snake", "fifteen")
    easy, hard = ([daily_puzzle(day, name) for name in names] for day in (monday, sunday))
    assert (easy[0].goal.words, hard[0].goal.words) == ("Make 512", "Make 2048")
    assert easy[1].goal.lasting < hard[1].goal.lasting
    assert len(easy[2].solution) < len(hard[2].solution)


def test_2048s_task_earns_a_star_for_lasting():
    task, found = daily_puzzle(YEAR[6], "2048"), []
    for followed in (0, 70):
        game = played(task.deal(), task.solution[:followed])
        while not game.outcome:
            game.push(max(game.legal_moves(), key=lambda m: -played(game.fork(), m).score))
        found.append((len(game.moves) >= 70, task.stars(game)))
    assert found == [(False, 0), (True, 1)]


def test_snakes_task_earns_a_star_for_each_share_of_its_mice():
    task, found = daily_puzzle(YEAR[0], "snake"), []
    for mice in (7, 8, 23, 24):
        game, moves = task.deal(), iter(task.solution)
        while task.goal.spent(game) < mice:
            game.push(next(moves))
        while not game.outcome:
            game.push(game.heading)
        assert task.goal.spent(game) == mice
        found.append(task.stars(game))
    assert found == [0, 1, 1, 2]


@pytest.mark.parametrize("ask", [puzzles, lambda name: daily_puzzle(YEAR[0], name)])
def test_a_wrong_game_is_named(ask):
    with pytest.raises(ValueError, match="game must be one of"):
        ask("chess")
