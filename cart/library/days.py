"""Each day's four tasks, and the streak: questions asked of the games' summaries."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from cart.library.summary import Summary

FIRST_DAY = date(2000, 1, 1)  # Of the calendar.
ONE_DAY = timedelta(days=1)
DATE_LINE_HOURS = 12  # A journey that moves the clock forward so far may skip a date.
LATE_MILLISECONDS = 3_600_000  # A task that runs past midnight must end so soon after its start.
DAYS_FOR_A_REST, FIRST_RESTS, MOST_RESTS = 7, 1, 2


def parse_day(text: str) -> date | None:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) >= FIRST_DAY:
            return day
    return None


def own_stars(game: Summary) -> int:
    """Those that Solution has earned are not the player's."""
    return 0 if game.notes.coached else game.notes.stars or 0


def _earns_its_day(game: Summary) -> bool:
    notes = game.notes
    has_ended_in_time = notes.date <= notes.day or notes.order - notes.begun < LATE_MILLISECONDS
    return own_stars(game) > 0 and notes.is_on_time and has_ended_in_time


class Task(NamedTuple):
    """One of a day's four, with the player's attempts at it, in the order of their starts."""

    attempts: list[Summary]

    @property
    def best(self) -> Summary | None:
        """The first of the attempts with most stars, if any has one."""
        return max(filter(own_stars, self.attempts), key=own_stars, default=None)

    @property
    def stars(self) -> int:
        return max(map(own_stars, self.attempts), default=0)

    @property
    def whole_game(self) -> Summary | None:
        """Up to format 2, three of the four were whole games. One that is finished is done."""
        games = (game for game in self.attempts if not game.notes.stage)
        return next((game for game in games if game.result.is_final or game.notes.won), None)

    @property
    def is_done(self) -> bool:
        return bool(self.stars or self.whole_game)


class _Run(NamedTuple):
    """A streak, as it stands on its last earned day."""

    last: date
    length: int
    rests: int


class Days:
    """A star earns the day, and rest days cover the days that are missed."""

    def __init__(
        self, games: Iterable[Summary], noted: Mapping[str, int], today: str, zone: int
    ) -> None:
        """`noted` has the days that are earned whatever the games say, each with its time zone."""
        self.today = date.fromisoformat(today)
        self._attempts = defaultdict[tuple[date, str], list[Summary]](list)
        self.earned = {day: zone for text, zone in noted.items() if (day := parse_day(text))}
        dailies = (game for game in games if game.notes.day and game.notes.begun)
        for game in sorted(dailies, key=lambda game: (game.notes.begun, game.notes.order, game.id)):
            if day := parse_day(game.notes.day):
                self._attempts[day, game.variant.game].append(game)
                if _earns_its_day(game):
                    self.earned[day] = game.notes.zone
        for (day, _), attempts in self._attempts.items():
            timely = [g.notes.zone for g in attempts if g.notes.is_on_time and not g.notes.stage]
            if timely and Task(attempts).whole_game:
                self.earned.setdefault(day, timely[0])
        self.played = {day for day, _ in self._attempts}
        self.rested: set[date] = set()
        runs = self._runs()
        self.best_streak = max((run.length for run in runs), default=0)
        self.streak, self.rests = 0, runs[-1].rests if runs else FIRST_RESTS
        for run in runs:  # A clock that is set back misses no day, so several may be alive.
            if len(missed := self._missed(run, self.today, zone)) <= run.rests:
                self.streak, self.rests = run.length, run.rests - len(missed)
                self.rested.update(missed)
                break

    def task(self, day: date, name: str) -> Task:
        return Task(self._attempts.get((day, name), []))

    def can_still_earn(self, day: date, now: int) -> bool:
        """Whether a try that was begun on that day may yet earn it. `now` is in milliseconds."""
        tries = (game for (its, _), games in self._attempts.items() if its == day for game in games)
        begun = (g.notes.begun for g in tries if g.notes.is_on_time and not g.result.is_final)
        return day not in self.earned and any(now - time < LATE_MILLISECONDS for time in begun)

    def _runs(self) -> list[_Run]:
        """Rest days are spent only if they are enough to save the streak."""
        runs: list[_Run] = []
        for count, (day, zone) in enumerate(sorted(self.earned.items()), 1):
            length, rests = 0, runs[-1].rests if runs else FIRST_RESTS
            if runs and len(missed := self._missed(runs[-1], day, zone)) <= rests:
                length, rests = runs.pop().length, rests - len(missed)
                self.rested.update(missed)
            rests = min(rests + (count % DAYS_FOR_A_REST == 0), MOST_RESTS)
            runs.append(_Run(day, length + 1, rests))
        return runs

    def _missed(self, run: _Run, day: date, zone: int) -> list[date]:
        """The dates between the two that the player lived through; or else too many to cover."""
        has_skipped_one = zone - self.earned[run.last] >= DATE_LINE_HOURS
        count = min((day - run.last).days - 1 - has_skipped_one, MOST_RESTS + 1)
        return [run.last + ONE_DAY * number for number in range(1, count + 1)]
