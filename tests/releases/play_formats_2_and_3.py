"""Runs on 5a5fd0f or 74db680: plays at random into a folder for each seed, and saves a backup.

It prints what the release showed of each library, as numbers of which more is better.
"""

import json
import random
import sys
import time
from datetime import date
from pathlib import Path

from cart.ai import best_move
from cart.library import backup
from cart.library.library import Library
from cart.library.stars import best_stars
from cart.play.session import By
from cart.play.specs import SPECS
from cart.stages import stages

folder, version, *seeds = sys.argv[1:]
IS_2 = version == "2"
SMALL = [
    SPECS[name].variant({"size": size})
    for name, size in [("2048", 3), ("fifteen", 3), ("snake", 10)]
]
STAGE = stages("2048")[0]


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


class Device:
    def __init__(self, home, chance):
        self.chance, self.seconds = chance, time.mktime((2026, 12, 1, 12, 0, 0, 0, 0, -1))
        if IS_2:
            from cart.host.folder import Folder

            self.library = Library(Folder(home), print, lambda: self.seconds)
        else:
            from cart.host.database import Database
            from cart.host.folder import OldFolder

            self.library = Library(Database(home), OldFolder(home), print, lambda: self.seconds)
        finish(self.library.read())
        self.deal()

    def start(self, how, *arguments):
        if IS_2:
            self.session = getattr(self.library, how)(*arguments)
        else:
            from cart import sessions

            self.session = getattr(sessions, how)(self.library, *arguments)

    def deal(self, variant=None):
        variant = variant or self.chance.choice(SMALL)
        self.start(
            "deal",
            SPECS[variant.game].deal(
                variant, self.chance.randrange(self.chance.choice((9, 999, 999)))
            ),
        )

    def move(self, by=By.PLAYER):
        for _ in range(self.chance.randint(1, 9)):
            if not self.session.is_over:
                self.session.play(self.chance.choice(self.session.game.legal_moves()), by)
                self.session.tick(self.chance.randrange(900))

    def coach(self):
        self.move(By.COACH)

    def end(self):
        if self.session.spec.name == "fifteen" and not self.session.is_over:
            for tile in best_move(self.session.game).line:
                self.session.play(tile)
                self.session.tick(self.chance.randrange(900))
        while not self.session.is_over:
            self.move()

    def solves(self):
        for _ in range(self.chance.choice((2, 3, 7, 15))):
            self.deal(SMALL[1])
            self.end() if self.chance.random() < 0.8 else self.move()
            self.seconds += 20

    def task(self):
        key = self.chance.choice([STAGE.id, *[f"daily-{self.library.today()}"] * 3])
        self.start("attempt", key, STAGE.record())
        self.session.goal = STAGE.goal
        by = self.chance.choice([By.PLAYER, By.PLAYER, By.COACH])
        for move in STAGE.solution:
            self.session.play(move, by)
        self.deal()

    def hint(self):
        self.session.assist()

    def undo(self):
        self.session.undo()

    def reopen(self):
        games = sorted(self.library.games(), key=lambda game: game.notes.order)
        if games := [game for game in games if not game.notes.stage]:
            self.session = finish(self.library.open(self.chance.choice(games).id))

    def delete(self):
        if games := sorted(self.library.games(), key=lambda game: game.notes.order):
            self.library.delete(self.chance.choice(games))
            self.deal()

    def reset(self):
        self.library.reset_bests(self.session.variant)

    def sleep(self):
        self.library.close()
        self.seconds += self.chance.choice([1, 1, 1, 2, -1]) * 86_400

    def shown(self):
        library, found = self.library, {}
        for variant in SMALL:
            spec, standings = SPECS[variant.game], library.standings(variant)
            for measure in spec.bests:
                for assisted in (False, True):
                    if best := standings.best(measure, assisted):
                        sign = -1 if measure.less_is_better else 1
                        found[f"{spec.name} {measure.key} {assisted}"] = sign * best.value
            for measure in spec.highest:
                if value := standings.highest(measure):
                    found[f"{spec.name} {measure.key} False"] = value
            for count in spec.rolling:
                if (rolling := standings.rolling(spec.trend, count)) and rolling.best:
                    found[f"{spec.name} average of {count}"] = -rolling.best
            if (mean := standings.average(spec.trend)) is not None:
                found[f"{spec.name} mean"] = -mean if spec.trend.less_is_better else mean
            found[f"{spec.name} played"], found[f"{spec.name} won"] = standings.counts()
        days = library.days()
        found |= best_stars(game for game in library.games() if game.notes.stage)
        found |= {date.isoformat(day): 1 for day in days.earned}
        return found | {"streak": days.streak, "best streak": days.best_streak}


DEEDS = "deal deal move move move coach end end end solves task task hint undo reopen sleep sleep"
results = {}
for seed in seeds:
    device = Device(Path(folder, seed), chance := random.Random(seed))
    for _ in range(120):
        device.seconds += 30
        rare = chance.choice(["delete", "delete", "delete", "reset"])
        getattr(device, rare if chance.random() < 0.04 else chance.choice(DEEDS.split()))()
    device.library.close()
    written = finish(backup.write(device.library))
    Path(folder, f"{seed}.json").write_text(written if isinstance(written, str) else written.text)
    results[seed] = {"seconds": device.seconds, "shown": device.shown()}
print(json.dumps(results))
