"""The options of one game, and the settings of all."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cart.console.widgets import Button, Choice
from cart.console.world import HOME, World
from cart.play.options import ON_OFF, Option
from cart.play.spec import Spec
from cart.scenes.backup import Backup
from cart.scenes.page import Page, line
from cart.scenes.shell import EFFECTS, MUSIC, SOUND, Shell
from cart.views import VIEWS
from cart.views.view import CALM


def _choices(shell: Shell, options: tuple[Option, ...], prefix: str = "") -> list[Button]:
    values, buttons = shell.settings.values, list[Button]()
    for number, option in enumerate(options):
        moot = option.is_moot(values, prefix)
        name = "-" if moot else option.names[option.read(values, prefix)]
        step = partial(shell.step_setting, option, prefix=prefix)
        buttons.append(Choice(line(number), option.label, name, step))
        buttons[-1].enabled = not moot
    return buttons


class Options(Page):
    def __init__(self, shell: Shell, spec: Spec[Any], done: Callable[[], None]) -> None:
        self._spec, self._kind, self._done = spec, VIEWS[spec.name], done
        super().__init__(shell, "Options", self._kind.world, "The game you are in is kept")

    def buttons(self) -> list[Button]:
        shell, kind = self.shell, self._kind
        settings = Button(line(6), "Settings", lambda: shell.push(General(shell, kind.world)))
        buttons = _choices(shell, self._spec.options + kind.settings, f"{self._spec.name}.")
        if kind.takes_picture and shell.host.has_files:
            pick = partial(shell.ask_for_file, pictures_only=True)
            buttons.append(Button(line(len(buttons)), "Use your own picture", pick, "picture"))
        return [*buttons, settings, self.back_button()]

    def back(self) -> None:
        self._done()


class General(Page):
    def __init__(self, shell: Shell, world: World = HOME) -> None:
        super().__init__(shell, "Settings", world)

    def buttons(self) -> list[Button]:
        shell = self.shell
        buttons, screen = _choices(shell, (SOUND, MUSIC, EFFECTS, CALM)), shell.host.screen
        if screen.can_fill:
            state = ON_OFF[screen.is_full]
            buttons.append(
                Choice(line(4), "Full screen", state, lambda _: shell.toggle_fullscreen())
            )
        if shell.host.has_files:
            world = self.panel.world
            buttons.append(Button(line(6), "Backup", lambda: shell.push(Backup(shell, world))))
        return [*buttons, self.back_button()]
