"""From starting Python to the first frame, beside an empty Pyxel program, in each language."""

import tempfile
from functools import cache
from statistics import median
from time import perf_counter

from cart.console.language import codes
from cart.host.desktop import Desktop
from tools.bench.rig import python

ROUNDS = 81
PRELUDE = """
import functools, os, sys, pyxel
os.environ.update(QUARTET_HOME=sys.argv[1], QUARTET_LANGUAGE=sys.argv[3])
if sys.argv[2] == "headless":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pyxel.init = functools.partial(pyxel.init, headless=True)
def run(update, draw):
    update(), draw(), pyxel.flip(), print(flush=True), os._exit(0)
pyxel.run = run
"""
EMPTY = "pyxel.init(240, 320, fps=60, display_scale=2); pyxel.run(int, lambda: pyxel.cls(0))"
QUARTET = "from cart.__main__ import main; main([])"


@cache
def mode() -> str:
    return "headless" if Desktop().cannot_start() else "window"


def seconds(script: str, home: str | None = None, language: str = "en") -> float:
    """With an empty data folder, unless `home` is given."""
    with tempfile.TemporaryDirectory() as empty:
        began = perf_counter()
        python(PRELUDE + script, home or empty, mode(), language)
        return perf_counter() - began


def run() -> None:
    rounds = (
        (seconds(EMPTY), *(seconds(QUARTET, language=code) for code in codes()))
        for _ in range(ROUNDS)
    )
    empty, english, *others = map(median, zip(*rounds))
    print(f"{mode()}: empty {empty:.3f} s, Quartet {english:.3f} s, ratio {english / empty:.2f}")
    for code, other in zip(codes()[1:], others):
        print(f"  {code}: {other / english:.2f} times as long as English")
