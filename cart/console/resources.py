"""Loading what tools/bake.py made, and finding things in it by name."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import pyxel

from cart.console.colours import CLEAR

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def load() -> None:
    """Fill Pyxel's banks and palette."""
    packaged = ASSETS / "resources.pyxres"
    pyxel.load(str(packaged if packaged.exists() else ASSETS.parent.parent / packaged.name))


@cache
def atlas() -> dict[str, dict[str, Any]]:
    """The place of each sprite, and the number of each effect and tune."""
    return dict(json.loads((ASSETS / "atlas.json").read_text(encoding="utf-8")))


def set_icon() -> None:
    """Give the window the emblem. `icon` reads one hex digit a pixel, so lend it the first 16."""
    u, v, w, h = atlas()["sprites"]["emblem"]
    rows = [[pyxel.images[0].pget(u + x, v + y) for x in range(w)] for y in range(h)]
    used = sorted({colour for row in rows for colour in row})
    palette = [pyxel.colors[index] for index in range(CLEAR + 1)]
    for digit, colour in enumerate(used):
        pyxel.colors[digit] = palette[colour]
    pyxel.icon(["".join(f"{used.index(c):x}" for c in row) for row in rows], 4, used.index(CLEAR))
    for digit in range(len(used)):
        pyxel.colors[digit] = palette[digit]
