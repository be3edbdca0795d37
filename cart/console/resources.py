"""Loading what tools/bake.py made, and finding things in it by name."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import pyxel

from cart.console.colours import CLEAR

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def load() -> None:
    """Load the sprites, sounds and palette into Pyxel, from a build or from the source tree."""
    packaged = ASSETS / "resources.pyxres"
    pyxel.load(str(packaged if packaged.exists() else ASSETS.parent.parent / packaged.name))


@cache
def atlas() -> dict[str, dict[str, Any]]:
    """Return the index of the resources: where each named sprite is, and each sound's number."""
    return dict(json.loads((ASSETS / "atlas.json").read_text(encoding="utf-8")))


def set_icon() -> None:
    """Make Quartet's emblem the window's icon.

    `pyxel.icon` reads one hex digit for each pixel, so the emblem's colours are put into the first
    16 places of the palette for the call.
    """
    u, v, w, h = atlas()["sprites"]["emblem"]
    rows = [[pyxel.images[0].pget(u + x, v + y) for x in range(w)] for y in range(h)]
    used = sorted({colour for row in rows for colour in row})
    palette = [pyxel.colors[index] for index in range(CLEAR + 1)]
    for digit, colour in enumerate(used):
        pyxel.colors[digit] = palette[colour]
    pyxel.icon(["".join(f"{used.index(c):x}" for c in row) for row in rows], 4, used.index(CLEAR))
    for digit in range(len(used)):
        pyxel.colors[digit] = palette[digit]
