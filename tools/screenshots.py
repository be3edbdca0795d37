"""Draw every screen and ending from the real cartridge: `python -m tools.screenshots DIR`."""

import argparse
import itertools
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from cart.ai import best_move
from cart.library.ledger import Room
from cart.play.specs import SPECS
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.fifteen import solved_tiles
from cart.rules.gardens import DRAWINGS
from cart.scenes.crash import Crash
from cart.scenes.loading import load
from cart.scenes.result_card import BEAT_FRAMES, COUNT_FRAMES, RISE_FRAMES
from tools.bench.games import play_out
from tools.player import Player
from tools.positions import full_gomoku, grown_snake, serpentine
from tools.tour_study import tour_study

SETTLE_FRAMES = 20


def tour(player: Player) -> Iterator[str]:
    """Visit each screen, and yield its name while it shows."""
    for part in (
        _twenty48,
        _snake,
        _fifteen,
        _gomoku,
        _stages,
        _opponents,
        tour_study,
        _history,
        _days,
        _console,
    ):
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


def _card(player: Player, name: str) -> Iterator[str]:
    player.wait(BEAT_FRAMES + RISE_FRAMES + COUNT_FRAMES)
    yield f"{name}-card"


def _review(player: Player, game: str) -> Iterator[str]:
    player.wait(50)
    player.press("Review")
    study = player.scene.study
    player.until(lambda: study.is_done)
    yield f"{game}-review"
    point = next(point for point in reversed(study.findings.points) if point.is_players)
    player.press(f"Move {point.ply + 1}")
    yield f"{game}-lesson"
    player.scene.answer(point.mistake.moves[0])
    yield f"{game}-lesson-wrong"
    player.press("Show me")
    yield f"{game}-lesson-better"
    player.press("Mistake")
    yield f"{game}-lesson-mistake"
    player.press("Back", "Replay", "Key move")
    yield f"{game}-replay"
    player.keys("ESCAPE ESCAPE")


def _twenty48(player: Player) -> Iterator[str]:
    player.open(
        Twenty48(start=[[1024, 1024, 256, 64], [16, 32, 128, 512], [8, 4, 2, 0], [2, 0, 0, 0]])
    )
    yield "2048"
    player.keys("ESCAPE")
    yield "pause"
    player.press("Coach")
    yield "pause-coach"
    player.press("Back", "More")
    yield "pause-more"
    player.keys("ESCAPE ESCAPE")
    yield from _pages(player, "2048")
    yield from _hint(player, "2048")
    player.keys("LEFT")
    yield "2048-goal"
    player.keys("RIGHT")
    player.wait(150)
    player.keys("X RIGHT DOWN")
    yield "2048-smash"
    for size in (3, 4, 6, 8):
        ranks = [[(y * size + x + 10 * (size < 6)) % 21 for x in range(size)] for y in range(size)]
        player.open(Twenty48(start=[[1 << rank if rank else 0 for rank in row] for row in ranks]))
        yield f"2048-size-{size}"
    chance = random.Random(1)
    for seed in range(8):
        player.start("2048", seed, size=3)
        if seed == 5:
            player.keys("H")
            player.wait(SETTLE_FRAMES)
        while not player.game.outcome:
            player.play(chance.choice(player.game.legal_moves()))
        if seed == 5:
            yield "2048-over-assisted"
        if seed in (0, 1, 5, 7):
            yield from _card(player, f"2048-{seed}")
    player.start("2048", 5, size=4)
    while not player.game.outcome:
        player.play(chance.choice(player.game.legal_moves()))
    yield "2048-over"
    yield from _review(player, "2048")


def _snake(player: Player) -> Iterator[str]:
    player.start("snake", 0)
    yield "snake-waiting"
    yield from _pages(player, "snake")
    for size in (10, 16, 20, 24):
        player.open(grown_snake(size, walls=size != 24))
        yield f"snake-size-{size}"
    for garden in DRAWINGS:
        play_out(game := Snake(garden=garden), 120)
        player.open(game)
        yield f"snake-garden-{garden}"
    player.open(grown_snake(16))
    yield from _hint(player, "snake")
    player.keys("C")
    yield "snake-watch"
    player.keys("RETURN RETURN ESCAPE ESCAPE")
    yield "snake-countdown"
    body = [(5, 4), (4, 4), (3, 4), (3, 5), (4, 5), (5, 5), (6, 5), (6, 6)]
    for key, cause in (("UP", "wall"), ("DOWN", "body"), ("RIGHT", "hedgehog")):
        start = {"body": body, "mice": [(5, 2)], "hedgehogs": [(7, 4)]}
        player.open(Snake(seed=len(key), size=10, start=start))
        player.keys(key)
        player.until(lambda: player.game.outcome)
        yield f"snake-hit-{cause}"
    coil = [(3, 0), (3, 1), (2, 1), (1, 1), (0, 1), *((x, 2) for x in range(9))]
    player.open(Snake(size=10, start={"body": coil}))
    player.keys("LEFT")
    player.until(lambda: player.game.outcome)
    yield from _review(player, "snake")
    player.open(Snake(size=10, start={"body": serpentine(10, 99), "mice": [(0, 9)]}))
    player.keys("LEFT")
    yield "snake-won"
    yield from _card(player, "snake-won")


