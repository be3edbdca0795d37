"""The puzzles of a game, one after another, and what each does to the player's rating."""

from functools import partial
from typing import Any

from cart import sessions
from cart.play.goal import MOST_STARS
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
from cart.stages import StagesUnavailable, puzzles


def open_puzzle(shell: Shell, spec: Spec[Any], habit: str = "") -> None:
    """The library must have been read. With no `habit`, it leans to the player's commonest."""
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

    def begin(session: Session[Any]) -> None:
        way_back = Command(Phrase("Learn"), "stages", partial(go.learn, shell, spec))
        onward = partial(open_puzzle, shell, spec, habit)
        shell.home(PuzzlePlay(shell, session, stage, stage.title, way_back, onward))

    load(shell, sessions.to_stage(library, stage.id, stage.record()), begin)


class PuzzlePlay(StagePlay):
    needs_star_to_go_on = False

    def caption(self) -> tuple[Phrase, ...]:
        """A first try is rated, so the player is told beforehand what would spoil it."""
        if self.session.notes.repeat or self.session.notes.assisted:
            return self.stage.text
        return (*self.stage.text, Phrase("Hint, Undo or Restart lowers your rating."))

    def headline(self) -> Phrase:
        """Only a solve that raises the rating is praised."""
        notes, stars = self.session.notes, self.earned_stars()
        if stars and notes.assisted:
            return Phrase("Solved with help")
        if stars and notes.repeat:
            return Phrase("Solved at last")
        return Phrase("Solved slowly") if 0 < stars < MOST_STARS else super().headline()

    def _after_change(self) -> None:
        """A first try that was left for a second has failed, and the second's ending says so."""
        super()._after_change()
        self.news, library = NOTHING, self.shell.library
        if self.table.has_ended:
            tried, ratings, *_ = puzzle_record(library, self.session.spec.name)
            if tried[-1:] == [self.stage.id]:
                self.news = _change(ratings[-2], ratings[-1], self.session.notes.repeat)


def _change(before: int, now: int, is_repeat: bool) -> Phrase:
    if now == before:
        return Phrase("Your rating stays {now}", now=now)
    words = Phrase("Your rating rises to {now}, from {before}")
    if now < before:
        words = Phrase("Your rating falls to {now}, from {before}")
    if is_repeat:
        words = Phrase("Your first try counted: {before} to {now}")
    return words.given(now=now, before=before)
