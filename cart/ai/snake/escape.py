"""A lesson whose snake was already shut in: the gap by which it could still have got out."""

from typing import NamedTuple

from cart.ai.findings import Framing, Line, Still, TurningPoint
from cart.ai.snake.room import Room, bits
from cart.rules import Snake
from cart.rules.game import WAYS
from cart.rules.phrase import Phrase
from cart.rules.snake import Cell

STEPS_BEYOND = 3  # The snake is shown so far through the gap.


class Gap(NamedTuple):
    cell: Cell
    steps: int  # Until the head is on it.


def gap_on(game: Snake, moves: tuple[str, ...]) -> Gap | None:
    """The first cell on a way that the snake cannot reach yet, as something is still in between."""
    room, game = Room(game).cells, game.fork()
    for steps, move in enumerate(moves, 1):
        game.push(move)
        if not (game.crash or room & bits([cell := game.segments[0]], game.size)):
            return Gap(cell, steps)
    return None


def framing(gap: Gap) -> Framing:
    return Framing(
        Phrase("Missing the way out"),
        Phrase("Shut in! Last until the marked gap opens."),
        Phrase("Shut in? Take the long way to the gap."),
        (gap.cell,),
    )


def stills(game: Snake, point: TurningPoint, line: Line) -> tuple[Still, ...]:
    """Only an escape has any: the way to the crash, or the way to the gap and then through it."""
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
