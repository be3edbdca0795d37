"""The facts about a whole game of Snake that go with its lesson."""

from cart.ai.advice import Work
from cart.ai.findings import Evidence, TurningPoint
from cart.ai.snake.habits import Turning
from cart.ai.snake.room import Room, cells_in
from cart.rules import Snake
from cart.rules.phrase import Phrase
from cart.rules.snake import WARNING_TICKS, Cell
from cart.rules.timeline import Timeline

MOST_COUNTED = 120_000  # In a game whose moves times its size are more, nothing is counted.
CHASING_PERCENT = 75


def of_pocket(timeline: Timeline[Snake], point: TurningPoint) -> Work[Evidence]:
    """How the snake played, and when it lost the way to its tail. It pictures the lesson's step."""
    fatal, framing = point.ply + 1, point.framing
    first = (yield from tail_lost(timeline, fatal)) or fatal
    if framing.aims and first < fatal:
        words = Phrase("Move {first:,} shut you in. Move {number:,} missed the last way out.")
        game = timeline.at(point.ply)
        cells = cells_in(Room(game).cells, game.size)
        words = words.given(first=first, number=fatal)
        return Evidence(words, point.ply, cells, tip=framing.advice, aims=framing.aims)
    words = Phrase("Move {number:,} left you in this pocket, with no way out.", number=fatal)
    if habit := (yield from _manner(timeline, first)):
        words = Phrase("{habit} {ending}", habit=habit, ending=words)
    return Evidence(words, point.ply, point.mistake.reason.before, aims=framing.aims)


def tail_lost(timeline: Timeline[Snake], ply: int) -> Work[int | None]:
    """The number of the move after the last position before `ply` with a way to the tail."""
    for earlier in reversed(range(ply)):
        if Room(timeline.at(earlier)).has_way_to_tail:
            return earlier + 1
        yield None
    return None


def _manner(timeline: Timeline[Snake], number: int) -> Work[Phrase | None]:
    """How often it chased the nearest mouse, if move `number` did; else the pockets before that."""
    game, chases, escapes, was_lured = timeline.at(0), 0, 0, False
    if len(timeline.moves) * game.size > MOST_COUNTED:
        return None
    room = Room(game)
    for ply, move in enumerate(timeline.moves, 1):
        gap = _to_mouse(game, game.ahead(game.segments[0], move))
        chases += gap < _to_mouse(game, game.segments[0])
        if ply == number:
            others = (Turning(game, other).after for other in game.legal_moves())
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
    """The sign on its last step, and the cells that the head went through from then on."""
    age = Turning(timeline.at(point.ply), point.mistake.moves[0]).hedgehog_age or 0
    game = timeline.at(ply := point.ply - age)
    cells = [game.segments[0]]
    for move in timeline.moves[ply : point.ply + 1]:
        cells.append(game.ahead(cells[-1], move))
    words = Phrase(
        "This sign stood for {steps} moves. Then its hedgehog came, and {age} moves later you ran "
        "into it.",
        steps=min(WARNING_TICKS, ply + 1),  # One that was set up has stood since the start.
        age=age,
    )
    return Evidence(words, ply, tuple(cells[1:]))


def _to_mouse(game: Snake, cell: Cell) -> int:
    """The steps from `cell` to the nearest mouse if nothing were in the way."""

    def steps(start: Cell, end: Cell) -> int:
        gaps = (abs(a - b) for a, b in zip(start, end))
        return sum(gap if game.walls else min(gap, game.size - gap) for gap in gaps)

    starts = [(0, cell), *((steps(cell, hole) - 1, twin) for hole, twin in game.twins.items())]
    ways = (spent + steps(start, mouse) for spent, start in starts for mouse in game.animals.mice)
    return min(ways, default=0)
