"""A window that is left open for days."""

import subprocess
import sys

from cart.app import UNATTENDED_SECONDS
from tests.library.stored import refuse
from tests.outside import ROOT
from tests.window import Window, display, eventually
from tools.libraries import read_library

SOON_OLD = """
from cart.host import renewal
if not renewal.is_renewed():
    from cart import app
    renewal.DUE_SECONDS, app.UNATTENDED_SECONDS = 0, 5
from cart.__main__ import main
main()
"""


def test_an_old_window_gives_way_to_a_new_one_in_which_the_game_goes_on(home):
    command = [sys.executable, "-c", SOON_OLD, "2048", "--seed", "7"]
    with display() as screen, Window(command, screen, home, PYTHONPATH=str(ROOT)) as window:
        window.keys("Up Left")
        assert window.process.wait(30) == 0
        window.find()
        window.keys("Return sleep 0.5 key Down")  # From the menu: it obeys no arguments again.
        eventually(lambda: window.moves("2048") == ["U", "L", "D"])
        assert len(read_library(home).past.games()) == 1


def test_a_window_is_unattended_only_long_after_the_last_press(player):
    player.seconds += UNATTENDED_SECONDS + 1
    player.until(player.app.is_unattended, most=60)
    player.keys("DOWN")
    assert not player.app.is_unattended()


def test_a_game_that_cannot_be_saved_keeps_its_window(player, monkeypatch):
    player.start("2048", 7)
    refuse(monkeypatch, "put")
    player.keys("UP")
    player.seconds += UNATTENDED_SECONDS + 1
    player.wait(5)
    assert not player.app.is_unattended()


def test_a_window_that_could_not_be_renewed_ends_before_it_would_hang():
    script = """if True:
        from cart.host import renewal
        renewal.HANG_SECONDS = 0.1
        renewal.Renewal()
        sum(range(10**15))  # Like Pyxel's loop, this lets no other Python run."""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=30).returncode == 1
