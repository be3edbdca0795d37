"""Compiling the C files beside this one, with the cartridge's own constants, and calling them."""

import ctypes
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from cart.ai.gomoku import board, network, patterns, search

Array = Any

SIZE, LONGEST = 15, 120
FORCED = 30_001  # In place of a value, where a four had to be blocked.
EVEN_OPENING = 200  # An opening that is worth more to either side is dealt again.
STRAY_PERCENT = 8  # Of moves are poor on purpose, since a search must judge poor moves too.
MOVE_SHARE = 0.15  # How much a wrong move counts beside a wrong value.
KNOTS = 8

STRETCH = np.dtype([("weights", "u1", 16), ("shapes", "u2", SIZE), ("fives", "u2")])
GAME = np.dtype(
    [(name, "i2") for name in ("length", "opening", "black_points")]
    + [(name, "i2", LONGEST) for name in ("moves", "best", "values")]
)
SAMPLE = np.dtype([("game", "i4"), ("ply", "i4"), ("cell", "i4"), ("chance", "f4")])
MODEL = np.dtype(
    [("shapes", "f4", (patterns.SHAPES, network.PLANES))]
    + [(name, "f4", (KNOTS, network.PLANES)) for name in ("values", "appeals")]
    + [(name, "f4", (2, 256)) for name in ("code_values", "code_appeals")]
    + [("tempo", "f4")]
)


@cache
def _stretches() -> Array:
    table = np.zeros(2 << SIZE, STRETCH)
    for length in range(5, SIZE + 1):
        for stones in range(1 << length):
            row = table[1 << length | stones]
            weights, row["fives"] = patterns.read_gap(stones, length, patterns.EXACT)
            row["weights"][:length] = list(weights)
            row["shapes"][:length] = [patterns.shape(stones, length, at) for at in range(length)]
    return table


@cache
def _library() -> ctypes.CDLL:
    names = vars(patterns) | vars(board) | vars(network) | vars(search) | globals()
    defines = [f"-D{k}={v}" for k, v in names.items() if k.isupper() and type(v) in (int, float)]
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("learn.c"), f"{folder}/gomoku.so"
        flags = ["-O3", "-march=native", "-ffast-math", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, *defines, source, "-o", built, "-lm"], check=True)
        library = ctypes.CDLL(built)
    library.prepare(ctypes.c_void_p(_stretches().ctypes.data))
    return library


def call(name: str, *arguments: Array | bytes | int) -> int:
    """Call a C function. An array is passed as the address of its first item."""
    passed = (ctypes.c_void_p(a.ctypes.data) if isinstance(a, np.ndarray) else a for a in arguments)
    return int(getattr(_library(), name)(*passed))
