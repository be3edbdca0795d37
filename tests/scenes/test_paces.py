"""Snake's two paces that wait for the player: Gentle, and Step by step."""

import pytest

from cart.ai import best_move
from cart.rules import Snake
from cart.stages.snake import start

DEAD_END = """
    . . . . . .
    . . . h h .
    > > @ . . h
    . . . h h .
    . . . . . .
    m . . . . .
"""


def waiting(player):
    player.until(lambda: not player.table.is_running)
    return player.game.body[0]


def test_step_by_step_each_press_is_one_step_however_fast_or_slow(player):
    player.start("snake", 1, speed="steps")
    player.keys("UP")
    player.wait(200)
    player.keys("UP LEFT LEFT DOWN", together=True)
    assert player.game.moves == list("UULLD")


def test_step_by_step_a_swipe_turns_a_tap_steps_on_and_undo_takes_one_back(player):
    player.start("snake", 1, speed="steps")
    player.swipe("D")
    player.tap(120, 200)
    player.tap(120, 200)
    assert player.game.moves == list("DDD")
    player.press("Undo")
    assert player.game.moves == list("DD")


def test_a_gentle_snake_waits_at_the_hedge_until_it_is_steered_clear(player):
    player.start("snake", 1, speed="gentle", size=10)
    player.keys("UP")
    assert waiting(player) == (5, 0)
    assert player.scene.status() == "The snake waits for you to turn"
    player.keys("UP RETURN")
    player.tap(120, 200)
    assert waiting(player) == (5, 0)
    player.keys("LEFT")
    assert waiting(player) == (0, 0)
    assert player.game.outcome is None


def test_a_gentle_snake_does_not_turn_into_a_crash(player):
    player.open(Snake(size=10, start={"body": [(2, 0), (1, 0), (0, 0)]}), speed="gentle")
    player.keys("RIGHT UP")
    waiting(player)
    assert player.game.outcome is None


def test_a_gentle_game_ends_when_no_way_is_left(player):
    player.open(Snake(**start(DEAD_END)), speed="gentle")
    player.keys("RIGHT")
    player.until(lambda: player.game.outcome)
    assert player.game.body[0] == (4, 2)


@pytest.mark.parametrize("choice", [{"speed": "steps"}, {"speed": "gentle"}, {"twist": "night"}])
def test_each_pace_and_twist_has_bests_of_its_own(player, choice):
    player.start("snake", 1, size=10)
    while not player.game.score:
        player.play(best_move(player.game).move)
    player.until(lambda: player.game.outcome)
    plain, spec = player.session.variant, player.session.spec
    player.start("snake", 2, **choice)
    assert player.library.past.standings(plain).best(spec.bests[0], False)
    assert not player.library.past.standings(player.session.variant).best(spec.bests[0], False)
