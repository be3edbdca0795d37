"""A question with two answers. The harmless one has the focus."""

from collections.abc import Callable

from cart.console import colours, paint, text
from cart.console.layout import WIDTH, row
from cart.console.widgets import Button
from cart.scenes.page import Page
from cart.scenes.shell import Shell


class Question(Page):
    def __init__(
        self, shell: Shell, title: str, words: str, yes: str, then: Callable[[], object]
    ) -> None:
        super().__init__(shell, title)
        self._words, self._yes, self._then = words, yes, then

    def buttons(self) -> list[Button]:
        no, yes = row(178, 1, 1, margin=8, gap=6)
        return [Button(no, "Cancel", self.back), Button(yes, self._yes, self._agree)]

    def _agree(self) -> None:
        self.back()
        self._then()

    def draw(self) -> None:
        super().draw()
        paint.slab(8, 110, WIDTH - 16, 60, colours.SUNKEN)
        text.paragraph(WIDTH // 2, 124, self._words, colours.PAPER, WIDTH - 36, text.CENTRE, 3)
