"""The longest frame in Chromium as each screen first opens, and while the menu warms them up."""

import json
import sys
import tempfile
from pathlib import Path

from tools.build import web
from tools.chromium import RUNTIME, Tab, chromium, serve_runtime

# Each is a way from the menu to a screen, and back.
WAYS = [
    ("2048", "Pause", "Menu"),
    ("Snake", "Pause", "Menu"),
    ("15-puzzle", "Pause", "Menu"),
    ("Gomoku", "Pause", "Menu"),
    ("Today", "Back"),
    ("Progress", "Back"),
    ("History", "Back"),
    ("Settings", "Back"),
]
# Every update, draw and press goes through `guard`. A frame is all of those up to a draw.
TIME_FRAMES = """
from time import perf_counter
from cart import warm_up
times, guard, draw = [0.0], app.guard, app.draw
def timed(step):
    began = perf_counter()
    guard(step)
    times[-1] += (perf_counter() - began) * 1000
app.guard, app.draw = timed, lambda: (draw(), times.append(0.0))
step, warm_up.step = warm_up.step, lambda: False
"""


def frames_since(tab: Tab) -> list[float]:
    return list(json.loads(tab.python("taken = str(times); times[:] = [0.0]; taken")))


def warm_up(tab: Tab) -> None:
    tab.python("steps = []; warm_up.step = lambda: steps.append(step())")
    while tab.python("all(steps)"):
        tab.frames(10)
    times = sorted(frames_since(tab))
    print(
        f"Warming up: {tab.python('sum(steps)')} steps, "
        f"median frame {times[len(times) // 2]:.0f} ms, worst {times[-1]:.0f} ms"
    )


def run() -> None:
    if not RUNTIME:
        sys.exit("PYXEL_WEB_RUNTIME is not set; see docs/shipping.md")
    with tempfile.TemporaryDirectory() as dist, chromium() as browser:
        url = web.build(Path(dist)).as_uri()
        for is_warm in (False, True):
            with browser.new_context(viewport={"width": 240, "height": 320}) as context:
                serve_runtime(context)
                tab = Tab(context, url)
                tab.python(TIME_FRAMES)
                if is_warm:
                    warm_up(tab)
                worst = []
                for way in WAYS:
                    tab.press(*way)
                    worst.append(f"{way[0]} {max(frames_since(tab)):.0f} ms")
                print("Warm:" if is_warm else "Pressed at once:", ", ".join(worst), flush=True)
