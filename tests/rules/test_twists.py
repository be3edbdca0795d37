"""The rules of Snake's twists."""

import zlib

import pytest

from cart.ai import best_move
from cart.rules import Snake, dumps, loads
from cart.rules.game import DIRECTIONS
from cart.rules.gardens import DRAWINGS, OPEN
from tests.boards import state
from tests.twists import HOLES, TWISTS, after, hunt


def grass_beside(game, cell):
    cells = (game.ahead(cell, move) for move in DIRECTIONS)
    return [c for c in cells if min(c) >= 0 and max(c) < game.size and c not in game.obstacles]


def test_the_head_comes_out_of_the_twin_and_the_body_follows():
    assert after(HOLES, "R").body == [(6, 4), (2, 1), (1, 1)]
    assert after(HOLES, "RDD").body == [(6, 6), (6, 5), (6, 4)]


def test_a_burrow_goes_both_ways_and_keeps_the_heading():
    assert after(HOLES, "DDRRRD").body[0] == (3, 2)


def test_what_waits_beyond_the_twin_is_hit():
    assert after(HOLES.replace("1 . m", "1 h m"), "R").crash == ((6, 4), "hedgehog")


@pytest.mark.parametrize("garden", [OPEN, *DRAWINGS])
def test_every_garden_gets_a_burrow_with_grass_all_round(garden):
    game = Snake(seed=1, garden=garden, twist="burrows")
    assert {len(grass_beside(game, hole)) for hole in game.twins} == {4}


@pytest.mark.parametrize("size", [10, 16, 20, 24])
def test_a_new_snake_that_goes_straight_on_finds_a_burrow(size):
    game = Snake(seed=size, size=size, twist="burrows")
    assert any(y == game.body[0][1] and x > game.body[0][0] for x, y in game.twins)


@pytest.mark.parametrize("seed", range(4))
def test_each_mouse_raises_a_molehill_among_the_rocks_and_never_just_ahead(seed):
    game = Snake(seed=seed, size=16, twist="molehills")
    for step in hunt(game, 200):
        assert bool(step.molehill) == step.ate
        if step.molehill:
            (x, y), (u, v) = game.body[0], step.molehill
            assert max(abs(x - u), abs(y - v)) >= 4
            assert u != x
            assert v != y
    assert len(game.rocks) == game.score // 10 > 5


@pytest.mark.parametrize(
    "options", [{"size": 8}, {"size": 10, "walls": False}, {"garden": "stones"}, {"garden": "pond"}]
)
def test_molehills_shut_no_grass_away_and_leave_no_dead_end(options):
    game = Snake(seed=2, twist="molehills", **options)
    while len(game.body) < 24 and (advice := best_move(game)):
        game.push(advice.move)
    reached = [game.body[0]]
    for cell in reached:
        reached += [other for other in grass_beside(game, cell) if other not in reached]
    assert len(game.molehills) >= 4
    assert len(reached) == game.size**2 - len(game.rocks)
    assert min(len(grass_beside(game, cell)) for cell in reached) >= 2


def test_a_molehill_is_deadly():
    assert after(HOLES.replace("1", "o"), "R").crash == ((3, 1), "molehill")


def test_night_changes_no_rule():
    day, night = Snake(seed=4), Snake(seed=4, twist="night")
    assert list(hunt(day, 200)) == list(hunt(night, 200))
    assert state(day) == state(night)


@pytest.mark.parametrize("twist", TWISTS)
def test_a_record_replays_and_every_step_can_be_taken_back(twist):
    game = Snake(seed=3, size=12, twist=twist)
    states = [state(game), *(state(game) for _ in hunt(game, 150))]
    assert state(loads(dumps(game))) == states.pop()
    while states:
        game.pop()
        assert state(game) == states.pop()


def test_a_game_with_no_twist_is_written_as_it_always_was():
    assert "twist" not in dumps(Snake(twist="none"))


def test_where_holes_and_molehills_come_never_changes():
    games = [Snake(seed=1, garden=g, twist=t) for t in TWISTS[:2] for g in (OPEN, "pond", "maze")]
    seen = [(len(list(hunt(game, 300))), game.burrows, game.molehills, game.mice) for game in games]
    assert zlib.crc32(repr(seen).encode()) == 30015499


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"twist": "fog"}, "twist must be one of none, burrows, molehills, night"),
        ({"start": {"body": [(0, 0)], "molehills": [(3, 3)]}}, "molehills"),
        ({"twist": "burrows", "start": {"body": [(0, 0)], "burrows": [(3, 3)]}}, "pairs"),
        ({"twist": "burrows", "start": {"body": [(0, 0)], "burrows": [(3, 3), (0, 9)]}}, "sides"),
        ({"twist": "burrows", "start": {"body": [(0, 0)], "burrows": [(3, 3), (4, 4)]}}, "4 steps"),
    ],
)
def test_a_bad_twist_is_explained(options, message):
    with pytest.raises(ValueError, match=message):
        Snake(**options)
