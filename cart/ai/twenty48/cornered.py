"""The method's network, which values a 4x4 board whose corner is at the top left.

It has a table of weights for each of the four rows, the four columns and the nine squares of four
cells. A board's value is their sum: the points still to come, for a player who keeps the corner.
"""

from cart.ai import tables
from cart.ai.advice import Work
from cart.ai.memo import Memo
from cart.ai.twenty48.network import LEVELS

TABLE = "method.z"
TUPLES, WEIGHTS_PER_TUPLE = 17, 1 << 16
FIRST_COLUMN, FIRST_SQUARE = 4, 8
MOST_STRIPS = 6000


class Cornered:
    """As `Network` does, it gives the value of each strip: two rows, or two columns."""

    def __init__(self, table: bytearray) -> None:
        self._table = table
        self.strips = (
            *(self._strip(first, has_squares=True) for first in range(3)),
            *(self._strip(FIRST_COLUMN + first, has_squares=False) for first in range(3)),
        )

    def _strip(self, line: int, has_squares: bool) -> Memo[int, int]:
        """Each counts its first line, and the last its second too."""

        def weight(number: int, ranks: int) -> int:
            return LEVELS[self._table[number * WEIGHTS_PER_TUPLE + ranks]]

        def value(strip: int) -> int:
            total = weight(line, strip & 0xFFFF)
            if line % 4 == 2:
                total += weight(line + 1, strip >> 16)
            for column in range(3 if has_squares else 0):
                ranks = strip >> 4 * column & 0xFF | strip >> 4 * column + 8 & 0xFF00
                total += weight(FIRST_SQUARE + 3 * line + column, ranks)
            return total

        return Memo(value, MOST_STRIPS)


def load() -> Work[Cornered]:
    return tables.load("2048", TABLE, TUPLES * WEIGHTS_PER_TUPLE, Cornered)
