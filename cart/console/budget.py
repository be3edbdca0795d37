"""The part of each frame that may go to thinking and loading."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

THINKING_SECONDS = 0.011
LEAST_SECONDS = 0.004  # Thinking gets this much, however long drawing and saving took.


class Budget:
    """Time is granted once for each drawn frame.

    After a late frame Pyxel runs several updates in a row; were each to think, the next frame
    would be later still.
    """

    def __init__(self) -> None:
        self.clock: Callable[[], float] = perf_counter
        self._left = THINKING_SECONDS

    def grant(self) -> None:
        self._left = THINKING_SECONDS

    def charge(self, chore: Callable[[], object]) -> None:
        """Do something that cannot wait, and leave that much less time for what can."""
        began = self.clock()
        chore()
        self._left = max(self._left - (self.clock() - began), min(self._left, LEAST_SECONDS))

    def spend(self, work: Iterator[T], take: Callable[[T], object]) -> bool:
        """Hand each item of `work` to `take` while there is time. True once the work is done.

        It stops when another step like the longest so far would overrun, since on a slow device
        one step is a good part of a frame.
        """
        now, longest = self.clock(), 0.0
        deadline = now + self._left
        try:
            while now + longest < deadline:
                take(next(work))
                began, now = now, self.clock()
                longest = max(longest, now - began)
        except StopIteration:
            self._left = deadline - self.clock()
            return True
        self._left = 0.0
        return False
