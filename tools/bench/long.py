"""A move, an undo, the frames of play and loading, at 200 and at 200,000 moves of 8x8 2048."""

from collections.abc import Callable, Iterator
from itertools import count
from statistics import median
from time import perf_counter
from typing import Any

from cart.scenes.play import Play, games
from cart.scenes.shell import Shell
from cart.views import VIEWS
from tools.bench.loads import put, summary, time_frames
from tools.bench.rig import long_game, timed_player

LENGTHS, FRAMES = (200, 200_000), 1800


def _timed(deed: Callable[[], object]) -> float:
    began = perf_counter()
    deed()
    return perf_counter() - began


def _to_and_fro(shell: Shell) -> Iterator[None]:
    """Five moves a second, so that there is always something to save."""
    play: Any = shell.top
    for frame in count():
        if frame % 12 == 0:
            play.undo()
            play.view.play(play.history.record.moves[-1])
        yield


def run() -> None:
    games_ = [long_game(moves) for moves in LENGTHS]
    with timed_player() as player:
        histories = [put(player.shell, game).history for game in games_]
        rounds = [[(_timed(h.undo), _timed(h.redo)) for h in histories] for _ in range(200)]
        for game, times in zip(games_, zip(*rounds)):
            undo, move = (median(column) * 1e6 for column in zip(*times))
            put(player.shell, game)
            frames = time_frames(player.app, _to_and_fro)
            player.wait(FRAMES)
            print(f"{len(game.moves):,} moves: move {move:.0f} us, undo {undo:.0f} us", end="; ")
            print(f"frames, with saves: {summary(frames)}")
        player.shell.home()
        frames = time_frames(player.app, lambda _: iter(lambda: None, 0))
        mine = games(player.shell, VIEWS["2048"])
        mine.resume(mine.place)
        player.until(lambda: isinstance(player.scene, Play))
        print(f"loading it: {len(frames)} frames, {summary(frames)}")
