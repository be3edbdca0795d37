"""A scripted player at the real cartridge, on headless Pyxel. Tests and tools share it."""

import os
import random
from collections.abc import Callable
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import pyxel
from PIL import Image

from cart.app import App
from cart.console import resources
from cart.console.budget import THINKING_SECONDS
from cart.console.layout import FPS, HEIGHT, WIDTH
from cart.host import Host
from cart.host.desktop import Desktop
from cart.host.folder import Folder
from cart.rules.game import DIRECTIONS, Game
from cart.rules.history import History
from cart.scenes import play
from cart.scenes.games import OWN
from cart.scenes.loading import Loading
from cart.views import VIEWS

ARROWS = {"U": "UP", "D": "DOWN", "L": "LEFT", "R": "RIGHT"}


@cache
def start_pyxel() -> None:
    """Pyxel starts once in a process. Its frame rate is set high, since `flip` waits for it.

    No higher: Pyxel keeps time in a 32-bit float, and once a frame is too short to add to that,
    `flip` never returns. At 1,000 a second that takes over four hours.
    """
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    folder = os.getcwd()
    pyxel.init(WIDTH, HEIGHT, fps=1000, quit_key=pyxel.KEY_NONE, capture_sec=0, headless=True)
    os.chdir(folder)
    resources.load()


class UnguardedApp(App):
    """Lets an exception out, so that no test or tool can overlook one."""

    def on_error(self, error: Exception) -> None:
        raise error


class Player:
    """Every input goes through Pyxel's own input state. A frame is a sixtieth of a second."""

    def __init__(self, home: Path, host: Host | None = None, guarded: bool = False) -> None:
        self._app_type = App if guarded else UnguardedApp
        start_pyxel()
        self.host = host or Desktop(Folder(home))
        self.seconds = 0.0
        self.chance = random.Random(0)
        self.steps_a_frame = 40
        self.on_frame: Callable[[], None] = lambda: None
        self.restart()

    def restart(self) -> None:
        """Start again with no farewell, as after a kill."""
        self.app = self._app_type(self.host, lambda: self.seconds)
        self.shell = self.app.shell
        self.shell.draw_seed = lambda: self.chance.getrandbits(32)
        # Time to think is counted in looks at the clock, so that a run does not depend on speed.
        self.shell.budget.clock = count(step=THINKING_SECONDS / self.steps_a_frame).__next__
        self.wait()

    @property
    def scene(self) -> Any:
        return self.shell.top

    @property
    def game(self) -> Any:
        return next(s.view.game for s in self.shell.scenes if isinstance(s, play.Play))

    def wait(self, frames: int = 1) -> None:
        for _ in range(frames):
            self.seconds += 1 / FPS
            self.app.update()
            self.app.draw()
            self.on_frame()
            pyxel.flip()

    def until(self, done: Callable[[], object], most: int = 6000) -> None:
        for _ in range(most):
            if done():
                return
            self.wait()
        raise TimeoutError(f"still waiting after {most} frames")

    def keys(self, names: str, together: bool = False, prefix: str = "KEY_") -> None:
        """Press keys, such as "UP RETURN": one a frame, or all within one."""
        for name in names.split():
            for down in (True, False):
                pyxel.set_btn(getattr(pyxel, prefix + name), down)
            self.wait(not together)
        self.wait(together)

    def pad(self, names: str) -> None:
        self.keys(names, prefix="GAMEPAD1_BUTTON_")

    def point(self, x: int, y: int, *button: bool) -> None:
        """Move the pointer and set its button to each of `button`, within one frame."""
        pyxel.set_mouse_pos(x, y)
        for down in button:
            pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, down)
        self.wait()

    def tap(self, x: int, y: int) -> None:
        self.point(x, y, True, False)

    def swipe(self, way: str, x: int = 120, y: int = 160) -> None:
        dx, dy = DIRECTIONS[way]
        self.point(x, y, True)
        self.point(x + 30 * dx, y + 30 * dy, False)

    def drop(self, path: Path) -> None:
        pyxel.set_dropped_files([str(path)])
        self.wait()
        self.until(lambda: not isinstance(self.scene, Loading))

    def press(self, label: str) -> None:
        """Tap the button that says `label`."""
        x, y, w, h = next(b.box for b in self.scene.panel.buttons if b.label == label)
        self.tap(x + w * 3 // 4, y + h // 2)

    def open(self, game: Game, **notes: Any) -> None:
        """Put a prepared game on screen."""
        history, kind = History(game), VIEWS[game.name]
        history.record.play |= {"started": bool(game.moves), **notes}
        play.games(self.shell, kind).put(history, OWN)
        self.wait()

    def screenshot(self) -> Image.Image:
        image = Image.frombytes("P", (WIDTH, HEIGHT), bytes(pyxel.screen.data_ptr()))
        image.putpalette(b"".join(rgb.to_bytes(3) for rgb in pyxel.colors))
        return image.convert("RGB")
