"""What holds for the pool of puzzles of every game."""

from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import correlation, mean

import pytest

from cart.ai import coaches
from cart.play.specs import SPECS
from cart.results.puzzles import PuzzleRecord, next_puzzle
from cart.rules.work import finish
from cart.stages import puzzles
from tests.boards import played
from tools.bench.ratings import SETTLING, bouts
from tools.puzzles import least_view, miner_of
from tools.puzzles.pool import Measured, essence, rate

every_game = pytest.mark.parametrize("name", SPECS)


@cache
def whole(name):
    return list(puzzles(name))


def sample(name):
    return whole(name)[:: miner_of(name).TESTED_EVERY]


@every_game
def test_there_are_enough_puzzles_and_all_differ(name):
    starts = {essence(puzzle) for puzzle in whole(name)}
    assert len(starts) == len(whole(name)) >= (1000 if name == "gomoku" else 150)


@every_game
def test_each_habit_has_twenty_puzzles(name):
    counts = Counter(listing.habit for listing in puzzles(name).listings)
    assert [habit for habit in coaches.habits(name) if counts[habit] < 20] == []


@every_game
def test_no_layout_comes_more_than_three_times(name):
    assert max(Counter(miner_of(name).layout(p.deal()) for p in whole(name)).values()) <= 3


@every_game
def test_every_puzzle_has_an_idea_with_words(name):
    assert [puzzle.id for puzzle in whole(name) if puzzle.idea not in puzzle.goal.ideas] == []


@every_game
def test_a_solution_earns_three_stars_by_its_idea_and_is_free_of_its_habit(name):
    for puzzle in sample(name):
        game = played(puzzle.deal(), puzzle.solution)
        assert puzzle.stars(game) == 3, puzzle.id
        assert puzzle.goal.idea_shown(game) in ("", puzzle.idea), puzzle.id
        assert not miner_of(name).shows_habit(puzzle, puzzle.habit), puzzle.id


@every_game
def test_thoughtless_play_solves_few_and_only_the_easiest(name):
    is_obvious = [miner_of(name).is_obvious(puzzle) for puzzle in sample(name)]
    assert mean(is_obvious) <= (0.2 if sample(name) == whole(name) else 0.25)
    assert not any(is_obvious[len(is_obvious) // 4 + 1 :])


@every_game
def test_the_rating_follows_the_temptations(name):
    ratings = [puzzle.rating for puzzle in sample(name)]
    assert correlation(ratings, [miner_of(name).temptations(p) for p in sample(name)]) > 0.3


@every_game
def test_a_failed_try_has_moves_that_show_what_is_wrong(name):
    failed = 0
    for puzzle in whole(name)[:: len(whole(name)) // 8]:
        game, stars = puzzle.deal(), None
        while stars is None:
            is_own = getattr(puzzle.goal, "side", None) == getattr(game, "to_move", None)
            advice = [] if is_own else list(filter(None, puzzle.think(game, "master", 0)))
            moves = [move for move in game.legal_moves() if move != puzzle.solution[0]]
            game.push(advice[-1].move if advice else (moves or game.legal_moves())[0])
            stars = puzzle.goal.stars(game)
        if stars == 0:
            failed += 1
            shown = finish(puzzle.goal.refute(played(puzzle.deal(), game.moves)))
            assert shown.words, puzzle.id
            assert shown.moves, puzzle.id
            played(puzzle.deal(), [*game.moves[: shown.ply], *shown.moves])
    assert failed


@every_game
def test_two_puzzles_in_a_row_are_not_of_one_kind_even_on_one_habit(name):
    for habit in coaches.habits(name):
        given = []
        for seed in range(12):
            tried = [listing.id for listing in given]
            record = PuzzleRecord(tried, [1000], "", "".join(tried[-1:]))
            given.append(next_puzzle(puzzles(name).listings, record, habit, True, seed))
        assert all(one.kind != other.kind for one, other in pairwise(given))


@every_game
def test_a_weak_pupil_settles_at_solving_more_than_half(name):
    settled = [bout.score for run in range(3) for bout in bouts(name, 0, run, 50)[SETTLING:]]
    assert 0.5 <= mean(settled) <= 0.85


def test_a_layout_is_the_same_when_turned_mirrored_and_shifted():
    corner = least_view([(0, 0, "a"), (1, 0, "b"), (0, 2, "c")])
    assert least_view([(5, 5, "a"), (5, 4, "b"), (3, 5, "c")]) == corner
    assert least_view([(0, 0, "a"), (1, 0, "c"), (0, 2, "b")]) != corner


def measured(performance, temptations=1, is_obvious=False):
    return Measured(0, "kind", 1, "idea", ["habit"], is_obvious, temptations, performance, {})


def test_of_two_puzzles_that_the_pupils_find_alike_the_more_tempting_rates_higher():
    rated = rate([measured(1000, temptations=7), measured(1000, temptations=1)])
    assert [(rating, each.temptations) for rating, each in rated] == [(880, 1), (1120, 7)]


def test_an_obvious_puzzle_is_kept_only_among_the_easiest():
    others = [measured(rating) for rating in range(500, 1500, 100)]
    rated = rate([*others, measured(400, is_obvious=True), measured(790, is_obvious=True)])
    assert [rating for rating, each in rated if each.is_obvious] == [400]
