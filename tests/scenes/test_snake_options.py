"""Two of Snake's options: a steady speed, and one mouse."""

import json

import pytest

from cart.play.snake import tick_frames
from cart.play.specs import SPECS
from cart.rules import Snake, dumps, loads
from cart.rules.work import finish
from tools.bench.games import play_out


def test_a_steady_snake_keeps_its_speed_and_has_bests_of_its_own():
    play_out(game := Snake(size=10), 200)
    rising, steady = (SPECS["snake"].variant({"steady": on}) for on in (False, True))
    assert tick_frames(game, rising) < tick_frames(game, steady) == tick_frames(Snake(), rising)
    assert (rising.name, steady.name) == ("snake", "snake steady=True")


@pytest.mark.parametrize(("one_mouse", "most"), [(True, 1), (False, 4)])
def test_there_is_one_mouse_or_there_are_many(one_mouse, most):
    game, counts = Snake(size=16, hedgehogs=False, one_mouse=one_mouse), set()
    for move in "RDLU" * 30:
        game.push(move)
        counts.add(len(game.mice))
    assert (min(counts), max(counts), loads(dumps(game)).mice) == (1, most, game.mice)
    assert ("one_mouse" in json.loads(dumps(game))["options"]) == one_mouse


def test_both_snake_options_are_behind_more_options_and_are_kept(player):
    player.start("snake", 1, steady=True, one_mouse=True)
    player.play("U")
    opened = finish(player.library.open(player.library.id_of(player.session)))
    assert opened.spec.label(opened.variant) == "20×20 · Steady speed · One mouse"
