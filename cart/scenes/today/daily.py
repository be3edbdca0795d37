"""The ways into one of a day's four, and the scene of a day's puzzle."""

from datetime import date
from functools import partial
from typing import Any

from cart import sessions
from cart.console.layout import Box
from cart.library.days import ONE_DAY, parse_day
from cart.play import challenge, words
from cart.play.notes import Challenge
from cart.play.origin import date_of_seed
from cart.play.session import Session, SessionWork
from cart.play.spec import Spec
from cart.results.ending import streak_words
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes import go
from cart.scenes.game.pause import Command
from cart.scenes.learn.stage import SOLUTION, StagePlay
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.stages import DAILY_PUZZLES, Stage, StagesUnavailable

NO_CHALLENGE = Challenge()


def play_day(shell: Shell, spec: Spec[Any], day: date, friends: Challenge = NO_CHALLENGE) -> None:
    """The player's own game of that day, with a friend's result to beat if there is one."""

    def deal() -> SessionWork:
        if session := (yield from sessions.days_deal(shell.library, spec, day.isoformat())):
            session.note_challenge(friends)
        return session

    def begin(puzzle: Stage, session: Session[Any]) -> None:
        session.note_challenge(friends)
        title = Phrase("Puzzle, {date}", date=words.day(day.isoformat()))
        way_back = Command(Phrase("Today"), "today", partial(go.today, shell, day))
        shell.home(DailyPuzzle(shell, session, puzzle, title, way_back, None))

    if spec.name not in DAILY_PUZZLES:
        go.play_when_ready(shell, deal())
    elif puzzle := _puzzle(shell, spec, day):
        load(
            shell,
            sessions.to_puzzle(shell.library, puzzle.id, puzzle.record()),
            partial(begin, puzzle),
        )


def open_if_daily(shell: Shell, opened: Session[Any]) -> bool:
    """Whether somebody's challenge is one of a day's four. If so, that is now being opened.

    It may be tomorrow already where they live.
    """
    spec, record, friends = opened.spec, opened.record(), opened.notes.challenge
    is_puzzle = spec.name in DAILY_PUZZLES
    day = parse_day(friends.day if is_puzzle else date_of_seed(record.seed))
    if record.moves or not day or day > date.fromisoformat(shell.library.today()) + ONE_DAY:
        return False
    if is_puzzle:
        is_same = (puzzle := _puzzle(shell, spec, day)) and puzzle.record().same_deal(record)
    else:
        is_same = record == sessions.days_record(spec, day.isoformat())
    if is_same:
        play_day(shell, spec, day, friends)
    return bool(is_same)


def _puzzle(shell: Shell, spec: Spec[Any], day: date) -> Stage | None:
    try:
        return DAILY_PUZZLES[spec.name](day)
    except StagesUnavailable as error:
        shell.tell(Phrase("The puzzle of the day is off: {cause}.", cause=str(error)))
        return None


class DailyPuzzle(StagePlay):
    _streak = NOTHING

    def _after_change(self) -> None:
        super()._after_change()
        if self.table.has_ended:
            self._streak = streak_words(self.shell.library, self.session)

    def _restart(self) -> StagePlay:
        scene = super()._restart()
        scene.session.note_challenge(self.session.notes.challenge)
        return scene

    def row(self) -> list[tuple[Command, Box]]:
        placed, share = super().row(), self._share_command()
        if self.table.has_ended and self.session.notes.stars and share.enabled:
            placed[SOLUTION] = share, placed[SOLUTION][1]
        return placed

    def status(self) -> Phrase:
        session, claim = self.session, challenge.to_beat(self.session)
        if self.table.has_ended:  # The ending's header has no other place for the date.
            told = (self._streak or Phrase("Solved")) if session.notes.stars else super().status()
            return challenge.comparison(session) or listed(words.day(session.notes.day), told)
        if claim and not session.moves:
            earned = Phrase("Your friend earned {stars}", stars=claim[0].show(claim[1]))
            return super().status() or earned
        return super().status()
