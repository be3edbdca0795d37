"""The pause screen. It lists every action, so that arrows and Enter reach them all."""

from collections.abc import Callable
from typing import NamedTuple

from cart.console.colours import Ramp
from cart.console.controls import Act, Event
from cart.console.layout import Box, row
from cart.console.widgets import Button
from cart.scenes.page import FIRST_ROW_Y, Page
from cart.scenes.shell import Shell

ROW_PITCH, ROW_HEIGHT = 44, 39


class Command(NamedTuple):
    """Something that a player can do to a game, from a button, a key or the pause screen."""

    label: str
    icon: str
    run: Callable[[], object]
    enabled: bool = True
    shortcut: Act | None = None
    stays_paused: bool = False

    def button(self, box: Box) -> Button:
        return Button(box, self.label, self.run, self.icon, self.enabled)


class Pause(Page):
    def __init__(
        self, shell: Shell, accent: Ramp, subtitle: str, rows: Callable[[], list[list[Command]]]
    ) -> None:
        super().__init__(shell, "Paused", accent, subtitle)
        self._rows = rows

    def buttons(self) -> list[Button]:
        buttons, rows = [], [[Command("Resume", "play", lambda: None)], *self._rows()]
        for number, commands in enumerate(rows):
            # Resume has the first focus but the last row: a double tap on Pause must do no harm.
            top = FIRST_ROW_Y + 5 + (number - 1) % len(rows) * ROW_PITCH
            boxes = row(top, *[1] * len(commands), margin=8, gap=5)
            for command, box in zip(commands, boxes):
                leaving = command._replace(run=lambda c=command: self._run(c))  # type: ignore[misc]
                buttons.append(leaving.button(box._replace(h=ROW_HEIGHT)))
        return buttons

    def handle(self, event: Event) -> None:
        for command in (command for commands in self._rows() for command in commands):
            if command.shortcut is event.act and command.enabled and not event.again:
                self._run(command)
                return
        super().handle(event)

    def _run(self, command: Command) -> None:
        if not command.stays_paused:
            self.back()
        command.run()
