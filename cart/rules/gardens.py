"""Snake's gardens. The drawings are part of the record format: add to them, and change none.

A new garden needs only its entry in `DRAWINGS`.

Each mark is a plot of two cells by two: `o` a rock, `~` a pond, `#` a hedge, and `>` the grass on
which the snake's head starts. All the grass is joined up. So no cell is a dead end, a snake can
reach and leave every mouse, and one circuit runs through the whole garden.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cart.rules.phrase import Phrase
from cart.rules.squares import Cell

OPEN, PLOT = "open", 2
OBSTACLES = {"o": "rock", "~": "pond", "#": "wall"}  # As the causes of a crash.


class Drawing(NamedTuple):
    """A garden as it is written here: its name, and rows of marks with one for each plot."""

    name: Phrase
    plots: str


DRAWINGS = {
    "stones": Drawing(
        Phrase("Stones").meaning("a garden"),
        """
        ......
        .o..o.
        ......
        .>....
        .o..o.
        ......
        """,
    ),
    "pond": Drawing(
        Phrase("Pond"),
        """
        .......
        .......
        ..~~~..
        ..~~~..
        ...~~..
        .>.....
        .......
        """,
    ),
    "rockery": Drawing(
        Phrase("Rockery"),
        """
        ........
        .o...o..
        ...o....
        ......o.
        .>......
        ..o..o..
        o.......
        oo.....o
        """,
    ),
    "corners": Drawing(
        Phrase("Corners"),
        """
        ........
        .##..##.
        .#....#.
        ........
        .>......
        .#....#.
        .##..##.
        ........
        """,
    ),
    "stream": Drawing(
        Phrase("Stream"),
        """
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
    ),
    "courtyard": Drawing(
        Phrase("Courtyard"),
        """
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
    ),
    "lakes": Drawing(
        Phrase("Lakes"),
        """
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
    ),
    "maze": Drawing(
        Phrase("Maze"),
        """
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
    ),
}


class Garden(NamedTuple):
    """A garden in cells: its size, where the head starts, and what each obstacle is."""

    size: int
    head: Cell
    obstacles: Mapping[Cell, str]


@cache
def laid_out(name: str) -> Garden:
    """Convert the drawing of the garden `name` to cells."""
    rows = DRAWINGS[name].plots.split()
    size = len(rows) * PLOT
    marks = {(x, y): rows[y // PLOT][x // PLOT] for y in range(size) for x in range(size)}
    head = next(cell for cell, mark in marks.items() if mark == ">")
    obstacles = {cell: OBSTACLES[mark] for cell, mark in marks.items() if mark in OBSTACLES}
    return Garden(size, head, obstacles)


def layout(name: str, size: int) -> Garden:
    """The cells of the garden `name`.

    `size` is used only for the open one, which has no drawing.
    """
    return Garden(size, (size // 2, size // 2), {}) if name == OPEN else laid_out(name)
