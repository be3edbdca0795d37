"""The pause screen. It has the game's own row too, so that arrows and Enter reach every action."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from cart.console.events import Act, Event
from cart.console.layout import Box, row
from cart.console.widgets import Button
from cart.console.world import World
from cart.rules.phrase import Phrase
from cart.scenes.page import Page
from cart.scenes.shell import Shell

FIRST_ROW_Y, ROW_PITCH, ROW_HEIGHT = 62, 70, 62


class Command(NamedTuple):
    """Something that a player can do to a game, from a button, a key or the pause screen."""

    label: Phrase
    icon: str
    run: Callable[[], object]
    enabled: bool = True
    shortcut: Act | None = None
    stays_paused: bool = False

    def button(self, box: Box) -> Button:
        return Button(box, self.label, self.run, self.icon, self.enabled)


class Paused(Protocol):
    def row(self) -> list[tuple[Command, Box]]: ...

    def pause_rows(self) -> list[list[Command]]: ...

    def shortcuts(self) -> list[Command]: ...


class Pause(Page):
    def __init__(self, shell: Shell, game: Paused, subtitle: Phrase, world: World) -> None:
        super().__init__(shell, Phrase("Paused"), world, subtitle)
        self._game = game

    def buttons(self) -> list[Button]:
        *placed, (_, last) = self._game.row()
        for number, commands in enumerate(self._game.pause_rows()):
            boxes = row(FIRST_ROW_Y + number * ROW_PITCH, *[1] * len(commands), margin=8, gap=6)
            placed += [(c, box._replace(h=ROW_HEIGHT)) for c, box in zip(commands, boxes)]
        buttons = (c._replace(run=partial(self._run, c)).button(box) for c, box in placed)
        return [Button(last, Phrase("Resume"), self.back, "play"), *buttons]

    def handle(self, event: Event) -> None:
        for command in self._game.shortcuts():
            if command.shortcut is event.act and command.enabled and not event.again:
                self._run(command)
                return
        super().handle(event)

    def _run(self, command: Command) -> None:
        if not command.stays_paused:
            self.back()
        command.run()
