"""Draw every screen and ending from the real cartridge: `python -m tools.screenshots DIR`."""

import argparse
import tempfile
from pathlib import Path

from PIL import Image

from cart.console import language
from cart.scenes.shell import LANGUAGE, PLAIN
from tools.player import Player
from tools.tour import tour


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.screenshots", description=__doc__)
    parser.add_argument("dir", type=Path, help="where the PNG files go")
    parser.add_argument("--scale", type=int, default=3, help="default: 3")
    parser.add_argument("--language", choices=language.codes(), default="en", help="default: en")
    parser.add_argument("--plain", action="store_true", help="with the setting of that name")
    args = parser.parse_args()
    args.dir.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        player = Player(Path(home))
        player.shell.settings.values |= {LANGUAGE: args.language, PLAIN.key: args.plain}
        player.shell.apply_settings()
        for name in tour(player):
            shot = player.screenshot()
            size = (shot.width * args.scale, shot.height * args.scale)
            shot.resize(size, Image.Resampling.NEAREST).save(args.dir / f"{name}.png")


if __name__ == "__main__":
    main()
