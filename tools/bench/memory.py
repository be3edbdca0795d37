"""Resident memory above an empty Pyxel program (on Linux), and growth by the move and when idle."""

import gc
import tracemalloc
from collections.abc import Callable

from cart.ai import best_move
from cart.play.notes import Notes
from cart.play.session import Session
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.game import Game
from cart.rules.record import Record
from tools.bench.games import play_out
from tools.bench.loads import THINKING, put, time_frames
from tools.bench.rig import long_game, python, timed_player

PEAK = "print([l.split()[1] for l in open('/proc/self/status') if l.startswith('VmHWM')][0])"
EMPTY = "import pyxel; pyxel.init(240, 320, headless=True, capture_sec=0)"


def use_every_coach() -> None:
    with timed_player() as player:
        for load in THINKING.values():
            time_frames(player.app, load)
            player.wait(1200)
        play_out(Twenty48(), 5000)  # Watch has the method, and these are the strongest.
        play_out(Fifteen(), 100)
        best_move(Fifteen(size=6))


def _growth(deed: Callable[[], object]) -> int:
    gc.collect()
    before = tracemalloc.get_traced_memory()[0]
    deed()
    gc.collect()
    return tracemalloc.get_traced_memory()[0] - before


def run() -> None:
    full = python(f"from tools.bench.memory import use_every_coach; use_every_coach(); {PEAK}")
    empty = python(f"{EMPTY}; {PEAK}")
    print(f"with every coach used: {(int(full) - int(empty)) / 1024:.0f} MB above")
    played: list[Game] = [
        long_game(20_000),
        Twenty48(),
        Snake(size=16),
        Fifteen(size=6),
        Gomoku(size=20),
    ]
    for game in played[1:]:
        play_out(game, 40 if isinstance(game, Gomoku) else 2000)
    tracemalloc.start()
    for game in played:
        session = Session[Game](Record.of(game), Notes())
        grown = _growth(lambda s=session, g=game: [s.play(move) and 0 for move in g.moves])  # type: ignore[misc]
        print(f"{game.name} {game.size}x{game.size}: {grown / len(game.moves):.0f} bytes a move")
    with timed_player() as player:
        put(player.shell, Twenty48())
        player.wait(600)
        print(f"idle for 3,000 frames: {_growth(lambda: player.wait(3000))} bytes")
    tracemalloc.stop()
