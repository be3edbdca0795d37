"""`quartet open` on backups of 3,000 and of 30,000 games, each into an empty data folder."""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from cart.library import backup
from cart.library.restore import merge
from cart.rules.work import finish
from tools.libraries import Memory, play_carelessly, read_library

COUNTS, ROUNDS = (3000, 30_000), 3
MOVES = 20  # Replaying takes the same time for each game, so long ones would hide the rest.


def seconds(data: bytes, count: int) -> float:
    with tempfile.TemporaryDirectory() as home:
        library, began = read_library(Path(home)), perf_counter()
        contents = finish(backup.read(data))
        assert contents
        assert finish(merge(library, contents)).new == count
        library.close()
        return perf_counter() - began


def run() -> None:
    library, backups = read_library(Memory()), {}
    for seed in range(COUNTS[-1]):
        play_carelessly(library, "2048", seed, MOVES)
        if seed + 1 in COUNTS:
            backups[seed + 1] = finish(backup.write(library)).text.encode()
    del library
    rounds = ([seconds(data, count) for count, data in backups.items()] for _ in range(ROUNDS))
    few, many = map(median, zip(*rounds))
    print(f"{COUNTS[0]:,}: {few:.2f} s; {COUNTS[1]:,}: {many:.2f} s; ratio {many / few:.1f}")
