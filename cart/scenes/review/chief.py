"""The card on which a review opens: the game's chief habit, its evidence, and what to do."""

from collections.abc import Callable

from cart.console import colours, paint, text
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.rules.phrase import Phrase
from cart.table.analysis import Analysis
from cart.views import LOOKS
from cart.views.described import in_words

CARD = Box(4, 47, WIDTH - 8, 140)
PICTURE = Box(CARD.x + 7, CARD.y + 20, 97, 97)
ADVICE = Box(CARD.x + 6, PICTURE.y + PICTURE.h + 2, CARD.w - 12, 15)
TIP_HEIGHT = 28


class ChiefHabit:
    """The card at the top of a review: the player's main bad habit, with evidence and advice.

    `analysis` must be finished, and its first mistake must be the player's own.
    """

    def __init__(self, analysis: Analysis) -> None:
        self.point, self._look = analysis.findings.points[0], LOOKS[analysis.played.spec.name]
        self.habit, self.evidence = analysis.habits[self.point.habit], analysis.findings.evidence
        self.words = self.evidence.words if self.evidence else self.point.reason
        is_own = (
            len(analysis.replay.seating.sides) == 1 and not analysis.played.notes.is_for_viewing
        )
        if self.evidence and is_own:
            self.words = self.evidence.own_words or self.words
        self._title = analysis.title(self.point)
        self._advice = (self.evidence and self.evidence.advice) or self.habit.advice
        self._number = analysis.moves_before(self.point.ply) + 1
        self._pictured = None
        if self.evidence and self.evidence.ply is not None and analysis.replay.timeline:
            self._pictured = analysis.replay.timeline.at(self.evidence.ply)
            self._description = in_words(self._pictured, self.evidence.cells, self.evidence.aims)

    def button(self, show_move: Callable[[], None]) -> Button:
        """The card's button, which calls `show_move` to open the move that shows the habit best."""
        left = PICTURE.x + PICTURE.w + 4 if self._pictured else PICTURE.x
        box = Box(left, PICTURE.y + PICTURE.h - 27, CARD.x + CARD.w - 7 - left, 27)
        return Button(box, Phrase("See move {number:,}", number=self._number), show_move)

    def draw(self) -> None:
        world, left = self._look.world, PICTURE.x
        world.draw_card(CARD)
        name, room = self._title, CARD.w - 24
        text.write(WIDTH // 2, CARD.y + 8, name, world.accent.light, align=text.CENTRE, room=room)
        if self.evidence and self._pictured and self._look.draw_evidence:
            with text.picture(self._description):
                self._look.draw_evidence(self._pictured, self.evidence, PICTURE)
            left += PICTURE.w + 4
        room = CARD.x + CARD.w - 7 - left
        box = Box(left - 8, PICTURE.y - 9, room + 16, PICTURE.h - 10)
        if self.evidence and self.evidence.tip:
            box = box._replace(h=box.h - TIP_HEIGHT)
            tip = Box(box.x, box.y + box.h - 15, box.w, TIP_HEIGHT + 10)
            text.block(tip, self.evidence.tip, colours.GOLD)
        text.block(box, self.words, colours.PAPER)
        paint.rounded(*ADVICE, colours.INK)
        advice, room = self._advice, ADVICE.w - 4
        text.write(WIDTH // 2, ADVICE.y + 4, advice, colours.GOLD, align=text.CENTRE, room=room)
