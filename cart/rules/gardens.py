"""Snake's gardens. The drawings are part of the record format: add to them, and change none.

Each mark is a plot of two cells by two: `o` a rock, `~` a pond, `#` a hedge, and `>` the grass on
which the snake's head starts. All the grass is joined up. So no cell is a dead end, a snake can
reach and leave every mouse, and one circuit runs through the whole garden.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cart.rules.squares import Cell

OPEN, PLOT = "open", 2
OBSTACLES = {"o": "rock", "~": "pond", "#": "wall"}  # As the causes of a crash.

DRAWINGS = {
    "stones": """
        ......
        .o..o.
        ......
        .>....
        .o..o.
        ......
    """,
    "pond": """
        .......
        .......
        ..~~~..
        ..~~~..
        ...~~..
        .>.....
        .......
    """,
    "rockery": """
        ........
        .o...o..
        ...o....
        ......o.
        .>......
        ..o..o..
        o.......
        oo.....o
    """,
    "corners": """
        ........
        .##..##.
        .#....#.
        ........
        .>......
        .#....#.
        .##..##.
        ........
    """,
    "stream": """
        ....~....
        ....~....
        .o.......
        ....~~...
        .....~.o.
        .....~...
        .>.......
        ....~~...
        ....~....
    """,
    "courtyard": """
        .........
        .###.###.
        .#.....#.
        .#.~~~.#.
        ...~~~...
        .#.~~~.#.
        .#.....#.
        .###.###.
        .>.......
    """,
    "lakes": """
        ~~........
        ~~....o...
        ....~.....
        ...~~~....
        ....~~..o.
        .o........
        .>......~.
        .......~~~
        ..o....~~~
        ......~~~~
    """,
    "maze": """
        ..........
        .####.###.
        .#......#.
        .#.####.#.
        ...#......
        .#.#.##.#.
        .#......#.
        .#.####.#.
        .#......#.
        ...>......
    """,
}


class Garden(NamedTuple):
    size: int
    head: Cell
    obstacles: Mapping[Cell, str]


@cache
def laid_out(name: str) -> Garden:
    rows = DRAWINGS[name].split()
    size = len(rows) * PLOT
    marks = {(x, y): rows[y // PLOT][x // PLOT] for y in range(size) for x in range(size)}
    head = next(cell for cell, mark in marks.items() if mark == ">")
    obstacles = {cell: OBSTACLES[mark] for cell, mark in marks.items() if mark in OBSTACLES}
    return Garden(size, head, obstacles)


def layout(name: str, size: int) -> Garden:
    """A drawn garden has a size of its own. The open one has `size`."""
    return Garden(size, (size // 2, size // 2), {}) if name == OPEN else laid_out(name)
