"""What a review of a game finds: its mistakes, their explanations, and a graph."""

from typing import NamedTuple

from cart.ai.advice import Advice, Thinker, Work
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell

MOST_TURNING_POINTS = 3  # For one player.
SHORT_LINE = 9  # The most moves of a Gomoku line that are shown until the player steps on.
FULL_HEIGHT = 100  # The height of the graph's frame, in a stored review.


class Reason(NamedTuple):
    """A sentence about a move, and the cells to mark with it, as (x, y) from the top left."""

    words: Phrase
    before: tuple[Cell, ...] = ()  # The cells to mark on the board before the move.
    after: tuple[Cell, ...] = ()  # Where the marked things are after the move.


class Line(NamedTuple):
    """A move followed by the moves that it leads to, and a sentence on why it is good or bad."""

    moves: tuple[str, ...]
    reason: Reason


class Still(NamedTuple):
    """A captioned diagram in the explanation of a mistake: one position along a line of moves."""

    done: int  # How many of the line's moves have been played on it.
    words: Phrase
    cells: tuple[Cell, ...] = ()  # The cells that the caption speaks of.
    route: int = 0  # How many of the next moves are drawn on it.
    aims: tuple[Cell, ...] = ()  # The places to reach or to guard.


class Framing(NamedTuple):
    """A title, question and advice for one mistake, where its habit's usual words do not fit."""

    title: Phrase = NOTHING
    task: Phrase = NOTHING  # What the player is asked to find.
    advice: Phrase = NOTHING
    aims: tuple[Cell, ...] = ()  # The places to reach or to guard, which stay marked throughout.


class TurningPoint(NamedTuple):
    """A mistake that a review found in the move after `ply` moves, with a better move."""

    ply: int
    better: Advice  # Its line is what the better move leads to.
    praise: Reason  # What the better move does.
    mistake: Line  # The move that was played, and what it allowed.
    habit: str  # The key of the kind of mistake.
    is_players: bool = True  # False for a mistake by the computer.
    was_punished: bool | None = None  # For the computer's mistake: whether the player used it.
    framing: Framing = Framing()

    @property
    def reason(self) -> Phrase:
        """The sentence that says what was wrong with the move that was played."""
        return self.mistake.reason.words

    @property
    def better_line(self) -> Line:
        """The better move, the moves that follow it, and the sentence on why it is good."""
        return Line(self.better.line, self.praise)


class Evidence(NamedTuple):
    """A fact about a whole game that shows the player's main bad habit, and can be checked."""

    words: Phrase
    ply: int | None = None  # The position to picture beside the words, if a picture helps.
    cells: tuple[Cell, ...] = ()  # The cells that the words speak of.
    shares: tuple[int, ...] = ()  # For a heat map of the game: a percentage a cell, row by row.
    tip: Phrase = NOTHING  # How to follow the advice, for a player who needs to be told.
    advice: Phrase = NOTHING  # Replaces the habit's usual advice, if that does not fit.
    aims: tuple[Cell, ...] = ()  # The places to reach or to guard.
    own_words: Phrase = NOTHING  # `words` with "you" for a colour, for the player's own game.


class Judgement(NamedTuple):
    """The verdict on a move that the player tries in place of a mistake, and the reason for it."""

    is_good: bool
    line: Line


class Lesson(NamedTuple):
    """A mistake as it is stored. Its words are left out, and made again when it is shown."""

    ply: int
    habit: str = ""  # The key of the kind of mistake; "" for any that the move shows.
    better: str = ""  # The better move; "" for the one that the coach finds.
    is_players: bool = True
    was_punished: bool | None = None

    @classmethod
    def of(cls, point: TurningPoint) -> "Lesson":
        """The parts of the mistake `point` that are stored."""
        return cls(point.ply, point.habit, point.better.move, point.is_players, point.was_punished)


class StoredReview(NamedTuple):
    """The graph and mistakes of a review. They take long to find, so are saved with the game."""

    graph: tuple[tuple[int, int], ...]  # Each ply, with a height up to `FULL_HEIGHT`.
    lessons: tuple[Lesson, ...] = ()


class Findings:
    """The results of reviewing one game. A screen can draw them while they are being filled in."""

    def __init__(self) -> None:
        self.graph: list[tuple[int, float]] = []  # A ply, and a height from 0 up.
        self.graph_label = NOTHING
        self.graph_top = 0.0  # The height of the graph's frame, if not just its highest point.
        self.accuracy: int | None = None  # From 0 to 100, in a game that has one.
        self.points: list[TurningPoint] = []  # The mistakes, the most important first.
        self.evidence: Evidence | None = None  # For the habit of the player's first lesson.
        self.remark = NOTHING  # A sentence on the whole game, such as why there is no lesson.
        self.progress = 0.0  # How much of the review is done, from 0 to 1.

    @property
    def habits(self) -> tuple[str, ...]:
        """The key of the kind of each mistake that the player made, the most important first."""
        return tuple(point.habit for point in self.points if point.is_players)

    def to_store(self) -> StoredReview:
        """These findings as they are saved: no words, and the graph scaled to `FULL_HEIGHT`."""
        top = self.graph_top or max((height for _, height in self.graph), default=0) or 1
        graph = tuple((ply, round(FULL_HEIGHT * height / top)) for ply, height in self.graph)
        return StoredReview(graph, tuple(map(Lesson.of, self.points)))


def percent(part: float, whole: float) -> int:
    """`part` as a percentage of `whole`, kept within 0 to 100. It is 100 if `whole` is 0."""
    return min(max(round(100 * part / whole), 0), 100) if whole else 100


def conclude(thinker: Thinker) -> Work[Advice]:
    """Run the search `thinker` to its end, pausing as it goes, and return its last advice."""
    advices = []
    for advice in thinker:
        advices += [advice] if advice else []
        yield None
    return advices[-1]
