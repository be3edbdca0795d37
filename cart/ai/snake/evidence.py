"""The facts about a whole game of Snake that go with its lesson."""

from cart.ai.advice import Work
from cart.ai.findings import Evidence, TurningPoint
from cart.ai.snake.habits import TriedStep
from cart.ai.snake.room import Room, cells_in
from cart.rules import Snake
from cart.rules.phrase import Phrase, listed
from cart.rules.snake import WARNING_TICKS, Cell
from cart.rules.timeline import Timeline

MOST_COUNTED = 120_000  # Nothing is counted if a game's moves times its field's width exceed this.
CHASING_PERCENT = 75


def of_pocket(timeline: Timeline[Snake], point: TurningPoint) -> Work[Evidence]:
    """The review's summary of a game that the step `point` lost by trapping the snake.

    It says which move shut the snake in and how the player had been playing, and pictures the
    position before that step.
    """
    fatal, framing = point.ply + 1, point.framing
    first = (yield from tail_lost(timeline, fatal)) or fatal
    if framing.aims and first < fatal:
        words = Phrase("Move {first:,} shut you in. Move {number:,} missed the last way out.")
        game = timeline.at(point.ply)
        cells = cells_in(Room(game).cells, game.size)
        words = words.given(first=first, number=fatal)
        return Evidence(words, point.ply, cells, tip=framing.advice, aims=framing.aims)
    words = Phrase("Move {number:,} left you in this pocket, with no way out.", number=fatal)
    if habit := (yield from _playing_style(timeline, first)):
        words = Phrase("{habit} {ending}", habit=habit, ending=words)
    return Evidence(words, point.ply, point.mistake.reason.before, aims=framing.aims)


def tail_lost(timeline: Timeline[Snake], ply: int) -> Work[int | None]:
    """The number of the move, up to `ply`, by which the snake last lost its way to its tail.

    Moves count from 1. None if no position before `ply` had such a way.
    """
    for earlier in reversed(range(ply)):
        if Room(timeline.at(earlier)).has_way_to_tail:
            return earlier + 1
        yield None
    return None


def _playing_style(timeline: Timeline[Snake], number: int) -> Work[Phrase | None]:
    """A sentence on how the player's style led to move `number`, which shut the snake in.

    If that move and most others chased the nearest mouse, it gives their share. Otherwise it counts
    the dead ends that the snake got out of earlier. None if there were none, or if the game is too
    long to count.
    """
    game, chases, escapes, was_lured = timeline.at(0), 0, 0, False
    if len(timeline.moves) * game.size > MOST_COUNTED:
        return None
    room = Room(game)
    for ply, move in enumerate(timeline.moves, 1):
        gap = _to_mouse(game, game.ahead(game.segments[0], move))
        chases += gap < _to_mouse(game, game.segments[0])
        if ply == number:
            others = (TriedStep(game, other).after for other in game.legal_moves())
            was_lured = all(o.crash or gap <= _to_mouse(game, o.segments[0]) for o in others)
        vacated = game.push(move).vacated
        if ply < number:
            was_in_pocket, room = room.is_pocket, room.after(game, vacated)
            escapes += was_in_pocket and not room.is_pocket
        yield None
    if was_lured and (share := 100 * chases // len(timeline.moves)) >= CHASING_PERCENT:
        return Phrase("{share}% of your moves chased the nearest mouse.", share=share)
    words = Phrase("You got out of one pocket earlier.", "You got out of {count} pockets earlier.")
    return words.given(count=escapes) if escapes else None


def of_warning(timeline: Timeline[Snake], point: TurningPoint) -> Evidence:
    """The review's summary of a game that the step `point` lost by running into a new hedgehog.

    It pictures the last position with the hedgehog's warning sign, and marks the cells that the
    head went through from then on.
    """
    age = TriedStep(timeline.at(point.ply), point.mistake.moves[0]).hedgehog_age or 0
    game = timeline.at(ply := point.ply - age)
    cells = [game.segments[0]]
    for move in timeline.moves[ply : point.ply + 1]:
        cells.append(game.ahead(cells[-1], move))
    stood = Phrase("This sign stood for {count} move.", "This sign stood for {count} moves.")
    hit = Phrase(
        "Then its hedgehog came, and {count} move later you ran into it.",
        "Then its hedgehog came, and {count} moves later you ran into it.",
    )
    steps = min(WARNING_TICKS, ply + 1)  # A sign that was set up has stood since the start.
    words = listed(stood.given(count=steps), hit.given(count=age), between=" ")
    return Evidence(words, ply, tuple(cells[1:]), advice=point.framing.advice)


def _to_mouse(game: Snake, cell: Cell) -> int:
    """The steps from `cell` to the nearest mouse if nothing were in the way."""

    def steps(start: Cell, end: Cell) -> int:
        """The Manhattan distance from `start` to `end`. With no walls, it wraps round."""
        gaps = (abs(a - b) for a, b in zip(start, end))
        return sum(gap if game.walls else min(gap, game.size - gap) for gap in gaps)

    starts = [(0, cell), *((steps(cell, hole) - 1, twin) for hole, twin in game.twins.items())]
    ways = (spent + steps(start, mouse) for spent, start in starts for mouse in game.animals.mice)
    return min(ways, default=0)
