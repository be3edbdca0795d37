"""A move, an undo, a frame, a save and loading, at 200 and at 200,000 moves of 8x8 2048."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import Any

from cart.rules.history import History
from cart.scenes.play import Play, games
from cart.views import VIEWS
from tools.bench.loads import put, summary, time_frames
from tools.bench.rig import long_game, timed_player


def _timed(deed: Callable[[], object]) -> float:
    began = perf_counter()
    deed()
    return perf_counter() - began


def run() -> None:
    with timed_player() as player:
        plays = [put(player.shell, long_game(moves)) for moves in (200, 200_000)]
        rounds: dict[History[Any], list[list[float]]] = {}
        for play in plays * 200:
            session, history = play.session, play.history
            deeds = (
                history.undo,
                history.redo,
                play.update,
                play.draw,
                lambda s=session: s.save(False),
            )
            rounds.setdefault(history, []).append([_timed(deed) for deed in deeds])
        for history, times in rounds.items():
            undo, move, update, draw, save = (median(column) * 1e6 for column in zip(*times))
            print(
                f"{history.record.cursor:,} moves: move {move:.0f} us, undo {undo:.0f} us, "
                f"frame {update + draw:.0f} us, save {save / 1000:.2f} ms"
            )
        player.shell.home()
        frames = time_frames(player.app, lambda _: iter(lambda: None, 0))
        mine = games(player.shell, VIEWS["2048"])
        mine.resume(mine.place)
        player.until(lambda: isinstance(player.scene, Play))
        print(f"loading it: {len(frames)} frames, {summary(frames)}")
