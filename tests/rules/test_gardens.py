import json
import zlib
from operator import attrgetter

import pytest

from cart.ai import best_move
from cart.ai.snake.laps import circuits
from cart.rules import Snake, dumps, loads
from cart.rules.gardens import DRAWINGS
from tests.boards import state, wander

every_garden = pytest.mark.parametrize("garden", DRAWINGS)


@every_garden
def test_circuits_run_through_all_the_grass_so_every_mouse_can_be_reached_and_left(garden):
    game = Snake(garden=garden)
    grass = {(x, y) for x in range(game.size) for y in range(game.size)} - set(game.rocks)
    assert len(circuits(game.size, garden)) == 8
    for circuit in circuits(game.size, garden):
        cells = [(cell % game.size, cell // game.size) for cell in circuit.cells]
        assert sorted(cells) == sorted(grass)
        assert all(game.direction(a, b) for a, b in zip(cells, [*cells[1:], cells[0]]))


@every_garden
def test_the_snake_starts_on_grass_with_room_ahead(garden):
    game = Snake(garden=garden)
    assert not set(game.body) & set(game.rocks)
    for _ in range(5):
        game.push("R")
    assert game.outcome is None


@every_garden
@pytest.mark.parametrize("walls", [True, False])
def test_animals_keep_to_the_grass_and_the_coach_keeps_alive(garden, walls):
    game = Snake(seed=3, garden=garden, walls=walls)
    for _ in range(300):
        game.push(best_move(game).move)
        assert not {*game.mice, *game.hedgehogs, *game.warnings} & set(game.rocks)
    assert (game.outcome, game.score >= 100) == (None, True)


def test_filling_the_grass_wins():
    game = Snake(garden="stones")
    while advice := best_move(game):
        game.push(advice.move)
    assert (game.outcome, len(game.body)) == ("won", 12 * 12 - 16)


@pytest.mark.parametrize(
    ("garden", "moves", "cause"),
    [("stones", "UUU", "rock"), ("pond", "UUURR", "pond"), ("corners", "DD", "wall")],
)
def test_an_obstacle_ends_the_game(garden, moves, cause):
    game = Snake(garden=garden)
    for move in moves:
        game.push(move)
    assert (game.outcome, game.crash.cause, game.crash.cell in game.rocks) == ("lost", cause, True)


def test_a_record_names_a_garden_only_if_it_has_one():
    game = wander(Snake(garden="maze", size=10), 50)
    assert (state(loads(dumps(game))), loads(dumps(game)).rocks) == (state(game), game.rocks)
    assert json.loads(dumps(game))["options"]["size"] == 20
    assert ("garden" in dumps(Snake(garden="open")), Snake().rocks) == (False, [])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"garden": "moon"}, "garden must be one of open, stones"),
        ({"garden": ["pond"]}, "garden must be one of"),
        ({"garden": "stones", "start": {"body": [(2, 2)]}}, "no grass"),
    ],
)
def test_a_bad_garden_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        Snake(**options)


def test_the_gardens_and_their_dice_stay_as_they_were_stored():
    games = [wander(Snake(seed=1, garden=garden), 400) for garden in list(DRAWINGS)[:8]]
    own = attrgetter("body", "mice", "hedgehogs", "warnings", "heading", "score")
    ends = [(g.rocks, ([*own(g)], g.moves, g.outcome, g.legal_moves())) for g in games]
    assert zlib.crc32(repr(ends).encode()) == 4251844477
