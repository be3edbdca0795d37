"""A day's four tasks, and the stars that each has earned."""

from datetime import date
from functools import partial
from typing import Any

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.console.world import HOME
from cart.library.days import ONE_DAY, Days
from cart.play import marks, words
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.results.task_ending import days_winner
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes.learn.goal_header import draw_stars
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.scenes.today.calendar import Calendar, draw_streak
from cart.scenes.today.daily import play_day
from cart.scenes.today.share import ShareDay
from cart.stages import StagesUnavailable, daily_puzzle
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


def _goal(day: date, name: str) -> Phrase:
    """Return the goal of that day's task in the game `name`, or words that say it is off."""
    try:
        return daily_puzzle(day, name).goal.words
    except StagesUnavailable:
        return Phrase("This task is off")


class TaskButton(Button):
    """The button of one of a day's tasks: its game, its stars, and its goal or the results."""

    def __init__(self, box: Box, page: "Day", spec: Spec[Any]) -> None:
        super().__init__(box, spec.title, partial(play_day, page.shell, spec, page.day))
        self._spec, self.task = spec, page.days.task(page.day, spec.name)
        self.words = page.goals.get(spec.name, NOTHING)
        mark, friends = self.task.mark, self.task.friends
        if friends:
            own = marks.figure(spec, mark) if mark else NOTHING
            theirs = Phrase("Your friend: {result}", result=marks.figure(spec, friends))
            self.words = listed(own, theirs)
        elif mark and (mark.number is not None or self.task.has_ending):
            self.words = listed(self.words, marks.figure(spec, mark))
        if self.task.whole_game and not self.task.stars:
            self.words = listed(*words.figures(spec, self.task.whole_game.result)[:2])

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), world = self.box, LOOKS[self._spec.name].world
        ramp, y = world.accent if ramp is HOME.accent else world.plain, y + sunk
        paint.slab(x, y, w, h - sunk, ramp)
        paint.sprite(f"day_{self._spec.name}", x + 20, y + h // 2 - 1)
        text.write(x + 37, y + 8, self.label, ramp.text, text.Font.TITLE, room=w - 92)
        text.write(x + 37, y + 27, self.words, ramp.text, room=w - 44)
        paint.rounded(x + w - 51, y + 6, 45, 17, colours.INK)
        draw_stars(x + w - 29, y + 14, self.task.stars, colours.SLATE, pitch=13)


class Day(Page):
    """The page of one day's four tasks, with the streak.

    With no `day`, it shows today, or yesterday while a try begun then can still count. At midnight
    it stays on its date, and only its title changes.
    """

    def __init__(self, shell: Shell, day: date | None) -> None:
        super().__init__(shell, Phrase("Today"))
        self.days: Days = shell.library.past.days()
        yesterday = self.days.today - ONE_DAY
        is_open = self.days.can_still_earn(yesterday, shell.library.clock.now())
        self.day = day or (yesterday if is_open else self.days.today)
        self._show_day(self.day)

    def _show_day(self, day: date) -> None:
        """Switch the page to `day`, with the focus on its first unfinished task."""
        self.day, self.subtitle = (
            day,
            Phrase(
                "{weekday}, {date}",
                weekday=WEEKDAYS[day.weekday()],
                date=words.day(day.isoformat()),
            ),
        )
        self.goals: dict[str, Phrase] = {}
        waiting = (n for n, name in enumerate(SPECS) if not self.days.task(day, name).is_done)
        self.panel.focus = next(waiting, len(SPECS))
        self._name_day()

    def _name_day(self) -> None:
        """Title the page Today, Yesterday or Another day, by how long ago its date is."""
        ago = (self.days.today - self.day).days
        self.title = {0: Phrase("Today"), 1: Phrase("Yesterday")}.get(ago, Phrase("Another day"))

    def buttons(self) -> list[Button]:
        buttons: list[Button] = []
        for place, spec in enumerate(SPECS.values()):
            box = Box(8, LIST_Y + place * ROW_PITCH, WIDTH - 16, ROW_PITCH - 3)
            buttons.append(TaskButton(box, self, spec))
        back, calendar, share = row(ROW_Y - 3, 1, 1, 1, margin=8, gap=4)
        has_played = self.day in self.days.played
        return [
            *buttons,
            Button(back, Phrase("Back"), self.back, "back"),
            Button(calendar, Phrase("Calendar"), self._open_calendar, "today"),
            Button(
                share,
                Phrase("Share"),
                self._share,
                "share",
                has_played and self.shell.host.has_files,
            ),
        ]

    def _share(self) -> None:
        self.shell.push(ShareDay(self.shell, self.day))

    def _open_calendar(self) -> None:
        self.shell.push(Calendar(self.shell, self.day, self._show_day))

    def update(self) -> None:
        """Notice when midnight has passed, and read the goal of one more task."""
        if self.days.today.isoformat() != self.shell.library.clock.today():
            self.days = self.shell.library.past.days()
            self._name_day()
        if name := next((name for name in SPECS if name not in self.goals), None):
            self.goals[name] = _goal(self.day, name)  # One a frame, since each reads a file.
        super().update()

    def advice(self) -> Phrase:
        """Return the line under the streak: who won against a friend, or how this day counts."""
        days = self.days
        if winner := days_winner(days, self.day):
            return winner
        if self.day in days.earned:
            left = sum(not days.task(self.day, name).is_done for name in SPECS)
            if self.day < days.today:
                return Phrase("You earned this day")
            more = Phrase("Day earned. One task is left", "Day earned. {count} tasks are left")
            return more.given(count=left) if left else Phrase("Come back tomorrow for four more")
        if self.day < days.today:
            if days.can_still_earn(self.day, self.shell.library.clock.now()):
                return Phrase("A try begun before midnight still counts")
            if self.day in days.rested:
                return Phrase("A rest day covered this one")
            return Phrase("A past day does not mend a streak")
        if self.day - ONE_DAY in days.rested:
            return Phrase("A rest day covered yesterday. Earn a star")
        if days.streak:
            return Phrase(
                "Earn a star to make it {count:,} day",
                "Earn a star to make it {count:,} days",
                count=days.streak + 1,
            )
        return Phrase("Earn a star here to start a streak")

    def draw(self) -> None:
        super().draw()
        draw_streak(STREAK, self.days, self.advice())
