"""What a stone on each empty point would make, one line at a time.

A point's *code* for a colour is the sum of these weights over its four lines. They are spaced so
that a code fits in a byte and a plain comparison tells what the point threatens.
"""

from functools import lru_cache

OPEN_TWO, THREE, OPEN_THREE, FOUR = 1, 4, 17, 56
DOUBLE_THREE = 2 * OPEN_THREE
FOUR_THREE = FOUR + OPEN_THREE
WINNING = 2 * FOUR  # An open four, or two fours: there is no answer but a five.

EXACT, LONG_WINS, LONG_FOULS = range(3)  # What six in a row do.

ARMS = 31  # The ways in which up to four free points can hold one's own stones.
SHAPES = ARMS * (ARMS + 1)
_REVERSED = [int(f"{bits:04b}"[::-1], 2) for bits in range(16)]


@lru_cache(maxsize=20_000)
def read_gap(stones: int, length: int, overline: int) -> tuple[bytes, int]:
    """Find what a stone would make on each empty point of a stretch that has no enemy stone.

    The stretch is `length` points of one line, and the bits of `stones` are one's own. `overline`
    is the rule for six in a row. Returns (each point's weight, such as `FOUR`, and a mask of the
    points that complete a five).
    """
    weights, fives, completions = bytearray(length), 0, [0] * length
    was_live = False
    for start in range(length - 4):
        window = 31 << start
        live = overline == LONG_WINS or not stones & (window << 1 | window >> 1) & ~window
        count, empty = (stones & window).bit_count(), window & ~stones
        # Two live windows side by side, with both ends empty, can become an open four.
        is_open = live and was_live and not stones & (33 << start - 1)
        was_live = live
        if count == 4 and live:
            fives |= empty
        for point in range(start, start + 5) if count else ():
            if not empty >> point & 1:
                continue
            weight, inner = 0, is_open and point < start + 4
            if not live:
                weight = WINNING if count == 4 and overline == LONG_FOULS else 0
            elif count == 3:
                completions[point] |= empty ^ 1 << point
                weight = WINNING if completions[point].bit_count() > 1 else FOUR
            elif count == 2:
                weight = OPEN_THREE if inner else THREE
            elif count == 1 and inner:
                weight = OPEN_TWO
            weights[point] = max(weights[point], weight)
    return bytes(weights), fives


def promise(code: int) -> int:
    """How much a stone builds on a point with the threat `code`, for trying good moves first.

    A four that leads to nothing is worth less than an open three.
    """
    return code % FOUR + 12 * (code >= FOUR)


def shape(stones: int, length: int, at: int) -> int:
    """Number the pattern of stones within four points of `at`, to index the network's weights.

    `stones` is a mask of one's own, in a stretch of `length` points with no enemy stone. The number
    is below `SHAPES`, and a pattern shares it with its mirror image.
    """
    before, after = min(at, 4), min(length - 1 - at, 4)
    one = (1 << before | _REVERSED[stones << 4 >> at & 15]) - 1
    two = (1 << after | stones >> at + 1 & 15) - 1
    if one < two:
        one, two = two, one
    return one * (one + 1) + 2 * two + (stones >> at & 1)


def gaps(own: int, enemy: int, length: int) -> list[tuple[int, int, int]]:
    """The stretches of a line, between `enemy` stones, that have `own` stones and room for five.

    `own` and `enemy` are bit masks of a line of `length` points. A stretch is (its start, the mask
    of its own stones from there, its length).
    """
    found, start, enemy = [], 0, enemy | 1 << length
    while own:
        width = (enemy & -enemy).bit_length() - 1
        stones = own & (1 << width) - 1
        if stones and width >= 5:
            found.append((start, stones, width))
        own, enemy, start = own >> width + 1, enemy >> width + 1, start + width + 1
    return found
