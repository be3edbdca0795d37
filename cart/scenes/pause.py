"""The pause screen and its two side pages. Between them, arrows and Enter reach every action."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cart.console.events import Act, Event
from cart.console.layout import Box, row
from cart.console.widgets import Button
from cart.console.world import World
from cart.scenes.page import Page
from cart.scenes.shell import Scene, Shell

FIRST_ROW_Y, ROW_PITCH, ROW_HEIGHT = 60, 66, 58
LAST_ROW_Y, LAST_ROW_HEIGHT = 273, 39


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


Rows = Callable[[], list[list[Command]]]


class Pause(Page):
    """What cannot be done just now is left out, not greyed."""

    def __init__(
        self,
        shell: Shell,
        game: Scene,
        title: str,
        subtitle: str,
        world: World,
        rows: Rows,
        shortcuts: Callable[[], list[Command]],
    ) -> None:
        super().__init__(shell, title, world, subtitle)
        self._game, self._rows, self._shortcuts = game, rows, shortcuts
        self._leads_to_game = shell.top is game

    def buttons(self) -> list[Button]:
        # It has the first focus but the last row: a double tap on Pause must do no harm.
        last_row = row(LAST_ROW_Y, 1, margin=8)[0]._replace(h=LAST_ROW_HEIGHT)
        label, icon = ("Resume", "play") if self._leads_to_game else ("Back", "back")
        buttons = [Button(last_row, label, self.back, icon)]
        rows = [[command for command in commands if command.enabled] for commands in self._rows()]
        for number, commands in enumerate(filter(None, rows)):
            boxes = row(FIRST_ROW_Y + number * ROW_PITCH, *[1] * len(commands), margin=8, gap=6)
            for command, box in zip(commands, boxes):
                press = partial(self._run, command)
                buttons.append(
                    Button(box._replace(h=ROW_HEIGHT), command.label, press, command.icon)
                )
        return buttons

    def handle(self, event: Event) -> None:
        for command in self._shortcuts():
            if command.shortcut is event.act and command.enabled and not event.again:
                self._run(command)
                return
        super().handle(event)

    def _run(self, command: Command) -> None:
        if not command.stays_paused:
            self.shell.home(self._game)
        command.run()
