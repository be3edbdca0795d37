"""The review: a timeline to play, step and drag, while the coach goes through the game."""

from collections.abc import Callable
from typing import Any

import pyxel

from cart.ai import CoachUnavailable
from cart.ai.advice import Work
from cart.ai.findings import Findings
from cart.ai.review import review
from cart.console import colours, sound, text
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, ROW_Y, STATUS_BOX, STATUS_Y, WIDTH, Box, row
from cart.console.widgets import Button, Panel
from cart.play.session import Session
from cart.scenes.chart import Chart
from cart.scenes.coach import beat_frames
from cart.scenes.loading import load
from cart.scenes.question import Question
from cart.scenes.shell import Scene, Shell
from cart.views import VIEWS
from cart.views.view import Plate

ROW = row(ROW_Y, 1, 1, 1, 1, 1.68, 1.68)
HELD_STEPS_ACROSS = 100  # A held arrow crosses the whole game in about this many repeats.


def ask_to_review(shell: Shell, played: Session[Any], play_from: Callable[[int], None]) -> None:
    """Review all the moves of `played`. The coach's view of a game that goes on is a hint."""

    def start() -> None:
        played.assist()
        work = Session.for_review(played.record())
        load(shell, work, lambda session: shell.push(Review(shell, session, play_from)))

    if played.is_settled or played.notes.assisted:
        start()
    else:
        words = "This game is not over, so a review will mark it as assisted."
        shell.push(Question(shell, "Review now?", words, "Review it", start))


class Review(Scene):
    def __init__(
        self, shell: Shell, session: Session[Any], play_from: Callable[[int], None]
    ) -> None:
        """`session` is one made for a review, with at least one move."""
        assert session.timeline
        self.shell, self.session, self._play_from = shell, session, play_from
        self._end = len(session.moves)
        self.view = view = VIEWS[session.spec.name](session.game, session.variant, shell.settings)
        view.coached_frames = beat_frames(shell, view.beats)
        self.findings = Findings()
        sides = session.spec.sides(session.variant)
        self._analysis: Work[None] | None = review(session.timeline, self.findings, sides)
        self._chart = Chart(self.findings, self._end, view.accent)
        self.panel = Panel(self._buttons, view.accent)
        self.playing = self._dragging = self._moved = False
        self._frames = 0

    @property
    def ply(self) -> int:
        return self.session.ply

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
            self.session.seek(ply)
            self.view.jump(self.session.game)
        self._show_turn()

    def _step(self) -> None:
        self._moved = True
        self.view.show(self.session.play(self.session.moves[self.ply]))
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

    def notice_box(self) -> Box | None:
        return None if self.view.hint else STATUS_BOX

    def handle(self, event: Event) -> None:
        stride = max(self._end // HELD_STEPS_ACROSS, 1) if event.again else 1
        if event.act is Act.PRESS:
            self._dragging = self._chart.box.holds(event.x, event.y)
        if event.act is Act.BACK:
            sound.play("back")
            self.shell.pop()
        elif event.act in (Act.PRESS, Act.DRAG, Act.SWIPE, Act.TAP) and self._dragging:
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
            return self.view.display(words)
        if self._moved:
            label, value = self.view.plates(self.session.notes, Plate("", 0))[0]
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
