"""The start and History with 50,000 games. All are of one kind and one size, which is the worst."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from cart import warm_up
from cart.host.database import Database
from cart.rules.work import finish
from tools.bench import start
from tools.bench.loads import idle, summary, time_frames
from tools.bench.rig import timed_player
from tools.libraries import many_games

GAMES = 50_000


def run() -> None:
    with tempfile.TemporaryDirectory() as home:
        finish((store := Database(Path(home))).put(many_games(GAMES, [("2048", 999, {})])))
        store.snapshot()  # As the last run has, on quitting.
        rounds = (
            (start.seconds(start.QUARTET), start.seconds(start.QUARTET, home))
            for _ in range(start.ROUNDS)
        )
        none, many = map(median, zip(*rounds))
        print(
            f"start, {start.mode()}: {none:.3f} s with none, {many:.3f} s with {GAMES:,}", end=", "
        )
        print(f"ratio {many / none:.2f}")
        with timed_player(home) as player:
            while warm_up.step():  # As the menu does while it is at rest.
                pass
            deeds: dict[str, Callable[[], None]] = {
                "reading the summaries": lambda: player.until(
                    lambda: not player.library.is_reading
                ),
                "opening History": lambda: player.press("History"),
                "scrolling it": lambda: player.keys("DOWN " * 300 + "RIGHT " * 900),
                "listing by star": lambda: player.press("Starred", "All"),
                "back to the menu": player.to_menu,
                "opening Progress": lambda: player.press("Progress"),
                "opening Bests": lambda: player.press("Bests", "Back", "Back"),
                "into a game, and New game": lambda: player.press("2048", "Pause", "New game"),
            }
            for name, deed in deeds.items():
                frames = time_frames(player.app, idle)
                deed()
                count = len(frames)
                player.wait(30)
                print(f"{name}: {count} frames, {summary(frames)}")
