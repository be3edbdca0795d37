"""Each day's four tasks, and the streak: questions asked of the games' summaries."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from operator import attrgetter
from typing import NamedTuple

from cart.library.summary import Summary
from cart.play.notes import Mark, Notes

FIRST_DAY = date(2000, 1, 1)  # Of the calendar.
ONE_DAY = timedelta(days=1)
DATE_LINE_HOURS = 12  # A journey that moves the clock forward so far may skip a date.
LATE_MILLISECONDS = 3_600_000  # A task that runs past midnight must end so soon after its start.
DAYS_FOR_A_REST, FIRST_RESTS, MOST_RESTS = 7, 1, 2
_STARS = attrgetter("notes.own_stars")
_FIRST_TRY_FIRST = attrgetter("notes.repeat", "notes.begun", "notes.order", "id")


def parse_day(text: str) -> date | None:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) >= FIRST_DAY:
            return day
    return None


def earns_its_day(notes: Notes, today: str, now: int) -> bool:
    """Whether a try earns its day if it is so at `now`, a time in milliseconds on that date."""
    is_in_time = today <= notes.day or now - notes.begun < LATE_MILLISECONDS
    return bool(notes.own_stars) and notes.is_on_time and is_in_time


class Task(NamedTuple):
    """One of a day's four, with the player's attempts at it, in the order of their starts."""

    attempts: list[Summary]
    friends: Mark | None = None  # What a friend's link says that they made of it.

    @property
    def best(self) -> Summary | None:
        """The first of the attempts with most stars, if any has one."""
        return max(filter(_STARS, self.attempts), key=_STARS, default=None)

    @property
    def stars(self) -> int:
        return max(map(_STARS, self.attempts), default=0)

    def number_of(self, game: Summary) -> int | None:
        """What one of the attempts has reached by the task's measure, if it has got so far."""
        tries = 1 + sum(other.notes.order < game.notes.order for other in self.attempts)
        if game.notes.coached or not game.notes.stage:
            return None
        return game.spec.task_number(game.result, game.notes.own_stars, tries)

    @property
    def mark(self) -> Mark | None:
        """The player's stars and best number, to compare with a friend's. None if not tried."""
        if not self.attempts:
            return None
        numbers = [self.number_of(game) for game in self.attempts]
        number = self.attempts[0].spec.task_measure.best_of(numbers)
        shown = self.best if number is None else self.attempts[numbers.index(number)]
        notes = shown.notes if shown else Notes()
        return Mark(self.stars, number, notes.assisted, notes.repeat)

    @property
    def whole_game(self) -> Summary | None:
        """Up to format 2, three of the four were whole games. One that is finished is done."""
        games = (game for game in self.attempts if not game.notes.stage)
        return next((game for game in games if game.result.is_final or game.notes.won), None)

    @property
    def has_ending(self) -> bool:
        """Whether any attempt has been played to its end."""
        return any(game.result.is_final for game in self.attempts)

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
        self,
        games: Iterable[Summary],
        noted: Mapping[str, int],
        covered: Collection[str],
        today: str,
        zone: int,
    ) -> None:
        """`games` are tries at the days' tasks.

        Whatever they say, the `noted` days are earned, each in its time zone, and the `covered`
        ones break no streak.
        """
        self.today = date.fromisoformat(today)
        self._attempts = defaultdict[tuple[date, str], list[Summary]](list)
        self._friends: dict[tuple[date, str], Mark] = {}
        for game in sorted(games, key=_FIRST_TRY_FIRST):
            name, notes = game.variant.game, game.notes
            if (day := parse_day(notes.day)) and notes.begun:
                self._attempts[day, name].append(game)
            if day and (mark := notes.challenge.marks.get(name)):
                self._friends[day, name] = mark
        self.played = {day for day, _ in self._attempts}
        self.earned = {day: zone for text, zone in noted.items() if (day := parse_day(text))}
        self._add_days_earned_by_games()
        self._covered = {day for text in covered if (day := parse_day(text))}
        self.rested: set[date] = set()  # The missed days that a streak has outlived.
        runs = self._runs()
        self.best_streak = max((run.length for run in runs), default=0)
        self.streak, self.rests = 0, runs[-1].rests if runs else FIRST_RESTS
        # A clock that is set back misses no day, so several runs may be alive.
        for run in sorted(runs, key=lambda run: -run.length):
            if (rests := self._bridge(run, self.today, zone)) is not None:
                self.streak, self.rests = run.length, rests
                break

    def _add_days_earned_by_games(self) -> None:
        for (day, _), attempts in self._attempts.items():
            zones = [game.notes.zone for game in attempts if game.notes.earned_day]
            if not zones and Task(attempts).whole_game:
                zones = [g.notes.zone for g in attempts if g.notes.is_on_time and not g.notes.stage]
            if zones:
                self.earned[day] = min(*zones, self.earned.get(day, zones[0]))

    def task(self, day: date, name: str) -> Task:
        return Task(self._attempts.get((day, name), []), self._friends.get((day, name)))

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
            if runs and (left := self._bridge(runs[-1], day, zone)) is not None:
                length, rests = runs.pop().length, left
            rests = min(rests + (count % DAYS_FOR_A_REST == 0), MOST_RESTS)
            runs.append(_Run(day, length + 1, rests))
        return runs

    def _bridge(self, run: _Run, day: date, zone: int) -> int | None:
        """Cover the days between `run` and `day`, and return the rest days that are then left.

        If the run has too few of them, nothing is covered, and None is returned.
        """
        count = (day - run.last).days - 1
        skipped = zone - self.earned[run.last] >= DATE_LINE_HOURS  # A date that was never lived.
        if count > run.rests + skipped + len(self._covered):
            return None
        between = {run.last + ONE_DAY * number for number in range(1, count + 1)}
        if len(between - self._covered) - skipped > run.rests:
            return None
        self.rested |= between
        return min(max(run.rests - len(between) + skipped, 0), run.rests)
