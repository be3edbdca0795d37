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
from cart.play.result import STARS
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.phrase import Phrase, listed
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.scenes.today.calendar import Calendar, draw_streak
from cart.scenes.today.daily import play_day
from cart.stages import DAILY_PUZZLES
from cart.views import LOOKS

LIST_Y, ROW_PITCH = 48, 47
STREAK = Box(8, 237, WIDTH - 16, 45)
WEEKDAYS = (
    Phrase("Monday"),
    Phrase("Tuesday"),
    Phrase("Wednesday"),
    Phrase("Thursday"),
    Phrase("Friday"),
    Phrase("Saturday"),
    Phrase("Sunday"),
)


def outcome(library: Library, spec: Spec[Any], task: Task) -> Phrase:
    """What the first attempt made of it."""
    if not (first := task.first):
        return (
            Phrase("Find the win")
            if spec.name in DAILY_PUZZLES
            else Phrase("The same game for everyone")
        )
    if not task.is_done:
        return Phrase("Begun: go on with it")
    if first.notes.stage and not first.notes.stars:
        is_solved = any(attempt.notes.stars for attempt in task.attempts)
        return Phrase("Solved, but not at the first try") if is_solved else Phrase("Not solved yet")
    if library.rank(first) is Rank.REPEAT:
        return Phrase("Done, but not at the first try")
    if first.notes.stars:
        return Phrase("Solved: {stars}", stars=STARS.show(first.notes.stars))
    figures = words.figures(spec, first.result)
    return listed(*figures[:1], *([Phrase("Assisted")] if first.notes.assisted else figures[1:2]))


class TaskButton(Button):
    def __init__(self, box: Box, shell: Shell, spec: Spec[Any], day: date, task: Task) -> None:
        super().__init__(box, spec.title, partial(play_day, shell, spec, day))
        self._spec, self.outcome, self.is_done = (
            spec,
            outcome(shell.library, spec, task),
            task.is_done,
        )

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), world = self.box, LOOKS[self._spec.name].world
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
        super().__init__(shell, Phrase("Today"))
        self.days: Days = shell.library.days()
        self.day = day or self.days.today
        self._choose(self.day)

    def _choose(self, day: date) -> None:
        self.day, self.subtitle = (
            day,
            Phrase(
                "{weekday}, {date}",
                weekday=WEEKDAYS[day.weekday()],
                date=words.day(day.isoformat()),
            ),
        )
        waiting = (n for n, name in enumerate(SPECS) if not self.days.task(day, name).is_done)
        self.panel.focus = next(waiting, len(SPECS))
        self._name_day()

    def _name_day(self) -> None:
        ago = (self.days.today - self.day).days
        self.title = {0: Phrase("Today"), 1: Phrase("Yesterday")}.get(ago, Phrase("Another day"))

    def buttons(self) -> list[Button]:
        buttons: list[Button] = []
        for place, spec in enumerate(SPECS.values()):
            box = Box(8, LIST_Y + place * ROW_PITCH, WIDTH - 16, ROW_PITCH - 3)
            task = self.days.task(self.day, spec.name)
            buttons.append(TaskButton(box, self.shell, spec, self.day, task))
        back, calendar = row(ROW_Y - 3, 1, 1, margin=8, gap=4)
        return [
            *buttons,
            Button(back, Phrase("Back"), self.back, "back"),
            Button(calendar, Phrase("Calendar"), self._open_calendar, "today"),
        ]

    def _open_calendar(self) -> None:
        self.shell.push(Calendar(self.shell, self.day, self._choose))

    def update(self) -> None:
        if self.days.today.isoformat() != self.shell.library.today():
            self.days = self.shell.library.days()
            self._name_day()
        super().update()

    def advice(self) -> Phrase:
        days = self.days
        if self.day < days.today:
            return Phrase("A past day does not mend a streak")
        if self.day in days.earned:
            return Phrase("Come back tomorrow for four more")
        if days.streak:
            return Phrase(
                "Finish one to make it {count:,} day",
                "Finish one to make it {count:,} days",
                count=days.streak + 1,
            )
        return Phrase("Finish one to start a streak")

    def draw(self) -> None:
        super().draw()
        draw_streak(STREAK, self.days, self.advice())
