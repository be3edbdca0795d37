from cart.rules import Twenty48
from tests.boards import tiles
from tests.waits import await_presses

STUCK_AFTER_LEFT = tiles(". 8 16/32 64 128/8 16 32")


def test_eight_keys_in_one_frame_are_eight_moves_in_order(player):
    player.open(Twenty48(seed=7))
    player.keys("LEFT DOWN RIGHT UP A S D W", together=True)
    assert player.game.moves == list("LDRULDRU")


def test_a_move_that_shifts_nothing_leaves_no_undo(player):
    player.open(Twenty48(start=tiles("2 . ./. . ./. . .")))
    player.keys("LEFT UP")
    assert not player.session.can_undo


def test_a_swipe_counts_anywhere_and_presses_no_button(player):
    player.open(Twenty48(seed=7))
    player.swipe("L", 200, 10)
    player.swipe("D", 215, 275)  # It ends on Pause.
    player.swipe("R", 25, 300)  # It starts on Undo.
    assert player.table.session.game.moves == ["L", "D", "R"]


def test_left_undo_left_brings_the_same_tile(player):
    player.open(Twenty48(seed=7))
    player.keys("LEFT")
    first = player.game.rows
    player.keys("Z LEFT")
    assert player.game.rows == first


def test_undo_after_game_over_is_playable_and_redo_ends_it_again(player):
    player.open(Twenty48(start=STUCK_AFTER_LEFT))
    player.keys("LEFT")
    assert player.table.has_ended
    player.keys("Z")
    assert (player.game.rows, player.game.outcome) == (STUCK_AFTER_LEFT, None)
    player.keys("Y")
    assert player.table.has_ended


def test_smash_works_on_a_stuck_board_and_marks_the_game(player):
    player.open(Twenty48(start=STUCK_AFTER_LEFT))
    player.keys("LEFT")
    await_presses(player)
    player.press("See board")
    player.press("Remove tile")
    assert player.scene.status() == "Choose a tile to remove"
    player.tap(120, 167)
    assert (player.game.moves, player.game.outcome) == (["L", "xb2"], None)
    assert player.session.notes.assisted


def test_2048_is_celebrated_once(player):
    player.open(Twenty48(start=tiles("1024 1024 ./1024 . ./1024 . .")))
    player.keys("LEFT")
    assert "You made 2048" in player.scene.status()
    player.keys("UP")
    assert (player.game.rows[1][0], player.table.message) == (2048, "")
