"""Bake art/ into the resources: `python -m tools.bake [DIR]`, by default in place."""

import argparse
import json
import os
from itertools import count
from pathlib import Path
from typing import Any

import pyxel

from art import audio, lettering, music, pictures, sheets
from art.logo import logo
from art.stones import stones
from cart.console.colours import CLEAR, FIRST_PICTURE_COLOUR
from cart.picture import MAX_COLOURS
from tools import ROOT


def sprites() -> dict[str, sheets.Sprite]:
    found = {"logo": logo(), **stones()}
    for path in sorted((sheets.ART / "sprites").glob("*.txt")):
        found |= sheets.sheet(path)
    return found


def bake_sprites() -> dict[str, list[int]]:
    """Pack the sprites into image bank 0, tallest first, and return where each lies."""
    indices = {mark: index for index, mark in enumerate(sheets.palette())} | {sheets.CLEAR: CLEAR}
    places, u, v, shelf = {}, 0, 0, 0
    for name, rows in sorted(sprites().items(), key=lambda item: -len(item[1])):
        width, height = len(rows[0]), len(rows)
        if u + width > pyxel.IMAGE_SIZE:
            u, v, shelf = 0, v + shelf, 0
        if v + height > pyxel.IMAGE_SIZE:
            raise ValueError(f"image bank 0 has no room for {name}")
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                pyxel.images[0].pset(u + x, v + y, indices[mark])
        places[name] = [u, v, width, height]
        u, shelf = u + width, max(shelf, height)
    return places


def bake_sounds() -> dict[str, dict[str, Any]]:
    """Fill the sound banks, and return the number of each effect and of each tune's voices."""
    numbers = count()

    def bank(score: audio.Score) -> int:
        pyxel.sounds[number := next(numbers)].set(*score)
        return number

    return {
        "effects": {name: bank(score) for name, score in audio.effects().items()},
        "tunes": {name: list(map(bank, voices)) for name, voices in music.tunes().items()},
    }


def bake(root: Path) -> None:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # Baking needs no sound card.
    pyxel.init(16, 16, headless=True)
    assets = root / "cart" / "assets"
    files = {assets / f"{name}.bdf": text for name, text in lettering.fonts().items()}
    files |= {assets / f"{name}.json": picture.text() for name, picture in pictures.paint().items()}
    files[assets / "atlas.json"] = json.dumps({"sprites": bake_sprites(), **bake_sounds()})
    colours = [rgb for _, rgb in sheets.palette().values()]
    colours += [0] * (FIRST_PICTURE_COLOUR + MAX_COLOURS - len(colours))  # Room for a picture's.
    files[root / "resources.pyxpal"] = "".join(f"{rgb:06x}\n" for rgb in colours)
    assets.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    pyxel.save(str(root / "resources.pyxres"), exclude_tilemaps=True)  # Empty, yet slow to load.


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.bake", description=__doc__)
    parser.add_argument("dir", nargs="?", type=Path, default=ROOT)
    bake(parser.parse_args().dir.resolve())
