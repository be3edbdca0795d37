"""2048's stages: their goals, the solver, and the proof that none depends on luck."""

import random
from itertools import product

import pytest

from cart.ai import best_move
from cart.rules import Twenty48
from cart.rules.document import BadRecord
from cart.rules.work import finish
from cart.stages import stages, twenty48
from cart.stages.certain import Certain
from cart.stages.twenty48 import Build, guide
from tests.stages.drawn import after, is_always_met, twenty48_stage

PATH = stages("2048")
BY_ID = {stage.id: stage for stage in PATH}
HARDER = PATH[PATH.index(BY_ID["bend"]) :]


def each(path):
    return pytest.mark.parametrize("stage", path, ids=lambda stage: stage.id)


def hint(stage, game):
    return [advice for advice in stage.think(game, "master", 0) if advice][-1].move


def can_fail(game, goal):
    for move in game.legal_moves():
        game.push(move)
        stars = goal.stars(game)
        fails = stars == 0 or (stars is None and can_fail(game, goal))
        game.pop()
        if fails:
            return True
    return False


def test_the_path_is_long_enough_and_starts_with_merging():
    assert len(PATH) >= 15
    assert PATH[0].id == "merge"


@each(PATH)
def test_the_first_limit_is_the_fewest_swipes_that_need_no_luck(stage):
    limit = stage.goal.limits[0]
    _, swipes = finish(Certain(stage.deal(), stage.goal).shortest(limit))
    assert swipes == limit == len(stage.solution)


@each(PATH)
def test_no_swipe_of_the_solution_relies_on_the_seed(stage):
    game = stage.deal()
    for done, move in enumerate(stage.solution):
        assert finish(Certain(game, stage.goal).is_certain(move, stage.goal.limits[0] - done))
        game.push(move)


@each(PATH)
def test_the_stage_can_be_failed(stage):
    assert can_fail(stage.deal(), stage.goal)


@each(HARDER)
def test_a_harder_stage_has_one_right_first_swipe_and_a_wrong_one_that_merges_as_much(stage):
    game, right = stage.deal(), stage.solution[0]
    search = Certain(game, stage.goal)
    wrong = [move for move in game.legal_moves() if move != right]
    assert not any(finish(search.is_certain(move, stage.goal.limits[0])) for move in wrong)
    points = {move: game.fork().push(move).points for move in game.legal_moves()}
    assert max(points[move] for move in wrong) >= max(points[right], 1)


@each(HARDER)
def test_a_harder_stage_is_not_won_by_pressing_one_or_two_keys_in_turn(stage):
    for keys in product("UDLR", repeat=2):
        game = stage.deal()
        for move in keys * stage.goal.limits[-1]:
            if move in game.legal_moves():
                game.push(move)
        assert not stage.stars(game), keys


def test_the_solver_agrees_with_trying_everything():
    dice, answers = random.Random(1), set()
    for _ in range(150):
        rows = [[dice.choice((0, 2, 2, 4, 4, 8, 8, 16)) for _ in range(3)] for _ in range(3)]
        rows[2][0] = 16
        game = Twenty48(start=rows, fours=dice.random() < 0.7)
        tile, free = dice.choice([(32, 0), (64, 0), (0, game.ranks.count(0) + 2)])
        goal = Build(tile, free, dice.choice([None, 6]), (3, 3, 3))
        fewest = next((n for n in (1, 2, 3) if is_always_met(game, goal, n)), None)
        found = finish(Certain(game, goal).shortest(3))
        assert (found and found[1]) == fewest, rows
        answers.add(fewest)
    assert answers == {None, 1, 2, 3}


def test_a_goal_that_needs_a_lucky_tile_is_not_certain():
    stage = twenty48_stage("16 . . . / . . . . / . . . 16 / . . . .", {"make": 32})
    assert any(stage.goal.is_met(game) for game in (after(stage, "L D"), after(stage, "R D")))
    assert finish(Certain(stage.deal(), stage.goal).shortest(3)) is None


def test_making_the_tile_earns_stars_by_the_swipes_spent():
    stage = BY_ID["merge"]
    assert stage.goal.words == "Make 16"
    assert stage.stars(after(stage, "L")) == 3
    assert stage.stars(after(stage, "D")) is None
    assert stage.stars(after(stage, "D L")) == 2


def test_free_cells_are_counted_after_the_new_tile():
    one_pair, two_pairs = "2 2 8 / 8 16 32 / 32 64 128", "2 2 8 / 8 16 16 / 32 64 128"
    for board, is_met in ((one_pair, False), (two_pairs, True)):
        stage = twenty48_stage(board, {"free": 1})
        assert stage.goal.words == "Have 1 free cell"
        assert stage.goal.is_met(after(stage, "L")) is is_met


def test_leaving_the_corner_fails_even_for_another_corner_or_the_goal():
    board = ". . . / 16 . . / 16 . ."
    stage = twenty48_stage(board, {"make": 32, "corner": True})
    assert [stage.stars(after(stage, move)) for move in "DUR"] == [3, 0, 0]
    stage = twenty48_stage(board, {"make": 32})
    assert [stage.stars(after(stage, move)) for move in "DUR"] == [3, 3, None]


