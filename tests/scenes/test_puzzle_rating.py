"""Puzzles, and what they do to the rating."""

import pytest

from cart.play.rating import FIRST_RATING
from cart.results.puzzles import puzzle_record
from tests.library.stored import open_backup, text_of
from tests.scenes.pupil import learn, solve
from tests.waits import await_ending
from tools.player import Player


def fail(player):
    while not player.table.has_ended:
        player.play(
            next(m for m in player.game.legal_moves() if m != player.scene.stage.solution[0])
        )
    await_ending(player)


def ratings(player, name="fifteen"):
    return puzzle_record(player.library, name).ratings


def test_the_rating_moves_with_each_first_try_and_the_next_puzzle_follows_it(player, tmp_path):
    learn(player, "fifteen")
    player.press("Puzzles")
    first = player.scene.stage
    solve(player)
    assert (
        player.scene.status() == f"Your rating rises to {ratings(player)[1]}, from {FIRST_RATING}"
    )
    player.press("Next")
    second = player.scene.stage
    fail(player)
    player.press("Restart")
    solve(player)
    player.press("Next")
    start, up, down = ratings(player)
    assert (start < up > down, first.rating < second.rating > player.scene.stage.rating) == (
        True,
        True,
    )
    open_backup((other := Player(tmp_path / "other")).library, text_of(player.library))
    assert ratings(other) == [start, up, down]


@pytest.mark.parametrize("way", ["Hint", "Solution", "Restart"])
def test_help_or_starting_again_is_a_failed_first_try(player, way):
    learn(player, "fifteen")
    player.press("Puzzles")
    player.play(player.scene.stage.solution[0])
    assert ratings(player) == [FIRST_RATING]
    assert "lowers your rating" in player.scene.caption()[-1]
    player.press(way)
    player.wait(30)
    player.until(lambda: not player.table.coach.plays_for_player)
    solve(player)
    assert player.scene.headline() in player.scene.stage.goal.ideas.values()
    assert len(ratings(player)) == 2
    assert str(ratings(player)[1]) in player.scene.status()
    assert ratings(player)[1] < FIRST_RATING


def test_a_puzzle_that_is_left_half_done_comes_back(player):
    learn(player, "fifteen")
    player.press("Puzzles")
    stage = player.scene.stage
    player.play(stage.solution[0])
    learn(player, "fifteen")
    player.press("Puzzles")
    assert (player.scene.stage.id, player.game.moves) == (stage.id, stage.solution[:1])
