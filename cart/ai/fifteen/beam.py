"""Beam search for the 4x4 puzzle, guided by mirrored 5-5-5 pattern databases.

A database gives, for the cells of five tiles, half the moves that they need beyond their Manhattan
distance. A state is one integer that holds all that a step needs, so a move is one addition:

    gap (4 bits) | Manhattan (8) | six database indices (20 each) | the tile on each cell (4 each)
"""

from collections import defaultdict
from collections.abc import Sequence

from cart.ai import tables
from cart.ai.advice import Work
from cart.ai.fifteen.grid import distance, neighbours

TABLE = "fifteen.z"
GROUPS = ((1, 2, 3, 4, 8), (5, 6, 7, 9, 13), (10, 11, 12, 14, 15))
ENTRIES = 1 << 20
MANHATTAN_WEIGHT, EXTRA_WEIGHT = 2, 3
STATES_PER_PAUSE = 150

_INDEX, _BOARD_AT = ENTRIES - 1, 132
_PLACES = {tile: 20 * g + 4 * i for g, group in enumerate(GROUPS) for i, tile in enumerate(group)}


def _mirror(cell: int) -> int:
    """The cell of a 4x4 board that `cell` becomes when rows and columns are exchanged."""
    return cell % 4 * 4 + cell // 4


def _state_bits(tile: int, cell: int) -> int:
    """The bits that `tile` on `cell` adds to the integer that stands for a board in the search.

    From the lowest, that integer has the gap's cell (4 bits), the Manhattan distance (8), six
    pattern database indices (20 each) and the tile on each cell (4 each). Tile 0 is the gap.
    """
    if not tile:
        return cell
    direct, mirrored = cell << _PLACES[tile], _mirror(cell) << _PLACES[_mirror(tile - 1) + 1]
    return (
        distance(cell, tile - 1, 4) << 4
        | direct << 12
        | mirrored << 72
        | tile << _BOARD_AT + 4 * cell
    )


class Solver:
    """Solves 4x4 boards by beam search. `table` is the three pattern databases, end to end."""

    def __init__(self, table: bytearray) -> None:
        self._bases = [bytes(table[g * ENTRIES : (g + 1) * ENTRIES]) for g in range(len(GROUPS))]
        # For each gap and neighbouring cell: where its tile is, and what each tile's move adds.
        self._steps = [
            [
                (
                    _BOARD_AT + 4 * cell,
                    [_state_bits(t, gap) - _state_bits(t, cell) + cell - gap for t in range(16)],
                )
                for cell in neighbours(4)[gap]
            ]
            for gap in range(16)
        ]

    def at_least(self, tiles: Sequence[int]) -> int:
        """A lower bound on the number of slides that solve the board `tiles`."""
        state = sum(map(_state_bits, tiles, range(16)))
        extras = [base[state >> 12 + 20 * i & _INDEX] for i, base in enumerate(self._bases * 2)]
        return (state >> 4 & 255) + 2 * max(sum(extras[:3]), sum(extras[3:]))

    def solve(self, tiles: Sequence[int], width: int) -> Work[list[int]]:
        """Solve the board `tiles` by beam search, with pauses, and return the tiles to slide.

        Each depth keeps its `width` most promising boards.
        """
        (a, b, c), steps = self._bases, self._steps
        layer = [sum(map(_state_bits, tiles, range(16)))]
        parents = {layer[0]: 0}
        # Beam search: breadth first, until the best state's Manhattan distance is 0.
        while layer[0] & 0xFF0:
            found: dict[int, int] = {}
            by_score: defaultdict[int, list[int]] = defaultdict(list)
            for start in range(0, len(layer), STATES_PER_PAUSE):
                for parent in layer[start : start + STATES_PER_PAUSE]:
                    for place, changes in steps[parent & 15]:
                        s = parent + changes[parent >> place & 15]
                        if s in parents or s in found:
                            continue
                        found[s] = parent
                        # Additive pattern databases, for the board and for its mirror image.
                        extra = a[s >> 12 & _INDEX] + b[s >> 32 & _INDEX] + c[s >> 52 & _INDEX]
                        extra += a[s >> 72 & _INDEX] + b[s >> 92 & _INDEX] + c[s >> 112 & _INDEX]
                        by_score[MANHATTAN_WEIGHT * (s >> 4 & 255) + EXTRA_WEIGHT * extra].append(s)
                yield None
            # Bucket sort: there are few different scores.
            layer = [state for score in sorted(by_score) for state in by_score[score]][:width]
            if not layer:  # A narrow beam can walk into a corner.
                return (yield from self.solve(tiles, 2 * width))
            parents.update((state, found[state]) for state in layer)
        line, state = [], layer[0]
        while parent := parents[state]:
            line.append(parent >> _BOARD_AT + 4 * (state & 15) & 15)
            state = parent
        while parents:  # Freed all at once, they would take a frame.
            for _ in range(min(len(parents), 8000)):
                parents.popitem()
            yield None
        return line[::-1]


def load() -> Work[Solver]:
    """Read the pattern databases, with pauses, and return the 4x4 solver. It is cached."""
    return tables.load("fifteen", TABLE, len(GROUPS) * ENTRIES, Solver)
