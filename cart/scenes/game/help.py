"""One screen of help: the rules, and the controls."""

from typing import Any

from cart.console import colours, paint, text
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.play.spec import Spec
from cart.rules.phrase import Phrase, verbatim
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.views import LOOKS

ROOM = WIDTH - 28
HEADING_ROOM = 25
COLUMNS = ((14, 71, 97), (124, 175, 201))  # Of an action, its key and its pad button.


class Help(Page):
    """The How to play page of the game `spec`: its rules, its controls and a table of shortcuts."""

    def __init__(self, shell: Shell, spec: Spec[Any]) -> None:
        self._spec, self._look = spec, LOOKS[spec.name]
        super().__init__(shell, spec.title, self._look.world, Phrase("How to play"))

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def draw(self) -> None:
        super().draw()
        look = self._look
        look.world.draw_card(Box(4, 46, WIDTH - 8, 238))
        y = 55
        for heading, words, bottom in (
            (Phrase("Rules"), self._spec.rules, 122),
            (Phrase("Controls"), look.controls, 196),
        ):
            text.write(14, y, heading, colours.GOLD)
            most = (bottom - y - 12) // text.LINE_HEIGHT
            y = text.paragraph(14, y + 12, words, colours.PAPER, ROOM, most=most) + 6
        shortcuts = [
            (Phrase("Undo"), "Z/U", "LB"),
            (Phrase("Redo"), "Y", "RB"),
            (Phrase("Hint"), "H", "Y"),
            (look.tool.label, "X", "X"),
            (Phrase("Watch"), "C", ""),
            (Phrase("Help"), "F1", "Back"),
            (Phrase("Pause"), "Esc", "Start"),
            (Phrase("New game").meaning("in the narrow table of keys"), "N", ""),
            (Phrase("Last game").meaning("in the narrow table of keys"), "L", ""),
            (Phrase("Options"), "O", ""),
            (Phrase("Mute"), "M", ""),
            (Phrase("Full screen").meaning("in the narrow table of keys"), "F", ""),
        ][: 11 + self.shell.host.screen.can_fill]
        paint.rounded(12, 194, WIDTH - 24, 82, colours.INK)
        for number, (label, *keys) in enumerate(shortcuts):
            (left, *columns), y = COLUMNS[number // 6], 209 + number % 6 * 11
            text.write(left, y, label, colours.PAPER, room=columns[0] - left - 2)
            for x, heading, key in zip(columns, (Phrase("Key"), Phrase("Pad")), keys):
                text.write(x, 198, heading, colours.MIST, room=HEADING_ROOM)
                text.write(x, y, verbatim(key), colours.GOLD)
