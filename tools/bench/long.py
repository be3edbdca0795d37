"""A move, an undo, the frames of play and loading, at 200 and at 200,000 moves of 8x8 2048."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from cart.console.controls import Act, Event
from cart.rules import Fifteen
from cart.saves.shelf import SPARE_STEPS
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


def _long_puzzle(seed: int) -> Fifteen:
    game, chance = Fifteen(seed=seed), Random(seed)
    while len(game.moves) < LENGTHS[-1]:
        game.push(chance.choice(game.legal_moves()))
    return game


def _new_game() -> None:
    """The worst case: a long puzzle with an unsaved move displaces another under Previous."""
    puzzles, times = [_long_puzzle(seed) for seed in (1, 2)], []
    with timed_player() as player:
        put(player.shell, puzzles[-1], started=True)
        for puzzle in puzzles * 5:
            play = put(player.shell, puzzle)
            player.wait(SPARE_STEPS)
            play.view.attempt(puzzle.legal_moves()[0])
            times.append(_timed(partial(play.handle, Event(Act.NEW))) * 1000)
    print(f"New game after a long puzzle: median {median(times):.0f} ms, worst {max(times):.0f} ms")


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
    _new_game()
