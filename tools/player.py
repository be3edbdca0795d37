"""A scripted player at the real cartridge, on headless Pyxel. Tests and tools share it."""

import os
import random
import tempfile
import time
from collections.abc import Callable
from functools import cache
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

import pyxel
from PIL import Image

from cart.app import App
from cart.console import resources
from cart.console.budget import THINKING_SECONDS
from cart.console.events import SEEING_FRAMES
from cart.console.language import ENGLISH
from cart.console.layout import BOARD_Y, FPS, HEIGHT, WIDTH
from cart.host import Host
from cart.host.desktop import Desktop
from cart.play.options import Option
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules import Fifteen, Snake
from cart.rules.game import DIRECTIONS, Game
from cart.rules.record import Record
from cart.rules.squares import Cell, squares
from cart.scenes.game.card_scene import CardScene
from cart.scenes.game.scene import GameScene
from cart.scenes.loading import Loading
from cart.scenes.menu import Menu
from cart.views import LOOKS

FIRST_DAY = (2026, 12, 25, 12, 0, 0, 0, 0, -1)  # The player's clock starts at this local time.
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
        self.host = host or Desktop(home)
        if not host:  # What it sees is the same on any machine.
            self.host.languages, self.host.forced_language = (), ""
        self.seconds = time.mktime(FIRST_DAY)
        self.chance = random.Random(0)
        self.steps_a_frame = 40
        self.on_frame: Callable[[], None] = lambda: None
        self.restart()

    def restart(self) -> None:
        """Start again with no farewell, as after a kill."""
        self.app = self._app_type(self.host, lambda: self.seconds)
        self.shell = self.app.shell
        self.library = self.shell.library
        self.library.draw_seed = lambda: self.chance.getrandbits(32)
        # Time to think is counted in looks at the clock, so that a run does not depend on speed.
        self.shell.budget.clock = count(step=THINKING_SECONDS / self.steps_a_frame).__next__
        self.wait()

    @property
    def scene(self) -> Any:
        return self.shell.top

    @property
    def table(self) -> Any:
        return self.scene.table

    @property
    def session(self) -> Any:
        """That of the game in play, which may be behind other screens."""
        return next(scene.session for scene in self.shell.scenes if isinstance(scene, GameScene))

    @property
    def game(self) -> Any:
        return self.session.game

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

    def look(self) -> None:
        """Wait until a person would have seen the screen."""
        self.until(lambda: self.shell.frames_shown >= SEEING_FRAMES)

    def tap(self, x: int, y: int) -> None:
        self.look()
        self.point(x, y, True, False)

    def swipe(self, way: str, x: int = 120, y: int = 160) -> None:
        dx, dy = DIRECTIONS[way]
        self.point(x, y, True)
        self.point(x + 30 * dx, y + 30 * dy, False)

    def drop(self, path: Path) -> None:
        pyxel.set_dropped_files([str(path)])
        self.wait()
        self.settle()

    def settle(self) -> None:
        self.until(lambda: not isinstance(self.scene, Loading), most=1_000_000)

    def press(self, *labels: str) -> None:
        """Tap the buttons that say `labels`, each once its screen has loaded."""
        for label in labels:
            self.settle()
            self.look()
            self.until(self._is_at_rest)
            shown = self.scene.panel.buttons
            if not (button := next((b for b in shown if ENGLISH.letters(b.label) == label), None)):
                raise LookupError(f"there is no {label!r} among {[b.label for b in shown]}")
            x, y, w, h = button.box
            self.tap(x + w * 3 // 4, y + h // 2)
        self.settle()

    def _is_at_rest(self) -> bool:
        scene = self.scene
        is_card_coming = isinstance(scene, CardScene) and scene.card and not scene.card.has_risen
        is_guarded = isinstance(scene, GameScene) and scene.is_guarded
        return not (is_card_coming or is_guarded or scene.panel.has_just_changed)

    def to_menu(self) -> None:
        while not isinstance(self.scene, Menu):
            if isinstance(self.scene, GameScene) and not self.table.takes_moves:
                self.until(self._is_at_rest)
            if any(button.label == "Menu" for button in self.scene.panel.buttons):
                self.press("Menu")
            else:
                self.keys("ESCAPE")

    def start(self, name: str, seed: int | None = None, **options: Any) -> None:
        """From the menu to a new game with these options. `seed` is the one that chance gives."""
        spec, draw_seed = SPECS[name], self.library.draw_seed
        self.to_menu()
        self.press(spec.title)
        self.until(lambda: not self.scene.is_guarded)
        is_own = self.session.notes.is_from_deal  # Or else Options would be for its position.
        self.keys("O" if is_own else "N O")
        for option in spec.options + LOOKS[name].settings:
            if option.key in options:
                self._choose(spec, option, options[option.key])
        self.press("Back")
        self.library.draw_seed = draw_seed if seed is None else lambda: seed
        self.keys("N")
        self.library.draw_seed = draw_seed

    def _choose(self, spec: Spec[Any], option: Option, value: Any) -> None:
        """On the first page of Options."""
        labels: list[str] = [button.label for button in self.scene.panel.buttons]
        opponents = next((label for label in labels if label.startswith("Opponent")), "")
        if spec.seats and option is spec.seats.opponents:
            way = [opponents, option.names[value]]
        elif (gallery := LOOKS[spec.name].gallery) and option in gallery.options:
            way = [gallery.title, option.names[value], "Back"]
        elif option.label in labels:
            way = [option.label]
        else:
            way = ["More options" if option.about else opponents, option.label, "Back"]
        for _ in option.names:
            if option.read(self.shell.settings.values, f"{spec.name}.") != value:
                self.press(*way)

    def open(self, game: Game, **play: Any) -> None:
        """Drop a friend's file on the window: with moves it is their game, and else a challenge."""
        record = Record.of(game)
        record.play = play
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.json")
            path.write_text(record.text(), encoding="utf-8")
            self.drop(path)

    def play(self, *moves: str) -> None:
        """Make each move with the keys or the mouse, and wait for any reply."""
        for move in moves:
            self._make_move(move)

    def follow(self, line: list[str]) -> None:
        """Play the player's part of `line`, in which the computer's replies are written too."""
        while rest := line[self.session.ply :]:
            self._make_move(rest[0])

    def place(self, cell: Cell | str) -> tuple[int, int]:
        """The pixel in the middle of a cell or a square of the board that is on screen."""
        x, y = squares(self.table.session.game.size)[cell] if isinstance(cell, str) else cell
        diagonal = [(n, self.table.view.cell_at(n, BOARD_Y + n)) for n in range(WIDTH)]
        across = median(n for n, there in diagonal if there and there[0] == x)
        down = median(n for n, there in diagonal if there and there[1] == y)
        return int(across), BOARD_Y + int(down)

    def hover(self, square: str) -> tuple[int, int]:
        x, y = self.place(square)
        self.point(x + 1, y)
        self.point(x, y)
        return x, y

    def click(self, names: str) -> None:
        """On each of these squares. A mouse hovers before it clicks."""
        for square in names.split():
            self.tap(*self.hover(square))

    def _make_move(self, move: str) -> None:
        session, game, before = self.session, self.game, self.session.ply
        if self.table.look.is_aimed:
            self.click(move)
        elif isinstance(game, Fifteen):
            y, x = divmod(game.tiles.index(int(move)), game.size)
            self.tap(*self.place((x, y)))
        else:
            self.keys(ARROWS[move])
        if isinstance(game, Snake):
            self.until(lambda: session.ply > before)
        if session.moves[before : session.ply][:1] != [move]:
            raise ValueError(f"{move} could not be played")
        self.until(lambda: not session.seating.opponent)

    def screenshot(self) -> Image.Image:
        image = Image.frombytes("P", (WIDTH, HEIGHT), bytes(pyxel.screen.data_ptr()))
        image.putpalette(b"".join(rgb.to_bytes(3) for rgb in pyxel.colors))
        return image.convert("RGB")
