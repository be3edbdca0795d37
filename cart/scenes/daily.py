"""The ways into one of a day's four, and the scene of its Gomoku puzzle."""

from datetime import date
from functools import partial
from typing import Any

from cart import ways
from cart.console.layout import ROW_Y, row
from cart.console.widgets import Button
from cart.play import challenge, words
from cart.play.notes import Challenge
from cart.play.session import Session
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules import Gomoku
from cart.scenes.ending import streak_words
from cart.scenes.loading import load
from cart.scenes.pause import Command
from cart.scenes.play import enter, play
from cart.scenes.shell import Shell
from cart.scenes.stage import StagePlay
from cart.stages import Stage, StagesUnavailable, daily_puzzle


def play_day(shell: Shell, spec: Spec[Any], day: date) -> None:
    if spec.is_dealt:
        enter(shell, ways.days_deal(shell.library, spec, day.isoformat()))
    elif puzzle := _puzzle(shell, day):
        _enter_puzzle(shell, puzzle, day, Challenge())


def open_days_puzzle(shell: Shell, opened: Session[Any]) -> bool:
    """Whether `opened` is a challenge on a day's puzzle. If so, that is now being opened."""
    day = ways.day_of_challenge(shell.library, opened)
    puzzle = _puzzle(shell, day) if day and not opened.spec.is_dealt else None
    if not (day and puzzle and puzzle.record().same_deal(opened.record())):
        return False
    _enter_puzzle(shell, puzzle, day, opened.notes.challenge)
    return True


def _puzzle(shell: Shell, day: date) -> Stage | None:
    try:
        return daily_puzzle(day)
    except StagesUnavailable as error:
        shell.tell(f"The puzzle of the day is off: {error}.")
        return None


def _enter_puzzle(shell: Shell, puzzle: Stage, day: date, friends: Challenge) -> None:
    from cart.scenes.today import open_day  # That screen leads here.

    def begin(session: Session[Any]) -> None:
        session.note_challenge(friends)
        title, back = f"Puzzle, {words.day(day.isoformat())}", partial(open_day, shell, day)
        DailyPuzzle(shell, session, puzzle, title, back, None).begin()

    load(shell, ways.to_puzzle(shell.library, puzzle.id, puzzle.record()), begin)


class DailyPuzzle(StagePlay):
    _streak = ""

    def _after_change(self) -> None:
        super()._after_change()
        if self.ended:
            self._streak = streak_words(self.shell.library, self.session)

    def _restart(self) -> StagePlay:
        scene = super()._restart()
        scene.session.note_challenge(self.session.notes.challenge)
        return scene

    def _own_commands(self) -> list[Command]:
        solution, restart, to_map = super()._own_commands()
        return [solution, restart, to_map._replace(label="Today", icon="today")]

    def _play_again(self) -> None:
        play(self.shell, ways.new_game(self.shell.library, SPECS[Gomoku.name]))

    def _buttons(self) -> list[Button]:
        if not (self.ended and self.session.notes.stars):
            return super()._buttons()
        _, restart, today = self._own_commands()
        share, menu = self._share_command(), Command("Menu", "menu", self.shell.home)
        again = Command("Play again", "again", self._play_again)
        shown = [share if share.enabled else restart, today, again, menu]
        shown.append(Command("Pause", "pause", self.pause))
        return [command.button(box) for command, box in zip(shown, row(ROW_Y, 1, 1, 1.3, 1, 1))]

    def status(self) -> str:
        claim = challenge.to_beat(self.session)
        if self.ended and (comparison := challenge.comparison(self.session)):
            return comparison
        if self.ended:  # The ending's header has no other place for the date.
            solved = self._streak or "Solved"
            told = solved if self.session.notes.stars else super().status()
            return f"{words.day(self.session.notes.day)} · {told}"
        if claim and not self.session.moves:
            return super().status() or f"Your friend earned {claim[0].show(claim[1])}"
        return super().status()
