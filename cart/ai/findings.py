"""What a review finds."""

from typing import Any, NamedTuple

from cart.ai.advice import Advice, Thinker, Work
from cart.rules.document import BadRecord, Fields

MOST_TURNING_POINTS = 3  # For one player.

MarkedCell = tuple[int, int]


class Reason(NamedTuple):
    """Words that are true of a move, and the cells that they speak of, from the top left."""

    words: str
    before: tuple[MarkedCell, ...] = ()  # On the board before the move.
    after: tuple[MarkedCell, ...] = ()  # The same things, once it has been made.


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
    title: str  # A few words for a list. They do not give the answer away.
    is_players: bool = True  # Else it is the computer's.
    is_decisive: bool = False  # Whether the mistake is proved to change the game's outcome.

    @property
    def reason(self) -> str:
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
        self.graph_label = ""
        self.graph_top = 0.0  # The height of the graph's frame, if not just its highest point.
        self.accuracy = 0  # How well the game was played, from 0 to 100.
        self.points: list[TurningPoint] = []
        self.remark = ""
        self.progress = 0.0

    def data(self) -> dict[str, Any]:
        """For JSON. The graph's heights become hundredths of its frame."""
        top = self.graph_top or max((height for _, height in self.graph), default=0) or 1
        return {
            "plies": [ply for ply, _ in self.graph],
            "heights": [round(100 * height / top) for _, height in self.graph],
            "label": self.graph_label,
            "accuracy": self.accuracy,
            "points": [point_data(point) for point in self.points],
            "remark": self.remark,
        }

    @classmethod
    def read(cls, fields: Fields) -> "Findings":
        """Raises `BadRecord`. Whether its moves are legal is for the caller to try."""
        findings = cls()
        plies, heights = _small(fields, "plies", 10**9), _small(fields, "heights", 100)
        if len(plies) != len(heights):
            raise BadRecord("plies and heights must be as many")
        findings.graph = list(zip(plies, heights))
        findings.graph_label, findings.graph_top = fields.get("label", str), 100
        findings.accuracy, findings.remark = (
            min(fields.count("accuracy"), 100),
            fields.get("remark", str),
        )
        findings.points = [read_point(Fields(point)) for point in fields.each("points", dict)]
        findings.progress = 1
        return findings


def _small(fields: Fields, key: str, most: int) -> list[int]:
    numbers = fields.each(key, int)
    if not all(0 <= number <= most for number in numbers):
        raise BadRecord(f"each of {key} must be from 0 to {most}")
    return numbers


def _line_data(moves: tuple[str, ...], reason: Reason) -> dict[str, Any]:
    before, after = ([value for cell in cells for value in cell] for cells in reason[1:])
    return {"moves": " ".join(moves), "words": reason.words, "before": before, "after": after}


def _read_line(fields: Fields) -> Line:
    before, after = (_small(fields, key, 99) for key in ("before", "after"))
    if len(before) % 2 or len(after) % 2:
        raise BadRecord("a cell must have two numbers")
    cells = [tuple(zip(values[::2], values[1::2])) for values in (before, after)]
    if not (moves := tuple(fields.get("moves", str).split())):
        raise BadRecord("a line has no move")
    return Line(moves, Reason(fields.get("words", str), *cells))


def point_data(point: TurningPoint) -> dict[str, Any]:
    return {
        "ply": point.ply,
        "better": _line_data(point.better.line, point.praise),
        "proven": point.better.proven,
        "mistake": _line_data(*point.mistake),
        "title": point.title,
        "players": point.is_players,
        "decisive": point.is_decisive,
    }


def read_point(fields: Fields) -> TurningPoint:
    """The better move's value is not stored: nothing is made of it once its words are written."""
    moves, praise = _read_line(fields.part("better"))
    return TurningPoint(
        fields.count("ply"),
        Advice(moves[0], moves, 0, fields.flag("proven")),
        praise,
        _read_line(fields.part("mistake")),
        fields.get("title", str),
        fields.flag("players"),
        fields.flag("decisive"),
    )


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
