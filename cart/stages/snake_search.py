"""Searching for ways to meet a goal of Snake within a number of steps, by the real rules."""

from collections.abc import Callable

from cart.ai.advice import Work
from cart.rules import Snake
from cart.rules.game import DIRECTIONS
from cart.rules.squares import Cell

STEPS_PER_PAUSE = 40
FAR = 10_000  # Steps to what cannot be reached.

Route = tuple[str, ...]


def distances(game: Snake, *goals: Cell) -> dict[Cell, int]:
    """The steps from each cell to the nearest of `goals`, avoiding obstacles and hedgehogs.

    The snake's body is ignored. Cells with no way there are left out.
    """
    far, queue, blocked = dict.fromkeys(goals, 0), list(goals), {*game.obstacles, *game.hedgehogs}
    for cell in queue:
        for other in (game.ahead(cell, move) for move in DIRECTIONS):
            if (
                min(other) >= 0
                and max(other) < game.size
                and not (other in far or other in blocked)
            ):
                far[other] = far[cell] + 1
                queue.append(other)
    return far


class StepSearch:
    """A depth-first search for routes that meet a goal in Snake, which `is_met` tests.

    All calls on one instance share its `allowance` of steps tried. `is_in_reach(game, steps)`
    prunes the search: it must be true whenever the goal can be met in that many more steps.
    """

    def __init__(
        self,
        is_met: Callable[[Snake], bool],
        is_in_reach: Callable[[Snake, int], bool],
        allowance: int,
    ) -> None:
        self._is_met, self._is_in_reach, self._allowance = is_met, is_in_reach, allowance

    @property
    def has_given_up(self) -> bool:
        """Whether the search ran out of steps, so that finding no route proves nothing."""
        return self._allowance < 0

    def ways(self, game: Snake, steps: int, most: int = 1) -> Work[list[Route]]:
        """Find up to `most` routes from `game` that meet the goal within `steps` steps.

        Those that go straight on come first.
        """
        game, found = game.fork(), list[Route]()
        stack = [_choices(game)] if steps > 0 and self._is_in_reach(game, steps) else []
        while stack and len(found) < most and not self.has_given_up:
            if not stack[-1]:
                stack.pop()
                if stack:
                    game.pop()
                continue
            game.push(stack[-1].pop())
            left = steps - len(stack)
            if self._is_met(game):
                found.append(tuple(game.moves))
                game.pop()
            elif left and self._is_in_reach(game, left):
                stack.append(_choices(game))
            else:
                game.pop()
            self._allowance -= 1
            if self._allowance % STEPS_PER_PAUSE == 0:
                yield None
        return found

    def shortest(self, game: Snake, steps: int, most: int = 1) -> Work[list[Route]]:
        """Find up to `most` of the shortest routes from `game` to the goal, within `steps`."""
        for length in range(1, steps + 1):
            if found := (yield from self.ways(game, length, most)):
                return found
        return []


def _choices(game: Snake) -> list[str]:
    """The snake's moves that do not crash, with straight on last, so that it is popped first."""
    return sorted(game.safe_moves(), key=game.heading.__eq__)
