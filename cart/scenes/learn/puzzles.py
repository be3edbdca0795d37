"""The puzzles of a game, one after another, and what each does to the player's rating."""

from functools import partial
from typing import Any

from cart import sessions
from cart.play.goal import MOST_STARS
from cart.play.session import Session
from cart.play.spec import Spec
from cart.results.progress import commonest_habit, next_puzzle, puzzle_record
from cart.rules.phrase import NOTHING, Phrase
from cart.scenes import go
from cart.scenes.game.pause import Command
from cart.scenes.learn.stage import StagePlay
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.stages import StagesUnavailable, puzzles

WHY_FRAMES = 150


def open_puzzle(shell: Shell, spec: Spec[Any], habit: str = "") -> None:
    """The library must have been read. With no `habit`, it leans to the player's commonest."""
    library, trend = shell.library, commonest_habit(shell.library, spec.name)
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
        way_back = Command(Phrase("Progress"), "records", partial(go.progress, shell, spec))
        onward = partial(open_puzzle, shell, spec, habit)
        shell.home(PuzzlePlay(shell, session, stage, stage.title, way_back, onward))

    load(shell, sessions.to_stage(library, stage.id, stage.record()), begin)


class PuzzlePlay(StagePlay):
    needs_star_to_go_on = False
    _rating = NOTHING

    def _after_change(self) -> None:
        super()._after_change()
        library, self._rating = self.shell.library, NOTHING
        if self.table.has_ended:
            *_, before, now = (0, *puzzle_record(library, self.session.spec.name).ratings)
            tries = (game.notes.stage for game in library.attempts(self.session.spec.name))
            if sum(stage == self.stage.id for stage in tries) == 1:
                self._rating = _change_words(before, now)

    def ending_words(self) -> Phrase:
        """Why it was failed is said until its first moment has passed."""
        has_told_why = self.session.notes.stars == MOST_STARS or self._since_ending > WHY_FRAMES
        return (self._rating if has_told_why else NOTHING) or super().ending_words()


def _change_words(before: int, now: int) -> Phrase:
    words = Phrase("Your rating rises to {now}, from {before}")
    if now <= before:
        words = Phrase("Your rating falls to {now}, from {before}")
    return (
        Phrase("Your rating stays {now}", now=now)
        if now == before
        else words.given(now=now, before=before)
    )
