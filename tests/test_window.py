import signal
import sys
import time

import pytest

from cart.host.folder import Folder
from cart.rules import Twenty48
from tests.outside import ROOT
from tests.window import Window, display, eventually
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


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_told_to_stop_saves_the_clock(home, name):
    def milliseconds():
        return read_library(Folder(home)).games()[0].notes.milliseconds

    command = [*COMMAND, "fifteen"]
    with display() as screen, Window(command, screen, home, PYTHONPATH=str(ROOT)) as window:
        window.keys("Up Down")
        eventually(lambda: window.moves("fifteen"))
        time.sleep(1.2)
        saved_with_moves = milliseconds()
        window.process.send_signal(getattr(signal, name))
        assert window.process.wait(20) == 0
    assert milliseconds() > saved_with_moves
