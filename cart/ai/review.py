"""The post-game review: a shallow pass through a game, then a deep look at its worst moves."""

from typing import Any

from cart.ai import coaches
from cart.ai.advice import Work
from cart.ai.findings import FULL_HEIGHT, Findings, Judgement, Lesson, StoredReview, TurningPoint
from cart.rules.game import Game
from cart.rules.timeline import Timeline


def review(timeline: Timeline[Any], findings: Findings, sides: tuple[str, ...]) -> Work[None]:
    """Start a review of the game in `timeline`: a generator that fills in `findings` as it runs.

    `sides` are the colours that the player had, in Gomoku. A game with no move has no findings.
    """
    reviewer = coaches.reviewer(timeline.at(0).name)

    def work() -> Work[None]:  # Nested, so that the import is done before the first step.
        """Find the game's mistakes, add the words about the whole game, and mark it done."""
        if timeline.moves:
            yield from reviewer.review(timeline, findings, sides)
            yield from reviewer.describe(timeline, findings, sides)
        findings.progress = 1

    return work()


def recall(timeline: Timeline[Any], lesson: Lesson) -> Work[TurningPoint | None]:
    """Rebuild the words and moves that explain `lesson`, a stored mistake in `timeline`.

    Returns None if the lesson does not fit the game, or the coach finds no such mistake there.
    """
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
    """Rebuild the findings for the game in `timeline` from its `stored` review.

    They lack the accuracy, which is not stored with them. Returns None if `stored` does not fit the
    game. `sides` are the colours that the player had, in Gomoku.
    """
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
    """Decide whether `move`, which the player tries in place of the mistake `point`, is good.

    It is good if it does about as well as the coach's move. `game` is the position before the
    mistake, and `move` must be legal there.
    """
    if move == point.mistake.moves[0]:
        return Judgement(False, point.mistake)
    if move == point.better.move:
        return Judgement(True, point.better_line)
    return (yield from coaches.reviewer(game.name).judge(game.fork(), point, move))
