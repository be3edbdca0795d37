"""The review's timeline, with the graph of how the player stood."""

import pyxel

from cart.ai.findings import Findings
from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button

LEFT, SPAN, BASE, HEIGHT = 8, WIDTH - 17, 28, 14


class Chart(Button):
    def __init__(self, findings: Findings, end: int, accent: Ramp) -> None:
        super().__init__(Box(2, 2, WIDTH - 4, 31), "Timeline", lambda: None)
        self._findings, self._end, self._accent = findings, end, accent
        self.ply = end

    def ply_at(self, x: int) -> int:
        return round((x - LEFT) / SPAN * self._end)

    def _x(self, ply: int) -> int:
        return LEFT + round(ply / self._end * SPAN)

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        findings, accent = self._findings, self._accent
        paint.rounded(*self.box, colours.DUSK)
        text.write(LEFT, 4, findings.graph_label, colours.MIST)
        top = findings.graph_top or max((height for _, height in findings.graph), default=0) or 1
        points = [
            (self._x(ply), BASE - round(height / top * HEIGHT)) for ply, height in findings.graph
        ]
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            pyxel.tri(x0, y0, x1, y1, x1, BASE, colours.SLATE)
            pyxel.tri(x0, y0, x0, BASE, x1, BASE, colours.SLATE)
        for start, end in zip(points, points[1:]):
            pyxel.line(*start, *end, accent.face)
        pyxel.rect(LEFT, BASE + 1, SPAN + 1, 1, colours.HAZE)
        if findings.progress < 1:
            paint.bar(WIDTH - 86, 3, 80, findings.progress, accent.face)
        x = self._x(self.ply)
        pyxel.rect(x, BASE - HEIGHT - 1, 1, HEIGHT + 3, colours.WHITE)
        pyxel.tri(x, BASE + 1, x - 3, BASE + 4, x + 3, BASE + 4, colours.WHITE)
        for turn in findings.turns:
            paint.sprite("warning_9", self._x(turn.ply), BASE - 4)
