"""Snake's puzzles: their goals, what a failed try is shown, and what the pool promises."""

from collections import Counter

import pytest

from cart.rules import Snake
from cart.rules.document import BadRecord
from cart.stages import puzzles
from tests.stages.drawn import after, refutation, snake_stage
from tools.pupils.snake_thoughtless import lures

CALM = {"hedgehogs": False, "one_mouse": True}
FORK = """
    . m @ . . .
    > > ^ . . .
    ^ < < < < .
    . . . . ^ .
    . . . . ^ .
    . . . . . m
"""
LAST_CELLS = """
    m m m m v <
    m m @ m v ^
    > > ^ m v ^
    ^ < < < < ^
    > > > > > ^
    ^ < < < < <
"""
SIGN = """
    . . . . . . . . . .
    > @ . . . . . . . .
    . . . . . . . . ! .
    . . . . . . . . . .
    . . . . . . . . . m
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
"""


def puzzle(board, goal, *stars):
    return snake_stage(board=board, goal=goal, stars=list(stars), options=CALM)


def can_meet(goal, game, steps):
    """By trying every way, with nothing pruned."""
    for move in game.safe_moves() if steps else ():
        game.push(move)
        found = goal.is_met(game) or can_meet(goal, game, steps - 1)
        game.pop()
        if found:
            return True
    return False


@pytest.mark.parametrize(("moves", "stars"), [("RRR", None), ("RRD", 3), ("LLL", 0)])
def test_the_head_must_come_beside_the_tip_of_the_tail(moves, stars):
    stage = puzzle(FORK.replace(". . . . . m", ". . . . ^ m"), {"tail": True}, 4, 8, 10)
    assert stage.stars(after(stage, moves)) == stars


def test_a_failed_try_shows_the_step_that_shut_the_snake_in():
    shown = refutation(puzzle(FORK, {"catch": 2}, 20, 24, 30), "LLL")
    assert shown.words == "After step 1, there was no way out"
    assert (shown.ply, shown.moves, shown.cells) == (0, ("L", "L", "L"), ((0, 0), (1, 0)))


def test_a_slow_try_shows_the_step_that_cost_the_stars():
    shown = refutation(puzzle(FORK, {"catch": 1}, 1, 2, 3), "RRR")
    assert shown.words == "After step 1, it was too far to go"


def test_a_try_at_filling_shows_the_step_that_cut_mice_off():
    shown = refutation(puzzle(LAST_CELLS, {"fill": True}, 9, 13, 21), "ULLDRR")
    assert shown.words == "After step 1, no way passed every mouse"


def test_a_sign_that_is_set_up_brings_its_hedgehog_after_three_steps():
    stage = puzzle(SIGN, {"catch": 1}, 11, 15, 23)
    assert after(stage, "DR").warnings == after(stage, "DRR").hedgehogs == [(8, 2)]
    assert refutation(stage, "DRRRRRRR").words == "A hedgehog came where the sign was"


def test_a_start_has_one_sign_at_most():
    with pytest.raises(ValueError, match="only one of warnings"):
        Snake(start={"body": [(0, 0)], "warnings": [(5, 5), (9, 9)]})


@pytest.mark.parametrize("goal", [{"tail": True}, {"tail": 1}, {"fill": "yes"}])
def test_a_goal_that_cannot_be_played_is_refused(goal):
    with pytest.raises(BadRecord):
        puzzle(SIGN, goal, 5, 6, 7)


def test_the_pool_has_gardens_hedgehogs_twists_and_five_goals_all_step_by_step():
    games = [each.deal() for each in puzzles("snake")]
    counts = Counter(game.twist for game in games)
    counts["gardens"] = sum(game.garden != "open" for game in games)
    counts["hedgehogs"] = sum(bool(game.hedgehogs) for game in games)
    assert min(counts[key] for key in ("burrows", "molehills", "gardens", "hedgehogs")) >= 8
    assert len({listing.kind for listing in puzzles("snake").listings}) == 5
    assert {each.record().play["speed"] for each in puzzles("snake")} == {"steps"}


def test_nothing_appears_by_chance_during_a_solution():
    for each in puzzles("snake"):
        first, game = each.deal(), after(each, each.solution[:-1])
        assert {*game.mice} <= {*first.mice}, each.id
        assert game.rocks == first.rocks, each.id


def test_no_way_is_shorter_than_a_short_solution():
    short = [p for p in puzzles("snake") if p.goal.limits and len(p.solution) <= 11]
    assert short
    assert [p.id for p in short if can_meet(p.goal, p.deal(), len(p.solution) - 1)] == []


def test_away_from_the_solution_hints_still_lead_to_a_star():
    for each in [p for p in puzzles("snake") if p.habit == "warning"][::6]:
        game = lures(each)[0].after
        game = after(each, [*each.solution[: game.tick - 1], game.moves[-1]])
        while each.goal.stars(game) is None:
            game.push(list(filter(None, each.think(game, "master", 0)))[-1].move)
        assert each.goal.stars(game) > 0, each.id
