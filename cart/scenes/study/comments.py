"""An imported file's comment on a study's position: above the board, and whole on its own page."""

from collections.abc import Callable

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.play.variations import Variations
from cart.rules.phrase import NOTHING, Phrase, listed, verbatim
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.views.gomoku.world import TEA_HOUSE

BRIEF, CARD = Box(1, 13, WIDTH - 2, 33), Box(4, 47, WIDTH - 8, 235)
BRIEF_LINES, BRIEF_PITCH, LINES_A_PAGE = 3, 10, 19
MOST_IN_BRIEF, MOST_SHOWN = 300, 10_000  # In characters. A saved file still has the whole comment.


def comment_on(study: Variations) -> Phrase:
    """Return the comment that the study's file has on the position shown, or NOTHING.

    At the start, and at the end of the main line, the players, date, result and event are added.
    """
    about = study.commentary.about if study.path in ((), study.lines[0]) else {}

    def given(*names: str) -> list[Phrase]:
        """Return the file's values for these SGF properties, leaving out those that it lacks."""
        return [verbatim(about[name][:MOST_SHOWN]) for name in names if about.get(name)]

    black, white = (listed(*given(f"P{side}", f"{side}R"), between=" ") for side in "BW")
    players = listed(
        Phrase("Black: {name}", name=black) if black else NOTHING,
        Phrase("White: {name}", name=white) if white else NOTHING,
    )
    comment = study.commentary.at(study.path)[:MOST_SHOWN]
    parts = players, listed(*given("DT", "RE", "GN", "EV", "PC")), verbatim(comment), *given("GC")
    return listed(*parts, between="\n")


class Brief(Button):
    """A button that shows a comment's first lines, over the coach's moves in the header."""

    def __init__(self, words: Phrase, is_hidden: bool, press: Callable[[], object]) -> None:
        super().__init__(BRIEF, Phrase("Comment"), press)
        self.words, self._is_hidden = words, is_hidden

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        if self._is_hidden:
            return
        (x, y, w, h), room = self.box, self.box.w - 18
        paint.rounded(x, y, w, h, colours.PAPER)
        lines = text.wrap(text.Letters(text.letters(self.words)[:MOST_IN_BRIEF]), room)
        for number, line in enumerate(lines[:BRIEF_LINES]):
            text.write(x + 4, y + 2 + number * BRIEF_PITCH, line, colours.INK)
        if lines[BRIEF_LINES:]:
            paint.icon("right", x + w - 7, y + h - 9, colours.INK)


class CommentPage(Page):
    """A whole comment, a page at a time."""

    def __init__(self, shell: Shell, words: Phrase) -> None:
        super().__init__(shell, Phrase("Comment"), TEA_HOUSE)
        self.lines, self._top = text.wrap(words, CARD.w - 20), 0

    def _turn(self, by: int) -> None:
        self._top += by * LINES_A_PAGE

    def buttons(self) -> list[Button]:
        return self.paging(self._turn, self._top > 0, self._top + LINES_A_PAGE < len(self.lines))

    def draw(self) -> None:
        super().draw()
        self.panel.world.draw_card(CARD)
        for number, line in enumerate(self.lines[self._top :][:LINES_A_PAGE]):
            text.write(CARD.x + 10, CARD.y + 12 + number * text.LINE_HEIGHT, line, colours.PAPER)
