"""A lesson whose snake was already shut in: the gap by which it could still have got out."""

from typing import NamedTuple

from cart.ai.findings import Framing, Line, Still, TurningPoint
from cart.ai.snake.room import Room, bits
from cart.rules import Snake
from cart.rules.game import WAYS
from cart.rules.phrase import Phrase
from cart.rules.snake import Cell

STEPS_BEYOND = 3  # How many steps past the gap a lesson shows.


class Gap(NamedTuple):
    """The cell through which a shut-in snake gets out, once its tail or a hedgehog has left."""

    cell: Cell
    steps: int  # Until the head is on it.


def gap_on(game: Snake, moves: tuple[str, ...]) -> Gap | None:
    """The gap by which `moves` take the snake out of the space that it is shut into in `game`.

    It is the first cell of the route that the head cannot reach at present. None if there is none.
    """
    room, game = Room(game).cells, game.fork()
    for steps, move in enumerate(moves, 1):
        game.push(move)
        if not (game.crash or room & bits([cell := game.segments[0]], game.size)):
            return Gap(cell, steps)
    return None


def framing(gap: Gap) -> Framing:
    """The title, question and advice for a lesson on getting a shut-in snake out through `gap`."""
    return Framing(
        Phrase("Missing the way out"),
        Phrase("Shut in! Last until the marked gap opens."),
        Phrase("Shut in? Take the long way to the gap."),
        (gap.cell,),
    )


def stills(game: Snake, point: TurningPoint, line: Line) -> tuple[Still, ...]:
    """The captioned diagrams that show `line`, in the lesson on the Snake mistake `point`.

    Only a lesson about a shut-in snake has any. They show the way to the crash if `line` is the
    mistake, and else the way to the gap and through it. `game` is the position before the mistake.
    """
    moves, way = line.moves, WAYS[line.moves[0]]
    if not point.framing.aims:
        return ()
    if line == point.mistake:
        return (Still(0, line.reason.words, line.reason.before, len(moves), point.framing.aims),)
    if not (gap := gap_on(game, moves)):
        return ()
    stall = Phrase("Go {way}, the long way round, while the tail moves on.", way=way)
    if gap.cell not in game.segments:
        stall = Phrase("Go {way}, the long way round, till the hedgehog goes.", way=way)
    out = Phrase("By step {number} the gap is open, and you get out.", number=gap.steps)
    return (
        Still(0, stall, (), gap.steps, (gap.cell,)),
        Still(gap.steps - 1, out, (), 1 + STEPS_BEYOND, (gap.cell,)),
    )
