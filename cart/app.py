"""The cartridge: one `update` and one `draw`, sixty times a second."""

import gc
import time
from collections.abc import Callable

import pyxel

from cart.console import colours, paint, resources
from cart.console.controls import Act, Controls
from cart.console.layout import FPS, HEIGHT, WIDTH
from cart.host import Host
from cart.scenes.arrivals import receive
from cart.scenes.crash import Crash
from cart.scenes.menu import Menu
from cart.scenes.shell import SOUND, Shell

SAVE_SECONDS = 0.5
AWAY_SECONDS = 0.7  # A longer gap between updates means that the window was hidden.


class App:
    """Needs Pyxel started and the resources loaded. `clock` gives seconds."""

    def __init__(self, host: Host, clock: Callable[[], float] = time.time) -> None:
        self.shell = Shell(host, clock)
        self.shell.show(Menu(self.shell))
        self._controls = Controls()
        self._clock = clock
        self._last_update = self._last_save = clock()

    def update(self) -> None:
        self.guard(self._update)

    def draw(self) -> None:
        self.shell.budget.grant()
        self.shell.budget.charge(lambda: self.guard(self._draw))

    def guard(self, step: Callable[[], None]) -> None:
        """An exception ends in a screen that says where the report is, not in a lost game."""
        try:
            step()
        except Exception as error:
            self.on_error(error)

    def on_error(self, error: Exception) -> None:
        pyxel.clip()
        pyxel.pal()
        pyxel.dither(1)
        self.shell.show(Menu(self.shell), Crash(self.shell, error))

    def _update(self) -> None:
        shell, now = self.shell, self._clock()
        if now - self._last_update > AWAY_SECONDS:
            shell.top.interrupt()
        elif now > self._last_update:
            shell.top.pass_time(round(now * 1000) - round(self._last_update * 1000))
        self._last_update = now
        self._tend_library(now)  # First, so that thinking allows for it.
        for event in self._controls.poll():
            if event.act is Act.MUTE:
                shell.step_setting(SOUND)
                shell.notices.post("Sound on" if SOUND.read(shell.settings.values) else "Sound off")
            elif event.act is Act.FULLSCREEN:
                shell.toggle_fullscreen()
            else:
                shell.top.handle(event)
        for incoming in shell.host.arrivals(self._controls.dropped_files())[:1]:
            receive(shell, incoming)
        shell.top.update()
        shell.transition.update()
        shell.notices.update()

    def _tend_library(self, now: float) -> None:
        library, budget = self.shell.library, self.shell.budget
        if abs(now - self._last_save) >= SAVE_SECONDS:
            self._last_save = now
            budget.charge(library.save)
        else:
            budget.charge(library.shelf.step)
        if library.is_reading:
            budget.spend(library.read(), lambda _share: None)

    def _draw(self) -> None:
        shell, pointer = self.shell, self._controls.pointer
        shell.top.draw()
        shell.transition.draw()
        shell.notices.draw()
        if pointer.visible:
            paint.sprite("pointer", pointer.x + 4, pointer.y + 7)


def run(host: Host, begin: Callable[[Shell], None] | None) -> None:
    """Open the window, let `begin` choose a first screen other than the menu, and never return."""
    pyxel.init(WIDTH, HEIGHT, "Quartet", FPS, pyxel.KEY_NONE, display_scale=2, capture_sec=0)
    resources.load()
    resources.set_icon()
    pyxel.cls(colours.INK)
    app = App(host)
    host.before_leaving(app.shell.library.close)
    if begin:
        app.guard(lambda: begin(app.shell))
    gc.freeze()  # What exists by now lives for ever; the collector need not walk it mid-game.
    gc.enable()
    pyxel.run(app.update, app.draw)
