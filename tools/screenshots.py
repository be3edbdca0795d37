"""Draw every screen and ending from the real cartridge: `python -m tools.screenshots DIR`."""

import argparse
import itertools
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from cart.ai import best_move
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.fifteen import solved_tiles
from cart.rules.history import History
from cart.scenes.crash import Crash
from cart.scenes.loading import load
from cart.scenes.play import games
from cart.views import VIEWS
from tools.player import Player
from tools.positions import full_gomoku, grown_snake, serpentine

SETTLE_FRAMES = 20


def tour(player: Player) -> Iterator[str]:
    """Visit each screen, and yield its name while it shows."""
    for part in (_twenty48, _snake, _fifteen, _gomoku, _console):
        for name in part(player):
            if not name.endswith("!"):  # Those are caught in mid-motion.
                player.shell.notices.waiting.clear()
                player.wait(SETTLE_FRAMES)
            yield name.rstrip("!")


def _pages(player: Player, game: str) -> Iterator[str]:
    for key, page in (("F1", "help"), ("O", "options")):
        player.keys(key)
        yield f"{game}-{page}"
        player.keys("ESCAPE")


def _hint(player: Player, game: str) -> Iterator[str]:
    player.keys("H")
    player.until(lambda: player.scene.view.hint)
    yield f"{game}-hint"


def _review(player: Player, game: str) -> Iterator[str]:
    player.wait(50)
    player.press("Review")
    player.until(lambda: hasattr(player.scene, "findings"))
    player.until(lambda: player.scene.findings.progress >= 1)
    yield f"{game}-review"
    player.keys("ESCAPE")


def _twenty48(player: Player) -> Iterator[str]:
    player.open(
        Twenty48(start=[[1024, 1024, 256, 64], [16, 32, 128, 512], [8, 4, 2, 0], [2, 0, 0, 0]])
    )
    yield "2048"
    player.keys("ESCAPE")
    yield "pause"
    player.keys("ESCAPE")
    yield from _pages(player, "2048")
    yield from _hint(player, "2048")
    player.keys("LEFT")
    yield "2048-goal"
    player.keys("RIGHT")
    player.wait(150)
    player.keys("X RIGHT DOWN")
    yield "2048-delete"
    for size in (3, 4, 6, 8):
        ranks = [[(y * size + x + 10 * (size < 6)) % 21 for x in range(size)] for y in range(size)]
        player.open(Twenty48(start=[[1 << rank if rank else 0 for rank in row] for row in ranks]))
        yield f"2048-size-{size}"
    game, chance = Twenty48(seed=5), random.Random(1)
    while not game.outcome:
        game.push(chance.choice(game.legal_moves()))
    player.open(game)
    yield "2048-over"
    yield from _review(player, "2048")


def _snake(player: Player) -> Iterator[str]:
    player.open(Snake())
    yield "snake-waiting"
    yield from _pages(player, "snake")
    for size in (10, 16, 20, 24):
        player.open(grown_snake(size, walls=size != 24))
        yield f"snake-size-{size}"
    player.open(grown_snake(16))
    yield from _hint(player, "snake")
    player.keys("C")
    yield "snake-watch"
    player.keys("RETURN RETURN ESCAPE ESCAPE")
    yield "snake-countdown"
    body = [(5, 4), (4, 4), (3, 4), (3, 5), (4, 5), (5, 5), (6, 5), (6, 6)]
    for key, cause in (("UP", "wall"), ("DOWN", "body"), ("RIGHT", "hedgehog")):
        player.open(Snake(size=10, start={"body": body, "mice": [(5, 2)], "hedgehogs": [(7, 4)]}))
        player.keys(key)
        player.until(lambda: player.game.outcome)
        yield f"snake-hit-{cause}"
    yield from _review(player, "snake")
    player.open(Snake(size=10, start={"body": serpentine(10, 99), "mice": [(0, 9)]}))
    player.keys("LEFT")
    yield "snake-won"


