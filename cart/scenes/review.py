"""The review's first screen: how well a game was played, and its turning points."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pyxel

from cart.ai.findings import TurningPoint
from cart.console import colours, paint, sound, text
from cart.console.colours import Ramp
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.play.session import Session
from cart.scenes.analysis import Analysis
from cart.scenes.chart import draw_chart
from cart.scenes.lesson import Lesson, PlayOn
from cart.scenes.loading import load
from cart.scenes.page import Page
from cart.scenes.question import Question
from cart.scenes.replay import Replay
from cart.scenes.shell import Shell
from cart.views import VIEWS

SCORE, CHART = Box(4, 47, 68, 54), Box(74, 47, WIDTH - 78, 54)
LIST_Y, ROW_PITCH = 103, 30
FOOT = row(ROW_Y - 3, 1, 1, margin=4, gap=2)


def ask_to_assist(shell: Shell, played: Session[Any], verb: str, then: Callable[[], None]) -> None:
    """The coach's view of a game that goes on is a hint, so the player is asked first."""

    def start() -> None:
        played.assist()
        then()

    if played.is_settled or played.notes.assisted:
        start()
    else:
        words = f"This game is not over, so a {verb.lower()} will mark it as assisted."
        shell.push(Question(shell, f"{verb} now?", words, f"{verb} it", start))


def ask_to_review(shell: Shell, played: Session[Any], play_on: PlayOn) -> None:
    """Review all the moves of `played`."""

    def start() -> None:
        load(
            shell,
            Analysis.open(shell, played),
            lambda analysis: shell.push(Review(analysis, play_on)),
        )

    ask_to_assist(shell, played, "Review", start)


class PointButton(Button):
    def __init__(self, box: Box, review: "Review", point: TurningPoint) -> None:
        super().__init__(box, f"Move {point.ply + 1:,}", partial(review.teach, point))
        self._point = point

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), point = self.box, self._point
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        paint.sprite("warning_9" if point.is_players else "star", x + 11, y + 13 + sunk)
        text.write(x + 21, y + 10 + sunk, self.label, ramp.text)
        title = text.shorten(point.title, w - 36 - text.width(self.label))
        text.write(x + w - 8, y + 10 + sunk, title, ramp.text, align=text.RIGHT)


class Review(Page):
    def __init__(self, analysis: Analysis, play_on: PlayOn) -> None:
        spec, variant = analysis.played.spec, analysis.played.variant
        super().__init__(analysis.shell, "Review", VIEWS[spec.name].world, spec.label(variant))
        self.analysis, self._play_on = analysis, play_on

    @property
    def _points(self) -> list[TurningPoint]:
        return self.analysis.findings.points[:5] if self.analysis.is_done else []

    def buttons(self) -> list[Button]:
        boxes = (Box(4, LIST_Y + n * ROW_PITCH, WIDTH - 8, ROW_PITCH - 2) for n in range(5))
        return [
            *(PointButton(box, self, point) for box, point in zip(boxes, self._points)),
            Button(FOOT[0], "Back", self.back, "back"),
            Button(FOOT[1], "Replay", self._replay, "watch"),
        ]

    def teach(self, point: TurningPoint) -> None:
        """Each lesson leads to the next, and the last one back here."""
        following = self.analysis.point_after(point.ply)

        def go_on() -> None:
            self.shell.pop()
            if following:
                self.teach(following)

        self.shell.push(Lesson(self.analysis, point, self._play_on, go_on, is_last=not following))

    def _replay(self) -> None:
        self.shell.push(Replay(self.analysis, self._play_on, self.teach))

    def update(self) -> None:
        if not self.analysis.is_done:
            self.analysis.advance()
            if self.analysis.is_done:
                sound.play("hint")
                self.panel.focus = 0 if self._points else 1
        super().update()

    def draw(self) -> None:
        super().draw()
        analysis, findings, world = self.analysis, self.analysis.findings, self.panel.world
        accent, (x, y, w, _) = world.accent, SCORE
        world.draw_plate(SCORE)
        world.draw_plate(CHART)
        text.write(x + w / 2, y + 6, "Accuracy", colours.MIST, align=text.CENTRE)
        if findings.progress >= 1:
            figure = f"{findings.accuracy}%"
            text.write(x + w / 2, y + 20, figure, accent.light, text.Font.TITLE, text.CENTRE)
            pyxel.rect(x + 6, y + 41, w - 12, 4, world.sunken.light)
            pyxel.rect(x + 6, y + 41, (w - 12) * findings.accuracy // 100, 4, accent.face)
        draw_chart(CHART, findings, len(analysis.replay.moves), world, show_points=analysis.is_done)
        words = findings.remark if analysis.is_done else "The coach is going through the game…"
        top, room = LIST_Y + len(self._points) * ROW_PITCH, WIDTH - 24
        if lines := len(text.wrap(words, room)[:3]) if words else 0:
            height = lines * text.LINE_HEIGHT + 14 + (0 if analysis.is_done else 16)
            world.draw_plate(Box(4, top, WIDTH - 8, height))
            text.paragraph(WIDTH // 2, top + 8, words, colours.PAPER, room, text.CENTRE, 3)
            top += height
        if not analysis.is_done:
            paint.bar(30, top - 16, WIDTH - 60, min(findings.progress, 1), accent.face)
        elif any(point.is_players for point in self._points) and top < ROW_Y - 40:
            words = "Choose a move, and try to find a better one."
            world.draw_label(Box(20, top + 4, WIDTH - 40, 15))
            text.write(WIDTH // 2, top + 8, words, colours.PAPER, align=text.CENTRE)
