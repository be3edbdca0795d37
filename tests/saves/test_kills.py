"""Real processes, killed or racing."""

import random
import subprocess
import sys
import time

from cart.host.folder import Folder
from cart.rules import loads
from cart.rules.record import parse_versioned
from cart.saves.results import Results
from cart.saves.shelf import Shelf
from tests.outside import ROOT

KILLS = 200
# Each frame stands for a quarter of a second, so the process saves on every other one.
PLAYER = """
import itertools, pathlib, sys
from tools.player import Player
player = Player(pathlib.Path(sys.argv[1]))
player.shell.settings.values["2048.size"] = 8
player.press("2048")
player.until(lambda: hasattr(player.scene, "session"))
assert not player.shell.notices.waiting
for key in itertools.cycle(("LEFT", "DOWN", "RIGHT", "UP")):
    player.seconds += 0.25 - 1 / 60
    player.keys(key)
    print(len(player.game.moves), flush=True)
"""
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
while results._unsaved:
    results.retry()
"""


def test_a_kill_at_any_instant_loses_at_most_a_second(home):
    chance, saved = random.Random(0), 0
    for _ in range(KILLS):
        with subprocess.Popen(
            [sys.executable, "-c", PLAYER, home], stdout=subprocess.PIPE, cwd=ROOT
        ) as child:
            counts = [int(child.stdout.readline()) for _ in range(5)]
            time.sleep(chance.random() * 0.02)
            child.kill()
            counts += map(int, child.stdout.read().split(b"\n")[:-1])
        for path in (*home.glob("*.json"), *home.glob("*.bak")):
            parse_versioned(path.read_text())
        assert counts[0] >= saved
        saved = parse_versioned((home / "2048-8-fours.json").read_text())["cursor"]
        assert saved >= counts[-4]
    assert len(loads((home / "2048-8-fours.json").read_text()).moves) == saved


def test_two_windows_corrupt_no_save_and_lose_no_result(home):
    racers = [subprocess.Popen([sys.executable, "-c", RACER, home, me], cwd=ROOT) for me in "01"]
    assert [racer.wait() for racer in racers] == [0, 0]
    tally = Results(Shelf(Folder(home), print)).tally("v")
    assert (tally.played, tally.find("score", False).value) == (300, 299)
    assert loads((home / "2048-4.json").read_text()).seed in (298, 299)
