import pytest
import pyxel

from cart.console import colours
from cart.play.snake import tick_frames
from cart.rules import Snake
from cart.views.snake.field import Field
from tests.boards import wander
from tools.positions import serpentine


def ticks(player, count):
    player.until(lambda: len(player.game.moves) >= count)
    return "".join(player.game.moves)


@pytest.mark.parametrize(
    ("steering", "keys", "moves"),
    [
        ("absolute", "DOWN LEFT", "RDLL"),
        ("absolute", "UP DOWN LEFT", "RULL"),
        ("relative", "RIGHT RIGHT", "RDLL"),
    ],
)
def test_turns_inside_one_tick_are_queued(player, steering, keys, moves):
    player.shell.settings.values["snake.steering"] = steering
    player.open(Snake())
    player.keys("RETURN")
    player.keys(keys, together=True)
    assert (ticks(player, 4), player.game.outcome) == (moves, None)


def test_it_waits_and_one_press_switches_to_steering_by_halves(player):
    player.open(Snake())
    player.wait(100)
    player.press("Controls")
    assert player.game.moves == []
    for x in (30, 200):
        player.tap(x, 250)
    assert ticks(player, 2) == "UR"


def test_one_finger_can_swipe_round_a_corner(player):
    player.open(Snake())
    for step in ((120, 200, True), (120, 170), (90, 170), (90, 170, False)):
        player.point(*step)
    assert ticks(player, 2) == "UL"


def test_a_hidden_window_pauses_and_resuming_counts_down(player):
    player.open(Snake())
    player.keys("UP")
    player.seconds += 15
    player.wait(30)
    assert player.scene.title == "Paused"
    player.keys("RETURN")
    player.wait(80)
    assert player.game.moves == ["U"]
    assert ticks(player, 2) == "UU"


def test_undo_rewinds_a_second_and_waits(player):
    player.open(Snake())
    player.keys("UP")
    player.until(lambda: player.game.outcome)
    assert (len(player.game.moves), player.scene.status()) == (11, "The snake hit the hedge")
    player.keys("Z")
    player.wait(60)
    assert len(player.game.moves) == 5


def test_speed_grows_with_length_up_to_a_cap(player):
    frames = []
    for length in (3, 30, 200, 390):
        player.open(Snake(start={"body": serpentine(20, length)}))
        frames.append(tick_frames(player.game, player.session.variant))
    assert frames[0] > frames[1] > frames[2] == frames[3]


@pytest.mark.parametrize("size", [10, 16, 20, 24])
def test_painting_step_by_step_gives_the_same_picture_as_painting_afresh(player, size):
    def fresh():
        return Snake(size=size, walls=False, start={"body": serpentine(size, 3 * size)})

    player.open(fresh())
    view = player.table.view
    for move in wander(fresh(), 60).moves:
        player.table.play(move)
        view._field._swallowed.clear()  # A field that is painted afresh shows no bulges.
        stepped, afresh = (bytes(f._layer.data_ptr()) for f in (view._field, Field(player.game)))
        assert stepped == afresh or player.game.crash


@pytest.mark.parametrize("size", [10, 16, 20, 24])
def test_the_snake_nearly_fills_its_lane_and_has_big_eyes(player, size):
    player.open(Snake(size=size, start={"body": [(x, 8) for x in range(8, 0, -1)], "mice": []}))
    player.wait(30)
    field = player.table.view._field
    (x, y), (head, _) = field.middle((5, 8)), field.middle((8, 8))
    around = range(-field.pitch, field.pitch)
    blues = (colours.BLUE, colours.AZURE, colours.SKY, colours.ICE)
    assert sum(pyxel.screen.pget(x, y + dy) in blues for dy in around) >= 0.85 * field.pitch
    face = [pyxel.screen.pget(head + dx, y + dy) for dx in around for dy in around]
    assert face.count(colours.WHITE) >= 50


def test_a_backward_press_does_not_start_it_and_a_countdown_takes_a_correction(player):
    player.open(Snake())
    player.swipe("L")
    player.wait(30)
    assert player.game.moves == []
    player.keys("RIGHT ESCAPE ESCAPE UP DOWN")
    assert ticks(player, 2) == "RD"
