"""What is the same in every game."""

import pytest
import pyxel

from cart.play.result import SCORE
from cart.play.specs import SPECS
from cart.rules import Twenty48
from cart.scenes.game.play import Play
from cart.scenes.menu import Menu
from cart.scenes.page import Page
from tests.boards import state, tiles
from tests.waits import await_presses, await_save
from tools.tour import tour

every_game = pytest.mark.parametrize("title", [spec.title for spec in SPECS.values()])


def begin(player, title):
    player.press(title)
    for key in ("LEFT", "UP", "RIGHT", "DOWN", "DOWN", "RETURN"):
        player.wait(12)
        player.keys(key)
    player.until(lambda: not player.session.seating.opponent)
    assert player.session.can_undo


@every_game
def test_a_killed_game_resumes_with_its_undo_and_redo(player, title):
    begin(player, title)
    player.keys("Z")
    before, tail = state(player.game), list(player.session.moves)
    await_save(player)
    player.restart()
    player.press(title)
    assert state(player.game) == before
    player.keys("Y")
    assert player.game.moves == tail


@every_game
def test_esc_pauses_and_goes_back_and_never_leaves_the_game(player, title):
    player.press(title)
    for kind in (Page, Play, Page, Play):
        player.keys("ESCAPE")
        assert isinstance(player.scene, kind)


def test_a_pad_alone_plays_undoes_and_returns_to_the_menu(player):
    player.pad("A DPAD_LEFT DPAD_RIGHT")
    pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTX, -30_000)
    player.wait(40)
    pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTX, 0)
    assert player.game.moves[-2:] == ["R", "L"]
    player.pad("LEFTSHOULDER")
    assert player.game.moves[-1] == "R"
    player.pad("START DPAD_UP A")
    assert isinstance(player.scene, Menu)


@pytest.mark.parametrize("help_", ["Z UP", "H", "X RETURN", "C"])
def test_what_was_reached_before_any_help_stays_an_unassisted_best(player, help_):
    player.start("2048", 7)
    player.keys("LEFT DOWN RIGHT UP LEFT DOWN")
    score = player.game.score
    player.keys(help_)
    player.until(lambda: player.session.notes.assisted)
    player.keys("RIGHT UP LEFT DOWN " * 3)
    standings = player.library.past.standings(player.session.variant)
    unassisted, assisted = (standings.best(SCORE, helped) for helped in (False, True))
    is_coachs = help_ == "C"
    assert (unassisted.value, assisted and assisted.value) == (
        score,
        None if is_coachs else player.game.score,
    )
    assert 0 < score < player.game.score


def test_an_ending_ignores_a_frantic_press_and_then_plays_again(player):
    player.open(Twenty48(start=tiles(". 8 16/32 64 128/8 16 32")))
    player.keys("LEFT RETURN RETURN ESCAPE")
    assert player.table.has_ended
    await_presses(player)
    player.keys("RETURN")
    assert player.game.moves == []


def test_mute_is_remembered(player):
    assert pyxel.channels[3].gain > 0
    player.keys("M")
    await_save(player)
    pyxel.channels[3].gain = 1
    player.restart()
    assert [channel.gain for channel in pyxel.channels] == [0] * 4


def test_drawing_twice_gives_the_same_screen(player):
    for name in tour(player):
        first = bytes(pyxel.screen.data_ptr())
        player.app.draw()
        assert bytes(pyxel.screen.data_ptr()) == first, name


def test_a_double_tap_on_pause_stays_in_the_game(player):
    player.press("2048")
    for _ in range(2):
        player.tap(215, 303)
    assert isinstance(player.scene, Play)


@pytest.mark.parametrize(("modifier", "left"), [("CTRL", []), ("ALT", ["L"])])
def test_the_systems_own_chords_do_nothing_but_ctrl_z_undoes(player, modifier, left):
    player.start("2048", 7)
    player.keys("LEFT")
    game = player.game
    pyxel.set_btn(getattr(pyxel, f"KEY_{modifier}"), True)
    player.keys("N C Z")
    pyxel.set_btn(getattr(pyxel, f"KEY_{modifier}"), False)
    player.wait(30)
    assert (player.game, game.moves) == (game, left)
