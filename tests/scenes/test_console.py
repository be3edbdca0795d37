"""What is the same in every game."""

import pytest
import pyxel

from cart.rules import Twenty48, loads
from cart.scenes.menu import Menu
from cart.scenes.page import Page
from cart.scenes.play import Play
from cart.views import VIEWS
from tests.boards import state, tiles
from tools.screenshots import tour

every_game = pytest.mark.parametrize("title", [view.title for view in VIEWS.values()])


def begin(player, title):
    player.press(title)
    for key in ("LEFT", "UP", "RIGHT", "DOWN", "DOWN", "RETURN"):
        player.wait(12)
        player.keys(key)
    player.until(lambda: not player.scene.view.opponent())
    assert player.scene.view.can_undo


@every_game
def test_a_killed_game_resumes_with_its_undo_and_redo(player, title):
    begin(player, title)
    player.keys("Z")
    before, tail = state(player.game), list(player.scene.history.record.moves)
    player.wait(60)
    player.restart()
    player.press(title)
    assert state(player.game) == before
    player.keys("Y")
    assert player.game.moves == tail


@every_game
def test_a_new_game_by_mistake_loses_nothing_even_twice(player, title):
    begin(player, title)
    player.keys("ESCAPE")
    before = state(player.game)
    player.keys("N N ESCAPE")
    assert state(player.game) != before
    player.press("Previous")
    assert state(player.game) == before


@every_game
def test_esc_pauses_and_goes_back_and_never_leaves_the_game(player, title):
    player.press(title)
    for kind in (Page, Play, Page, Play):
        player.keys("ESCAPE")
        assert isinstance(player.scene, kind)


def test_arrows_reach_every_button_of_every_screen(player):
    for name in tour(player):
        panel = player.scene.panel
        if isinstance(player.scene, Play) and not player.scene.ended:
            continue
        first, reached, queue = panel.focus, {panel.focus}, [panel.focus]
        for focus in queue:
            for step in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                panel.focus = focus
                if (other := panel._neighbour(*step)) not in reached:
                    reached.add(other)
                    queue.append(other)
        panel.focus = first
        assert len(reached) == len(panel.buttons), name


def test_a_pad_alone_plays_undoes_and_returns_to_the_menu(player):
    player.pad("A DPAD_LEFT DPAD_RIGHT")
    pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTX, -30_000)
    player.wait(40)
    pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTX, 0)
    assert player.game.moves[-2:] == ["R", "L"]
    player.pad("LEFTSHOULDER")
    assert player.game.moves[-1] == "R"
    player.pad("START DPAD_UP DPAD_RIGHT A")
    assert isinstance(player.scene, Menu)


def test_each_variant_keeps_its_own_game(player):
    begin(player, "2048")
    before = state(player.game)
    player.keys("O RIGHT ESCAPE")
    assert (player.game.size, player.game.moves) == (5, [])
    player.keys("O LEFT ESCAPE")
    assert state(player.game) == before


def test_assisted_results_are_kept_apart(player):
    player.open(Twenty48(start=tiles("4 4 2/. . ./. . .")))
    player.keys("LEFT N")
    player.open(Twenty48(start=tiles("64 64 2/. . ./. . .")))
    player.keys("H LEFT Z Y N")
    tally = player.shell.results.tally("2048-3-fours")
    assert (tally.find("score", False).value, tally.find("score", True).value) == (8, 128)
    assert tally.played == 2


@pytest.mark.parametrize("help_", ["Z", "H", "X RETURN"])
def test_what_was_reached_before_any_help_stays_an_unassisted_best(player, help_):
    player.open(Twenty48(start=tiles("64 64 2/. . ./. . .")))
    player.keys(f"LEFT {help_}")
    assert player.scene.session.assisted
    best = player.shell.results.tally("2048-3-fours").find("score", False)
    assert (best.value, loads(best.record).moves) == (128, ["L"])


def test_an_ending_ignores_a_frantic_press_and_then_plays_again(player):
    player.open(Twenty48(start=tiles(". 8 16/32 64 128/8 16 32")))
    player.keys("LEFT RETURN RETURN ESCAPE")
    assert player.scene.ended
    player.wait(60)
    player.keys("RETURN")
    assert player.game.moves == []


def test_mute_is_remembered(player):
    assert pyxel.channels[3].gain > 0
    player.keys("M")
    player.wait(40)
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
    player.open(game := Twenty48(seed=7))
    player.keys("LEFT")
    pyxel.set_btn(getattr(pyxel, f"KEY_{modifier}"), True)
    player.keys("N C Z")
    pyxel.set_btn(getattr(pyxel, f"KEY_{modifier}"), False)
    player.wait(30)
    assert (player.game, game.moves) == (game, left)
