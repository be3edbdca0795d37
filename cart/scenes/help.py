"""One screen of help: the rules, and the controls."""

from typing import Any

from cart.console import colours, paint, text
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.play.spec import Spec
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.views import VIEWS

ROOM = WIDTH - 28


class Help(Page):
    def __init__(self, shell: Shell, spec: Spec[Any]) -> None:
        self._spec, self._kind = spec, VIEWS[spec.name]
        super().__init__(shell, spec.title, self._kind.world, "How to play")

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def draw(self) -> None:
        super().draw()
        kind = self._kind
        kind.world.draw_card(Box(4, 46, WIDTH - 8, 238))
        y = 55
        for heading, words in (("Rules", self._spec.rules), ("Controls", kind.controls)):
            text.write(14, y, heading, colours.GOLD)
            y = text.paragraph(14, y + 12, words, colours.PAPER, ROOM) + 6
        shortcuts = (
            (("Undo", "Z", "LB"), ("Pause", "Esc", "Start")),
            (("Redo", "Y", "RB"), ("New game", "N", "")),
            (("Hint", "H", "Y"), ("Last game", "L", "")),
            ((kind.own_button[0], "X", "X"), ("Options", "O", "")),
            (("Watch", "C", ""), ("Mute", "M", "")),
            (
                ("Help", "F1", "Back"),
                ("Full screen", "F", "") if self.shell.host.screen.can_fill else ("", "", ""),
            ),
        )
        paint.rounded(12, 194, WIDTH - 24, 82, colours.INK)
        for line, pair in enumerate(((("", "Key", "Pad"),) * 2, *shortcuts)):
            for columns, entry in zip(((16, 58, 84), (116, 175, 199)), pair):
                for x, word, colour in zip(
                    columns, entry, (colours.PAPER, colours.GOLD, colours.GOLD)
                ):
                    text.write(x, 198 + line * 11, word, colour if line else colours.MIST)
