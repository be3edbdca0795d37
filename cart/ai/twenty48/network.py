"""The n-tuple network that values a 4x4 board after a slide: the points still to come.

A board is 16 ranks of four bits. Every tuple lies within two adjacent rows, a *strip*, so a board's
value is the sum over its three strips of rows and three of columns, and each of those is memoised.
"""

from cart.ai import tables
from cart.ai.advice import Work
from cart.ai.memo import Memo

TABLE = "twenty48.z"
# A tuple's ranks are hashed, by this prime, to one of its weights. A prime near a multiple of
# 65,536 would not do: boards that differ a little in both rows would share a weight.
BUCKETS = 934_117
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
# A weight is two bytes: one of these levels, and a signed correction. The table holds all the
# levels, then all the corrections. Only much-used weights have one, so they deflate to little.
LEVELS = [40 * n + round(n**3 / 26) for n in range(-128, 128)]
CORRECTION_POINTS = 8
HIGHEST_RANK = 15


def _mirror(strip: int) -> int:
    """Reverse, left to right, the two rows packed in `strip`: 16 bits a row, 4 bits a cell."""
    strip = (strip & 0x0F0F_0F0F) << 4 | strip >> 4 & 0x0F0F_0F0F
    return (strip & 0x00FF_00FF) << 8 | strip >> 8 & 0x00FF_00FF


def _flip(strip: int) -> int:
    """Exchange the two rows packed in `strip`, which has 16 bits for each."""
    return (strip & 0xFFFF) << 16 | strip >> 16


class Network:
    """The learned weights that estimate the points still to come from a 4x4 board.

    `strips` has six caches: three for the pairs of adjacent rows, then three for those of columns.
    Each is indexed by its eight cells, four bits each. A board's value is the sum of the six.
    """

    def __init__(self, table: bytearray) -> None:
        levels = memoryview(table)
        corrections = levels[len(TUPLES) * BUCKETS :].cast("b")
        self._tuples: tuple[list[tuple[memoryview[int], memoryview[int], int]], ...] = ([], [])
        for number, (inner, mask) in enumerate(TUPLES):
            start = number * BUCKETS
            self._tuples[inner].append((levels[start:], corrections[start:], mask))
        top = Memo[int, int](lambda strip: self._sum(strip, 0))
        middle = Memo[int, int](lambda strip: self._sum(strip, 1) + self._sum(_flip(strip), 1))
        bottom = Memo[int, int](lambda strip: self._sum(_flip(strip), 0))
        self.strips = (top, middle, bottom) * 2  # Those of rows, and then those of columns.

    def _sum(self, strip: int, inner: int) -> int:
        """Add up the weights for the two rows packed in `strip`, and for their mirror image.

        `inner` is 1 for the board's middle two rows, and 0 for two at an edge.
        """
        mirrored, points, correction = _mirror(strip), 0, 0
        for levels, corrections, mask in self._tuples[inner]:
            a, b = (strip & mask) % BUCKETS, (mirrored & mask) % BUCKETS
            points += LEVELS[levels[a]] + LEVELS[levels[b]]
            correction += corrections[a] + corrections[b]
        return points + CORRECTION_POINTS * correction


def load() -> Work[Network]:
    """Read the strongest coach's learned weights, with pauses, and return them. They are cached."""
    return tables.load("2048", TABLE, 2 * len(TUPLES) * BUCKETS, Network)
