"""The page of settings that all four games share, and the buttons for any page of options."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cart.console.language import OWN_NAME
from cart.console.widgets import Button, Choice
from cart.console.world import HOME, World
from cart.play.options import ON_OFF, Option
from cart.rules.phrase import Phrase, verbatim
from cart.scenes.page import Page, line
from cart.scenes.shell import EFFECTS, MUSIC, PLAIN, SOUND, Shell
from cart.table.services import PACE
from cart.views.view import CALM

PITCH = 29  # Pixels between lines: closer than on other pages, since there are eight.


def choices(
    shell: Shell,
    options: Sequence[Option],
    values: dict[str, Any],
    prefix: str = "",
    first: int = 0,
) -> list[Button]:
    """Return a button for each of `options`, one to a line of the page from line `first` down.

    Each shows and changes the option's entry in `values`, whose key begins with `prefix`. An option
    that other choices have made irrelevant is disabled.
    """

    def step(option: Option, by: int) -> None:
        option.step(values, by, prefix)
        shell.apply_settings()

    buttons = list[Button]()
    for number, option in enumerate(options, first):
        is_moot = option.is_moot(values, prefix)
        name = verbatim("-") if is_moot else option.names[option.read(values, prefix)]
        buttons.append(Choice(line(number), option.label, name, partial(step, option)))
        buttons[-1].enabled = not is_moot
    return buttons


class SettingsPage(Page):
    def __init__(self, shell: Shell, world: World = HOME) -> None:
        super().__init__(shell, Phrase("Settings"), world)

    def buttons(self) -> list[Button]:
        shell, screen = self.shell, self.shell.host.screen
        # Translators: keep the English word beside yours, for whoever is in the wrong language.
        language = Choice(line(0), Phrase("Language"), OWN_NAME, shell.step_language)
        language.enabled = not shell.host.forced_language
        options = (PLAIN, CALM, SOUND, MUSIC, EFFECTS, PACE)
        buttons = [language, *choices(shell, options, shell.settings.values)]
        if screen.can_fill:
            label, state = Phrase("Full screen"), ON_OFF[screen.is_full]
            buttons.append(Choice(line(0), label, state, lambda _: shell.toggle_fullscreen()))
        for number, button in enumerate(buttons):
            button.box = line(0)._replace(y=line(0).y + number * PITCH, h=PITCH - 2)
        return [*buttons, self.back_button()]
