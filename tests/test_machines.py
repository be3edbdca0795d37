"""Other displays and keyboards, a window that loses the focus, and handhelds."""

import subprocess
import sys
import time

import pytest
import pyxel

from cart.host import sdl
from cart.host.desktop import Desktop
from cart.play.result import Verdict
from cart.scenes.menu import Menu
from tests.outside import ROOT, program
from tests.window import Window, display, eventually
from tools.libraries import read_library

COMMAND = [sys.executable, "-m", "cart"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="SDL is reached only on Linux")


@pytest.mark.parametrize(("size", "window"), [("640x480", "240x320"), ("1366x768", "480x640")])
def test_the_window_fits_the_display(home, size, window):
    with display(size) as screen, Window(COMMAND, screen, home, PYTHONPATH=str(ROOT)) as game:
        assert f"Geometry: {window}" in game.xdotool("getwindowgeometry", game.id)


def test_the_snake_stops_when_another_window_takes_the_focus(home, tmp_path):
    with (
        display("1100x700") as screen,
        Window(COMMAND, screen, tmp_path / "other", PYTHONPATH=str(ROOT)) as other,
        Window([*COMMAND, "snake", "--seed", "1"], screen, home, PYTHONPATH=str(ROOT)) as game,
    ):
        game.xdotool("key", "Right", "sleep", "0.25", "windowfocus", other.id)
        eventually(lambda: game.moves("snake"))
        time.sleep(3)  # It would reach the hedge in under two seconds.
        assert read_library(home).past.games()[0].result.verdict is Verdict.UNFINISHED


@pytest.mark.parametrize(
    ("layout", "steering", "undo"),
    [
        ("fr", "z q s d", "ctrl+z"),
        ("ru", "Cyrillic_tse Cyrillic_ef Cyrillic_yeru Cyrillic_ve", "Cyrillic_ya"),
    ],
)
def test_the_keys_in_wasds_place_steer_on_any_layout(home, layout, steering, undo):
    command = [*COMMAND, "2048", "--seed", "7"]
    with display() as screen:
        subprocess.run([program("setxkbmap"), "-display", screen, layout], check=True)
        with Window(command, screen, home, PYTHONPATH=str(ROOT)) as window:
            window.keys(steering)
            eventually(lambda: window.moves("2048") == ["U", "L", "D", "R"])
            window.keys(undo)
            eventually(lambda: window.moves("2048") == ["U", "L", "D"])


@on_linux
def test_no_input_method_is_given_the_letters(home):
    """SDL hands a key to an input method only while text input is on."""
    script = """if True:
        import ctypes, sys, pyxel
        from cart.__main__ import main
        pyxel.run = lambda *_: sys.exit(ctypes.CDLL(None).SDL_IsTextInputActive())
        main([])"""
    with display() as screen:
        environment = {"DISPLAY": screen, "QUARTET_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        assert subprocess.call([sys.executable, "-c", script], cwd=ROOT, env=environment) == 0


@on_linux
def test_a_screen_that_sdl_finds_by_itself_will_do_and_is_filled(no_display, monkeypatch):
    """No test machine has one, so SDL's answer is stood in for."""
    monkeypatch.setattr(sdl, "_driver", lambda _: "KMSDRM")
    host = Desktop()
    try:
        assert (host.cannot_start(), host.screen.can_fill) == (None, False)
    finally:
        sdl._library().SDL_QuitSubSystem(sdl.INIT_VIDEO)


def test_a_pad_alone_reaches_every_part_of_the_menu_and_comes_back(player):
    def go_to(label):
        for _ in range(400):
            if player.scene.panel.buttons[player.scene.panel.focus].label == label:
                return player.pad("A")
            player.pad(f"DPAD_{player.chance.choice(('UP', 'DOWN', 'LEFT', 'RIGHT'))}")
        raise AssertionError(f"the pad does not reach {label}")

    for label in [button.label for button in player.scene.panel.buttons if button.label != "Quit"]:
        go_to(label)
        player.settle()
        assert not isinstance(player.scene, Menu)
        if player.scene.session:
            player.pad("START")
            go_to("Menu")
        else:
            player.pad("B")
        assert isinstance(player.scene, Menu)


@pytest.mark.skipif(sys.platform == "win32", reason="its opener is no script")
@pytest.mark.parametrize("original", ["", "/opt/mine"])
def test_the_apps_libraries_are_not_given_to_the_file_manager(
    home, tmp_path, monkeypatch, original
):
    told = tmp_path / "told"
    for name in ("xdg-open", "open"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "[$LD_LIBRARY_PATH]" > "{told}"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/app/_internal")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    Desktop(home).show_saved(print)
    eventually(lambda: told.exists() and told.read_text() == f"[{original}]\n")


def test_the_number_pads_arrows_move(player):
    player.start("2048", 7)
    player.keys("KP_8 KP_4 KP_2 KP_6")
    assert player.game.moves == ["U", "L", "D", "R"]


@pytest.mark.parametrize("pad", ["GAMEPAD2", "GAMEPAD4"])
def test_any_pad_plays_with_its_cross_and_its_stick(player, pad):
    player.start("2048", 7)
    player.keys("DPAD_UP", prefix=f"{pad}_BUTTON_")
    for tilt in (-30_000, 0):
        pyxel.set_btnv(getattr(pyxel, f"{pad}_AXIS_LEFTX"), tilt)
        player.wait()
    assert player.game.moves == ["U", "L"]


def test_a_button_held_on_the_second_pad_repeats(player):
    player.start("2048", 7)
    player.keys("UP LEFT DOWN")
    pyxel.set_btn(pyxel.GAMEPAD2_BUTTON_LEFTSHOULDER, True)
    try:
        player.until(lambda: not player.game.moves, most=60)
    finally:
        pyxel.set_btn(pyxel.GAMEPAD2_BUTTON_LEFTSHOULDER, False)


def test_a_pad_that_shows_as_two_presses_once(player):
    player.start("2048", 7)
    player.keys("UP LEFT")
    player.keys("1_BUTTON_LEFTSHOULDER 2_BUTTON_LEFTSHOULDER", together=True, prefix="GAMEPAD")
    assert player.game.moves == ["U"]
