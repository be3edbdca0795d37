"""The puzzles of a game, one after another, and what each does to the player's rating."""

from functools import partial
from typing import Any

from cart import sessions
from cart.play.session import Session
from cart.play.spec import Spec
from cart.results.habits import current_habit
from cart.results.puzzles import next_puzzle, puzzle_record
from cart.rules.phrase import NOTHING, Phrase
from cart.scenes import go
from cart.scenes.game.pause import Command
from cart.scenes.learn.stage import StagePlay
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.stages import Stage, StagesUnavailable, puzzles


def open_puzzle(shell: Shell, spec: Spec[Any], habit: str = "") -> None:
    """Pick a puzzle of the game `spec` that suits the player's rating, and put it on screen.

    It is about `habit`, a kind of mistake, if one is given; otherwise it leans to the player's
    commonest. The library must have been read.
    """
    library, trend = shell.library, current_habit(shell.library, spec.name)
    wanted, record = habit or (trend.key if trend else ""), puzzle_record(library, spec.name)
    try:
        pool = puzzles(spec.name)
        stage = pool.read(
            next_puzzle(pool.listings, record, wanted, bool(habit), library.draw_seed())
        )
    except StagesUnavailable as error:
        words = Phrase("The puzzles of {game} are off: {cause}.")
        shell.tell(words.given(game=spec.title, cause=str(error)))
        return
    play_puzzle(shell, spec, stage, habit)


def play_puzzle(shell: Shell, spec: Spec[Any], stage: Stage, habit: str = "") -> None:
    """Put the puzzle `stage` on screen. Those that follow it are about `habit`, if one is given."""

    def begin(session: Session[Any]) -> None:
        way_back = Command(Phrase("Learn"), "stages", partial(go.learn, shell, spec))
        onward = partial(open_puzzle, shell, spec, habit)
        shell.home(PuzzlePlay(shell, session, stage, stage.title, way_back, onward))

    load(shell, sessions.to_stage(shell.library, stage.id, stage.record()), begin)


class PuzzlePlay(StagePlay):
    """The screen on which a puzzle is played. Its ending tells how the player's rating changed."""

    needs_star_to_go_on = False
    _idea = ""  # The key of the tactic that the player's own solution used.

    def caption(self) -> tuple[Phrase, ...]:
        """The lines under the goal. They hint at nothing, but warn what would spoil a rated try."""
        notes, thinking = self.session.notes, Phrase("Take your time, and look ahead.")
        if notes.repeat or notes.assisted or not self.stage.rating:
            return (thinking,)
        return thinking, Phrase("Hint, Undo or Restart lowers your rating.")

    def headline(self) -> Phrase:
        """The title of the ending: the name of the tactic that solved the puzzle, if any did."""
        idea = self.stage.goal.ideas.get(self._idea or self.stage.idea)
        return idea if idea and self.earned_stars() else super().headline()

    def _after_change(self) -> None:
        """React to a new position. At an ending, note the tactic used and the change of rating.

        A first try that was left for a second has failed, and the second's ending says so.
        """
        super()._after_change()
        self.news, library = NOTHING, self.shell.library
        if self.table.has_ended:
            self._idea = (
                self.stage.goal.idea_shown(self.session.game) if self.earned_stars() else ""
            )
            tried, ratings, *_ = puzzle_record(library, self.session.spec.name)
            if tried[-1:] == [self.stage.id]:
                self.news = _change(ratings[-2], ratings[-1], self.session.notes.repeat)


def _change(before: int, now: int, is_repeat: bool) -> Phrase:
    """A sentence on how the puzzle rating went from `before` to `now`.

    If this try `is_repeat`, it says that the change came from the first.
    """
    if now == before:
        return Phrase("Your rating stays {now}", now=now)
    words = Phrase("Your rating rises to {now}, from {before}")
    if now < before:
        words = Phrase("Your rating falls to {now}, from {before}")
    if is_repeat:
        words = Phrase("Your first try counted: {before} to {now}")
    return words.given(now=now, before=before)
