"""Record the README's GIF from the real cartridge: `python -m tools.gif FILE`."""

import argparse
import tempfile
from pathlib import Path

from PIL import Image

from cart.ai import best_move
from cart.play.snake import tick_frames
from cart.rules import Fifteen, Gomoku, Twenty48
from tools.beginners.twenty48 import merging, play
from tools.player import ARROWS, Player
from tools.positions import greedy_move, grown_snake

EVERY_FRAMES = 4


def perform(player: Player) -> None:
    for key in ("RIGHT", "DOWN", "LEFT"):
        player.wait(28)
        player.keys(key)
    player.open(
        Twenty48(start=[[0, 2, 0, 4], [0, 8, 16, 2], [32, 4, 64, 128], [1024, 512, 256, 128]])
    )
    for key in ("DOWN", "LEFT", "LEFT", "LEFT"):
        player.wait(24)
        player.keys(key)
    player.wait(56)
    player.open(grown_snake(16, twist="burrows"))
    for _ in range(20):
        player.keys(ARROWS[greedy_move(player.game)])
        player.wait(int(tick_frames(player.game, player.session.variant)) - 1)
    player.open(Fifteen(seed=1, start=[1, 2, 3, 4, 5, 0, 6, 8, 9, 11, 7, 12, 13, 10, 14, 15]))
    for key in ("LEFT", "UP", "RIGHT", "UP", "LEFT", "LEFT"):
        player.wait(14)
        player.keys(key)
    player.wait(60)
    game = Gomoku()
    while advice := best_move(game, "hard" if game.to_move == "black" else "normal", 3):
        game.push(advice.move)
    ending = [game.pop() for _ in range(7)]
    player.open(game, opponent="friend")
    for move in reversed(ending):
        player.wait(13)
        player.play(move)
    player.wait(190)


def review_a_beginners_game(player: Player) -> None:
    """Play a whole game of 2048 off camera, and then go through its review."""
    record, player.on_frame = player.on_frame, lambda: None
    game = play(merging, 4, "")
    player.start("2048", game.seed)
    player.play(*game.moves)
    player.wait(200)
    player.press("Review")
    player.until(lambda: player.scene.analysis.is_done)
    player.on_frame = record
    player.wait(150)
    player.press(str(player.scene.panel.buttons[0].label))
    player.wait(60)
    player.press("Show me")
    player.wait(150)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.gif", description=__doc__)
    parser.add_argument("file", type=Path)
    file, frames = parser.parse_args().file, list[Image.Image]()
    with tempfile.TemporaryDirectory() as home:
        player = Player(Path(home))
        player.wait(20)
        player.on_frame = lambda: frames.append(player.screenshot())
        perform(player)
        review_a_beginners_game(player)
    first, *rest = (f.resize((480, 640), Image.Resampling.NEAREST) for f in frames[::EVERY_FRAMES])
    first.save(file, save_all=True, append_images=rest, duration=70, loop=0)


if __name__ == "__main__":
    main()
