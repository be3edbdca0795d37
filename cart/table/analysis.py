"""A game under review: what the coach finds in it, which is stored with the game."""

from collections.abc import Generator, Iterable, Iterator
from typing import Any

from cart.ai import CoachUnavailable, coaches
from cart.ai.advice import Work
from cart.ai.findings import Findings, Lesson, TurningPoint
from cart.ai.review import recall, restore, review
from cart.play.mistakes import replaced, with_lessons
from cart.play.result import MOVES
from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.rules.timeline import Timeline
from cart.rules.work import with_share
from cart.table.coach import is_off
from cart.table.services import Services


class Analysis:
    """`played` is the game as the library keeps it, and `replay` a session to move about in."""

    def __init__(self, shell: Services, played: Session[Any], replay: Session[Any]) -> None:
        assert replay.timeline
        self._shell, self.played, self.replay = shell, played, replay
        self.findings = Findings()
        self.habits = coaches.habits(played.spec.name)
        self._is_shown = False
        self._counts: dict[int, int] = {}
        self._work: Work[None] | None = self._review(replay.timeline)

    @classmethod
    def open(cls, shell: Services, played: Session[Any]) -> Generator[float, None, "Analysis"]:
        record = played.match.seated_record() if played.match else played.record()
        return cls(shell, played, (yield from Session.for_review(record)))

    def mistake_at(self, ply: int) -> Generator[float, None, TurningPoint | None]:
        """The lesson of a mistake that is to be practised.

        If the coach no longer finds fault with that move, another lesson of the game takes the
        mistake's place. If there is none, the mistake is dropped and None is returned.
        """
        timeline, mistakes = self.replay.timeline, self.played.notes.mistakes
        assert timeline
        noted = (Lesson(ply, each.habit, each.better) for each in mistakes if each.ply == ply)
        try:
            for lesson in dict.fromkeys((*noted, Lesson(ply))):
                if point := (yield from with_share(recall(timeline, lesson), 0.5)):
                    return point
        except CoachUnavailable:
            return None
        for _ in self.work():
            yield self.findings.progress
        taken = {mistake.ply for mistake in mistakes} - {ply}
        others = (p for p in self.findings.points if p.is_players and p.ply not in taken)
        point = next(others, None)
        if self.findings.progress >= 1:
            self.played.note(mistakes=replaced(mistakes, ply, Lesson.of(point) if point else None))
        return point

    @property
    def is_done(self) -> bool:
        return self._work is None

    def advance(self) -> None:
        """Spend this frame's time on it."""
        if self._work:
            self._shell.budget.spend(self._work, lambda _: None)

    def work(self) -> Iterator[None]:
        """What is left to do."""
        return self._work or iter(())

    def _review(self, timeline: Timeline[Any]) -> Work[None]:
        try:
            stored, sides = self.played.review, self.replay.seating.sides
            if stored and (findings := (yield from restore(timeline, stored, sides))):
                findings.accuracy, self.findings = self.played.notes.accuracy, findings
            else:
                yield from review(timeline, self.findings, sides)
            self._conclude()
        except CoachUnavailable as error:
            self.findings.remark = Phrase("The coach is off.")
            self._shell.tell(is_off(error))
        self._work = None

    def _conclude(self) -> None:
        findings, match = self.findings, self.played.match
        if match:
            findings.points[:] = [p for p in findings.points if p.ply >= match.opening_plies]
        self.played.note(accuracy=findings.accuracy, habits=findings.habits)
        if self._is_shown:
            self.show()
        elif self.played.notes.day and not self.played.notes.is_for_viewing:
            self._keep_for_practice(findings.to_store().lessons[:1])

    def _keep_for_practice(self, lessons: Iterable[Lesson]) -> None:
        played, today = self.played, self._shell.library.clock.today()
        played.note(mistakes=with_lessons(played.notes.mistakes, lessons, today))

    def show(self) -> None:
        """The player has opened the review, so store it, and have its mistakes practised.

        A day's task has its chief lesson practised even if its review is never opened.
        """
        self._is_shown, findings = True, self.findings
        if findings.progress >= 1 and (review := findings.to_store()) != self.played.review:
            self.played.review = review
            self._keep_for_practice(() if self.played.notes.is_for_viewing else review.lessons)

    def title(self, point: TurningPoint) -> Phrase:
        """A few words that do not give the answer away."""
        return (
            self.habits[point.habit].name if point.is_players else Phrase("Your opponent's blunder")
        )

    def moves_before(self, ply: int) -> int:
        """As the game's header counts them: a move of the 15-puzzle is one tile."""
        assert self.replay.timeline
        spec = self.replay.spec
        if spec.counter is not MOVES and ply not in self._counts:
            result = spec.result(self.replay.timeline.at(ply), self.replay.variant)
            self._counts[ply] = result.measures[spec.counter.key]
        return self._counts.get(ply, ply)

    def point_at(self, ply: int) -> TurningPoint | None:
        return next((point for point in self.findings.points if point.ply == ply), None)

    def point_after(self, ply: int) -> TurningPoint:
        """The first lesson after `ply`, or the first of all if none follows. There must be one."""
        return min(self.findings.points, key=lambda point: (point.ply <= ply, point.ply))
