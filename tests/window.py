"""A real window under Xvfb, driven by real key presses."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

from PIL import Image, ImageChops

from tests.outside import program
from tools.libraries import read_library


@contextmanager
def display(size="800x700"):
    program("xdotool")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    command.append("-noreset")  # Or the server restarts whenever xdotool, its only client, leaves.
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield ":" + server.stdout.readline().decode().strip()
        finally:
            server.terminate()


def eventually(check, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def assert_even(shot, left, top, scale):
    """Each of the game's pixels is a square of `scale`, and they are not all alike."""
    game = shot.convert("RGB").crop((left, top, left + 240 * scale, top + 320 * scale))
    small = game.resize((240, 320), Image.Resampling.NEAREST)
    assert (
        ImageChops.difference(game, small.resize(game.size, Image.Resampling.NEAREST)).getbbox()
        is None
    )
    assert len(small.getcolors()) > 5


class Window:
    def __init__(self, command, screen, home, **environment):
        self.home = home
        self.env = os.environ | {"DISPLAY": screen, "SDL_AUDIODRIVER": "dummy"}
        own = self.env | {"QUARTET_HOME": str(home), **environment}
        self._others = self._shown()
        self.process = subprocess.Popen(command, env=own, cwd=home.parent, start_new_session=True)

    def __enter__(self):
        self.find()
        return self

    def find(self):
        """Wait for the program's window, and give it the focus."""

        def found():
            assert not self.process.poll(), "the program failed"
            return [n for n in self._shown() if n not in self._others]

        self.id = eventually(found)[-1]
        assert self.xdotool("getwindowname", self.id).strip() == "Quartet"
        time.sleep(1)
        self.xdotool("mousemove", "--window", self.id, "4", "4", "windowfocus", self.id)

    def __exit__(self, *_):
        with suppress(ProcessLookupError):  # `pyxel watch` has a child of its own.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def xdotool(self, *args):
        return subprocess.run(
            ["xdotool", *args], env=self.env, capture_output=True, text=True
        ).stdout

    def _shown(self):
        return self.xdotool("search", "--onlyvisible", "--class", ".").split()

    def keys(self, names):
        self.xdotool("key", "--delay", "30", *names.split())

    def moves(self, game):
        """The moves in the game of that kind played last, up to its cursor."""
        library = read_library(self.home)
        last = next(library.last_seen_first(game), None)
        record = library.record(last.id) if last else None
        return record.moves[: record.cursor] if record else []

    def play_all_four(self):
        """From the menu, make a move in each game; each must reach its save."""
        steps = {
            "2048": ("Return", "Left Up Right Down"),
            "snake": ("Right Return", "Up"),
            "fifteen": ("Left Down Return", "Left Up Right Down"),
            "gomoku": ("Right Return", "Left Return"),
        }
        for game, (enter, play) in steps.items():
            self.keys(enter)
            time.sleep(0.4)
            self.keys(play + " Escape")
            eventually(lambda game=game: self.moves(game))
            self.keys("Up Return")  # On the pause screen, Menu is above Resume.

    def see_a_stages_solution(self):
        """From the menu's first card; its star must reach the save."""
        for keys in ("Up Left Return", "Return", "c"):
            self.keys(keys)
            time.sleep(1)
        eventually(lambda: any(g.notes.stars for g in read_library(self.home).past.games()))
