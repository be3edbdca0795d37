"""A reviewed game from its first move to its last, under a graph to drag along."""

from collections.abc import Callable
from functools import partial

import pyxel

from cart.ai.findings import TurningPoint
from cart.console import colours
from cart.console.colours import Ramp
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, STATUS_BOX, WIDTH, Box
from cart.console.widgets import Button
from cart.play.result import MOVES
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes.review.chart import draw_chart, ply_at, x_of
from cart.scenes.review.retry import ROW, play_from
from cart.scenes.shell import Scene, Shell
from cart.table.analysis import Analysis
from cart.table.header import draw_status
from cart.table.table import Table
from cart.views.look import Plate
from cart.views.overlay import Marks

CHART = Box(2, 1, WIDTH - 4, 32)
HELD_STEPS_ACROSS = 100  # A held arrow crosses the whole game in about this many repeats.


class Slider(Button):
    """The review's graph as a button, with a marker at the move that the replay has reached."""

    def __init__(self, analysis: Analysis, press: Callable[[], None]) -> None:
        super().__init__(CHART, Phrase("Graph"), press)
        self._analysis = analysis

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        analysis, end = self._analysis, len(self._analysis.replay.moves)
        self.world.draw_plate(CHART)
        draw_chart(CHART, analysis.findings, end, self.world, show_points=analysis.is_done)
        x, base = x_of(CHART, analysis.replay.ply, end), CHART.y + CHART.h - 5
        pyxel.rect(x, base - 16, 1, 17, colours.WHITE)
        pyxel.tri(x, base, x - 3, base + 3, x + 3, base + 3, colours.WHITE)


class Replay(Scene):
    """The screen that steps through a reviewed game. `retry` opens the lesson on a mistake."""

    name = Phrase("Replay")

    def __init__(
        self, shell: Shell, analysis: Analysis, retry: Callable[[TurningPoint], None]
    ) -> None:
        self.shell, self.analysis, self._line = shell, analysis, analysis.replay
        self._retry, self._end = retry, len(analysis.replay.moves)
        self.table = Table(shell, self._line, self._buttons, shell.pop, changed=self._mark_point)
        self.panel, self._is_dragging = self.table.panel, False

    @property
    def _point(self) -> TurningPoint | None:
        """The mistake that was made in the position on screen, if the finished review has one."""
        return self.analysis.point_at(self._line.ply) if self.analysis.is_done else None

    def _buttons(self) -> list[Button]:
        analysis, table, (back, key, step, play, watch) = self.analysis, self.table, ROW
        has_points = analysis.is_done and bool(analysis.findings.points)
        key_move = Phrase("Find better") if self._point else Phrase("Next mistake")
        label, icon = (Phrase("Stop"), "pause") if table.is_playing else (Phrase("Run"), "watch")
        here = partial(play_from, self.shell, analysis, self._line.ply)
        return [
            Slider(analysis, self._toggle),
            Button(back, Phrase("Back"), self.shell.pop, "back"),
            Button(key, key_move, self._key_move, "turning", has_points),
            Button(
                step, Phrase("One move"), lambda: table.step(1), "right", self._line.ply < self._end
            ),
            Button(play, Phrase("Play from here"), here, "play", not self._line.game.outcome),
            Button(watch, label, self._toggle, icon),
        ]

    def _mark_point(self) -> None:
        """If a mistake was made in the position on screen, mark its move and stop playing."""
        if self._point:
            self.table.marks = Marks(mistake=self._point.mistake.moves[0])
            self.table.stop()

    def _toggle(self) -> None:
        """Start or stop playing the moves through. At the game's end, it starts from the first."""
        if self.table.is_playing:
            self.table.stop()
            return
        if self._line.ply == self._end:
            self.table.seek(0)
        self.table.autoplay(self.table.beat())

    def _key_move(self) -> None:
        """Open the lesson on the mistake in this position, or else go to the next mistake."""
        if self._point:
            self._retry(self._point)
        elif self.analysis.is_done and self.analysis.findings.points:
            self.table.seek(self.analysis.point_after(self._line.ply).ply)

    def resume(self) -> None:
        self.table.resume()

    def notice_box(self) -> Box | None:
        return STATUS_BOX

    def handle(self, event: Event) -> None:
        if event.act is Act.PRESS:
            self._is_dragging = CHART.holds(event.x, event.y)
        is_on_graph = event.act is Act.MOVE and event.way in "LR" and self.panel.focus == 0
        if (event.is_aimed or event.act is Act.SWIPE) and self._is_dragging:
            self.table.seek(ply_at(CHART, event.x, self._end))
        elif event.act in (Act.UNDO, Act.REDO) or is_on_graph:
            stride = max(self._end // HELD_STEPS_ACROSS, 1) if event.again else 1
            self.table.step(stride if event.act is Act.REDO or event.way == "R" else -stride)
        elif event.act is Act.HINT:
            self._key_move()
        else:
            self.table.handle(event)

    def update(self) -> None:
        self.table.update()
        self.analysis.advance()

    def status(self) -> Phrase:
        """The line under the graph: the mistake's title, or else the move's number and a figure."""
        if self._point:
            return self.analysis.title(self._point)
        done, total = map(self.analysis.moves_before, (self._line.ply, self._end))
        plate = self.table.look.plates(self._line, Plate(NOTHING, 0))[0]
        figure = Phrase("{label} {value}", label=plate.label, value=plate.value)
        if plate.picture or self._line.spec.counter is not MOVES:
            figure = plate.aside  # Its value is no figure, or would be that count again.
        return listed(Phrase("Move {done:,} of {total:,}", done=done, total=total), figure)

    def draw(self) -> None:
        world = self.table.look.world
        world.draw_backdrop(0, BOARD_Y - 1)
        draw_status(self.status(), world)
        self.table.draw_board()
        self.table.draw_buttons()
