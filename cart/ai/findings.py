"""What a review finds."""

from typing import Any, NamedTuple

from cart.ai.advice import Advice, Thinker, Work
from cart.rules.codec import from_json, to_json
from cart.rules.document import BadRecord, Fields
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell

MOST_TURNING_POINTS = 3  # For one player.
SHORT_LINE = 9  # Where moves stay on the board, a person can follow so many.
FULL_HEIGHT, LAST_PLY, LAST_COORDINATE = 100, 10**9, 99  # In a stored review.


class Reason(NamedTuple):
    """Words that are true of a move, and the cells that they speak of, from the top left."""

    words: Phrase
    before: tuple[Cell, ...] = ()  # On the board before the move.
    after: tuple[Cell, ...] = ()  # The same things, once it has been made.


class Line(NamedTuple):
    """A move, what follows from it, and why."""

    moves: tuple[str, ...]
    reason: Reason


class TurningPoint(NamedTuple):
    """After `ply` moves, a mistake was made."""

    ply: int
    better: Advice  # Its line is what the better move leads to.
    praise: Reason  # What the better move does.
    mistake: Line  # The move that was played, and what it allowed.
    habit: str  # Its key.
    is_players: bool = True  # Else it is the computer's.
    was_punished: bool | None = None  # The computer's, once that can be told.

    @property
    def reason(self) -> Phrase:
        return self.mistake.reason.words

    @property
    def better_line(self) -> Line:
        return Line(self.better.line, self.praise)


class Judgement(NamedTuple):
    """Of a move that is offered in place of a mistake."""

    is_good: bool
    line: Line


class Findings:
    """Filled in as the review goes, so that it can be drawn meanwhile."""

    def __init__(self) -> None:
        self.graph: list[tuple[int, float]] = []  # A ply, and a height from 0 up.
        self.graph_label = NOTHING
        self.graph_top = 0.0  # The height of the graph's frame, if not just its highest point.
        self.accuracy: int | None = None  # From 0 to 100, in a game that has one.
        self.points: list[TurningPoint] = []  # The one that matters most comes first.
        self.remark = NOTHING
        self.progress = 0.0

    @property
    def habits(self) -> tuple[str, ...]:
        """That of each of the player's lessons."""
        return tuple(point.habit for point in self.points if point.is_players)

    def data(self) -> dict[str, Any]:
        """For JSON. The graph's heights become hundredths of its frame."""
        top = self.graph_top or max((height for _, height in self.graph), default=0) or 1
        graph = tuple((ply, round(FULL_HEIGHT * height / top)) for ply, height in self.graph)
        points = tuple(map(_StoredPoint.of, self.points))
        return to_json(_StoredFindings(graph, self.graph_label, points, self.accuracy, self.remark))

    @classmethod
    def read(cls, fields: Fields) -> "Findings":
        """Raises `BadRecord`. Whether its moves are legal is for the caller to try."""
        findings, stored = cls(), from_json(_StoredFindings, fields.data)
        if any(ply > LAST_PLY or height > FULL_HEIGHT for ply, height in stored.graph):
            raise BadRecord("the graph leaves its frame")
        findings.graph, findings.graph_top = list(stored.graph), FULL_HEIGHT
        findings.graph_label, findings.remark = stored.label, stored.remark
        findings.accuracy = stored.accuracy and min(stored.accuracy, 100)
        findings.points = [point.restored() for point in stored.points]
        findings.progress = 1
        return findings


class _StoredPoint(NamedTuple):
    """The better move's value is not stored: nothing is made of it once its words are written."""

    ply: int
    better: Line
    mistake: Line
    habit: str
    proven: bool = False
    players: bool = True
    punished: bool | None = None

    @classmethod
    def of(cls, point: TurningPoint) -> "_StoredPoint":
        flags = point.better.proven, point.is_players, point.was_punished
        return cls(point.ply, point.better_line, point.mistake, point.habit, *flags)

    def restored(self) -> TurningPoint:
        for moves, reason in (self.better, self.mistake):
            if not moves:
                raise BadRecord("a line has no move")
            if any(max(cell) > LAST_COORDINATE for cell in reason.before + reason.after):
                raise BadRecord(f"a cell's numbers must be from 0 to {LAST_COORDINATE}")
        moves, praise = self.better
        better = Advice(moves[0], moves, 0, self.proven)
        flags = self.players, self.punished
        return TurningPoint(self.ply, better, praise, self.mistake, self.habit, *flags)


class _StoredFindings(NamedTuple):
    graph: tuple[tuple[int, int], ...]
    label: Phrase
    points: tuple[_StoredPoint, ...]
    accuracy: int | None = None
    remark: Phrase = NOTHING


def point_data(point: TurningPoint) -> dict[str, Any]:
    """For JSON."""
    return to_json(_StoredPoint.of(point))


def read_point(fields: Fields) -> TurningPoint:
    """Raises `BadRecord`."""
    return from_json(_StoredPoint, fields.data).restored()


def percent(part: float, whole: float) -> int:
    """From 0 to 100. All of nothing is 100."""
    return min(max(round(100 * part / whole), 0), 100) if whole else 100


def conclude(thinker: Thinker) -> Work[Advice]:
    """A thinker's last advice, with its pauses passed on."""
    advices = []
    for advice in thinker:
        advices += [advice] if advice else []
        yield None
    return advices[-1]
