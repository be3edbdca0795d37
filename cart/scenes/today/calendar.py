"""A month of days played, with the streak."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import pyxel

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.console.world import HOME
from cart.library.days import FIRST_DAY, Days
from cart.play import words
from cart.play.specs import SPECS
from cart.rules.phrase import NOTHING, Phrase, listed, verbatim
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.views import LOOKS

NAMES_Y, GRID_Y, ROW_PITCH = 47, 60, 31
STREAK = Box(4, 250, WIDTH - 8, 32)
WEEKDAYS = (
    Phrase("Mon"),
    Phrase("Tue"),
    Phrase("Wed"),
    Phrase("Thu"),
    Phrase("Fri"),
    Phrase("Sat"),
    Phrase("Sun"),
)


def draw_streak(box: Box, days: Days, advice: Phrase = NOTHING) -> None:
    """Draw a card with the streak, the best streak and the rest days, over a line of `advice`."""
    HOME.draw_card(box)
    line = (
        listed(
            words.streak(days.streak),
            Phrase("Best: {count:,}", count=days.best_streak),
            Phrase("{count} rest day", "{count} rest days", count=days.rests),
        )
        if days.best_streak
        else words.streak(0)
    )
    top = box.y + (box.h - (21 if advice else 8)) // 2
    room = min(text.width(line), box.w - 28)
    left = (WIDTH - room - 14) // 2
    paint.sprite("flame" if days.streak else "flame_out", left + 4, top + 3)
    text.write(left + 14, top, line, colours.GOLD, room=room)
    text.write(WIDTH // 2, top + 13, advice, colours.PAPER, align=text.CENTRE, room=box.w - 12)


def _columns(y: int) -> list[Box]:
    """Return a box for each day of the week, in a row with its top at `y`."""
    return row(y, *[1] * len(WEEKDAYS), margin=4, gap=2)


class DayButton(Button):
    """One date of the calendar, with a pip for each of its four tasks if it was played.

    It has a flame if the day counts for the streak, and a grey one if a rest day covered it.
    """

    def __init__(self, box: Box, days: Days, day: date, choose: Callable[[date], None]) -> None:
        has_come = day <= days.today or day in days.played
        super().__init__(box, verbatim(day.day), partial(choose, day), enabled=has_come)
        self._days, self._day = days, day

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), days, day = self.box, self._days, self._day
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        flame = "flame" if day in days.earned else "flame_out" if day in days.rested else ""
        middle = x + w // 2 - (5 if flame else 0)
        text.write(middle, y + 6, self.label, ramp.text, align=text.CENTRE)
        if day == days.today:
            pyxel.rect(middle - 6, y + 14, 11, 1, ramp.text)
        if flame:
            paint.sprite(flame, x + w - 9, y + 9)
        if day in days.earned or day in days.rested:
            text.describe(Phrase("Day earned") if day in days.earned else Phrase("Rest day"))
        if day in days.played:
            done = sum(days.task(day, name).is_done for name in SPECS)
            text.describe(Phrase("{done} of {total} done", done=done, total=len(SPECS)))
            left = x + w // 2 - 12
            pyxel.rect(left - 1, y + 17, 25, 7, colours.INK)
            for place, name in enumerate(SPECS):
                is_done, accent = days.task(day, name).is_done, LOOKS[name].world.accent
                pip = pyxel.rect if is_done else pyxel.rectb
                pip(left + place * 6, y + 18, 5, 5, accent.face if is_done else colours.SLATE)


class Calendar(Page):
    """A month at a time, beginning with that of `day`. A date that is pressed goes to `choose`."""

    def __init__(self, shell: Shell, day: date, choose: Callable[[date], None]) -> None:
        super().__init__(shell, Phrase("Calendar"))
        self.days, self._choose = shell.library.past.days(), choose
        self.month = day.replace(day=1)
        self.panel.focus = day.day - 1
        self._turn_to(self.month)

    def _turn_to(self, month: date) -> None:
        """Show the month that begins on the date `month`.

        The focus stays on Earlier or Later, though the number of dates before them changes.
        """
        self.panel.focus += len(_dates(month)) - len(_dates(self.month))
        self.month = month
        played = sum(day in self.days.played for day in _dates(month))
        name = Phrase("{month} {year}", month=words.MONTHS[month.month - 1], year=month.year)
        self.subtitle = listed(
            name, Phrase("{count} day played", "{count} days played", count=played)
        )

    def _pick(self, day: date) -> None:
        """Pass the pressed date to the page behind, and close the calendar."""
        self._choose(day)
        self.back()

    def buttons(self) -> list[Button]:
        dates, buttons = _dates(self.month), list[Button]()
        for place, day in enumerate(dates, self.month.weekday()):
            box = _columns(GRID_Y + place // 7 * ROW_PITCH)[place % 7]
            buttons.append(DayButton(box, self.days, day, self._pick))
        earlier = (self.month - timedelta(days=1)).replace(day=1)
        has_later = dates[-1] < max([self.days.today, *self.days.played])

        def later() -> None:
            self._turn_to(dates[-1] + timedelta(days=1))

        foot = row(ROW_Y - 3, 1, 1, 1, margin=4, gap=2)
        turn_back = partial(self._turn_to, earlier)
        return [
            *buttons,
            Button(foot[0], Phrase("Back"), self.back, "back"),
            Button(foot[1], Phrase("Earlier"), turn_back, "left", self.month > FIRST_DAY),
            Button(foot[2], Phrase("Later"), later, "right", has_later),
        ]

    def draw(self) -> None:
        super().draw()
        paint.rounded(4, NAMES_Y, WIDTH - 8, 11, colours.INK)
        for box, name in zip(_columns(NAMES_Y), WEEKDAYS):
            text.write(
                box.x + box.w / 2, NAMES_Y + 2, name, colours.MIST, align=text.CENTRE, room=box.w
            )
        draw_streak(STREAK, self.days)


def _dates(month: date) -> list[date]:
    """Return all the dates of the month that begins on the date `month`."""
    days = (month + timedelta(days=number) for number in range(31))
    return [day for day in days if day.month == month.month]
