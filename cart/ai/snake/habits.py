"""The habits of Snake. Each test compares two `TriedStep`s from one position."""

from functools import cached_property

from cart.ai.findings import Framing, Reason
from cart.ai.habits import Contrast, Habit
from cart.ai.snake.room import Room, cells_in
from cart.rules import Snake
from cart.rules.game import WAY_NAMES, WAYS
from cart.rules.phrase import Phrase
from cart.rules.snake import HEDGEHOG_TICKS

SURPRISE_STEPS = 16  # To run into a hedgehog that has stood for longer is a plain slip.
SUDDEN_STEPS = 3  # A hedgehog that is hit this soon could only be avoided by heeding its sign.


class TriedStep:
    """One move tried on a copy of a Snake game: `game` is the position, and `after` the result."""

    def __init__(self, game: Snake, move: str) -> None:
        self.game, self.move, self.way = game, move, WAY_NAMES[move]
        self.after = game.fork()
        self.after.push(move)

    @cached_property
    def room(self) -> Room:
        """The space that the head can reach after this step, which must not be a crash."""
        return Room(self.after)

    @property
    def hedgehog_age(self) -> int | None:
        """How many steps ago the hedgehog that this step runs into replaced its warning sign.

        None if the step hits no hedgehog, or one that was there from the start.
        """
        for cell, leaves in self.game.animals.hedgehogs:
            if self.after.crash and self.after.crash.cell == cell and leaves > HEDGEHOG_TICKS:
                return self.after.tick - (leaves - HEDGEHOG_TICKS)
        return None


def _pocket(played: TriedStep, better: TriedStep) -> Contrast | None:
    """Sentences that contrast `played`, which cuts the snake off from its tail, with `better`.

    None if `played` keeps a way to the tail, or if either step crashes. This only finds the words:
    the caller must show by a search that `better` gets out and `played` cannot.
    """
    if played.after.crash or better.after.crash or played.room.has_way_to_tail:
        return None
    room, is_apart = played.room, not played.room.cells & better.room.head
    if (
        is_apart
        and room.is_pocket
        and (room.count < better.room.count or not better.room.is_pocket)
    ):
        fault = Phrase(
            "{way} enters a pocket of one cell, and the snake is {length} long.",
            "{way} enters a pocket of {count} cells, and the snake is {length} long.",
        ).given(way=played.way, count=room.count, length=room.length)
    else:
        fault = Phrase(
            "After {way}, you run out of room before a gap opens.", way=WAYS[played.move]
        )
    if better.room.has_way_to_tail:
        praise = Phrase("{way} keeps a way to the tail, which moves aside.", way=better.way)
    else:
        praise = Phrase("{way} leaves room to go on until a gap opens.", way=better.way)
    cells = cells_in(room.cells, played.game.size)
    return Contrast(Reason(fault, cells, cells), Reason(praise))


def _warning(played: TriedStep, better: TriedStep) -> Contrast | None:
    """Sentences that contrast `played`, which hits a newly arrived hedgehog, with `better`.

    None if `played` hits no such hedgehog, or if `better` crashes too.
    """
    age, crash = played.hedgehog_age, played.after.crash
    if not crash or age is None or age > SURPRISE_STEPS or better.after.crash:
        return None
    fault = Phrase("{way} runs into the hedgehog that came where the sign was.", way=played.way)
    praise = Phrase("{way} steers round the hedgehog.", way=better.way)
    return Contrast(Reason(fault, (crash.cell,), (crash.cell,)), Reason(praise))


def warning_framing(played: TriedStep) -> Framing:
    """The title and advice for a lesson on `played`, which hits a newly arrived hedgehog.

    If the hedgehog itself had been in view for some steps, they are about looking ahead.
    """
    if (played.hedgehog_age or 0) <= SUDDEN_STEPS:
        return Framing()
    advice = Phrase("Look down each lane for signs and hedgehogs.")
    return Framing(Phrase("Not looking ahead"), advice=advice)


POCKET = Habit(
    "pocket",
    Phrase("Entering a pocket"),
    Phrase("Always keep a way open to your tail."),
    "bait",
    _pocket,
)
WARNING = Habit(
    "warning",
    Phrase("Ignoring a warning"),
    Phrase("Treat a warning sign as a hedgehog."),
    "warnings",
    _warning,
)
HABITS = (POCKET, WARNING)
