"""Remembering a function's answers, for the search loops."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A cache of a function's answers: `memo[x]` is `function(x)`. It empties itself when full.

    Indexing is several times faster than a cached call. And a full `lru_cache` frees a tuple for
    each that it makes, so thousands gather before a garbage collection falls due, which then takes
    half a frame.
    """

    def __init__(self, function: Callable[[K], V], most: int = 10_000) -> None:
        self._function, self._most = function, most

    def __missing__(self, key: K) -> V:
        """Compute, store and return the answer for `key`. A full cache is emptied first."""
        if len(self) >= self._most:
            self.clear()
        answer = self[key] = self._function(key)
        return answer
