"""Update plus draw on headless Pyxel, saves and table loading included, beside Vortexion."""

import json

from tools.bench.loads import DRAWING, THINKING, summary, time_frames
from tools.bench.rig import python, timed_player

FRAMES = 1800
VORTEXION = f"""
import json, os, pathlib, sys, time, pyxel, pyxel.cli
start = pyxel.init
def init(width, height, **_):
    start(width, height, fps=1000, headless=True)
    os.chdir(sys.path[0])
def run(update, draw):
    times = []
    for frame in range({FRAMES} + 200):
        pyxel.set_btn(pyxel.KEY_Z, frame % 8 < 4)
        began = time.perf_counter()
        update()
        draw()
        times.append((time.perf_counter() - began) * 1000)
        pyxel.flip()
    print(json.dumps(times[200:]))
pyxel.init, pyxel.run = init, run
apps = pathlib.Path(pyxel.__file__).parent / "examples/apps"
pyxel.cli.play_pyxel_app(str(apps / "vortexion.pyxapp"))
"""


def run() -> None:
    print(f"Vortexion: {summary(json.loads(python(VORTEXION)))}")
    for name, load in (DRAWING | THINKING).items():
        with timed_player() as player:
            times = time_frames(player.app, load)
            player.wait(FRAMES)
        print(f"{name}: {summary(times)}", flush=True)
