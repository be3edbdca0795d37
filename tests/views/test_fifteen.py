from cart.picture import SIDE, Picture
from cart.rules import Fifteen
from cart.views.fifteen.paint import look_alikes

NEARLY = [1, 2, 3, 4, 5, 6, 0, 7, 8]


def test_a_tap_slides_the_row_and_solves(player):
    player.open(Fifteen(start=NEARLY))
    player.tap(120, 160)
    assert player.game.moves == []
    player.tap(200, 240)
    assert (player.game.steps, player.scene.ended) == (2, True)


def test_arrows_and_swipes_move_a_tile_their_way(player):
    player.open(Fifteen(start=NEARLY))
    player.keys("DOWN")
    player.swipe("L")
    assert player.game.moves == ["4", "5"]


def test_the_timer_runs_from_the_first_move_and_not_in_a_pause(player):
    player.open(Fifteen(seed=1, start=NEARLY))
    player.wait(100)
    player.keys("DOWN")
    player.wait(59)
    player.keys("ESCAPE")
    player.wait(100)
    assert player.session.notes.milliseconds == 1000


def test_plain_tiles_get_numbers_to_tell_them_apart():
    shades = [0, 0, 1, 2, 3, 4, 5, 6, 6]
    pixels = bytes(shades[y // 72 * 3 + x // 72] for y in range(SIDE) for x in range(SIDE))
    palette = (0, 0xFF, 0xFF00, 0xFF0000, 0xFFFF, 0xFFFF00, 0xFFFFFF)
    assert look_alikes(Picture(palette, pixels), 3) == {1, 2}
