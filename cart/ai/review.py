"""The post-game review: a shallow pass through a game, then a deep look at its worst moves."""

from typing import Any

from cart.ai import coaches
from cart.ai.advice import Work
from cart.ai.findings import FULL_HEIGHT, Findings, Judgement, Lesson, StoredReview, TurningPoint
from cart.rules.game import Game
from cart.rules.timeline import Timeline


def review(timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Fill in `findings` for a game of at least one move. `sides` are the player's, in Gomoku."""
    reviewer = coaches.reviewer(timeline.at(0).name)

    def work() -> Work[None]:  # Apart, so that the import is done before the first step.
        yield from reviewer.review(timeline, findings, sides)
        yield from reviewer.describe(timeline, findings, sides)
        findings.progress = 1

    return work()


def recall(timeline: Timeline[Any], lesson: Lesson) -> Work[TurningPoint | None]:
    """Make the words and lines of a stored lesson. None if the coach finds no such mistake."""
    if lesson.ply >= len(timeline.moves):
        return None
    game = timeline.at(lesson.ply)
    if lesson.better and lesson.better not in game.legal_moves():
        return None
    point = yield from coaches.reviewer(game.name).recall(timeline, lesson)
    if not point or lesson.habit not in ("", point.habit):
        return None
    return point._replace(is_players=lesson.is_players, was_punished=lesson.was_punished)


def restore(
    timeline: Timeline[Any], stored: StoredReview, sides: tuple[str, ...]
) -> Work[Findings | None]:
    """The findings of a stored review, but for its accuracy. None if it does not fit the game."""
    findings = Findings()
    if any(ply > len(timeline.moves) or height > FULL_HEIGHT for ply, height in stored.graph):
        return None
    findings.graph, findings.graph_top = list(stored.graph), FULL_HEIGHT
    for lesson in stored.lessons:
        if not (point := (yield from recall(timeline, lesson))):
            return None
        findings.points.append(point)
    yield from coaches.reviewer(timeline.at(0).name).describe(timeline, findings, sides)
    findings.progress = 1
    return findings


def judge(game: Game, point: TurningPoint, move: str) -> Work[Judgement]:
    """Whether the legal `move` is about as good as the better one. `game` stands at `point`."""
    if move == point.mistake.moves[0]:
        return Judgement(False, point.mistake)
    if move == point.better.move:
        return Judgement(True, point.better_line)
    return (yield from coaches.reviewer(game.name).judge(game.fork(), point, move))
