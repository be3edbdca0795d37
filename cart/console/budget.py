"""The part of each frame that may go to thinking and loading."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

THINKING_SECONDS = 0.011
LEAST_SECONDS = 0.004  # Thinking gets this much, however long drawing and saving took.


class Budget:
    """Shares out the time in a frame that long work, such as the coach's thinking, may use.

    Time is granted once for each drawn frame, not for each update. After a late frame Pyxel runs
    several updates in a row, and if each of them thought, the next frame would be later still.
    """

    def __init__(self) -> None:
        self.clock: Callable[[], float] = perf_counter
        self._left = THINKING_SECONDS  # Seconds.
        self.has_run_out = False  # Set whenever work is left over for another frame.

    def grant(self) -> None:
        """Refill the time for long work. The app calls this once for each drawn frame."""
        self._left = THINKING_SECONDS

    def charge(self, chore: Callable[[], object]) -> None:
        """Run `chore` now, and take the time it used out of what is left for long work."""
        began = self.clock()
        chore()
        self._left = max(self._left - (self.clock() - began), min(self._left, LEAST_SECONDS))

    def spend(self, work: Iterator[T], take: Callable[[T], object]) -> bool:
        """Run the generator `work` until this frame's time is used up. Return whether it ended.

        Each item that it yields is passed to `take`. It stops when another step like the longest so
        far would overrun, since on a slow device one step is a good part of a frame.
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
        self._left, self.has_run_out = 0.0, True
        return False
