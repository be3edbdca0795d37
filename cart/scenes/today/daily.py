"""The ways into one of a day's four tasks, and its scene."""

from datetime import date
from functools import partial
from typing import Any

from cart import sessions
from cart.console.layout import Box
from cart.library.days import ONE_DAY, parse_day
from cart.play import challenge, words
from cart.play.notes import Challenge
from cart.play.session import Session
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes import go
from cart.scenes.game.pause import Command
from cart.scenes.learn.stage import SOLUTION, StagePlay
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.scenes.today.share import ShareDay
from cart.stages import Stage, StagesUnavailable, daily_puzzle

NO_CHALLENGE = Challenge()


def play_day(shell: Shell, spec: Spec[Any], day: date, friends: Challenge = NO_CHALLENGE) -> None:
    """With a friend's result to beat, if there is one."""

    def begin(task: Stage, session: Session[Any]) -> None:
        challenge.accept(session, friends)
        title = words.day(day.isoformat())
        way_back = Command(Phrase("Today"), "today", partial(go.today, shell, day))
        onward = partial(_go_on, shell, spec, day)
        shell.home(DailyTask(shell, session, task, title, way_back, onward))

    if task := _task(shell, spec, day):
        load(shell, sessions.to_task(shell.library, task.id, task.record()), partial(begin, task))


def _go_on(shell: Shell, spec: Spec[Any], day: date) -> None:
    """To the next of the four that is still to do, or else to a puzzle."""
    days, specs = shell.library.past.days(), list(SPECS.values())
    others = specs[specs.index(spec) + 1 :] + specs[: specs.index(spec)]
    if waiting := [each for each in others if not days.task(day, each.name).is_done]:
        play_day(shell, waiting[0], day)
    else:
        go.puzzle(shell, spec)


def open_if_daily(shell: Shell, opened: Session[Any]) -> bool:
    """Whether somebody's challenge is a day, or one of its four. If so, that is being opened.

    It may be tomorrow already where they live.
    """
    record, friends = opened.record(), opened.notes.challenge
    day = parse_day(friends.day)
    if record.moves or not day or day > date.fromisoformat(shell.library.clock.today()) + ONE_DAY:
        return False
    if friends.whole_day:
        go.today(shell, day)
        return True
    if is_same := bool(
        (task := _task(shell, opened.spec, day)) and task.record().same_deal(record)
    ):
        play_day(shell, opened.spec, day, friends)
    return is_same


def _task(shell: Shell, spec: Spec[Any], day: date) -> Stage | None:
    try:
        return daily_puzzle(day, spec.name)
    except StagesUnavailable as error:
        shell.tell(Phrase("This task of the day is off: {cause}.", cause=str(error)))
        return None


class DailyTask(StagePlay):
    solution_earns = Phrase("The solution starts from the beginning, and earns no star.")
    solution_plays = Phrase("The solution, which earns no star")

    def earned_stars(self) -> int:
        return 0 if self.session.notes.coached else super().earned_stars()

    def _after_change(self) -> None:
        super()._after_change()
        self.news = NOTHING
        if self.table.has_ended and self.earned_stars():
            days, day = self.shell.library.past.days(), parse_day(self.session.notes.day)
            if day and day in days.earned and day >= days.today - ONE_DAY:
                self.news = listed(Phrase("Day earned"), words.streak(days.streak))

    def _restart(self) -> StagePlay:
        scene = super()._restart()
        challenge.accept(scene.session, self.session.notes.challenge)
        return scene

    def row(self) -> list[tuple[Command, Box]]:
        placed, shell, notes = super().row(), self.shell, self.session.notes
        if self.table.has_ended and self.earned_stars() and shell.host.has_files:
            day = date.fromisoformat(notes.day)
            share = Command(Phrase("Share"), "share", lambda: shell.push(ShareDay(shell, day)))
            placed[SOLUTION] = share, placed[SOLUTION][1]
        return placed

    def ending_words(self) -> Phrase:
        if self.session.notes.coached:
            return Phrase("Solution earns no star. Restart, and try it")
        return challenge.comparison(self.session) or super().ending_words()

    def status(self) -> Phrase:
        claim = challenge.to_beat(self.session)
        if claim and not self.session.moves:
            earned = Phrase("Your friend earned {stars}", stars=claim[0].show(claim[1]))
            return super().status() or earned
        return super().status()
