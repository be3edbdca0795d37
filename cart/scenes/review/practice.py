"""Practice: the mistakes that are due today, one after another, each turned or mirrored."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cart.ai.findings import Framing, Line, Reason, TurningPoint
from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.rules.symmetry import Symmetry, symmetries
from cart.scenes.loading import load
from cart.scenes.review.retry import Drill, Retry
from cart.scenes.shell import Shell
from cart.table.analysis import Analysis


def practise(
    shell: Shell, mistakes: list[tuple[str, int]], then: Callable[[], None], done: int = 0
) -> None:
    """Run Practice on `mistakes`, (game's id, ply) pairs, skipping the first `done`.

    Each lesson leads to the next, and `then` is called after the last.
    """

    def go_on() -> None:
        shell.home()
        practise(shell, mistakes, then, done + 1)

    def prepare(game_id: str, ply: int) -> Generator[float, None, Retry | None]:
        """Load a game and make the lesson on its mistake at `ply`; None if that cannot be done."""
        played = yield from shell.library.open(game_id)
        if played and played.moves:
            analysis = yield from Analysis.open(shell, played)
            if point := (yield from analysis.mistake_at(ply)):
                title = Phrase("Practice {number} of {total}", number=done + 1, total=len(mistakes))
                point, board = yield from _turned(analysis, point)
                return Retry(shell, analysis, point, go_on, False, Drill(title, board))
        return None

    if mistakes[done:]:
        load(shell, prepare(*mistakes[done]), lambda retry: shell.push(retry) if retry else go_on())
    else:
        then()


def _turned(
    analysis: Analysis, point: TurningPoint
) -> Generator[float, None, tuple[TurningPoint, Session[Any] | None]]:
    """Rotate or mirror the mistake `point`, so that its answer cannot be recalled by place.

    Returns the turned mistake, and a session that ends at its position; or (`point`, None) if no
    turn keeps the endings of both its lines. It faces another way at each try.
    """
    replay, lines = analysis.replay, (point.mistake.moves, point.better.line)
    record, game = replay.record().cut(point.ply), replay.side_line(point.ply, ()).game
    endings = [_ending(replay, point.ply, line) for line in lines]
    tries = sum(m.tries for m in analysis.played.notes.mistakes if m.ply == point.ply)
    ways, first = symmetries(game.size), (point.ply + tries) % len(symmetries(game.size))
    for way in ways[first:] + ways[:first]:
        if not (turned := replay.spec.turned(record, game, way)):
            break
        with suppress(ValueError, IndexError, KeyError):  # A stored lesson may be damaged.
            board = yield from Session.for_review(turned)
            turned_lines = (tuple(map(way.move, line)) for line in lines)
            if [_ending(board, len(board.moves), line) for line in turned_lines] == endings:
                return _turned_point(point, way), board
    return point, None


def _ending(replay: Session[Any], ply: int, moves: tuple[str, ...]) -> bool:
    """Whether `moves`, played after `ply` moves of `replay`, end the game. Raises `IllegalMove`."""
    (line := replay.side_line(ply, moves)).seek(len(moves))
    return line.game.outcome is not None


def _turned_point(point: TurningPoint, way: Symmetry) -> TurningPoint:
    """The mistake `point`, with its moves, cells and words rotated or mirrored by `way`."""

    def turned(line: Line) -> Line:
        words, before, after = line.reason
        reason = Reason(way.words(words), tuple(map(way.cell, before)), tuple(map(way.cell, after)))
        return Line(tuple(map(way.move, line.moves)), reason)

    moves, praise = turned(point.better_line)
    better = replace(point.better, move=moves[0], line=moves)
    title, task, advice, aims = point.framing
    framing = Framing(way.words(title), way.words(task), way.words(advice), (*map(way.cell, aims),))
    mistake = turned(point.mistake)
    return point._replace(better=better, praise=praise, mistake=mistake, framing=framing)
