"""The start, the screens and a repair with 50,000 games, all of one kind: which is the worst."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from cart import warm_up
from cart.host.database import Database
from cart.play.specs import SPECS
from cart.rules.work import finish
from tools.bench import start
from tools.bench.loads import idle, summary, time_frames
from tools.bench.rig import timed_player
from tools.libraries import many_games
from tools.player import Player

GAMES = 50_000


def _time(player: Player, name: str, deed: Callable[[], object]) -> None:
    frames = time_frames(player.app, idle)
    deed()
    count = len(frames)
    player.wait(30)
    print(f"  {name}: {count} frames, {summary(frames)}", flush=True)


def _screens(home: str, title: str) -> None:
    with timed_player(home) as player:
        while warm_up.step():  # As the menu does while it is at rest.
            pass
        deeds: dict[str, Callable[[], object]] = {
            "reading the summaries": lambda: player.until(lambda: player.library.loader.is_read),
            "opening History": lambda: player.press("History"),
            "scrolling it": lambda: player.keys("DOWN " * 300 + "RIGHT " * 900),
            "back to the menu": player.to_menu,
            "Progress": lambda: player.press("Progress"),
            "Bests": lambda: player.press("Bests", "Back", "Back"),
            "Today": lambda: player.press("Today", "Back"),
            "Learn": lambda: player.press("Learn"),
            "back again": player.to_menu,
            "into a game": lambda: player.press(title),
            "New game": lambda: player.press("Pause", "New game"),
        }
        for name, deed in deeds.items():
            _time(player, name, deed)
        player.library.close()


def _repair(home: str) -> None:
    with Path(home, "quartet.db").open("rb+") as file:
        file.write(bytes(100))
    with timed_player(home) as player:
        loader = player.library.loader
        _time(player, "repairing it", lambda: player.until(lambda: loader.is_read, 100_000))
        assert len(player.library.past.games()) >= GAMES


def run() -> None:
    for name, spec in SPECS.items():
        with tempfile.TemporaryDirectory() as home:
            finish((store := Database(Path(home))).put(many_games(GAMES, [(name, 999, {})])))
            store.snapshot()  # As the last run has, on quitting.
            print(f"{GAMES:,} games of {spec.title}")
            if name == "2048":
                rounds = (
                    (start.seconds(start.QUARTET), start.seconds(start.QUARTET, home))
                    for _ in range(start.ROUNDS)
                )
                none, many = map(median, zip(*rounds))
                print(f"  start, {start.mode()}: {many:.3f} s, ratio to none {many / none:.2f}")
            _screens(home, spec.title)
            if name == "2048":
                _repair(home)
