"""Each day's four tasks, and the streak: questions asked of the games' summaries."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from operator import attrgetter
from typing import NamedTuple

from cart.library.summary import Summary
from cart.play.notes import Mark, Notes

FIRST_DAY = date(2000, 1, 1)  # The earliest that the calendar shows.
ONE_DAY = timedelta(days=1)
DATE_LINE_HOURS = 12  # A journey that moves the clock forward so far may skip a date.
LATE_MILLISECONDS = 3_600_000  # A task that runs past midnight must end so soon after its start.
DAYS_FOR_A_REST, FIRST_RESTS, MOST_RESTS = 7, 1, 2
_STARS = attrgetter("notes.own_stars")
_FIRST_TRY_FIRST = attrgetter("notes.repeat", "notes.begun", "notes.order", "id")


def parse_day(text: str) -> date | None:
    """The date that text such as 2026-12-25 names; None if it names none that the calendar has."""
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) >= FIRST_DAY:
            return day
    return None


def earns_its_day(notes: Notes, today: str, now: int) -> bool:
    """Whether a try at a daily task, with these notes, adds its day to the player's streak.

    It must have a star, and have been begun by its day. After midnight it counts only within an
    hour of its start. `now` is the time in milliseconds, and `today` the local date at that time.
    """
    is_in_time = today <= notes.day or now - notes.begun < LATE_MILLISECONDS
    return bool(notes.own_stars) and notes.is_on_time and is_in_time


class Task(NamedTuple):
    """One of a day's four tasks, with the player's attempts at it in the order of their starts."""

    attempts: list[Summary]
    friends: Mark | None = None  # A friend's result in it, if their link has been opened.

    @property
    def best(self) -> Summary | None:
        """The earliest of the attempts with the most stars; None if no attempt has a star."""
        return max(filter(_STARS, self.attempts), key=_STARS, default=None)

    @property
    def stars(self) -> int:
        """The most stars that the player has earned in any attempt."""
        return max(map(_STARS, self.attempts), default=0)

    def number_of(self, game: Summary) -> int | None:
        """The figure by which the attempt `game` is compared with a friend's, such as its swipes.

        None if it has not got far enough to have one, or if the coach played.
        """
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
        """The finished or won game that completed this task, if it was an ordinary game.

        In earlier releases, three of a day's four were whole games and not tasks with stars.
        """
        games = (game for game in self.attempts if not game.notes.stage)
        return next((game for game in games if game.result.is_final or game.notes.won), None)

    @property
    def has_ending(self) -> bool:
        """Whether any attempt has been played to its end."""
        return any(game.result.is_final for game in self.attempts)

    @property
    def is_done(self) -> bool:
        """Whether the player has earned a star in the task, or finished it as a whole game."""
        return bool(self.stars or self.whole_game)


class _Run(NamedTuple):
    """A streak, as it stands on its last earned day."""

    last: date  # Its last earned day.
    length: int  # In earned days.
    rests: int  # The rest days that the player then has left.


class Days:
    """The player's results in the daily tasks, and their streak, as they stand on one date.

    A star in any task earns its day. A missed day ends the streak unless a rest day covers it.
    """

    def __init__(
        self,
        games: Iterable[Summary],
        noted: Mapping[str, int],
        covered: Collection[str],
        today: str,
        zone: int,
    ) -> None:
        """Work out the earned days and the streak from `games`, the tries at daily tasks.

        Whatever the games say, the `noted` days are earned, each in its time zone, and the
        `covered` ones break no streak. `zone` is today's time zone, in hours ahead of UTC.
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
        """Add to `earned` each day that an attempt has earned, with its time zone."""
        for (day, _), attempts in self._attempts.items():
            zones = [game.notes.zone for game in attempts if game.notes.earned_day]
            if not zones and Task(attempts).whole_game:
                zones = [g.notes.zone for g in attempts if g.notes.is_on_time and not g.notes.stage]
            if zones:
                self.earned[day] = min(*zones, self.earned.get(day, zones[0]))

    def task(self, day: date, name: str) -> Task:
        """The task of the game called `name` on `day`, with the player's attempts at it."""
        return Task(self._attempts.get((day, name), []), self._friends.get((day, name)))

    def can_still_earn(self, day: date, now: int) -> bool:
        """Whether an unfinished try may yet earn `day`, even after midnight.

        `now` is the time in milliseconds.
        """
        tries = (game for (its, _), games in self._attempts.items() if its == day for game in games)
        begun = (g.notes.begun for g in tries if g.notes.is_on_time and not g.result.is_final)
        return day not in self.earned and any(now - time < LATE_MILLISECONDS for time in begun)

    def _runs(self) -> list[_Run]:
        """Group the earned days into streaks, the earliest first.

        Rest days are spent on a gap only if they are enough to save the streak.
        """
        runs: list[_Run] = []
        for count, (day, zone) in enumerate(sorted(self.earned.items()), 1):
            length, rests = 0, runs[-1].rests if runs else FIRST_RESTS
            if runs and (left := self._bridge(runs[-1], day, zone)) is not None:
                length, rests = runs.pop().length, left
            rests = min(rests + (count % DAYS_FOR_A_REST == 0), MOST_RESTS)
            runs.append(_Run(day, length + 1, rests))
        return runs

    def _bridge(self, run: _Run, day: date, zone: int) -> int | None:
        """Spend rest days on the gap between the streak `run` and `day`; return how many are left.

        If there are too few to cover the gap, none is spent and None is returned. `zone` is the
        time zone on `day`.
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
