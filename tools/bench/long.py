"""A move, an undo, the frames of play and loading, at 200 and at 200,000 moves of 8x8 2048."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from cart.rules import Fifteen
from cart.scenes.shell import Shell
from tools.bench.loads import idle, put, summary, time_frames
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
            play.table.undo()
            play.table.play(play.session.next_move)
        yield


def _long_puzzle(seed: int) -> Fifteen:
    game, chance = Fifteen(seed=seed), Random(seed)
    while len(game.moves) < LENGTHS[-1]:
        game.push(chance.choice(game.legal_moves()))
    return game


def _new_game() -> None:
    """The worst case: the longest moves to write, one of them unsaved, and a clock that runs."""
    worst = []
    with timed_player() as player:
        put(player.shell, _long_puzzle(1))
        for _ in range(10):
            player.wait(200)
            frames = time_frames(player.app, idle)
            player.play(player.game.legal_moves()[0])
            player.keys("N")
            player.wait(200)
            worst.append(max(frames))
            player.keys("L")
            player.settle()
    print(
        f"the slowest frame from the last move of a long puzzle to 200 frames after New game, "
        f"in ten tries: median {median(worst):.1f} ms, worst {max(worst):.1f} ms"
    )


def run() -> None:
    for game in map(long_game, LENGTHS):
        with timed_player() as player:
            session = put(player.shell, game).session
            rounds = [(_timed(session.undo), _timed(session.redo)) for _ in range(200)]
            undo, move = (median(column) * 1e6 for column in zip(*rounds))
            frames = time_frames(player.app, _to_and_fro)
            player.wait(FRAMES)
            print(f"{len(game.moves):,} moves: redo {move:.0f} us, undo {undo:.0f} us", end="; ")
            print(f"frames, with saves: {summary(frames)}")
            frames = time_frames(player.app, idle)
            player.to_menu()
            player.press("2048")
            print(f"loading it: {len(frames)} frames, {summary(frames)}")
    _new_game()