def _fifteen(player: Player) -> Iterator[str]:
    values = player.shell.settings.values
    for seed, (size, faces) in enumerate(
        ((3, "both"), (5, "numbers"), (6, "picture"), (4, "both"))
    ):
        values["fifteen.faces"] = faces
        player.open(Fifteen(seed=seed, size=size))
        yield f"fifteen-size-{size}"
    yield from _pages(player, "fifteen")
    yield from _hint(player, "fifteen")
    for seed in range(4):
        player.open(Fifteen(seed=seed))
        player.keys("X")
        yield f"fifteen-peek-{seed}"
    player.open(Fifteen(start=[*solved_tiles(4)[:14], 0, 15]))
    player.keys("DOWN RIGHT UP RIGHT LEFT DOWN LEFT UP LEFT")
    player.wait(60)
    yield "fifteen-solved"
    yield from _review(player, "fifteen")


def _gomoku(player: Player) -> Iterator[str]:
    for size, rule in ((9, "freestyle"), (20, "exact"), (15, "exact")):
        game = Gomoku(size=size, rule=rule)
        while len(game.moves) < 15 and (advice := best_move(game, "easy", 3)):
            game.push(advice.move)
        player.open(game)
        player.keys("LEFT LEFT LEFT UP" + " X" * (size == 20))
        yield f"gomoku-size-{size}"
    yield from _pages(player, "gomoku")
    start = {"black": ["h8", "i8", "j9", "j10", "f6"], "white": ["g9", "h9", "i7", "k11", "g7"]}
    player.open(Gomoku(rule="renju", start=start), side="black")
    player.keys("RIGHT RIGHT RETURN")
    yield "gomoku-renju"
    player.open(Gomoku(start=start), side="black")
    yield from _hint(player, "gomoku")
    line = ["h8", "h9", "i9", "g9", "j10", "f9", "g7", "i8", "k11"]
    for name, notes in (("won", {"side": "black"}), ("lost", {}), ("two", {"opponent": "friend"})):
        game = Gomoku()
        for move in line:
            game.push(move)
        player.open(game, **notes)
        player.wait(20)
        yield f"gomoku-{name}"
    yield from _review(player, "gomoku")
    player.press("Pause")
    player.press("Share")
    player.press("Save as .sgf")
    yield "share"
    player.open(full_gomoku())
    yield "gomoku-draw"


def _console(player: Player) -> Iterator[str]:
    player.shell.home()
    yield "menu"
    player.press("Settings")
    yield "settings"
    player.keys("ESCAPE")
    player.press("Records")
    player.keys("RIGHT RIGHT")
    yield "records"
    puzzles = games(player.shell, VIEWS["fifteen"])
    puzzles.daily()
    player.keys("UP LEFT DOWN RIGHT")
    yield "daily"
    for _ in range(2):
        puzzles.open(History(Fifteen()))
        player.keys("UP DOWN")
    yield "question"
    player.keys("ESCAPE")
    load(player.shell, (0.6 for _ in itertools.count()), print)
    yield "loading"
    player.shell.tell("Nothing is being saved: No space left on device. You can play on.")
    player.shell.home()
    player.wait(SETTLE_FRAMES)
    yield "notice!"
    player.shell.show(Crash(player.shell, RuntimeError("for the screenshot")))
    yield "crash"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.screenshots", description=__doc__)
    parser.add_argument("dir", type=Path, help="where the PNG files go")
    parser.add_argument("--scale", type=int, default=3, help="default: 3")
    args = parser.parse_args()
    args.dir.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        player = Player(Path(home))
        for name in tour(player):
            shot = player.screenshot()
            size = (shot.width * args.scale, shot.height * args.scale)
            shot.resize(size, Image.Resampling.NEAREST).save(args.dir / f"{name}.png")


if __name__ == "__main__":
    main()
