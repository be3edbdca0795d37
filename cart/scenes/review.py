"""The review: a timeline to play, step and drag, while the coach goes through the game."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Any

import pyxel

from cart.ai import CoachUnavailable
from cart.ai.advice import Work
from cart.ai.findings import Findings
from cart.ai.review import review
from cart.console import colours, sound, text
from cart.console.controls import Act, Event
from cart.console.layout import BOARD_Y, ROW_Y, STATUS_Y, WIDTH, row
from cart.console.widgets import Button, Panel
from cart.rules.history import History
from cart.rules.record import Record
from cart.rules.timeline import Timeline
from cart.scenes.chart import Chart
from cart.scenes.coach import beat_frames
from cart.scenes.loading import load
from cart.scenes.shell import Scene, Shell
from cart.views.view import View

ROW = row(ROW_Y, 1, 1, 1, 1, 1.68, 1.68)
HELD_STEPS_ACROSS = 100  # A held arrow crosses the whole game in about this many repeats.


def start_review(
    shell: Shell, kind: type[View[Any]], record: Record, play_from: Callable[[int], None]
) -> None:
    """Review the moves of `record` up to its cursor."""
    record = record.cut(record.cursor)

    def prepare() -> Generator[float, None, Timeline[Any] | None]:
        try:
            timeline = Timeline(record.deal(), record.moves)
            yield from timeline.build()
        except ValueError as error:
            shell.tell(f"That game cannot be replayed: {error}.")
            return None
        return timeline

    def enter(timeline: Timeline[Any] | None) -> None:
        if timeline and timeline.moves:
            shell.push(Review(shell, kind, record, timeline, play_from))

    load(shell, prepare(), enter)


class Review(Scene):
    def __init__(
        self,
        shell: Shell,
        kind: type[View[Any]],
        record: Record,
        timeline: Timeline[Any],
        play_from: Callable[[int], None],
    ) -> None:
        self.shell, self._timeline, self._play_from = shell, timeline, play_from
        self._end = len(timeline.moves)
        self._record = replace(record, cursor=self._end, play=record.play | {"won": True})
        self.view = kind(History(timeline.at(self._end), self._record), shell.settings)
        self.view.coached_frames = beat_frames(shell, kind.beats)
        self.findings = Findings()
        self._analysis: Work[None] | None = review(timeline, self.findings, self.view.sides)
        self._chart = Chart(self.findings, self._end, kind.accent)
        self.panel = Panel(self._buttons, kind.accent)
        self.playing = self._dragging = self._moved = False
        self._frames = 0

    @property
    def ply(self) -> int:
        return self._record.cursor

    def _buttons(self) -> list[Button]:
        ply, playing = self.ply, self.playing
        entries = (
            ("Back", self.shell.pop, "back", True),
            ("Step", lambda: self.seek(ply - 1), "left", ply > 0),
            ("Stop" if playing else "Play", self._toggle, "pause" if playing else "watch", True),
            ("Step", self._step, "right", ply < self._end),
            (
                "Key move",
                self._next_turn,
                "turning",
                self._analysis is None and bool(self.findings.turns),
            ),
            ("Play here", lambda: self._play_from(ply), "again", not self.view.game.outcome),
        )
        self._chart.ply, self._chart.press = ply, self._toggle
        return [self._chart, *(Button(box, *entry) for box, entry in zip(ROW, entries))]

    def seek(self, ply: int) -> None:
        ply = min(max(ply, 0), self._end)
        self.playing, self._moved = False, True
        if ply != self.ply:
            # The view holds on to its game, so that object takes on the other position.
            vars(self.view.game).update(vars(self._timeline.at(ply)))
            self._record.cursor = ply
            self.view.sync()
        self._show_turn()

    def _step(self) -> None:
        self._moved = True
        self.view.play(self._timeline.moves[self.ply])
        self._show_turn()
        self.playing = self.playing and self.ply < self._end and not self.view.hint

    def _show_turn(self) -> None:
        if better := next((t.better for t in self.findings.turns if t.ply == self.ply), None):
            self.view.show_hint(better)

    def _toggle(self) -> None:
        if self.ply == self._end:
            self.seek(0)
        self.playing = not self.playing

    def _next_turn(self) -> None:
        plies = [turn.ply for turn in self.findings.turns]
        self.seek(next((ply for ply in plies if ply > self.ply), plies[0]))

    def resume(self) -> None:
        self.view.resume()
        self.panel.refresh()

    def handle(self, event: Event) -> None:
        stride = max(self._end // HELD_STEPS_ACROSS, 1) if event.again else 1
        if event.act is Act.DRAG and not event.again:
            self._dragging = self._chart.box.holds(event.x, event.y)
        if event.act is Act.BACK:
            sound.play("back")
            self.shell.pop()
        elif event.act in (Act.DRAG, Act.SWIPE, Act.TAP) and self._dragging:
            self.seek(self._chart.ply_at(event.x))
        elif event.act in (Act.UNDO, Act.REDO):
            self.seek(self.ply + (stride if event.act is Act.REDO else -stride))
        elif event.way in ("L", "R") and (event.act is Act.SWIPE or self.panel.focus == 0):
            self.seek(self.ply + (stride if event.way == "R" else -stride))
        elif event.act is Act.HINT and self._analysis is None and self.findings.turns:
            self._next_turn()
        else:
            self.panel.handle(event)

    def update(self) -> None:
        self.view.update()
        self._frames += 1
        if self.playing and self._frames % self.view.coached_frames == 0:
            self._step()
        try:
            if self._analysis and self.shell.budget.spend(self._analysis, lambda _: None):
                self._analysis = None
                if self.findings.turns and not (self._moved or self.playing):
                    self._next_turn()
                self._moved = False
                sound.play("hint")
        except CoachUnavailable as error:
            self._analysis, self.findings.otherwise = None, "The coach is off"
            self.findings.progress = 1
            self.shell.tell(f"This game's coach is off: {error}.")
        self.panel.update()

    def status(self) -> str:
        turns = self.findings.turns
        if words := next((turn.words for turn in turns if turn.ply == self.ply), None):
            return self.view.spell(words)
        if self._moved:
            label, value = self.view.stats(None)[0]
            return f"Move {self.ply:,} of {self._end:,} · {label} {value}"
        if self._analysis:
            return "The coach is going through the game…"
        if turns:
            return f"{len(turns)} turning point{'s' * (len(turns) > 1)} found"
        return self.findings.otherwise

    def draw(self) -> None:
        pyxel.cls(colours.NIGHT)
        pyxel.rect(0, 0, WIDTH, BOARD_Y - 1, colours.INK)
        text.paragraph(
            WIDTH // 2, STATUS_Y, self.status(), colours.PAPER, WIDTH - 2, text.CENTRE, 1
        )
        self.view.draw()
        self.panel.draw()
