import signal
import sys
import time

import pytest
from PIL import Image, ImageChops, ImageGrab

from cart.rules import Twenty48
from cart.rules.record import Record
from cart.sharing import link
from tests.outside import ROOT
from tests.window import Window, assert_even, display, eventually
from tools.libraries import read_library

COMMAND = [sys.executable, "-m", "cart"]


def test_all_four_games_play_in_a_real_window_and_resume_after_a_kill(home):
    with display() as screen:
        with Window(COMMAND, screen, home, PYTHONPATH=str(ROOT)) as window:
            window.play_all_four()
            played = window.moves("2048")
        with Window([*COMMAND, "2048"], screen, home, PYTHONPATH=str(ROOT)) as window:
            window.keys("z")
            eventually(lambda: window.moves("2048") == played[:-1])


def test_eight_quick_keys_on_a_seed_give_the_same_game_as_the_rules(home):
    game = Twenty48(seed=7)
    for move in "LDRULDRU":
        game.push(move)
    command = [*COMMAND, "2048", "--seed", "7"]
    with display() as screen, Window(command, screen, home, PYTHONPATH=str(ROOT)) as window:
        window.keys("Left Down Right Up " * 2)
        eventually(lambda: window.moves("2048") == game.moves)


@pytest.fixture
def hang_ups_heard():
    """Under `nohup` the tests ignore SIGHUP, and so would every program that they start."""
    if not hasattr(signal, "SIGHUP"):
        pytest.skip("this system has no SIGHUP")
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, inherited)


@pytest.mark.usefixtures("hang_ups_heard")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_told_to_stop_ends_properly_with_the_clock_saved_and_a_snapshot(home, name):
    def milliseconds():
        return read_library(home).past.games()[0].notes.milliseconds

    command = [*COMMAND, "fifteen"]
    with display() as screen, Window(command, screen, home, PYTHONPATH=str(ROOT)) as window:
        window.keys("Up Down")
        eventually(lambda: window.moves("fifteen"))
        eventually(lambda: milliseconds() > 1000)  # It is saved as it ticks.
        saved_before = milliseconds()
        window.process.send_signal(getattr(signal, name))
        assert window.process.wait(20) == 0
    assert (milliseconds() >= saved_before, len(list(home.glob("snapshots/*.db")))) == (True, 1)


def test_pixels_are_even_and_the_border_has_the_games_colour(home):
    ink = (0x14, 0x11, 0x1F)
    with (
        display("1200x1100") as screen,
        Window(COMMAND, screen, home, PYTHONPATH=str(ROOT)) as window,
    ):

        def shows(width, height, game):
            """Whether all but `game` is the border, and that reaches to the menu's backdrop."""
            shot = ImageGrab.grab((0, 0, width, height), xdisplay=screen).convert("RGB")
            plain = Image.new("RGB", shot.size, ink)
            return shot if ImageChops.difference(shot, plain).getbbox() == game else None

        window.xdotool("windowmove", window.id, "0", "0", "windowsize", window.id, "1200", "1080")
        assert_even(eventually(lambda: shows(1200, 1080, (240, 60, 960, 1020))), 240, 60, 3)
        window.xdotool("windowsize", window.id, "900", "600")  # One to one would be too small.
        eventually(lambda: shows(900, 600, (225, 0, 675, 600)))


@pytest.mark.parametrize("words", [["run"], ["watch", str(ROOT / "cart")]])
def test_pyxel_run_and_watch_start_the_cartridge(home, words):
    command = [sys.executable, "-m", "pyxel", *words, str(ROOT / "cart/__main__.py")]
    with display() as screen, Window(command, screen, home) as window:
        window.keys("Return")
        time.sleep(0.4)
        window.keys("Left Up Right")
        eventually(lambda: window.moves("2048"))


def test_a_file_alone_is_opened(home):
    (path := home.parent / "my game.sgf").write_text("(;B[hh];W[ig])")
    with (
        display() as screen,
        Window([*COMMAND, path], screen, home, PYTHONPATH=str(ROOT)) as window,
    ):
        eventually(lambda: window.moves("gomoku") == ["h8", "i9"])


def test_a_turn_goes_from_one_window_to_another_by_the_clipboard(home, tmp_path):
    turn = Record("gomoku", {}, 1, ["h8"], 1, {"opponent": "link", "side": "black", "turn": True})
    command = [*COMMAND, link.fragment(turn.text(), "2")]
    with display("1100x700") as screen, Window(command, screen, home, PYTHONPATH=str(ROOT)) as ben:
        ben.keys("Left Return Return")
        eventually(lambda: list(home.glob("shared/*.txt")))
        with Window(COMMAND, screen, tmp_path / "ann", PYTHONPATH=str(ROOT)) as ann:
            for keys in ("Up Right Return", "Up Right Right Return", "Return"):  # History, Open.
                ann.keys(keys)
                time.sleep(0.5)
            eventually(lambda: ann.moves("gomoku") == ["h8", "g8"])
