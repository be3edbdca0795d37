"""Each day's four games, and the streak: questions asked of the games' summaries."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from cart.library.summary import Summary

FIRST_DAY = date(2000, 1, 1)  # Of the calendar.
ONE_DAY = timedelta(days=1)
DATE_LINE_HOURS = 12  # A journey that moves the clock forward so far may skip a date.


def parse_day(text: str) -> date | None:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) >= FIRST_DAY:
            return day
    return None


def _is_done(game: Summary) -> bool:
    """2048 goes on after it is won."""
    return game.result.is_final or game.notes.won


def _precedence(game: Summary) -> tuple[object, ...]:
    """Of the games into which one attempt has parted, a fair result comes first."""
    return game.notes.begun, game.notes.assisted, not _is_done(game), game.notes.order


class Task(NamedTuple):
    """One of a day's four, with the player's attempts at it, in the order of their starts."""

    attempts: list[Summary]

    @property
    def first(self) -> Summary | None:
        """The attempt that counts."""
        return self.attempts[0] if self.attempts else None

    @property
    def is_done(self) -> bool:
        return any(map(_is_done, self.attempts))

    @property
    def begun_on_time(self) -> Summary | None:
        return next((game for game in self.attempts if game.notes.is_on_time), None)


class Days:
    """A day is earned by finishing one of its four that was begun on that day."""

    def __init__(
        self, games: Iterable[Summary], deleted: Mapping[str, int], today: str, zone: int
    ) -> None:
        """`deleted` has the days that deleted games earned, each with its time zone."""
        self.today, self._zone = date.fromisoformat(today), zone
        self._attempts = defaultdict[tuple[date, str], list[Summary]](list)
        dailies = (game for game in games if game.notes.day and game.notes.begun)
        for game in sorted(dailies, key=_precedence):
            if day := parse_day(game.notes.day):
                self._attempts[day, game.variant.game].append(game)
        self.played = {day for day, _ in self._attempts}
        self.earned = {day: zone for text, zone in deleted.items() if (day := parse_day(text))}
        for (day, _), attempts in self._attempts.items():
            task = Task(attempts)
            if task.is_done and (timely := task.begun_on_time):
                self.earned[day] = timely.notes.zone

    def task(self, day: date, name: str) -> Task:
        return Task(self._attempts.get((day, name), []))

    def _runs(self) -> list[list[date]]:
        runs: list[list[date]] = []
        for day, zone in sorted(self.earned.items()):
            if runs and self._follows(runs[-1][-1], day, zone):
                runs[-1].append(day)
            else:
                runs.append([day])
        return runs

    def _follows(self, earned: date, day: date, zone: int) -> bool:
        """Whether no date lies between the two that the player lived through."""
        has_skipped_one = zone - self.earned[earned] >= DATE_LINE_HOURS
        return day - earned <= ONE_DAY * (2 if has_skipped_one else 1)

    @property
    def streak(self) -> int:
        """It lives until a whole day is missed. A clock that is set back misses none."""
        alive = (run for run in self._runs() if self._follows(run[-1], self.today, self._zone))
        return len(next(alive, []))

    @property
    def best_streak(self) -> int:
        return max(map(len, self._runs()), default=0)
