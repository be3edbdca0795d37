"""Real processes, killed or racing."""

import json
import multiprocessing
import random
import subprocess
import sys
import time
from contextlib import suppress

from cart.host.folder import Folder
from cart.rules import loads
from cart.saves.results import Results
from cart.saves.shelf import Shelf
from tests.outside import ROOT
from tests.saves import victim

KILLS = 200
RACER = """
import pathlib, sys
from cart.host.folder import Folder
from cart.rules.record import Record
from cart.saves.results import Results
from cart.saves.shelf import Shelf
from cart.saves.slot import Slot
shelf = Shelf(Folder(pathlib.Path(sys.argv[1])), sys.exit)
results, slot, me = Results(shelf), Slot(shelf, "2048", "2048-4"), int(sys.argv[2])
for score in range(me, 300, 2):
    record = Record("2048", {}, score)
    slot.save(record)
    results.count("v", "", played=1)
    results.offer("v", "score", score, 1, record)
while shelf.behind:
    shelf.retry()
"""


def test_a_kill_at_any_instant_loses_at_most_a_second(home):
    chance, saved = random.Random(0), 0
    processes = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    processes.set_forkserver_preload(["tests.saves.victim"])  # Or importing takes most of the time.
    for _ in range(KILLS):
        ours, theirs = processes.Pipe(duplex=False)
        (child := processes.Process(target=victim.play, args=(home, theirs))).start()
        theirs.close()
        counts = [ours.recv() for _ in range(6)]
        time.sleep(chance.random() * 0.02)
        child.kill()
        child.join()
        with ours, suppress(EOFError, OSError):
            while True:
                counts.append(ours.recv())
        for path in (*home.glob("*.json"), *home.glob("*.bak")):
            json.loads(path.read_text())
        assert counts[0] >= saved
        saved = json.loads((home / "2048-8-fours.json").read_text())["cursor"]
        assert saved >= counts[-5]
    assert len(loads((home / "2048-8-fours.json").read_text()).moves) == saved


def test_two_windows_corrupt_no_save_and_lose_no_result(home):
    racers = [subprocess.Popen([sys.executable, "-c", RACER, home, me], cwd=ROOT) for me in "01"]
    assert [racer.wait() for racer in racers] == [0, 0]
    tally = Results(Shelf(Folder(home), print)).tally("v")
    assert (tally.played, tally.find("score", False).value) == (300, 299)
    assert loads((home / "2048-4.json").read_text()).seed in (298, 299)
