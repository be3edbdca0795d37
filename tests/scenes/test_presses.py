"""Every press does what was meant."""

import pytest
import pyxel

from cart.console.events import SEEING_FRAMES
from cart.console.layout import BOARD_MIDDLE_Y, STATUS_Y, WIDTH
from cart.rules import Fifteen, Snake, Twenty48
from cart.scenes.game.play import Play
from cart.scenes.menu import Menu
from tests.boards import tiles
from tests.playing import labels
from tests.waits import await_count

LEFT_THUMB, RIGHT_THUMB = (1, 20, 250), (2, 220, 250)


def hold(player, *names, down=True):
    for name in names:
        pyxel.set_btn(getattr(pyxel, f"KEY_{name}"), down)
    player.wait()


def double_tap(player, label, x=None, gap=12):
    player.look()
    box = next(button.box for button in player.scene.panel.buttons if button.label == label)
    for _ in range(2):
        player.point(x or box.x + box.w // 2, box.y + box.h // 2, True, False)
        player.wait(gap)
    player.wait(60)


def lose(player):
    player.open(Twenty48(start=tiles(". 8 16/32 64 128/8 16 32")))
    player.keys("LEFT")
    await_count(player)


@pytest.mark.parametrize(
    ("label", "x"), [("Resume", 215), *(("Back", x) for x in range(12, 232, 18))]
)
def test_a_double_tap_on_a_way_back_presses_nothing_in_the_game(player, label, x):
    player.start("2048", 7)
    player.keys("LEFT DOWN Z " + ("ESCAPE" if label == "Resume" else "F1"))
    session = player.session
    double_tap(player, label, x)
    assert (isinstance(player.scene, Play), player.session, player.table.is_picking) == (
        True,
        session,
        False,
    )
    assert (session.ply, session.notes.assisted) == (1, False)


def test_a_double_tap_on_play_again_asks_for_no_hint(player):
    lose(player)
    double_tap(player, "Play again")
    assert (player.game.size, player.session.notes.assisted) == (4, False)


@pytest.mark.parametrize("label", ["Undo", "Remove tile"])
def test_a_stuck_board_is_one_press_from_going_on_and_a_second_tap_means_the_same(player, label):
    player.open(Twenty48(start=tiles(". 8 16/32 64 128/8 16 32")))
    session, places = player.session, {b.label: b.box for b in player.scene.panel.buttons}
    player.keys("LEFT")
    await_count(player)
    x, y, _, _ = places[label]
    player.tap(x + 9, y + 9)
    assert (player.table.takes_moves, player.table.is_picking) == (True, label != "Undo")
    player.wait(30)
    player.tap(x + 9, y + 9)
    assert (player.session, session.ply, player.table.is_picking) == (
        session,
        label != "Undo",
        False,
    )
    assert isinstance(player.scene, Play)


def test_a_double_tap_on_a_card_moves_no_tile(player):
    player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 0, 8]))
    player.to_menu()
    double_tap(player, "15-puzzle", x=60)
    assert player.game.moves == []


def test_quick_taps_on_a_button_that_stays_all_count_and_so_does_a_swipe_at_once(player):
    player.start("2048", 7)
    player.swipe("L")
    player.keys("DOWN RIGHT")
    player.wait(20)  # Undo has just taken the place of Learn.
    double_tap(player, "Undo", gap=3)
    assert (player.session.moves, player.session.ply) == (list("LDR"), 1)


def test_a_finger_that_was_down_before_a_screen_came_presses_nothing_on_it(player):
    player.press("2048")
    player.look()
    player.point(200, 220, True)
    player.keys("ESCAPE")
    player.wait(2 * SEEING_FRAMES)
    player.point(200, 220, False)
    assert player.scene.title == "Paused"
    player.tap(200, 220)
    assert isinstance(player.scene, Menu)


def steering_by_halves(player):
    player.start("snake", 1, steering="relative")
    player.look()


def test_two_thumbs_give_two_turns_each_on_touching(player):
    steering_by_halves(player)
    for thumb, moves in ((LEFT_THUMB, 1), (RIGHT_THUMB, 2)):
        player.app.touch("down", *thumb, False)
        player.until(lambda moves=moves: len(player.game.moves) == moves)
    for thumb in (LEFT_THUMB, RIGHT_THUMB):
        player.app.touch("up", *thumb, False)
    player.until(lambda: len(player.game.moves) == 4)
    assert player.game.moves == list("URRR")


