"""The heaviest things that the cartridge does. They run on the desktop and in the browser.

Each load is a generator: it sets its screen up, and is then advanced once a frame.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle
from statistics import median
from time import perf_counter
from typing import Any

from cart import sessions
from cart.ai import best_move
from cart.app import App
from cart.console.events import Act, Event
from cart.play.notes import their_notes
from cart.play.session import Session
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.game import Game
from cart.rules.record import Record
from cart.rules.work import finish
from cart.scenes import go
from cart.scenes.shell import Shell
from tools.positions import full_gomoku, ring

Load = Callable[[Shell], Iterator[None]]


def put(shell: Shell, game: Game, **play: Any) -> Any:
    """Open `game` as a friend's file is opened, all within this frame, and return its scene."""
    record = Record.of(game)
    record.play = play
    opened = finish(Session.replay(record, their_notes(play)))
    session = shell.library.keep(opened) if game.moves else sessions.deal(shell.library, record)
    go.play(shell, session)
    return shell.top


def idle(shell: Shell) -> Iterator[None]:
    """For timing what a scripted player does."""
    while True:
        yield


def sliding(shell: Shell) -> Iterator[None]:
    play = put(
        shell,
        Twenty48(start=[[2 << (x + 3 * y) % 19 if x else 0 for x in range(8)] for y in range(8)]),
    )
    for frame in count():
        if frame % 12 == 0:
            if play.session.can_undo:
                play.table.undo()
            play.handle(Event(Act.MOVE, "L"))
        yield


def long_snake(shell: Shell, twist: str = "none") -> Iterator[None]:
    """At the fastest tick, and with just enough room to last a benchmark."""
    cells, length = ring(24), 516
    play = put(
        shell, Snake(size=24, hedgehogs=False, twist=twist, start={"body": cells[:length][::-1]})
    )
    game = play.session.game
    for frame in count():
        if frame % 4 == 0:
            place = (length - 1 + game.tick) % len(cells)
            play.table.play(game.direction(cells[place], cells[(place + 1) % len(cells)]))
        yield


def hunting(twist: str) -> Load:
    """The coach's game on 16x16, worked out beforehand, at the fastest tick."""

    def load(shell: Shell) -> Iterator[None]:
        game = Snake(size=16, twist=twist)
        while game.tick < 500 and (advice := best_move(game)):
            game.push(advice.move)
        while True:
            play = put(shell, Snake(size=16, twist=twist), speed="fast")
            for move in game.moves:
                play.table.play(move)
                yield from [None] * 4

    return load


def full_board(shell: Shell) -> Iterator[None]:
    """The cursor never rests, and the last stones land, two a second."""
    game = full_gomoku(20)
    last = [game.pop() for _ in range(64)]
    play = put(shell, game, opponent="friend")
    for frame, way in enumerate(cycle("LURD")):
        play.handle(Event(Act.MOVE, way))
        if frame % 30 == 0:
            play.table.play(last.pop())
        yield


def watching(make: Callable[[int], Game], **notes: Any) -> Load:
    def load(shell: Shell) -> Iterator[None]:
        shell.settings.values["pace"] = "turbo"
        for seed in count():
            play = put(shell, make(seed), **notes)
            play.table.watch()
            while not play.session.game.outcome:
                yield

    return load


DRAWING: dict[str, Load] = {
    "8x8 sliding": sliding,
    "full snake": long_snake,
    "full snake at night": partial(long_snake, twist="night"),
    "burrows": hunting("burrows"),
    "molehills": hunting("molehills"),
    "full Gomoku": full_board,
}
THINKING: dict[str, Load] = {
    "Master": watching(lambda seed: Gomoku(seed=seed), opponent="master"),
    "Master, renju 20x20": watching(
        lambda seed: Gomoku(seed=seed, size=20, rule="renju"), opponent="master"
    ),
    "2048 coach": watching(lambda seed: Twenty48(seed=seed)),
    "15-puzzle coach": watching(lambda seed: Fifteen(seed=seed)),
    "Snake coach": watching(lambda seed: Snake(seed=seed)),
}


def time_frames(app: Any, load: Load) -> list[float]:
    """Run `load` from now on. The list fills with each drawn frame's update plus draw, in ms."""
    steps, times, spent = load(app.shell), list[float](), [0.0]
    next(steps)

    def update() -> None:
        began = perf_counter()
        next(steps)
        App._update(app)
        spent[0] += perf_counter() - began

    def draw() -> None:
        began = perf_counter()
        App._draw(app)
        times.append((spent[0] + perf_counter() - began) * 1000)
        spent[0] = 0

    app._update, app._draw = update, draw
    return times


def summary(times: list[float]) -> str:
    late = sorted(times)[int(len(times) * 0.99)]
    return f"median {median(times):.2f} ms, 99% {late:.2f} ms, worst {max(times):.1f} ms"
