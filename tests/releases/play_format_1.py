"""Runs on 9cd8bf0: plays at random into a folder for each seed, and prints what Records showed."""

import json
import random
import sys
from pathlib import Path

from cart.ai import best_move
from tools.player import Player

ARROWS = ["LEFT", "RIGHT", "UP", "DOWN"]


def solve(player):
    for tile in best_move(player.game).line:
        step = player.game.tiles.index(0) - player.game.tiles.index(int(tile))
        player.keys({-1: "LEFT", 1: "RIGHT", -3: "UP", 3: "DOWN"}[step])


def play(home, chance):
    player = Player(home)
    player.chance.seed(chance.random())
    player.shell.settings.values |= {"2048.size": 3, "fifteen.size": 3, "snake.size": 10}
    for _ in range(8):
        title = chance.choice(["2048", "2048", "15-puzzle", "15-puzzle", "Snake"])
        player.shell.home()
        player.press(title)
        player.wait(50)
        player.keys("N" * (chance.random() < 0.8))
        for _ in range(chance.choice((1, 3, 6))):
            deed = chance.choice(["moves"] * 6 + ["Z", "H", "C"])
            if player.game.outcome and deed != "Z":
                break
            if deed != "moves":
                player.wait(50 * bool(player.game.outcome))
                player.keys(deed)
                player.wait(40)
            elif title == "15-puzzle" and chance.random() < 0.5:
                player.keys("LEFT")  # It ends any Watch.
                solve(player) if not player.game.outcome else None
            else:
                for key in chance.choices(ARROWS, k=15):
                    player.keys("" if player.game.outcome else key)
    player.shell.home()
    player.wait(60)
    results = player.shell.results
    tallies = {name: results.tally(name) for name in results.variants()}
    return [
        [name.split("-")[0], key, best.value]
        for name, tally in tallies.items()
        for key, best in tally.best.items()
    ]


folder, *seeds = sys.argv[1:]
print(json.dumps({seed: play(Path(folder, seed), random.Random(seed)) for seed in seeds}))
