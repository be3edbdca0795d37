"""The pause screen. It repeats the game's own row, so that arrows and Enter reach every action."""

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
    shortcut: Act | None = None  # The key that runs it, if any.
    stays_paused: bool = False  # Whether the pause screen stays open when it is run from there.

    def button(self, box: Box) -> Button:
        return Button(box, self.label, self.run, self.icon, self.enabled)


class Paused(Protocol):
    """What the pause screen needs from the scene of the game that it pauses."""

    def row(self) -> list[tuple[Command, Box]]:
        """Return the commands under the board, each with its box. The last is Pause."""

    def pause_rows(self) -> list[list[Command]]:
        """Return the pause screen's own commands, as rows from the top down."""

    def shortcuts(self) -> list[Command]:
        """Return the commands that have a key, which also work while paused."""


class Pause(Page):
    """The pause screen, which hides the board and offers all the commands of `game`."""

    def __init__(self, shell: Shell, game: Paused, subtitle: Phrase, world: World) -> None:
        super().__init__(shell, Phrase("Paused"), world, subtitle)
        self._game = game

    def buttons(self) -> list[Button]:
        """Return Resume in the place of Pause, the rest of the game's row, and its commands."""
        *placed, (_, last) = self._game.row()
        for number, commands in enumerate(self._game.pause_rows()):
            boxes = row(FIRST_ROW_Y + number * ROW_PITCH, *[1] * len(commands), margin=8, gap=6)
            placed += [(c, box._replace(h=ROW_HEIGHT)) for c, box in zip(commands, boxes)]
        buttons = (c._replace(run=partial(self._run, c)).button(box) for c, box in placed)
        return [Button(last, Phrase("Resume"), self.back, "play"), *buttons]

    def handle(self, event: Event) -> None:
        """Run the command whose key was pressed, or else treat `event` as any page does."""
        for command in self._game.shortcuts():
            if command.shortcut is event.act and command.enabled and not event.again:
                self._run(command)
                return
        super().handle(event)

    def _run(self, command: Command) -> None:
        """Run `command`, first returning to the game unless it is one that stays paused."""
        if not command.stays_paused:
            self.back()
        command.run()
