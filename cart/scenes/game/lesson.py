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
    return bool(session.moves) and not (session.notes.is_for_viewing or session.notes.coached)


class QuietReview:
    """It takes only the time that a frame has left, and is dropped with its screen."""

    def __init__(self, shell: Shell, session: Session[Any]) -> None:
        self._shell, self._session = shell, session
        self.analysis: Analysis | None = None
        known, found = coaches.habits(session.spec.name), session.notes.habits
        is_current = found is not None and all(habit in known for habit in found)
        self._opening = None if is_current else self._open()  # A habit may have been retired.

    def _open(self) -> Iterator[float]:
        self.analysis = yield from Analysis.open(self._shell, self._session)

    def update(self) -> None:
        if self.analysis:
            self.analysis.advance()
        elif self._opening:
            self._shell.budget.spend(self._opening, lambda _share: None)

    @property
    def _habit(self) -> Habit | None:
        found = self._session.notes.habits
        return coaches.habits(self._session.spec.name).get(found[0]) if found else None

    @property
    def has_offer(self) -> bool:
        """Whether the game has a lesson, or may yet turn out to have one."""
        is_looking = self._opening and not (self.analysis and self.analysis.is_done)
        return bool(self._habit or is_looking)

    def offer(self, box: Box) -> Button:
        """It keeps its place and its label, so that no tap is lost when the lesson comes."""
        open_it = partial(go.review, self._shell, self._session, self.analysis)
        lines = Phrase("Lesson"), Phrase("The coach is looking at your game…")
        if habit := self._habit:
            lines = Phrase("Lesson: {habit}", habit=habit.name), habit.advice
        return Offer(box, Phrase("Lesson"), lines[1], open_it, habit is not None, lines[0])
