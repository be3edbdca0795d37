import sys

from cart.rules import Twenty48
from tests.outside import ROOT
from tests.window import Window, display, eventually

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
