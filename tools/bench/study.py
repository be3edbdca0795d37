"""The study board in processor time: frames while the coach thinks, and how long it thinks."""

from statistics import median
from time import thread_time

from cart.console.events import Act, Event
from cart.play.gomoku import RULE
from cart.rules import Gomoku
from cart.rules.record import Record
from cart.scenes.study.board import open_study_board
from tools.bench.loads import summary
from tools.bench.rig import timed_player
from tools.positions import STUDIED_GAME

STEPS_BACK = 8


def run() -> None:
    moves = STUDIED_GAME.split()
    for rule in RULE.names:
        frames, until_three, until_done = list[float](), [], []
        with timed_player() as player:
            player.shell.budget.clock = thread_time
            record = Record("gomoku", Gomoku(rule=rule).options, 0, moves, len(moves))
            open_study_board(player.shell, record)
            player.settle()
            board = player.scene
            for _ in range(STEPS_BACK):
                first, waited, began = len(frames), 0, thread_time()
                board.handle(Event(Act.UNDO))
                while board.thinker:
                    waited += len(board.best) < 3
                    player.app.update()
                    player.app.draw()
                    frames.append((thread_time() - began) * 1000)
                    began = thread_time()
                until_three.append(waited)
                until_done.append(len(frames) - first)
        print(
            f"{rule}: {summary(frames)}; three moves after {median(until_three):.0f} frames; "
            f"done after {median(until_done):.0f}, at most {max(until_done)}"
        )
