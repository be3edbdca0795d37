"""A reviewed game from its first move to its last, on a timeline to play, step and drag."""

from collections.abc import Callable

import pyxel

from cart.ai.findings import TurningPoint
from cart.console import colours, sound, text
from cart.console.colours import Ramp
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, ROW_Y, STATUS_BOX, WIDTH, Box, row
from cart.console.widgets import Button, Panel
from cart.scenes.analysis import Analysis
from cart.scenes.chart import draw_chart, ply_at, x_of
from cart.scenes.coach import beat_frames
from cart.scenes.header import draw_status
from cart.scenes.lesson import PlayOn
from cart.scenes.shell import Scene
from cart.views import VIEWS
from cart.views.marks import Marks
from cart.views.view import Plate

CHART = Box(2, 1, WIDTH - 4, 32)
ROW = row(ROW_Y, 1, 1, 1, 1, 1.68, 1.68)
HELD_STEPS_ACROSS = 100  # A held arrow crosses the whole game in about this many repeats.


class Timeline(Button):
    def __init__(self, analysis: Analysis, press: Callable[[], None]) -> None:
        super().__init__(CHART, "Timeline", press)
        self._analysis = analysis

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        analysis, end = self._analysis, len(self._analysis.replay.moves)
        self.world.draw_plate(CHART)
        draw_chart(CHART, analysis.findings, end, self.world, show_points=analysis.is_done)
        x, base = x_of(CHART, analysis.replay.ply, end), CHART.y + CHART.h - 5
        pyxel.rect(x, base - 16, 1, 17, colours.WHITE)
        pyxel.tri(x, base, x - 3, base + 3, x + 3, base + 3, colours.WHITE)


class Replay(Scene):
    def __init__(
        self, analysis: Analysis, play_on: PlayOn, teach: Callable[[TurningPoint], None]
    ) -> None:
        self.shell, self.analysis, self.session = analysis.shell, analysis, analysis.replay
        self._play_on, self._teach, self._end = play_on, teach, len(analysis.replay.moves)
        session = self.session
        self.view = view = VIEWS[session.spec.name](
            session.game, session.variant, self.shell.settings
        )
        view.coached_frames = beat_frames(self.shell, view.beats)
        self.panel = Panel(self._buttons, view.world)
        self.playing = self._dragging = False
        self._frames = 0

    @property
    def ply(self) -> int:
        return self.session.ply

    @property
    def _point(self) -> TurningPoint | None:
        return self.analysis.point_at(self.ply) if self.analysis.is_done else None

    def _buttons(self) -> list[Button]:
        ply, playing, analysis = self.ply, self.playing, self.analysis
        key_move = "Look into" if self._point else "Key move"
        entries = (
            ("Back", self.shell.pop, "back", True),
            ("Step", lambda: self.seek(ply - 1), "left", ply > 0),
            ("Stop" if playing else "Play", self._toggle, "pause" if playing else "watch", True),
            ("Step", self._step, "right", ply < self._end),
            (
                key_move,
                self._key_move,
                "turning",
                analysis.is_done and bool(analysis.findings.points),
            ),
            (
                "Play here",
                lambda: self._play_on(ply, (), None),
                "again",
                not self.view.game.outcome,
            ),
        )
        timeline = Timeline(analysis, self._toggle)
        return [timeline, *(Button(box, *entry) for box, entry in zip(ROW, entries))]

    def seek(self, ply: int) -> None:
        self.playing = False
        if ply != self.ply:
            self.session.seek(ply)
            self.view.jump(self.session.game)
        self._mark_point()

    def _step(self) -> None:
        self.view.show(self.session.play(self.session.moves[self.ply]))
        self._mark_point()
        self.playing = self.playing and self.ply < self._end and not self._point

    def _mark_point(self) -> None:
        if self._point:
            self.view.marks = Marks(mistake=self._point.mistake.moves[0])

    def _toggle(self) -> None:
        if self.ply == self._end:
            self.seek(0)
        self.playing = not self.playing

    def _key_move(self) -> None:
        """Open the turning point that is shown, or else go to the next."""
        if self._point:
            self._teach(self._point)
        elif points := self.analysis.findings.points if self.analysis.is_done else []:
            self.seek((self.analysis.point_after(self.ply) or points[0]).ply)

    def resume(self) -> None:
        self.view.resume()
        self.panel.refresh()

    def notice_box(self) -> Box | None:
        return STATUS_BOX

    def handle(self, event: Event) -> None:
        stride = max(self._end // HELD_STEPS_ACROSS, 1) if event.again else 1
        if event.act is Act.PRESS:
            self._dragging = CHART.holds(event.x, event.y)
        if event.act is Act.BACK:
            sound.play("back")
            self.shell.pop()
        elif (event.is_aimed or event.act is Act.SWIPE) and self._dragging:
            self.seek(ply_at(CHART, event.x, self._end))
        elif event.act in (Act.UNDO, Act.REDO):
            self.seek(self.ply + (stride if event.act is Act.REDO else -stride))
        elif event.way in ("L", "R") and (event.act is Act.SWIPE or self.panel.focus == 0):
            self.seek(self.ply + (stride if event.way == "R" else -stride))
        elif event.act is Act.HINT:
            self._key_move()
        else:
            self.panel.handle(event)

    def update(self) -> None:
        self.view.update()
        self._frames += 1
        if self.playing and self._frames % self.view.coached_frames == 0:
            self._step()
        self.analysis.advance()
        self.panel.update()

    def status(self) -> str:
        if self._point:
            return self._point.title
        plate = self.view.plates(self.session.notes, Plate("", 0))[0]
        figure = plate.aside if plate.picture else f"{plate.label} {plate.value}"
        return f"Move {self.ply:,} of {self._end:,} · {figure}"

    def draw(self) -> None:
        world = self.view.world
        world.draw_backdrop(0, BOARD_Y - 1)
        draw_status(text.shorten(self.status(), WIDTH - 4), world)
        world.draw_foot()
        self.view.draw()
        self.panel.draw()
