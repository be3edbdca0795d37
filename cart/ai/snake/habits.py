"""The habits of Snake. Each test takes two `Turning`s from one position."""

from functools import cached_property

from cart.ai.findings import Reason
from cart.ai.habits import Contrast, Habit
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.room import cells_in, parts, room
from cart.ai.snake.routes import escape
from cart.rules import Snake
from cart.rules.game import WAY_NAMES, WAYS
from cart.rules.phrase import Phrase
from cart.rules.snake import Cell

LEAST_PART = 0.12  # Of the free cells. A smaller part that is shut off is only a pocket.


def cut_off(game: Snake) -> int:
    """The second largest part of the field, if that is large."""
    found = parts(game)
    is_large = found[1:] and found[1].bit_count() >= LEAST_PART * sum(found).bit_count()
    return found[1] if is_large else 0


class Turning:
    """One step, and the field after it."""

    def __init__(self, game: Snake, move: str) -> None:
        self.game, self.move, self.way = game, move, WAY_NAMES[move]
        self.after = game.fork()
        self.after.push(move)

    @cached_property
    def room(self) -> int:
        """In cells."""
        return 0 if self.after.crash else room(self.after).bit_count()

    @cached_property
    def has_way_out(self) -> bool:
        """Whether the head can get back to its own trail."""
        return not self.after.crash and escape(SnakePosition(self.after), [], 0) is not None

    def nears(self, cell: Cell) -> bool:
        """Whether it goes towards `cell`, along the axis on which that is farther off."""

        def distance(game: Snake) -> int:
            gaps = [abs(a - b) for a, b in zip(game.segments[0], cell)]
            return max(gap if game.walls else min(gap, game.size - gap) for gap in gaps)

        return distance(self.after) < distance(self.game)


def _shaded(words: Phrase, cells: tuple[Cell, ...]) -> Reason:
    return Reason(words, cells, cells)


def _pocket(played: Turning, better: Turning) -> Contrast | None:
    if played.after.crash or played.has_way_out or not better.has_way_out:
        return None
    length = len(played.game.segments)
    if played.room < length <= better.room:
        fault = Phrase(
            "{way} enters a pocket of one cell, and the snake is {length} long.",
            "{way} enters a pocket of {count} cells, and the snake is {length} long.",
        ).given(way=played.way, count=played.room, length=length)
        praise = Phrase("{way} has {count} free cells ahead.", way=better.way, count=better.room)
    elif played.room < min(better.room, 2 * length):  # A larger space does not look like a trap.
        fault = Phrase(
            "After {way}, the snake is shut in, away from its tail.", way=WAYS[played.move]
        )
        praise = Phrase("{way} keeps a way to the tail, which moves aside.", way=better.way)
    else:
        return None
    return Contrast(_shaded(fault, cells_in(room(played.after), played.game.size)), Reason(praise))


def _cutting(played: Turning, better: Turning) -> Contrast | None:
    if played.after.crash or not better.has_way_out or better.room < len(better.game.segments):
        return None
    if not (part := cut_off(played.after)) or cut_off(better.after) or cut_off(played.game):
        return None
    fault = Phrase(
        "{way} cuts the field in two, so that you must give up one part.", way=played.way
    )
    praise = Phrase("{way} leaves a lane, and keeps the field in one piece.", way=better.way)
    return Contrast(_shaded(fault, cells_in(part, played.game.size)), Reason(praise))


def _warning(played: Turning, better: Turning) -> Contrast | None:
    for cell in played.game.warnings:
        if played.nears(cell) and better.has_way_out and not better.nears(cell):
            fault = Phrase(
                "{way} heads for the warning sign, where a hedgehog comes.", way=played.way
            )
            praise = Phrase("{way} keeps clear of the warning sign.", way=better.way)
            return Contrast(_shaded(fault, (cell,)), _shaded(praise, (cell,)))
    return None


POCKET = Habit(
    "pocket",
    Phrase("Entering a pocket"),
    Phrase("Look for the way out before you go in."),
    "bait",
    _pocket,
)
CUTTING = Habit(
    "cutting",
    Phrase("Cutting the field in two"),
    Phrase("Turn one cell before the hedge."),
    "leave-a-lane",
    _cutting,
)
WARNING = Habit(
    "warning",
    Phrase("Ignoring a warning"),
    Phrase("Treat a warning sign as a hedgehog."),
    "warnings",
    _warning,
)
HABITS = (POCKET, CUTTING, WARNING)
