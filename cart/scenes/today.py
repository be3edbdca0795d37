"""A day's four games, and which of them are done."""

from datetime import date
from functools import partial
from typing import Any

from cart.console import paint, text
from cart.console.colours import Ramp
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.console.world import HOME
from cart.library.days import Days, Task
from cart.library.library import Library
from cart.library.rank import Rank
from cart.play import words
from cart.play.result import STARS, counted
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.scenes.calendar import Calendar, draw_streak
from cart.scenes.daily import play_day
from cart.scenes.loading import load
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.views import VIEWS

LIST_Y, ROW_PITCH = 48, 47
STREAK = Box(8, 237, WIDTH - 16, 45)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def open_day(shell: Shell, day: date | None = None) -> None:
    """Today, unless `day` is given."""
    load(shell, shell.library.read(), lambda _: shell.home(Day(shell, day)))


def outcome(library: Library, spec: Spec[Any], task: Task) -> str:
    """What the first attempt made of it."""
    if not (first := task.first):
        return "The same deal for everyone" if spec.is_dealt else "Find the win"
    if not spec.is_dealt and task.is_done and not first.notes.stars:
        is_solved = any(attempt.notes.stars for attempt in task.attempts)
        return "Solved, but not at the first try" if is_solved else "Not solved yet"
    if not task.is_done:
        return "Begun: go on with it"
    if library.rank(first) is Rank.REPEAT:
        return "Done, but not at the first try"
    if not spec.is_dealt:
        return f"Solved: {STARS.show(first.notes.stars or 0)}"
    figures = words.figures(spec, first.result)
    return " · ".join([*figures[:1], "Assisted"] if first.notes.assisted else figures[:2])


class TaskButton(Button):
    def __init__(self, box: Box, shell: Shell, spec: Spec[Any], day: date, task: Task) -> None:
        super().__init__(box, spec.title, partial(play_day, shell, spec, day))
        self._spec, self.outcome, self.is_done = (
            spec,
            outcome(shell.library, spec, task),
            task.is_done,
        )

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), world = self.box, VIEWS[self._spec.name].world
        ramp, y = world.accent if ramp is HOME.accent else world.plain, y + sunk
        paint.slab(x, y, w, h - sunk, ramp)
        paint.sprite(f"day_{self._spec.name}", x + 20, y + h // 2 - 1)
        text.write(x + 37, y + 8, self.label, ramp.text, text.Font.TITLE)
        text.write(x + 37, y + 27, text.shorten(self.outcome, w - 44), ramp.text)
        if self.is_done:
            paint.sprite("tick", x + w - 16, y + 15)


class Day(Page):
    """It keeps to its date at midnight, and only its title changes."""

    def __init__(self, shell: Shell, day: date | None) -> None:
        super().__init__(shell, "Today")
        self.days: Days = shell.library.days()
        self.day = day or self.days.today
        self._choose(self.day)

    def _choose(self, day: date) -> None:
        self.day, self.subtitle = day, f"{WEEKDAYS[day.weekday()]}, {words.day(day.isoformat())}"
        waiting = (n for n, name in enumerate(SPECS) if not self.days.task(day, name).is_done)
        self.panel.focus = next(waiting, len(SPECS))
        self._name_day()

    def _name_day(self) -> None:
        ago = (self.days.today - self.day).days
        self.title = {0: "Today", 1: "Yesterday"}.get(ago, "Another day")

    def buttons(self) -> list[Button]:
        buttons: list[Button] = []
        for place, spec in enumerate(SPECS.values()):
            box = Box(8, LIST_Y + place * ROW_PITCH, WIDTH - 16, ROW_PITCH - 3)
            task = self.days.task(self.day, spec.name)
            buttons.append(TaskButton(box, self.shell, spec, self.day, task))
        back, calendar = row(ROW_Y - 3, 1, 1, margin=8, gap=4)
        return [
            *buttons,
            Button(back, "Back", self.back, "back"),
            Button(calendar, "Calendar", self._open_calendar, "today"),
        ]

    def _open_calendar(self) -> None:
        self.shell.push(Calendar(self.shell, self.day, self._choose))

    def update(self) -> None:
        if self.days.today.isoformat() != self.shell.library.today():
            self.days = self.shell.library.days()
            self._name_day()
        super().update()

    def advice(self) -> str:
        days = self.days
        if self.day < days.today:
            return "A past day does not mend a streak"
        if self.day in days.earned:
            return "Come back tomorrow for four more"
        if days.streak:
            return f"Finish one to make it {counted(days.streak + 1, 'day')}"
        return "Finish one to start a streak"

    def draw(self) -> None:
        super().draw()
        draw_streak(STREAK, self.days, self.advice())
