"""The review's first screen: the chief habit of the whole game, and then its other lessons."""

from functools import partial
from typing import Any

from cart.ai.findings import TurningPoint
from cart.console import colours, paint, sound, text
from cart.console.colours import Ramp
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.play.result import ACCURACY
from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.scenes.loading import load
from cart.scenes.page import Page
from cart.scenes.question import ask_to_assist
from cart.scenes.review.chart import draw_chart
from cart.scenes.review.chief import CARD, ChiefHabit
from cart.scenes.review.replay import Replay
from cart.scenes.review.retry import Retry
from cart.scenes.shell import Shell
from cart.table.analysis import Analysis
from cart.views import LOOKS

OTHERS_Y, ROW_PITCH, MOST_OTHERS = CARD.y + CARD.h + 2, 31, 3
CHART_HEIGHT, LEAST_CHART_HEIGHT, ACCURACY_WIDTH = 54, 31, 68
PUNISHMENTS = {
    True: Phrase("You punished it."),
    False: Phrase("You let it go."),
    None: Phrase("It gives you a chance."),
}
FOOT = row(ROW_Y - 3, 1, 1, margin=4, gap=2)


def open_review(shell: Shell, played: Session[Any], begun: Analysis | None = None) -> None:
    """Review all the moves of `played`, going on with the analysis that was `begun`, if any."""

    def show(analysis: Analysis) -> None:
        shell.push(review := Review(shell, analysis))
        review.update()

    def start() -> None:
        if begun:
            show(begun)
        else:
            load(shell, Analysis.open(shell, played), show)

    warning = Phrase("This game is not over, so a review will mark it as assisted.")
    ask_to_assist(shell, played, Phrase("Review now?"), warning, Phrase("Review it"), start)


class PointButton(Button):
    """A row of the review that opens one mistake's lesson, with its move, title and advice."""

    def __init__(self, box: Box, review: "Review", point: TurningPoint) -> None:
        analysis = review.analysis
        label = Phrase("Move {number:,}", number=analysis.moves_before(point.ply) + 1)
        super().__init__(box, label, partial(review.retry, point))
        self._point, self.title = point, analysis.title(point)
        self.about = analysis.advice(point)
        if not point.is_players:
            self.about = PUNISHMENTS[point.was_punished]

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), point = self.box, self._point
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        paint.sprite("warning_9" if point.is_players else "star", x + 11, y + 13 + sunk)
        bright = self.world.accent.light if ramp is self.world.plain else ramp.text
        text.write(x + w - 7, y + 5 + sunk, self.label, ramp.text, align=text.RIGHT)
        text.write(x + 21, y + 5 + sunk, self.title, bright, room=w - 32 - text.width(self.label))
        text.write(x + 21, y + 16 + sunk, self.about, ramp.text, room=w - 25)


class Review(Page):
    """The page that lists a game's mistakes once `analysis` has found them.

    The graph and the coach's remark get whatever room the lessons leave.
    """

    name = Phrase("Review")

    def __init__(self, shell: Shell, analysis: Analysis) -> None:
        spec, variant = analysis.played.spec, analysis.played.variant
        super().__init__(shell, Phrase("Review"), LOOKS[spec.name].world, spec.label(variant))
        self.analysis = analysis
        self.chief: ChiefHabit | None = None
        self._others: list[TurningPoint] = []
        self._lay_out()
        analysis.show()

    def _lay_out(self) -> None:
        """Choose which mistake gets the large card, and which others get a row each."""
        points = self.analysis.findings.points if self.analysis.is_done else []
        self.chief = ChiefHabit(self.analysis) if points and points[0].is_players else None
        self._others = points[bool(self.chief) :][:MOST_OTHERS]

    def _row_y(self, number: int) -> int:
        """The y of the top of the row with index `number`, in the list of other mistakes."""
        return (OTHERS_Y if self.chief else CARD.y) + number * ROW_PITCH

    def buttons(self) -> list[Button]:
        chief = [self.chief.button(partial(self.retry, self.chief.point))] if self.chief else []
        others = (
            PointButton(Box(4, self._row_y(number), WIDTH - 8, ROW_PITCH - 2), self, point)
            for number, point in enumerate(self._others)
        )
        return [
            *chief,
            *others,
            Button(FOOT[0], Phrase("Back"), self.back, "back"),
            Button(FOOT[1], Phrase("Replay"), self._replay, "watch"),
        ]

    def retry(self, point: TurningPoint) -> None:
        """Open the lesson on the mistake `point`. It leads to the next, and the last back here."""
        points = self.analysis.findings.points
        following = next(iter(points[points.index(point) + 1 :]), None)

        def go_on() -> None:
            self.shell.pop()
            if following:
                self.retry(following)

        self.shell.push(Retry(self.shell, self.analysis, point, go_on, is_last=not following))

    def _replay(self) -> None:
        self.shell.push(Replay(self.shell, self.analysis, self.retry))

    def update(self) -> None:
        if not self.analysis.is_done:
            self.analysis.advance()
            if self.analysis.is_done:
                sound.play("hint")
                self._lay_out()
                self.panel.focus = 0 if self.analysis.findings.points else 1
        super().update()

    def draw_ground(self) -> None:
        super().draw_ground()
        if self.chief:
            self.chief.draw()
        top, bottom = self._row_y(len(self._others)), ROW_Y - 5
        if bottom - top >= LEAST_CHART_HEIGHT:
            self._draw_chart(box := Box(4, top, WIDTH - 8, min(CHART_HEIGHT, bottom - top)))
            self._draw_remark(box.y + box.h + 2, bottom)

    def _draw_chart(self, box: Box) -> None:
        analysis, findings, world = self.analysis, self.analysis.findings, self.panel.world
        if ACCURACY in analysis.played.spec.figures:
            self._draw_accuracy(box._replace(w=ACCURACY_WIDTH))
            box = box._replace(x=box.x + ACCURACY_WIDTH + 2, w=box.w - ACCURACY_WIDTH - 2)
        world.draw_plate(box)
        draw_chart(box, findings, len(analysis.replay.moves), world, show_points=analysis.is_done)

    def _draw_accuracy(self, box: Box) -> None:
        (x, y, w, h), world, findings = box, self.panel.world, self.analysis.findings
        world.draw_plate(box)
        y += (h - 25) // 2
        text.write(x + w / 2, y, ACCURACY.label, colours.MIST, align=text.CENTRE, room=w - 6)
        if findings.accuracy is not None and findings.progress >= 1:
            figure = ACCURACY.show(findings.accuracy)
            text.write(x + w / 2, y + 10, figure, world.accent.light, text.Font.TITLE, text.CENTRE)

    def _draw_remark(self, top: int, bottom: int) -> None:
        """Draw the coach's remark between `top` and `bottom`; or, while it works, its progress."""
        analysis, findings, world = self.analysis, self.analysis.findings, self.panel.world
        words, room = findings.remark, WIDTH - 24
        if not analysis.is_done:
            words = Phrase("The coach is going through the game…")
        lines = len(text.wrap(words, room)[:3]) if words else 0
        height = lines * text.LINE_HEIGHT + 14 + (0 if analysis.is_done else 16)
        if lines and top + height <= bottom:
            world.draw_plate(Box(4, top, WIDTH - 8, height))
            text.paragraph(WIDTH // 2, top + 8, words, colours.PAPER, room, text.CENTRE, 3)
        if not analysis.is_done:
            share = min(findings.progress, 1)
            paint.bar(30, top + height - 16, WIDTH - 60, share, world.accent.face)
