"""A question with two answers. The harmless one has the focus."""

from collections.abc import Callable

from cart.console import colours, text
from cart.console.layout import WIDTH, Box, row
from cart.console.widgets import Button
from cart.console.world import HOME
from cart.scenes.page import Page
from cart.scenes.shell import Shell

ANSWERS_Y, ROOM, MOST_LINES = 188, WIDTH - 36, 9


class Question(Page):
    def __init__(
        self,
        shell: Shell,
        title: str,
        words: str,
        yes: str,
        then: Callable[[], object],
        no: str = "Cancel",
    ) -> None:
        behind = shell.top.panel.world if isinstance(shell.top, Page) else HOME
        super().__init__(shell, title, behind)
        self._words, self._yes, self._no, self._then = words, yes, no, then

    def buttons(self) -> list[Button]:
        no, yes = row(ANSWERS_Y, 1, 1, margin=8, gap=6)
        return [Button(no, self._no, self.back), Button(yes, self._yes, self._agree)]

    def _agree(self) -> None:
        self.back()
        self._then()

    def draw(self) -> None:
        super().draw()
        height = len(text.wrap(self._words, ROOM)) * text.LINE_HEIGHT + 26
        top = ANSWERS_Y - 8 - height
        self.panel.world.draw_card(Box(8, top, WIDTH - 16, height))
        text.paragraph(
            WIDTH // 2, top + 14, self._words, colours.PAPER, ROOM, text.CENTRE, MOST_LINES
        )
