"""The corner method's network, which values a 4x4 board whose corner is at the top left.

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
    """The learned weights that value a 4x4 board for a player who keeps the top left corner.

    `strips` has six caches: three for the pairs of adjacent rows, then three for those of columns.
    Each is indexed by its eight cells, four bits each. A board's value is the sum of the six.
    """

    def __init__(self, table: bytearray) -> None:
        self._table = table
        self.strips = (
            *(self._strip(first, has_squares=True) for first in range(3)),
            *(self._strip(FIRST_COLUMN + first, has_squares=False) for first in range(3)),
        )

    def _strip(self, line: int, has_squares: bool) -> Memo[int, int]:
        """Make the cache that values two adjacent lines, the first being number `line`.

        Rows are 0 to 3 and columns 4 to 7. So that nothing counts twice, only the first line is
        valued, unless the second is the board's last. `has_squares` adds the three 2x2 squares.
        """

        def weight(number: int, ranks: int) -> int:
            """The weight in table `number` for the four cells packed in `ranks`, 4 bits each."""
            return LEVELS[self._table[number * WEIGHTS_PER_TUPLE + ranks]]

        def value(strip: int) -> int:
            """The sum of the weights for the two lines packed in `strip`, 16 bits each."""
            total = weight(line, strip & 0xFFFF)
            if line % 4 == 2:
                total += weight(line + 1, strip >> 16)
            for column in range(3 if has_squares else 0):
                ranks = strip >> 4 * column & 0xFF | strip >> 4 * column + 8 & 0xFF00
                total += weight(FIRST_SQUARE + 3 * line + column, ranks)
            return total

        return Memo(value, MOST_STRIPS)


def load() -> Work[Cornered]:
    """Read the corner method's learned weights, with pauses, and return them. They are cached."""
    return tables.load("2048", TABLE, TUPLES * WEIGHTS_PER_TUPLE, Cornered)
