"""Real processes, killed or racing."""

import multiprocessing
import random
import subprocess
import sys
import time
from contextlib import suppress

from cart.play.result import SCORE
from cart.rules.work import finish
from tests.library import victim
from tests.library.stored import files
from tests.outside import ROOT
from tools.libraries import read_library

KILLS = 200 if sys.platform == "linux" else 20  # Elsewhere each victim imports everything afresh.
RACER = """
import pathlib, sys
from tools.libraries import play_carelessly, read_library
library = read_library(pathlib.Path(sys.argv[1]))
for seed in range(int(sys.argv[2]), 200, 2):
    library.note(library.id_of(play_carelessly(library, "2048", seed, 20)), favourite=True)
while not library.is_saved:
    library.close()
"""


def test_a_kill_at_any_instant_loses_at_most_a_second(home):
    chance, saved = random.Random(0), 0
    processes = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    processes.set_forkserver_preload(
        ["tests.library.victim"]
    )  # Or importing takes most of the time.
    for _ in range(KILLS):
        ours, theirs = processes.Pipe(duplex=False)
        (child := processes.Process(target=victim.play, args=(home, theirs))).start()
        theirs.close()
        counts = [ours.recv() for _ in range(9)]
        time.sleep(chance.random() * 0.02)
        child.kill()
        child.join()
        with ours, suppress(EOFError, OSError):
            while True:
                counts.append(ours.recv())
        assert counts[0] >= saved
        (game,) = read_library(home, told := []).past.games()
        saved = game.length
        assert (saved >= counts[-6], told) == (True, [])
    assert len(finish(read_library(home).open(game.id)).game.moves) == saved


def test_two_windows_corrupt_nothing_and_lose_no_game(home):
    racers = [subprocess.Popen([sys.executable, "-c", RACER, home, me], cwd=ROOT) for me in "01"]
    assert [racer.wait() for racer in racers] == [0, 0]
    library = read_library(home, told := [])
    games = files(library)
    standings = library.past.standings(games[0].summary.variant)
    assert (standings.counts().played, sum(g.summary.notes.favourite for g in games), told) == (
        200,
        200,
        [],
    )
    assert standings.best(SCORE, False).value == max(
        g.summary.result.measures["score"] for g in games
    )
    assert all(library.past.summary(game.summary.id) == game.summary for game in games)
