"""Snake's stages: their goals and boards, and searches that prove what each lesson says."""

from itertools import groupby

import pytest

from cart.rules.document import BadRecord
from cart.stages import stages
from tests.stages.drawn import FIELD, after, snake_stage
from tools.stages import snake_player

STAGES = {stage.id: stage for stage in stages("snake")}
HUNTS = [key for key, stage in STAGES.items() if snake_player.is_hunt(stage)]
STEPWISE = [key for key, stage in STAGES.items() if stage.record().play["speed"] == "steps"]
DRAWN = [key for key in STAGES if key not in HUNTS + STEPWISE]


def can_finish(goal, game):
    """Whether any moves at all earn a star."""
    if (stars := goal.stars(game)) is not None:
        return stars > 0
    for move in game.legal_moves():
        game.push(move)
        found = can_finish(goal, game)
        game.pop()
        if found:
            return True
    return False


def can_reach(game, cell, steps):
    (x, y), (to_x, to_y) = game.segments[0], cell
    if game.crash or abs(x - to_x) + abs(y - to_y) > steps:
        return False
    if (x, y) == cell:
        return True
    for move in game.legal_moves():
        game.push(move)
        found = can_reach(game, cell, steps - 1)
        game.pop()
        if found:
            return True
    return False


def open_cells(game):
    """Where the head could go if the body never moved."""
    blocked, found, edge = {*game.body, *game.hedgehogs, *game.rocks}, set(), [game.body[0]]
    while edge:
        here = edge.pop()
        for cell in (game.ahead(here, move) for move in "UDLR"):
            if min(cell) >= 0 and max(cell) < game.size and cell not in blocked | found:
                found.add(cell)
                edge.append(cell)
    return found


def test_each_twist_has_three_stages():
    twists = [stage.deal().twist for stage in stages("snake") if stage.branch == "Twists"]
    assert twists == ["burrows"] * 3 + ["molehills"] * 3 + ["night"] * 3


def test_the_lessons_on_planning_go_step_by_step():
    assert {"tail-moves", "bait", "two-rooms", "leave-a-lane", "coil"} <= {*STEPWISE}


@pytest.mark.parametrize("key", ["burrow", "burrow-sides"])
def test_only_the_burrow_leads_to_the_mouse(key):
    game = STAGES[key].deal()
    assert game.mice[0] in open_cells(game)
    game.obstacles |= dict.fromkeys(game.twins)
    game.twins = {}
    assert game.mice[0] not in open_cells(game)


@pytest.mark.parametrize("key", STAGES)
def test_never_turning_fails(key):
    stage = STAGES[key]
    game = stage.deal()
    while not game.outcome:
        game.push(game.heading)
    assert stage.stars(game) == 0


@pytest.mark.parametrize("key", DRAWN)
def test_a_lesson_needs_no_quick_fingers(key):
    stage = STAGES[key]
    runs = [len(list(run)) for _, run in groupby(stage.solution)]
    assert min(runs[1:]) >= 3
    assert all(limit >= len(stage.solution) + 5 for limit in stage.goal.limits)


@pytest.mark.parametrize(
    "key", ["tail-moves", "follow-tail", "bait", "two-rooms", "coil", "long-coil"]
)
def test_the_tail_has_gone_two_steps_before_the_head_needs_its_cell(key):
    game = STAGES[key].deal()
    free_from = {cell: step for step, cell in enumerate(reversed(game.body), 1)}
    spare, grown = [], 0
    for move in STAGES[key].solution:
        grown += game.push(move).ate
        if game.body[0] in free_from:
            spare.append(game.tick - grown - free_from[game.body[0]])
    assert min(spare) >= 2


@pytest.mark.parametrize("key", ["tail-moves", "two-rooms", "coil", "long-coil"])
def test_the_mouse_can_be_reached_only_where_the_tail_has_left(key):
    game = STAGES[key].deal()
    assert game.mice[0] not in open_cells(game)


