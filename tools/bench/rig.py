"""What the benchmarks of the running cartridge share."""

import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from cart.rules import Twenty48
from tools import ROOT
from tools.player import Player


@contextmanager
def timed_player(home: str | None = None) -> Iterator[Player]:
    """A player whose cartridge thinks by the real clock."""
    with tempfile.TemporaryDirectory() as empty:
        player = Player(Path(home or empty))
        player.shell.budget.clock = perf_counter
        player.host.store.commits_in_background = True  # type: ignore[attr-defined]
        gc.freeze()
        yield player


def python(script: str, *args: str) -> str:
    """The last line that `script` prints in a process of its own."""
    command = [sys.executable, "-c", script, *args]
    # With bytecode kept, as it is in an installed program.
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy", "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.check_output(command, cwd=ROOT, env=environment, text=True).splitlines()[-1]


def long_game(moves: int) -> Twenty48:
    """At 8x8, going round and round does not lose."""
    game = Twenty48(size=8)
    while len(game.moves) < moves:
        wanted = "LDRU"[len(game.moves) % 4]
        game.push(wanted if wanted in game.legal_moves() else game.legal_moves()[0])
    return game
