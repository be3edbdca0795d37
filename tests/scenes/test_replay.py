"""Stepping through a game in its review, and playing on from there."""

import pytest

from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from tests.boards import state, wander


@pytest.mark.parametrize("kind", [Twenty48, Snake, Fifteen, Gomoku])
def test_step_drag_play_and_play_from_here(player, kind):
    game = wander(kind(seed=1), 20)
    moves = list(game.moves)
    player.start(kind.name, 1, opponent="friend")
    player.play(*moves)
    player.press("Pause", "Review", "Review it", "Replay")
    player.look()
    player.table.seek(20)
    player.keys("LEFT LEFT RIGHT")
    assert player.table.session.ply == 19
    for step in ((200, 20, True), (120, 60), (120, 60, False)):
        player.point(*step)
    assert state(player.table.session.game)[0] == state(wander(kind(seed=1), 10))[0]
    player.press("Run")
    player.until(lambda: player.table.session.ply == 12)
    player.keys("Z Y")  # A step by hand stops it.
    player.press("Play from here")
    assert (player.game.moves, player.session.notes.assisted) == (moves[:12], True)
    assert player.session.moves == moves
    player.press("Pause", "Last game")
    assert player.game.moves == moves


def test_the_puzzles_replay_has_one_count_which_is_the_headers(player):
    player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 0, 7, 8]))
    player.play("8")  # One tap, which moves two tiles.
    player.press("Review", "Replay")
    assert player.scene.status() == "Move 2 of 2"


def test_the_board_follows_the_replay_after_a_step_back_from_its_start(player):
    def after(keys):
        player.keys(keys)
        player.wait(60)
        return player.screenshot()

    player.shell.settings.values["calm"] = True
    player.open(wander(Twenty48(seed=1), 20))
    player.press("Pause", "Review", "Replay")
    player.until(lambda: player.scene.analysis.is_done)
    player.table.seek(0)
    second_move = after("Y Y")
    assert after("Z Z Z Y Y") == second_move
