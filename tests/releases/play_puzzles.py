"""Runs on 74db680: in each game it solves a puzzle, is shown one, and leaves one half done.

It prints the ratings and the tries that the release then has. With files after the folder, it opens
those instead, and prints the position that each gives, or else what the player is told.
"""

import json
import sys
from pathlib import Path

from cart.play.specs import SPECS
from cart.results.progress import puzzle_record
from cart.scenes import go
from tools.player import Player

folder, *files = map(Path, sys.argv[1:])
player, found = Player(folder), {}
for file in files:
    player.shell.notices.waiting.clear()
    player.drop(file)
    told = " ".join(player.shell.notices.waiting)
    found[file.name] = told or player.session.record().options["start"]
for name in () if files else SPECS:
    player.to_menu()
    go.puzzle(player.shell, SPECS[name])
    for presses in ((), ("Solution",)):
        player.press(*presses)
        if not presses:
            player.follow(player.scene.stage.solution)
        player.until(lambda: player.table.has_ended)
        player.press("Next")
    while len(player.scene.stage.solution) < 3:
        player.follow(player.scene.stage.solution)
        player.press("Next")
    player.play(player.scene.stage.solution[0])
    player.to_menu()
    player.wait(60)
    record, tries = puzzle_record(player.library, name), player.library.attempts(name)
    found[name] = {
        "ratings": record.ratings,
        "unfinished": record.unfinished,
        "tries": [[game.notes.stage, game.notes.stars, game.length] for game in tries],
    }
print(json.dumps(found))
