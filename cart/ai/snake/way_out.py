"""Whether a snake can still get out, by trying every winding with the real mice and hedgehogs.

A snake is out once it has a way to its tail, which it can then follow for ever.
"""

from functools import cache
from itertools import islice
from typing import NamedTuple

from cart.ai.advice import Work
from cart.ai.snake.room import Room, bits, spread
from cart.rules import Snake

# The work allowed, in steps tried. On a large field a step counts for more, as it takes longer.
MOST_STEPS, USUAL_SIZE, STEPS_PER_PAUSE = 12_000, 20, 6


class Fate(NamedTuple):
    """The result of a search for a way out. With none, and not `is_trapped`, the search gave up."""

    way_out: tuple[str, ...] | None  # The moves until it is out, the one asked about first.
    is_trapped: bool


class WayOutSearch:
    """An exhaustive search for moves that let a snake reach its tail again, and so survive.

    All calls of `fate` on one instance share one limit on their work.
    """

    def __init__(self) -> None:
        self._spent = 0.0

    def fate(self, game: Snake, move: str) -> Work[Fate]:
        """Search whether the snake in `game` can survive after `move`, and by which moves."""
        game, cost = game.fork(), max(game.size / USUAL_SIZE, 1) ** 2
        stack, room, moves = list[list[tuple[int, str, Room]]](), Room(game), [move]
        while self._spent < MOST_STEPS:
            stack.append([])
            for each in moves:
                self._spent += cost
                vacated = game.push(each).vacated
                if not game.crash:
                    after = room.after(game, vacated)
                    if game.outcome or after.has_way_to_tail:
                        return Fate(tuple(game.moves), False)
                    if (spare := _spare_steps(game, after)) >= 0:
                        stack[-1].append((spare, each, after))
                game.pop()
                if self._spent % STEPS_PER_PAUSE < cost:
                    yield None
            stack[-1].sort(key=lambda step: step[0])
            while not stack[-1]:
                stack.pop()
                if not stack:
                    return Fate(None, True)
                game.pop()
            _, best, room = stack[-1].pop()
            game.push(best)
            moves = game.legal_moves()
        return Fate(None, False)


def _spare_steps(game: Snake, room: Room) -> int:
    """An upper bound on the steps that a snake shut in `room` has left when a gap first opens.

    A gap opens when the tail or a hedgehog leaves the room's edge. Below 0, the snake is trapped.
    """
    size, free = game.size, room.cells ^ room.head
    steps = free.bit_count()
    if room.length + steps == game.area:  # It may fill the field, and need no gap.
        return 0
    # A mouse wastes its cell: it is either left alone, or it holds the tail back for a step.
    tail_steps = steps - (free & bits(game.mice, size)).bit_count()
    # Whether each step changes colour, as on a chessboard.
    if (game.walls or size % 2 == 0) and all(sum(a + b) % 2 for a, b in game.burrows):
        dark = _dark_cells(size)
        same = (free & (dark if dark & room.head else ~dark)).bit_count()
        steps = min(2 * (steps - same), 2 * same + 1)
    walls, spare = spread(game, free), -1
    for left, (x, y) in enumerate(islice(reversed(game.segments), steps + 1)):
        if walls >> y * size + x & 1:
            spare = min(steps, tail_steps) - left
            break
    for (x, y), leaves in game.animals.hedgehogs:
        if walls >> y * size + x & 1:
            spare = max(spare, steps - (leaves - game.tick))
    return spare


@cache
def _dark_cells(size: int) -> int:
    """The mask of the cells that would be dark on a chessboard. A cell is bit y * size + x."""
    return bits(((x, y) for y in range(size) for x in range(y % 2, size, 2)), size)