def test_a_larger_tile_made_elsewhere_loses_the_corner():
    stage = twenty48_stage(". . . / 16 16 . / 16 4 2", {"make": 64, "corner": True})
    assert stage.stars(after(stage, "L")) == 0


def test_a_stuck_board_fails_unless_that_swipe_met_the_goal():
    board = "64 64 8 / 16 32 64 / 32 8 16"
    for tile, stars in ((128, 3), (256, 0)):
        stage = twenty48_stage(board, {"make": tile})
        game = after(stage, "L")
        assert (game.outcome, stage.stars(game)) == ("lost", stars)


def test_deleting_a_tile_fails():
    stage = twenty48_stage("8 2 8 / 8 2 8 / 8 2 8", {"free": 1})
    assert stage.stars(after(stage, ["xb2"])) == 0


@pytest.mark.parametrize(
    ("board", "goal", "message"),
    [
        ("2 . . / . . . / . .", {"make": 8}, "must be a square"),
        ("3 . . / . . . / . . .", {"make": 8}, "power of two from 2, not 3"),
        ("o . . / . . . / . . .", {"make": 8}, "a cell must be a number or a dot, not 'o'"),
        ("2 . . / . . . / . . .", {}, "one of make, another, free and home"),
        ("2 . . / . . . / . . .", {"make": 8, "free": 2}, "one of make, another, free and home"),
        ("8 . . / . . . / . . .", {"another": 4}, "another must be 8 or more, not 4"),
        ("8 . . / . . . / . . .", {"another": 24}, "another must be a power of two, not 24"),
        ("8 . . / . . . / . . .", {"home": True}, "met before the first swipe"),
        (". 4 . / . . . / . . .", {"home": True}, "8 or more"),
        ("2 . . / . . . / . . .", {"make": 12}, "power of two, not 12"),
        ("2 2 2 / . . . / . . .", {"free": 8}, "never has 8 free cells"),
        ("8 . . / . . . / . . .", {"make": 8}, "met before the first swipe"),
        (". 8 . / . . . / . . .", {"make": 16, "corner": True}, "must start in a corner"),
        ("4 . . / . . . / . . .", {"make": 16, "corner": True}, "8 or more"),
    ],
)
def test_a_bad_stage_says_what_is_wrong(board, goal, message):
    with pytest.raises(BadRecord, match=f"in drawn, .*{message}"):
        twenty48_stage(board, goal)


def test_a_stage_needs_limits():
    with pytest.raises(BadRecord, match="stars must give"):
        twenty48_stage("2 . . / . . . / . . .", {"make": 8}, stars=())


@each([BY_ID["rescue"], BY_ID["patience"], BY_ID["tight-spot"], BY_ID["other-corner"]])
def test_the_guide_earns_three_stars_with_other_tiles(stage):
    for seed in range(100, 104):
        game = Twenty48(start=stage.deal().rows, seed=seed)
        while (stars := stage.goal.stars(game)) is None:
            game.push([advice for advice in guide(game, stage.goal) if advice][-1].move)
        assert stars == 3


@each([BY_ID["merge"], BY_ID["line-up"], BY_ID["small-end"], BY_ID["bend"]])
def test_hints_finish_a_lesson_after_any_first_swipe_that_does_not_fail_it(stage):
    for move in stage.deal().legal_moves():
        game = after(stage, move)
        if stage.stars(game) == 0:
            continue
        while stage.stars(game) is None:
            game.push(hint(stage, game))
        assert stage.stars(game), move


def test_out_of_work_the_guide_asks_the_coach(monkeypatch):
    stage = twenty48_stage("2 . . . / . . . . / 8 2 8 . / 32 4 2 .", {"free": 11}, stars=(6, 6, 6))
    monkeypatch.setattr(twenty48, "GUIDE_PAUSES", 0)
    assert hint(stage, stage.deal()) == best_move(stage.deal(), "method").move


def test_the_guide_keeps_a_corner_that_the_strongest_coach_would_leave():
    stage = twenty48_stage("2 . . . / . . . . / 8 2 8 . / 32 4 2 .", {"make": 256, "corner": True})
    assert stage.stars(after(stage, best_move(stage.deal()).move)) == 0
    assert hint(stage, stage.deal()) == "D"


def test_the_guide_still_advises_when_the_corner_must_be_left():
    stage = twenty48_stage(". . . / . . . / 32 4 .", {"make": 256, "corner": True})
    assert hint(stage, stage.deal()) in ("U", "R")


def test_the_guide_gives_up_a_long_search_and_leaves_the_game_alone(monkeypatch):
    monkeypatch.setattr(twenty48, "GUIDE_PAUSES", 50)
    stage = twenty48_stage(
        "64 . . . / . . . 32 / . 16 . . / . . 8 8", {"make": 128}, stars=(30, 30, 30)
    )
    game = stage.deal()
    steps = list(guide(game, stage.goal))
    assert steps[:50] == [None] * 50
    assert steps[-1] == best_move(game, "method")
    assert (game.moves, game.rows) == ([], stage.deal().rows)
