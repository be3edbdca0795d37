"""The 15-puzzle's stages: their goals and boards, and the method that the lessons teach."""

from itertools import permutations

import pytest

from cart.ai.fifteen import method
from cart.rules import Fifteen
from cart.rules.document import BadRecord, Fields
from cart.rules.fifteen import solvable
from cart.rules.work import finish
from cart.stages import stages
from cart.stages.reading import read_stage
from tests.stages.drawn import after
from tools.stages.fifteen_method import play

STAGES = {stage.id: stage for stage in stages("fifteen")}
WHOLE_BOARDS = ["small-board", "small-tangle", "whole-board", "any-board", "against-par"]
LESSONS = [key for key in STAGES if key not in WHOLE_BOARDS]
BOARD = """
     1  2  3  4
     5  6  7  8
     9 10 11 12
     . 13 14 15
"""


def made(**keys):
    fields = {"title": "T", "text": ["a", "b"], "board": BOARD, "solution": "", "goal": {}}
    return read_stage("fifteen", "made", Fields(fields | {"stars": [2, 4, 6]} | keys))


def solves(game):
    for move in finish(method.Solving(game.tiles).reach(len(method.goals(game.size)))).moves:
        game.push(move)
    return game.outcome == "won"


def next_goal(tiles):
    return (*method.goals(4), [])[method.progress(tiles)]


def test_the_lessons_take_the_tiles_in_the_order_of_the_hints():
    boards = [STAGES[key].deal().tiles for key in LESSONS[1:]]
    taught = list(dict.fromkeys(tuple(next_goal(tiles)) for tiles in boards))
    assert taught == [(1,), (2,), (3, 4), (5,), (9, 13), (10, 14), (11, 12, 15)]


def test_the_method_solves_dealt_boards():
    assert all(solves(Fifteen(seed=seed, size=size)) for seed in range(150) for size in (3, 4))


@pytest.mark.parametrize(("done", "pair"), [(2, (3, 4)), (6, (7, 8)), (8, (9, 13))])
def test_the_method_brings_in_a_pair_from_anywhere(done, pair):
    for cells in permutations(range(done, 16), 3):
        placed = dict(zip(cells, (*pair, 0)))
        others = [tile for tile in range(done + 1, 16) if tile not in pair]
        for order in (others, [others[1], others[0], *others[2:]]):
            rest = iter([*range(1, done + 1), *order])
            tiles = [placed[cell] if cell in placed else next(rest) for cell in range(16)]
            if solvable(tiles) and next_goal(tiles) == list(pair):
                solving = finish(method.Solving(tiles).reach(method.progress(tiles) + 1))
                assert all(solving.tiles[tile - 1] == tile for tile in (*range(1, done + 1), *pair))


def test_the_method_solves_every_order_of_the_last_five_tiles():
    for a, b, c, d, e, f in permutations([10, 11, 12, 14, 15, 0]):
        tiles = [*range(1, 10), a, b, c, 13, d, e, f]
        assert not solvable(tiles) or solves(Fifteen(start=tiles)), tiles


@pytest.mark.parametrize("key", STAGES)
def test_the_solution_is_the_taught_method(key):
    stage = STAGES[key]
    assert any(play(stage, seed).moves == stage.solution for seed in range(200))


@pytest.mark.parametrize("key", LESSONS)
def test_the_method_earns_three_stars_in_a_lesson_with_moves_to_spare(key):
    stage = STAGES[key]
    for seed in range(20):
        assert play(stage, seed).steps + 2 <= stage.goal.limits[0]


def test_the_hints_free_a_stuck_tile_in_the_lessons_on_that_and_in_no_other():
    def is_stuck(tiles):
        solving = finish(method.Solving(tiles).reach(method.progress(tiles) + 1))
        return any("is stuck" in why.words.template for _, why in solving.slides)

    stuck = [key for key in LESSONS[1:] if is_stuck(STAGES[key].deal().tiles)]
    assert stuck == ["stuck", "stuck-column", "tight-corner"]


@pytest.mark.parametrize("key", WHOLE_BOARDS)
def test_the_method_often_makes_par_and_always_earns_two_stars(key):
    stage = STAGES[key]
    stars = [stage.stars(play(stage, seed)) for seed in range(40)]
    assert min(stars) >= 2
    assert stars.count(3) >= 20


@pytest.mark.parametrize("key", STAGES)
def test_hints_lead_to_the_goal_after_a_wasted_move(key):
    stage = STAGES[key]
    game = stage.deal()
    game.push(next(move for move in game.legal_moves() if move != stage.solution[0]))
    while stage.goal.stars(game) is None:
        *_, advice = stage.think(game, "master", 0)
        game.push(advice.move)
    assert stage.stars(game) >= 2


@pytest.mark.parametrize("key", STAGES)
def test_sliding_one_tile_to_and_fro_fails(key):
    stage = STAGES[key]
    assert stage.stars(after(stage, stage.solution[:1] * stage.goal.limits[-1])) == 0


@pytest.mark.parametrize(
    ("moves", "stars"),
    [
        ("13", None),
        ("13 14", 3),
        ("14", 3),
        ("9 9 14", 2),
        ("9 9 9 9 14", 1),
        ("9 9 9 9 9 9", 0),
        ("1 9 1 9", 0),
    ],
)
def test_each_tile_moved_counts(moves, stars):
    stage = made(goal={"home": [13, 14]})
    assert stage.stars(after(stage, moves.split())) == stars


def test_tiles_that_were_home_must_be_home_at_the_end():
    moves = ["13", "10", "9"]  # 13 goes home, and then 9 leaves.
    game = after(made(), moves)
    assert made(goal={"home": [13]}).goal.is_met(game)
    assert not made(goal={"home": [9, 13]}).goal.is_met(game)


@pytest.mark.parametrize(
    ("home", "words"),
    [
        ([], "Solve the puzzle"),
        ([13], "Get tile 13 home"),
        ([13, 9], "Get 9 and 13 home"),
        ([1, 2, 13], "Get 1, 2 and 13 home"),
        ([*range(1, 14)], "Get 1 to 13 home"),
        ([*range(1, 11), 13, 14], "Get 1 to 10, 13 and 14 home"),
    ],
)
def test_the_goal_is_put_in_few_words(home, words):
    assert made(goal={"home": home}).goal.words == words


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"board": BOARD.replace(".", "x")}, "a square of numbers"),
        ({"board": BOARD.replace(".", "")}, "a square of numbers"),
        ({"board": BOARD.replace("15", "14")}, "the same tile twice"),
        ({"board": BOARD.replace("14 15", "15 14")}, "unsolvable"),
        ({"goal": {"home": [16]}}, "tiles of the puzzle"),
        ({"goal": {"home": [0]}}, "tiles of the puzzle"),
        ({"goal": {"home": [1, 2]}}, "met before the first move"),
    ],
)
def test_a_bad_stage_is_explained(keys, message):
    with pytest.raises(BadRecord, match=f"in made, .*{message}"):
        made(**keys)