@pytest.mark.parametrize("key", ["follow-tail", "bait"])
def test_there_is_too_little_room_to_last_without_following_the_tail(key):
    stage = STAGES[key]
    room = open_cells(after(stage, stage.solution[0]))
    assert 1 + len(room) < stage.goal.lasting


@pytest.mark.parametrize(
    ("key", "fewest"), [("tail-moves", 12), ("two-rooms", 13), ("coil", 11), ("long-coil", 20)]
)
def test_every_direct_way_to_the_mouse_is_fatal(key, fewest):
    game = STAGES[key].deal()
    (x, y), (mouse_x, mouse_y) = game.body[0], game.mice[0]
    assert fewest > abs(x - mouse_x) + abs(y - mouse_y)
    assert not can_reach(game, game.mice[0], fewest - 1)
    assert can_reach(game, game.mice[0], fewest)


@pytest.mark.parametrize(
    ("key", "tempting"), [("bait", "L"), ("two-rooms", "R"), ("molehill-pocket", "L")]
)
def test_nothing_saves_a_snake_that_turns_towards_the_mouse(key, tempting):
    stage = STAGES[key]
    assert stage.stars(after(stage, tempting)) is None
    assert not can_finish(stage.goal, after(stage, tempting))
    assert can_finish(stage.goal, after(stage, stage.solution[:-4]))


def test_a_warning_turns_into_a_hedgehog_within_its_lesson():
    stage = STAGES["warnings"]
    warned = after(stage, stage.solution[:30]).warnings
    assert warned
    assert after(stage, stage.solution).hedgehogs == warned


@pytest.mark.parametrize("key", HUNTS)
def test_an_imperfect_player_mostly_earns_three_stars_in_a_hunt(key):
    stage = STAGES[key]
    stars = [stage.stars(snake_player.play(stage, seed)) for seed in range(1000, 1020)]
    assert stars.count(3) >= 17


@pytest.mark.parametrize(
    ("moves", "stars"),
    [("R", None), ("RR", 3), ("RURD", 2), ("URDR", 2), ("UURDDR", 1), ("UURRRR", 0), ("DRR", 0)],
)
def test_catching_counts_mice_and_steps(moves, stars):
    stage = snake_stage(goal={"catch": 2}, stars=[2, 4, 6])
    assert stage.goal.words == "Catch 2 mice"
    assert stage.stars(after(stage, moves)) == stars


@pytest.mark.parametrize(("moves", "stars"), [("UU", None), ("UUR", 3), ("UUU", 0)])
def test_a_crash_on_the_last_step_is_not_surviving(moves, stars):
    stage = snake_stage(goal={"survive": 3})
    assert stage.stars(after(stage, moves)) == stars


def test_a_drawn_board_gives_the_snake_head_first():
    game = snake_stage(goal={"survive": 3}).deal()
    assert (game.body, game.mice, game.hedgehogs) == ([(1, 2), (0, 2)], [(2, 2), (3, 2)], [(3, 3)])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("h", "x", "a square of dots"),
        ("h", "", "a square of dots"),
        ("h", "@", "one head"),
        ("h", "^", "one head"),
        ("@", "<", "one head"),
        ("> @", ". .", "one head"),
    ],
)
def test_a_bad_board_is_explained(old, new, message):
    with pytest.raises(BadRecord, match=f"in made, .*{message}"):
        snake_stage(goal={"survive": 3}, board=FIELD.replace(old, new))


@pytest.mark.parametrize(
    "keys",
    [
        {"goal": {}},
        {"goal": {"catch": 1}},
        {"goal": {"catch": 0}, "stars": [1, 2, 3]},
        {"goal": {"survive": 0}},
        {"goal": {"survive": 5}, "stars": [1, 2, 3]},
    ],
)
def test_a_bad_goal_is_explained(keys):
    with pytest.raises(BadRecord, match="the goal is to catch"):
        snake_stage(**keys)
