"""The review's first screen: how well a game was played, and its turning points."""

from functools import partial
from typing import Any

import pyxel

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
from cart.scenes.review.replay import Replay
from cart.scenes.review.retry import Retry
from cart.scenes.shell import Shell
from cart.table.analysis import Analysis
from cart.views import LOOKS

SCORE, CHART = Box(4, 47, 68, 54), Box(74, 47, WIDTH - 78, 54)
LIST_Y, ROW_PITCH = 103, 31
PUNISHMENTS = {
    True: Phrase("You punished it."),
    False: Phrase("You let it go."),
    None: Phrase("It gives you a chance."),
}
FOOT = row(ROW_Y - 3, 1, 1, margin=4, gap=2)


def open_review(
    shell: Shell, played: Session[Any], begun: Analysis | None = None, at_lesson: bool = False
) -> None:
    """Of all the moves of `played`. `at_lesson`, it goes on to the one that matters most."""

    def show(analysis: Analysis) -> None:
        shell.push(review := Review(shell, analysis, at_lesson))
        review.update()

    def start() -> None:
        if begun:
            show(begun)
        else:
            load(shell, Analysis.open(shell, played), show)

    warning = Phrase("This game is not over, so a review will mark it as assisted.")
    ask_to_assist(shell, played, Phrase("Review now?"), warning, Phrase("Review it"), start)


class PointButton(Button):
    """A lesson's move and habit, over what to do about that."""

    def __init__(self, box: Box, review: "Review", point: TurningPoint) -> None:
        analysis = review.analysis
        label = Phrase("Move {number:,}", number=analysis.moves_before(point.ply) + 1)
        super().__init__(box, label, partial(review.retry, point))
        self._point, self.title = point, analysis.title(point)
        self.about = analysis.habits[point.habit].advice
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
    def __init__(self, shell: Shell, analysis: Analysis, at_lesson: bool) -> None:
        spec, variant = analysis.played.spec, analysis.played.variant
        super().__init__(shell, Phrase("Review"), LOOKS[spec.name].world, spec.label(variant))
        self.analysis, self._goes_to_lesson = analysis, at_lesson
        analysis.show()

    @property
    def _points(self) -> list[TurningPoint]:
        return self.analysis.findings.points[:5] if self.analysis.is_done else []

    def buttons(self) -> list[Button]:
        boxes = (Box(4, LIST_Y + n * ROW_PITCH, WIDTH - 8, ROW_PITCH - 2) for n in range(5))
        return [
            *(PointButton(box, self, point) for box, point in zip(boxes, self._points)),
            Button(FOOT[0], Phrase("Back"), self.back, "back"),
            Button(FOOT[1], Phrase("Replay"), self._replay, "watch"),
        ]

    def retry(self, point: TurningPoint) -> None:
        """Each turning point leads to the next, and the last one back here."""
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
                self.panel.focus = 0 if self._points else 1
        super().update()
        if self._goes_to_lesson and self._points:
            self._goes_to_lesson = False
            self.retry(self._points[0])

    def _draw_accuracy(self, accuracy: int | None) -> None:
        (x, y, w, _), world = SCORE, self.panel.world
        world.draw_plate(SCORE)
        text.write(x + w / 2, y + 6, ACCURACY.label, colours.MIST, align=text.CENTRE, room=w - 6)
        if accuracy is not None:
            figure = ACCURACY.show(accuracy)
            text.write(x + w / 2, y + 20, figure, world.accent.light, text.Font.TITLE, text.CENTRE)
            pyxel.rect(x + 6, y + 41, w - 12, 4, world.sunken.light)
            pyxel.rect(x + 6, y + 41, (w - 12) * accuracy // 100, 4, world.accent.face)

    def draw(self) -> None:
        super().draw()
        analysis, findings, world = self.analysis, self.analysis.findings, self.panel.world
        chart, accent = SCORE._replace(w=WIDTH - 8), world.accent
        if ACCURACY in analysis.played.spec.figures:
            self._draw_accuracy(findings.accuracy if findings.progress >= 1 else None)
            chart = CHART
        world.draw_plate(chart)
        draw_chart(chart, findings, len(analysis.replay.moves), world, show_points=analysis.is_done)
        words = (
            findings.remark if analysis.is_done else Phrase("The coach is going through the game…")
        )
        top, room = LIST_Y + len(self._points) * ROW_PITCH, WIDTH - 24
        if lines := len(text.wrap(words, room)[:3]) if words else 0:
            height = lines * text.LINE_HEIGHT + 14 + (0 if analysis.is_done else 16)
            world.draw_plate(Box(4, top, WIDTH - 8, height))
            text.paragraph(WIDTH // 2, top + 8, words, colours.PAPER, room, text.CENTRE, 3)
            top += height
        if not analysis.is_done:
            paint.bar(30, top - 16, WIDTH - 60, min(findings.progress, 1), accent.face)
        elif any(point.is_players for point in self._points) and top < ROW_Y - 40:
            words = Phrase("Choose a move, and try to find a better one.")
            world.draw_label(Box(4, top + 4, WIDTH - 8, 15))
            text.write(
                WIDTH // 2, top + 8, words, colours.PAPER, align=text.CENTRE, room=WIDTH - 16
            )
