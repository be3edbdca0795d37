import pytest
import pyxel

from cart.picture import SIDE, Picture
from cart.rules import Fifteen
from cart.views.fifteen.paint import BANDS, band, look_alikes
from cart.views.fifteen.view import SLIDE_FRAMES

NEARLY = [1, 2, 3, 4, 5, 6, 0, 7, 8]


def test_a_tap_slides_the_row_and_solves(player):
    player.open(Fifteen(start=NEARLY))
    player.tap(120, 160)
    assert player.game.moves == []
    player.tap(200, 240)
    assert (player.game.steps, player.table.has_ended) == (2, True)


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


def over(player, cell, *button):
    player.point(*player.place((cell % 3, cell // 3)), *button)


def test_hovering_slides_only_once_the_gap_has_been_pointed_at(player):
    player.shell.settings.values["fifteen.sliding"] = "hover"
    player.open(Fifteen(start=NEARLY))
    player.look()
    for cell in (7, 4, 3):
        over(player, cell)
    assert player.game.moves == []
    for cell in (6, 3, 1, 5):  # The third is not in line with the gap.
        over(player, cell)
    assert (player.game.moves, player.game.steps) == (["4", "6"], 3)


def test_the_gap_follows_a_dragging_finger_and_no_lift_or_hover_adds_a_move(player):
    player.shell.settings.values["fifteen.sliding"] = "drag"
    player.open(Fifteen(start=NEARLY))
    player.look()
    over(player, 3, True)
    for cell in (4, 1):
        over(player, cell)
    over(player, 1, False)
    over(player, 2)
    assert player.game.moves == ["4", "5", "2"]


def test_arrows_can_move_the_gap_while_swipes_still_push_a_tile(player):
    player.shell.settings.values["fifteen.arrows"] = "gap"
    player.open(Fifteen(start=NEARLY))
    player.keys("UP")
    player.swipe("L")
    assert player.game.moves == ["4", "5"]


@pytest.mark.parametrize(
    ("colouring", "bands"),
    [("rows", [0, 0, 0, 1, 1, 1, 2, 2]), ("fringe", [0, 0, 0, 0, 1, 1, 0, 1])],
)
def test_numbers_are_coloured_by_where_they_belong(player, colouring, bands):
    assert [BANDS.index(band(cell, 3, colouring)) for cell in range(8)] == bands
    player.shell.settings.values |= {"fifteen.colours": colouring, "fifteen.faces": "numbers"}
    player.open(Fifteen(start=NEARLY))
    player.look()
    places = (player.table.view._place(player.game.tiles.index(tile)) for tile in range(1, 9))
    assert [pyxel.pget(x + 9, y + 9) for x, y in places] == [BANDS[b].face for b in bands]


def test_hidden_tiles_show_as_the_clock_starts_and_that_press_moves_none(player):
    boards = []
    for seed in (1, 2):
        player.start("fifteen", seed, hiding=True)
        player.wait(60)
        boards.append(player.screenshot().crop((0, 47, 240, 287)))
    assert (boards[0] == boards[1], player.session.notes.milliseconds) == (True, 0)
    player.keys("LEFT")
    player.wait(60)
    assert player.screenshot().crop((0, 47, 240, 287)) != boards[0]
    assert (player.game.moves, player.session.notes.milliseconds) == (
        [],
        pytest.approx(1000, abs=20),
    )


@pytest.mark.parametrize("way", ["keys", "tap", "hover"])
def test_ten_moves_a_second_are_all_taken_and_each_is_seen_to_arrive(player, way):
    player.shell.settings.values["fifteen.sliding"] = "hover" if way == "hover" else "tap"
    player.open(Fifteen(start=NEARLY))
    player.look()
    player.point(0, 0)
    over(player, 6)
    for key, cell in [("DOWN", 3), ("LEFT", 4), ("UP", 7), ("RIGHT", 6)] * 2:
        if way == "keys":
            player.keys(key)
        else:
            over(player, cell, *((True, False) if way == "tap" else ()))
        player.wait(5)
        assert (player.game.gap, player.table.view._age >= SLIDE_FRAMES) == (cell, True)


def test_the_next_deal_is_one_press_away_at_once(player):
    player.open(Fifteen(start=NEARLY))
    player.keys("LEFT LEFT N")
    assert (player.game.size, player.game.moves) == (4, [])
