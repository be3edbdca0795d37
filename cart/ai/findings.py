"""What a review finds."""

from typing import NamedTuple

from cart.ai.advice import Advice, Thinker, Work
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell

MOST_TURNING_POINTS = 3  # For one player.
SHORT_LINE = 9  # Where moves stay on the board, a person can follow so many.
FULL_HEIGHT = 100  # Of the graph's frame, in a stored review.


class Reason(NamedTuple):
    """Words that are true of a move, and the cells that they speak of, from the top left."""

    words: Phrase
    before: tuple[Cell, ...] = ()  # On the board before the move.
    after: tuple[Cell, ...] = ()  # The same things, once it has been made.


class Line(NamedTuple):
    """A move, what follows from it, and why."""

    moves: tuple[str, ...]
    reason: Reason


class Still(NamedTuple):
    """One small board of a lesson's answer: a moment of a line, with a caption."""

    done: int  # How many of the line's moves have been played on it.
    words: Phrase
    cells: tuple[Cell, ...] = ()  # Those that the words speak of.
    route: int = 0  # How many of the next moves are drawn on it.
    aims: tuple[Cell, ...] = ()  # The places to reach or to guard.


class Framing(NamedTuple):
    """How one lesson is put, where its habit's usual words would not fit it."""

    title: Phrase = NOTHING
    task: Phrase = NOTHING  # What the player is asked to find.
    advice: Phrase = NOTHING
    aims: tuple[Cell, ...] = ()  # The places to reach or to guard, which stay marked throughout.


class TurningPoint(NamedTuple):
    """After `ply` moves, a mistake was made."""

    ply: int
    better: Advice  # Its line is what the better move leads to.
    praise: Reason  # What the better move does.
    mistake: Line  # The move that was played, and what it allowed.
    habit: str  # Its key.
    is_players: bool = True  # Else it is the computer's.
    was_punished: bool | None = None  # The computer's, once that can be told.
    framing: Framing = Framing()

    @property
    def reason(self) -> Phrase:
        return self.mistake.reason.words

    @property
    def better_line(self) -> Line:
        return Line(self.better.line, self.praise)


class Evidence(NamedTuple):
    """A fact about the whole game that shows its chief habit, and that the player can check."""

    words: Phrase
    ply: int | None = None  # The position to picture beside the words, if a picture helps.
    cells: tuple[Cell, ...] = ()  # Those that the words speak of.
    shares: tuple[int, ...] = ()  # If it maps the whole game: a percentage a cell, row by row.
    tip: Phrase = NOTHING  # How to follow the advice, for a player who needs to be told.
    advice: Phrase = NOTHING  # In place of the habit's, if that would not fit the picture.
    aims: tuple[Cell, ...] = ()  # The places to reach or to guard.
    own_words: Phrase = NOTHING  # With "you" for a side that `words` name, in one's own game.


class Judgement(NamedTuple):
    """Of a move that is offered in place of a mistake."""

    is_good: bool
    line: Line


class Lesson(NamedTuple):
    """A turning point as it is stored: with no words, which are made again when it is shown."""

    ply: int
    habit: str = ""  # Its key; "" for any habit that the move shows.
    better: str = ""  # The better move; "" for the one that the coach finds.
    is_players: bool = True
    was_punished: bool | None = None

    @classmethod
    def of(cls, point: TurningPoint) -> "Lesson":
        return cls(point.ply, point.habit, point.better.move, point.is_players, point.was_punished)


class StoredReview(NamedTuple):
    """What takes long to find in a game, and is therefore kept with it."""

    graph: tuple[tuple[int, int], ...]  # Each ply, with a height up to `FULL_HEIGHT`.
    lessons: tuple[Lesson, ...] = ()


class Findings:
    """Filled in as the review goes, so that it can be drawn meanwhile."""

    def __init__(self) -> None:
        self.graph: list[tuple[int, float]] = []  # A ply, and a height from 0 up.
        self.graph_label = NOTHING
        self.graph_top = 0.0  # The height of the graph's frame, if not just its highest point.
        self.accuracy: int | None = None  # From 0 to 100, in a game that has one.
        self.points: list[TurningPoint] = []  # The one that matters most comes first.
        self.evidence: Evidence | None = None  # For the habit of the player's first lesson.
        self.remark = NOTHING
        self.progress = 0.0

    @property
    def habits(self) -> tuple[str, ...]:
        """That of each of the player's lessons."""
        return tuple(point.habit for point in self.points if point.is_players)

    def to_store(self) -> StoredReview:
        top = self.graph_top or max((height for _, height in self.graph), default=0) or 1
        graph = tuple((ply, round(FULL_HEIGHT * height / top)) for ply, height in self.graph)
        return StoredReview(graph, tuple(map(Lesson.of, self.points)))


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
