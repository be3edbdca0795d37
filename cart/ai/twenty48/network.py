"""The n-tuple network that values a 4x4 board after a slide: the points still to come.

A board is 16 ranks of four bits. Every tuple lies within two adjacent rows, a *strip*, so a board's
value is the sum over its three strips of rows and three of columns, and each of those is memoised.
"""

from collections.abc import Callable

from cart.ai import tables
from cart.ai.advice import Work

TABLE = "twenty48.z"
BUCKETS = 393_241  # A tuple's ranks are hashed, by this prime, to one of its weights.
# Whether the tuple lies in the middle strip, and its cells as a mask of the strip.
TUPLES = (
    (0, 0x00FF_FFFF),
    (1, 0x00FF_FFFF),
    (0, 0x0FFF_0FFF),
    (1, 0x0FFF_0FFF),
    (0, 0x0000_FFFF),
    (1, 0x0000_FFFF),
    (0, 0x00FF_00FF),
)
HEADER_BYTES = 4 * (1 + len(TUPLES))  # The value of no weights at all, then each tuple's step.
HIGHEST_RANK = 15
MEMO_ENTRIES = 40_000


class Memo(dict[int, int]):
    """A function's answers. Indexing a dict is several times faster than a cached call."""

    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = function

    def __missing__(self, key: int) -> int:
        if len(self) > MEMO_ENTRIES:
            self.clear()
        value = self[key] = self._function(key)
        return value


def _mirror(strip: int) -> int:
    strip = (strip & 0x0F0F_0F0F) << 4 | strip >> 4 & 0x0F0F_0F0F
    return (strip & 0x00FF_00FF) << 8 | strip >> 8 & 0x00FF_00FF


def _flip(strip: int) -> int:
    return (strip & 0xFFFF) << 16 | strip >> 16


class Network:
    def __init__(self, table: bytearray) -> None:
        self._base, *steps = (int.from_bytes(table[i : i + 4]) for i in range(0, HEADER_BYTES, 4))
        weights = memoryview(table)[HEADER_BYTES:].cast("b")
        self._tuples: tuple[list[tuple[memoryview[int], int, int]], ...] = ([], [])
        for number, ((inner, mask), step) in enumerate(zip(TUPLES, steps)):
            self._tuples[inner].append((weights[number * BUCKETS :], mask, step))
        self.top = Memo(lambda strip: self._sum(strip, 0))
        self.bottom = Memo(lambda strip: self._sum(_flip(strip), 0))
        self.middle = Memo(lambda s: self._sum(s, 1) + self._sum(_flip(s), 1) + self._base // 2)

    def _sum(self, strip: int, inner: int) -> int:
        mirrored, total = _mirror(strip), 0
        for weights, mask, step in self._tuples[inner]:
            total += step * (
                weights[(strip & mask) % BUCKETS] + weights[(mirrored & mask) % BUCKETS]
            )
        return total


def load() -> Work[Network]:
    return tables.load(TABLE, HEADER_BYTES + len(TUPLES) * BUCKETS, Network)
