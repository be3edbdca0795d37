"""A question with two answers. The harmless one has the focus."""

from collections.abc import Callable
from typing import Any

import pyxel

from cart.console import colours, text
from cart.console.layout import WIDTH, Box, row
from cart.console.widgets import Button
from cart.console.world import HOME
from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.scenes.page import Page
from cart.scenes.shell import Shell

ANSWERS_Y = 188


class Question(Page):
    """A page that asks the player to confirm something, which `words` explain.

    The button labelled `yes` closes it and calls `then`. Cancel has the focus.
    """

    def __init__(
        self,
        shell: Shell,
        title: Phrase,
        words: Phrase,
        yes: Phrase,
        then: Callable[[], object],
    ) -> None:
        behind = shell.top.panel.world if isinstance(shell.top, Page) else HOME
        super().__init__(shell, title, behind)
        self._words, self._yes, self._then = words, yes, then

    def buttons(self) -> list[Button]:
        no, yes = row(ANSWERS_Y, 1, 1, margin=8, gap=6)
        return [Button(no, Phrase("Cancel"), self.back), Button(yes, self._yes, self._agree)]

    def _agree(self) -> None:
        """Close the question, and do what the player has confirmed."""
        self.back()
        self._then()

    def draw(self) -> None:
        super().draw()
        lines = len(text.wrap(self._words, WIDTH - 36))
        height = min(max(lines * text.LINE_HEIGHT + 16, 60), ANSWERS_Y - 56)
        self.panel.world.draw_card(card := Box(8, ANSWERS_Y - 8 - height, WIDTH - 16, height))
        text.block(card, self._words, colours.PAPER)


def ask_to_assist(
    shell: Shell,
    played: Session[Any],
    title: Phrase,
    words: Phrase,
    yes: Phrase,
    then: Callable[[], None],
) -> None:
    """Mark `played` as assisted and call `then`, asking first if that would cost anything.

    Use it before showing the coach's view of a game, which is a hint if the game is still going on.
    `title`, `words` and `yes` make the question. A game by link that is not over is refused.
    """

    def start() -> None:
        played.assist()
        then()

    if played.seating.coach_waits:
        shell.tell(Phrase("The coach waits until this game is over."))
    elif played.is_settled or played.notes.assisted:
        start()
    else:
        shell.push(Question(shell, title, words, yes, start))


def ask_to_quit(shell: Shell) -> None:
    """Warn that the latest moves could not be saved, and quit if the player agrees."""
    warning = Phrase(
        "Your latest moves could not be saved, and would be lost. Make room on the disk and they "
        "will be, or save a backup from History."
    )
    shell.push(Question(shell, Phrase("Quit unsaved?"), warning, Phrase("Quit anyway"), pyxel.quit))