@pytest.mark.parametrize("button", ["Hint", "Undo"])
def test_while_the_snake_waits_a_tap_in_the_middle_goes_straight_on(player, button):
    steering_by_halves(player)
    player.tap(20, 250)
    player.until(lambda: len(player.game.moves) == 8)
    player.press(button)
    player.wait(60)
    ply = player.session.ply
    player.tap(125, 250)
    player.until(lambda: player.session.ply > ply)
    assert set(player.game.moves) == {"U"}


@pytest.mark.parametrize("steering", ["absolute", "relative"])
@pytest.mark.parametrize("place", [(120, 160), (120, 400), (-30, 300)])
def test_a_tap_anywhere_takes_over_from_the_coach_and_the_snake_waits(player, steering, place):
    player.start("snake", 1, steering=steering)
    player.keys("C")
    player.wait(30)
    player.tap(*place)
    moves = len(player.game.moves)
    player.wait(60)
    assert (player.table.coach.plays_for_player, len(player.game.moves)) == (False, moves)


@pytest.mark.parametrize("game", [Snake(), Fifteen()])
def test_losing_focus_pauses_snake_and_the_clock(player, game):
    player.open(game)
    player.keys("UP DOWN")
    player.app.lose_focus()
    assert player.scene.title == "Paused"


@pytest.fixture
def played(player):
    player.start("2048", 7)
    player.keys("LEFT DOWN RIGHT UP " * 3)
    yield player
    hold(player, "Z", "S", "CTRL", "GUI", "ALT", "SHIFT", down=False)


@pytest.mark.parametrize(
    ("modifiers", "left"), [((), 0), (("CTRL",), 0), (("GUI",), 11), (("ALT",), 12)]
)
def test_a_key_repeats_only_if_its_press_was_accepted(played, modifiers, left):
    hold(played, *modifiers, "Z")
    if "CTRL" not in modifiers:
        hold(played, *modifiers, down=False)  # And no key-up comes for Z, as on a Mac.
    played.wait(120)
    assert played.session.ply == left


def test_ctrl_moves_nothing_and_ctrl_shift_z_redoes(played):
    played.keys("Z Z")
    hold(played, "CTRL")
    played.keys("S D R L A N")
    assert played.session.ply == 10
    hold(played, "SHIFT")
    played.keys("Z")
    assert (played.session.ply, len(played.session.moves)) == (11, 12)


def test_the_full_screen_setting_follows_alt_enter_and_is_absent_where_it_cannot_work(player):
    player.press("Settings", "Full screen")
    hold(player, "ALT")
    player.keys("RETURN")
    hold(player, "ALT", down=False)
    assert player.scene.panel.buttons[-2].value == "Off"
    player.host.screen.can_fill = False
    player.keys("F")
    assert "Full screen" not in labels(player)
    assert not player.host.screen.is_full


def test_a_slow_frame_of_the_games_own_does_not_pause_it(player):
    def work():
        player.seconds += 2

    player.start("snake", 1)
    player.play("U")
    player.app.guard(work)
    player.wait()
    assert player.table.is_running


def test_undo_is_where_it_was_after_a_crash(player):
    player.start("snake", 1, size=10)
    player.play("U")
    (x, y, w, h), end = player.scene.panel.buttons[0].box, player.table
    player.until(lambda: end.has_ended)
    await_count(player)
    player.tap(x + w // 2, y + h // 2)
    assert (type(player.scene), player.game.outcome) == (Play, None)


def test_the_platforms_own_back_leaves_one_screen_and_never_the_menu(player):
    player.press("History", "Backup")
    shown = []
    for _ in range(3):
        player.app.go_back()
        shown.append(type(player.scene).__name__)
    assert shown == ["History", "Menu", "Menu"]


@pytest.mark.parametrize("y", [STATUS_Y + 3, BOARD_MIDDLE_Y - 30, BOARD_MIDDLE_Y + 30])
def test_a_tap_on_the_words_starts_the_snake_and_one_in_the_countdown_does_nothing(player, y):
    player.start("snake", 1, steering="relative")
    settings, heading = dict(player.shell.settings.values), player.game.heading
    player.tap(WIDTH // 2, y)
    player.until(lambda: player.game.moves)
    player.press("Pause", "Resume")
    made = len(player.game.moves)
    player.tap(10, BOARD_MIDDLE_Y)
    player.until(lambda: len(player.game.moves) > made + 1)
    assert (set(player.game.moves), player.shell.settings.values) == ({heading}, settings)
