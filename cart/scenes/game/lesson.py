"""The quiet review of a finished game, and the lesson that its card then offers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cart.ai import coaches
from cart.ai.habits import Habit
from cart.console.layout import Box
from cart.console.widgets import Button, Offer
from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.scenes import go
from cart.scenes.shell import Shell
from cart.table.analysis import Analysis


def is_for_lessons(session: Session[Any]) -> bool:
    """Whether the game could give the player a lesson: it has moves, and they are their own."""
    return bool(session.moves) and not (session.notes.is_for_viewing or session.notes.coached)


class QuietReview:
    """Reviews a finished game behind its result card, so that the card can offer a lesson.

    It takes only the time that a frame has left, and is dropped with its screen. A game whose
    habits are already noted is not reviewed again.
    """

    def __init__(self, shell: Shell, session: Session[Any]) -> None:
        self._shell, self._session = shell, session
        self.analysis: Analysis | None = None
        known, noted = coaches.habits(session.spec.name), session.notes.habits
        is_current = noted is not None and all(habit in known for habit in noted)
        self._opening = None if is_current else self._open()  # A habit may have been retired.

    def _open(self) -> Iterator[float]:
        """Replay the game, pausing now and then, and set `analysis` when that is done."""
        self.analysis = yield from Analysis.open(self._shell, self._session)

    def update(self) -> None:
        """Spend this frame's spare time on replaying the game, and after that on reviewing it."""
        if self.analysis:
            self.analysis.advance()
        elif self._opening:
            self._shell.budget.spend(self._opening, lambda _share: None)

    @property
    def _habit(self) -> Habit | None:
        """The kind of mistake behind the game's chief lesson, or None if none has been found."""
        noted = self._session.notes.habits
        return coaches.habits(self._session.spec.name).get(noted[0]) if noted else None

    @property
    def has_offer(self) -> bool:
        """Whether the game has a lesson, or may yet turn out to have one."""
        is_looking = self._opening and not (self.analysis and self.analysis.is_done)
        return bool(self._habit or is_looking)

    def offer(self, box: Box) -> Button:
        """Return the card's Lesson button, which is disabled until a lesson is found.

        Its box and its label stay the same when that happens, so that no tap is lost.
        """
        open_it = partial(go.review, self._shell, self._session, self.analysis)
        lines = Phrase("Lesson"), Phrase("The coach is looking at your game…")
        if habit := self._habit:
            lines = Phrase("Lesson: {habit}", habit=habit.name), habit.advice
        return Offer(box, Phrase("Lesson"), lines[1], open_it, habit is not None, lines[0])