def _fifteen(player: Player) -> Iterator[str]:
    for seed, (size, faces) in enumerate(
        ((3, "both"), (5, "numbers"), (6, "picture"), (4, "both"))
    ):
        player.start("fifteen", seed, size=size, faces=faces)
        yield f"fifteen-size-{size}"
    yield from _pages(player, "fifteen")
    yield from _hint(player, "fifteen")
    player.start("fifteen", 5, hints="method")
    yield from _hint(player, "fifteen-method")
    for seed in range(4):
        player.open(Fifteen(seed=seed))
        player.keys("X")
        yield f"fifteen-peek-{seed}"
    player.open(Fifteen(start=[*solved_tiles(4)[:14], 0, 15]))
    player.keys("DOWN RIGHT UP RIGHT LEFT DOWN LEFT UP LEFT")
    player.wait(60)
    yield "fifteen-solved"
    yield from _card(player, "fifteen")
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
    line = Gomoku()
    for move in ("h8", "h9", "i9", "g9", "j10", "f9", "g7", "i8", "k11"):
        line.push(move)
    player.open(line, side="black")
    yield "gomoku-theirs"
    for name, level in (("won", "hard"), ("lost", "easy")):
        player.start("gomoku", 3, opponent="normal", side="black")
        while advice := best_move(player.game, level):
            player.play(advice.move)
        player.wait(20)
        yield f"gomoku-{name}"
        yield from _card(player, f"gomoku-{name}")
        if name == "won":
            player.wait(50)
            player.press("Review")
            player.until(lambda: player.scene.study.is_done)
            yield "gomoku-review-won"
            player.keys("RETURN")
            yield "gomoku-blunder"
    yield from _review(player, "gomoku")
    player.start("gomoku", opponent="friend")
    player.play(*line.moves)
    player.wait(70)
    yield "gomoku-two"
    yield from _card(player, "gomoku-two")
    player.press("Pause", "More", "Share")
    player.press("Save as .sgf")
    yield "share"
    player.open(full_gomoku())
    yield "gomoku-draw"


def _opponents(player: Player) -> Iterator[str]:
    player.start("gomoku", 5, opponent="keen", opening="they_open")
    player.until(lambda: player.scene.is_asking)
    yield "swap2-choice"
    player.press("Add two")
    yield "swap2-stones"
    player.keys("O")
    player.press("More options")
    yield "gomoku-more-options"
    player.press("Opening", "Back", "Back", "Opponent")
    yield "opponents"


def _stages(player: Player) -> Iterator[str]:
    player.to_menu()
    player.press("Stages")
    for name, spec in SPECS.items():
        player.press(spec.title, "1")
        yield f"{name}-stage"
        player.follow(player.scene.stage.solution)
        player.wait(50)
        yield f"{name}-stage-done"
        player.press("Next", "Solution")
        player.until(lambda: player.scene.ended, 5000)
        player.wait(50)
        yield f"{name}-stage-shown"
        player.press("Stages")
        yield f"{name}-map"
    player.press("3", "Pause")
    yield "stage-pause"
    player.press("Stages", "Snake", "1")
    player.keys("UP")
    player.until(lambda: player.scene.ended, 5000)
    player.wait(50)
    yield "snake-stage-failed"


def _history(player: Player) -> Iterator[str]:
    player.start("fifteen", 3, size=3)
    while advice := best_move(player.game):
        player.play(advice.move)
        player.wait(40)
    player.to_menu()
    player.press("History")
    for title in ("15-puzzle", "Gomoku", "Snake", "2048"):
        player.press(title)
        yield f"history-{title.lower()}"
        player.press("Records")
        if title in ("2048", "Gomoku"):
            player.keys("LEFT")
        yield f"records-{title.lower()}"
        player.press("Back")
    player.press("Game over", "Keep for good")
    yield "history-game"
    player.press("Delete")
    yield "question"
    player.keys("ESCAPE ESCAPE")
    yield "history-kept"


def _days(player: Player) -> Iterator[str]:
    player.to_menu()
    player.press("Today")
    yield "today-untouched"
    for _ in range(3):
        player.press("Snake")
        player.keys("RIGHT")
        player.until(lambda: player.scene.ended)
        yield from _card(player, "snake-daily")
        player.seconds += 86_400
        player.to_menu()
        player.press("Today")
    player.press("Gomoku")
    yield "gomoku-puzzle"
    player.follow(player.scene.stage.solution)
    player.wait(50)
    yield "gomoku-puzzle-done"
    player.press("Today", "15-puzzle")
    player.keys("UP LEFT DOWN RIGHT")
    yield "daily"
    player.to_menu()
    player.press("Today")
    yield "today"
    player.press("Calendar")
    yield "calendar"
    player.press("26")
    yield "another-day"
    friends = {"to_beat": {"score": 123_456}, "assisted": True}
    player.open(Twenty48(seed=99, size=3), challenge=friends)
    yield "challenge"
    while not player.game.outcome:
        player.play(player.game.legal_moves()[0])
    yield from _card(player, "challenge")
    player.press("Share", "Challenge a friend")
    yield "share-challenge"


def _console(player: Player) -> Iterator[str]:
    player.to_menu()
    yield "menu"
    player.press("History", "2048", "Records", "Graph")
    yield "records-accuracy"
    player.seconds += 86_400
    player.to_menu()
    yield "menu-practice"
    player.press("Practice")
    yield "practice"
    player.to_menu()
    player.press("Settings")
    yield "settings"
    player.press("Backup")
    yield "backup"
    player.to_menu()
    player.library.ledger.note_room(Room.SHORT)
    yield "short-of-room"
    player.press("Not now")
    load(player.shell, (0.6 for _ in itertools.count()), print)
    yield "loading"
    player.shell.tell("Nothing is being saved: No space left on device. You can play on.")
    player.shell.home()
    player.wait(SETTLE_FRAMES)
    yield "notice!"
    player.shell.push(Crash(player.shell, RuntimeError("for the screenshot")))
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
