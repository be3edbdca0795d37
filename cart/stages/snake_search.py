"""Searching for ways to meet a goal of Snake in so many steps, by the real rules."""

from collections.abc import Callable

from cart.ai.advice import Work
from cart.rules import Snake
from cart.rules.game import DIRECTIONS
from cart.rules.squares import Cell

STEPS_PER_PAUSE = 40
FAR = 10_000  # Steps to what cannot be reached.

Route = tuple[str, ...]


def distances(game: Snake, *goals: Cell) -> dict[Cell, int]:
    """From each cell, the steps to the nearest of `goals`, round all but the body."""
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
    """A depth-first search. All the questions put to it share its `allowance` of steps tried.

    `is_in_reach` says whether a game could meet the goal in so many more steps. It may be hopeful.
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
        """If it has not, then to find no way is a proof that there is none."""
        return self._allowance < 0

    def ways(self, game: Snake, steps: int, most: int = 1) -> Work[list[Route]]:
        """Up to `most` ways of at most `steps` steps. Those that go straight on come first."""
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
        """Up to `most` of the shortest ways, if those take at most `steps` steps."""
        for length in range(1, steps + 1):
            if found := (yield from self.ways(game, length, most)):
                return found
        return []


def _choices(game: Snake) -> list[str]:
    """The moves that are no crash. Straight on comes last, so that it is taken first."""
    return sorted(game.safe_moves(), key=game.heading.__eq__)
