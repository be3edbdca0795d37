"""The coach's review of one game: running it between frames, and storing it with the game."""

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
from cart.table.coach import coach_off_message
from cart.table.services import Services


class Analysis:
    """Runs the review of a game a little at a time, and holds what it has found so far.

    `played` is the game as the library keeps it, in whose notes the results are stored. `replay` is
    a copy that nobody keeps, for stepping through the moves. A ply is a number of moves from the
    start.
    """

    def __init__(self, shell: Services, played: Session[Any], replay: Session[Any]) -> None:
        assert replay.timeline
        self._shell, self.played, self.replay = shell, played, replay
        self.findings = Findings()
        self.habits = coaches.habits(played.spec.name)
        self._is_shown = False
        self._counts: dict[int, int] = {}  # The answers of `moves_before`, by ply.
        self._work: Work[None] | None = self._review(replay.timeline)

    @classmethod
    def open(cls, shell: Services, played: Session[Any]) -> Generator[float, None, "Analysis"]:
        """Replay `played` and return its analysis, not yet run. Yields the share that is done."""
        record = played.match.seated_record() if played.match else played.record()
        return cls(shell, played, (yield from Session.for_review(record)))

    def mistake_at(self, ply: int) -> Generator[float, None, TurningPoint | None]:
        """Return the lesson for the mistake at `ply`, for Practice. Yields the share that is done.

        If the coach no longer finds fault with that move, another lesson of the game takes the
        mistake's place. If there is none, the mistake is dropped and None is returned. None is also
        returned if the coach cannot be loaded.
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
        """Run the review for whatever time this frame has left."""
        if self._work:
            self._shell.budget.spend(self._work, lambda _: None)

    def work(self) -> Iterator[None]:
        """Return the remaining steps of the review, for a caller that runs them itself."""
        return self._work or iter(())

    def _review(self, timeline: Timeline[Any]) -> Work[None]:
        """Restore the game's stored review, or else review it afresh, and note the results."""
        try:
            stored, sides = self.played.review, self.replay.seating.sides
            if stored and (findings := (yield from restore(timeline, stored, sides))):
                findings.accuracy, self.findings = self.played.notes.accuracy, findings
            else:
                yield from review(timeline, self.findings, sides)
            self._conclude()
        except CoachUnavailable as error:
            self.findings.remark = Phrase("The coach is off.")
            self._shell.tell(coach_off_message(error))
        self._work = None

    def _conclude(self) -> None:
        """Note the finished review's accuracy and habits in the game.

        Lessons from a Swap2 opening are dropped. If the player has opened the review, it is stored.
        If not, and the game is a day's task, only its chief lesson is added to Practice.
        """
        findings, match = self.findings, self.played.match
        if match:
            findings.points[:] = [p for p in findings.points if p.ply >= match.opening_plies]
        self.played.note(accuracy=findings.accuracy, habits=findings.habits)
        if self._is_shown:
            self.show()
        elif self.played.notes.day and not self.played.notes.is_for_viewing:
            self._keep_for_practice(findings.to_store().lessons[:1])

    def _keep_for_practice(self, lessons: Iterable[Lesson]) -> None:
        """Add `lessons` to the game's mistakes, which Practice asks again on a later day."""
        played, today = self.played, self._shell.library.clock.today()
        played.note(mistakes=with_lessons(played.notes.mistakes, lessons, today))

    def show(self) -> None:
        """Note that the player has opened the review.

        Once the review is complete, it is stored with the game and its mistakes go to Practice.
        """
        self._is_shown, findings = True, self.findings
        if findings.progress >= 1 and (review := findings.to_store()) != self.played.review:
            self.played.review = review
            self._keep_for_practice(() if self.played.notes.is_for_viewing else review.lessons)

    def title(self, point: TurningPoint) -> Phrase:
        """Return a short title for the lesson at `point`, which does not give the answer away."""
        if not point.is_players:
            return Phrase("Your opponent's blunder")
        return point.framing.title or self.habits[point.habit].name

    def advice(self, point: TurningPoint) -> Phrase:
        """Return what to do next time, in a position like that of `point`."""
        return point.framing.advice or self.habits[point.habit].advice

    def moves_before(self, ply: int) -> int:
        """Return the move count that the game's header showed at `ply`.

        That is `ply` itself, except in the 15-puzzle, which counts every tile that a move slides.
        """
        assert self.replay.timeline
        spec = self.replay.spec
        if spec.counter is not MOVES and ply not in self._counts:
            result = spec.result(self.replay.timeline.at(ply), self.replay.variant)
            self._counts[ply] = result.measures[spec.counter.key]
        return self._counts.get(ply, ply)

    def point_at(self, ply: int) -> TurningPoint | None:
        """Return the lesson that the review found at `ply`, or None if it found none there."""
        return next((point for point in self.findings.points if point.ply == ply), None)

    def point_after(self, ply: int) -> TurningPoint:
        """Return the first lesson after `ply`, or the first of all if none follows.

        The review must have a lesson.
        """
        return min(self.findings.points, key=lambda point: (point.ply <= ply, point.ply))
