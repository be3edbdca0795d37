"""The options of one game, and the settings of all."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cart.console.colours import EMBER, Ramp
from cart.console.widgets import Button, Choice
from cart.scenes.page import Page, line
from cart.scenes.shell import EFFECTS, MUSIC, SOUND, Shell
from cart.views.options import CALM, ON_OFF, Option
from cart.views.view import View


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
    def __init__(self, shell: Shell, kind: type[View[Any]], done: Callable[[], None]) -> None:
        super().__init__(shell, "Options", kind.accent, "Each variant keeps its own game")
        self._kind, self._done = kind, done

    def buttons(self) -> list[Button]:
        shell, kind = self.shell, self._kind
        settings = Button(
            line(6), "Sound and screen", lambda: shell.push(General(shell, kind.accent))
        )
        buttons = _choices(shell, kind.options, f"{kind.name}.")
        if kind.takes_picture:
            buttons.append(
                Button(line(len(buttons)), "Use your own picture", self._pick, "picture")
            )
        return [*buttons, settings, self.back_button()]

    def _pick(self) -> None:
        if instead := self.shell.host.ask_for_picture():
            self.shell.notices.post(instead)

    def back(self) -> None:
        self._done()


class General(Page):
    def __init__(self, shell: Shell, accent: Ramp = EMBER) -> None:
        super().__init__(shell, "Settings", accent)

    def buttons(self) -> list[Button]:
        shell = self.shell
        screen = Choice(
            line(4), "Full screen", ON_OFF[shell.fullscreen], lambda _: shell.toggle_fullscreen()
        )
        return [*_choices(shell, (SOUND, MUSIC, EFFECTS, CALM)), screen, self.back_button()]
