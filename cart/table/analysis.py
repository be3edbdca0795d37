"""A game under review: what the coach finds in it, which is stored with the game."""

import json
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any

from cart.ai import CoachUnavailable, coaches
from cart.ai.advice import Work
from cart.ai.findings import Findings, TurningPoint, point_data, read_point
from cart.ai.review import review
from cart.play.result import MOVES
from cart.play.session import Session
from cart.rules.document import Fields, parse_json
from cart.rules.phrase import Phrase
from cart.rules.timeline import Timeline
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
        self._work: Work[None] | None = None
        if stored := self._stored():
            self.findings = stored
        else:
            self._work = self._review(replay.timeline)

    @classmethod
    def open(cls, shell: Services, played: Session[Any]) -> Generator[float, None, "Analysis"]:
        return cls(shell, played, (yield from Session.for_review(played.seated_record())))

    def _stored(self) -> Findings | None:
        """One that is absent, damaged or not of this game is simply made again."""
        with suppress(ValueError):
            findings = Findings.read(Fields(parse_json(self.played.reviewed.review)))
            return findings if all(map(self._fits, findings.points)) else None
        return None

    def mistake_at(self, ply: int) -> Generator[float, None, TurningPoint | None]:
        """That of a mistake to practise, which a review of fewer moves may have found.

        If it cannot be read, that review is made again. If that makes no lesson of the same move,
        another of its lessons takes the mistake's place.
        """
        stored = Fields({})
        with suppress(ValueError, KeyError):
            stored = Fields(parse_json(self.played.reviewed.turning_points[str(ply)]))
            if (point := read_point(stored)).ply == ply and self._fits(point):
                return point
        findings, length = Findings(), len(self.played.moves)
        with suppress(ValueError, CoachUnavailable):
            record = self.played.seated_record().cut(max(stored.count("moves", length), ply + 1))
            part = yield from Session.for_review(record)
            assert part.timeline
            for _ in review(part.timeline, findings, part.seating.sides):
                yield findings.progress
        others = {mistake.ply for mistake in self.played.notes.mistakes} - {ply}
        lessons = (
            point for point in findings.points if point.is_players and point.ply not in others
        )
        found = sorted(lessons, key=lambda point: point.ply != ply)[:1]
        self.played.replace_mistake(ply, {p.ply: json.dumps(point_data(p)) for p in found})
        return found[0] if found else None

    def _fits(self, point: TurningPoint) -> bool:
        """Raises `IllegalMove`."""
        played = self.played.moves[point.ply : point.ply + 1]
        if played != [point.mistake.moves[0]] or point.habit not in self.habits:
            return False
        for moves in (point.better.line, point.mistake.moves):
            self.replay.side_line(point.ply, moves)
        return True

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
            yield from review(timeline, self.findings, self.replay.seating.sides)
            self._conclude()
        except CoachUnavailable as error:
            self.findings.remark = Phrase("The coach is off.")
            self._shell.tell(is_off(error))
        self._work = None

    def _conclude(self) -> None:
        findings = self.findings
        findings.points[:] = [p for p in findings.points if p.ply >= self.played.opening_plies]
        self.played.note_findings(findings.accuracy, findings.habits)
        if self._is_shown:
            self.show()

    def show(self) -> None:
        """Only a review that the player has opened is stored, and has its mistakes practised."""
        self._is_shown, findings = True, self.findings
        if findings.progress >= 1 and not self._stored():
            text = json.dumps(findings.data(), separators=(",", ":"))
            mistakes = {p.ply: json.dumps(point_data(p)) for p in findings.points if p.is_players}
            self.played.note_review(text, mistakes, self._shell.library.today())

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
        """Or from the last, the first. There must be one."""
        return min(self.findings.points, key=lambda point: (point.ply <= ply, point.ply))
