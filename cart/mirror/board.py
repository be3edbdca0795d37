"""A table's board as rows of named cells, with whatever is marked on it."""

from typing import NamedTuple

from cart.console import text
from cart.rules.game import WAY_NAMES
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell, squares
from cart.table.table import Table
from cart.views.described import SPOKEN
from cart.views.overlay import Overlay
from cart.views.spoken import name_of, with_commas_between

MOST_NAMED = 8  # At most so many marked cells, or moves of a line, are read out.


class Board(NamedTuple):
    """A board as text, in the player's language, for a screen reader to show as a grid."""

    name: str
    rows: list[list[str]]  # From the top. A cell reads like "B3, 64".
    controls: list[str]  # Labels of its buttons: one for a summary, and one for each swipe.
    keys: str  # Instructions for reading it with the keyboard.


def ways_of(table: Table) -> list[str]:
    """Return the swipe directions that the board accepts now: all four, or none.

    There are none if it takes no moves, or if moves are made by choosing a cell.
    """
    return (
        [*"ULRD"]
        if table.takes_moves and not table.overlay().cursor and not table.look.is_aimed
        else []
    )


def _marks(table: Table, overlay: Overlay) -> dict[Cell, list[Phrase]]:
    """Return words for what `overlay` marks on each cell, such as "the hint".

    Moves are included only in a game whose moves are cells, which is Gomoku.
    """
    marks, by_cell = overlay.marks, {cell: [Phrase("marked")] for cell in overlay.marks.cells}
    named = [(move, Phrase("move {number}", number=n)) for n, move in enumerate(marks.line, 1)]
    named += [(m, Phrase("coach's choice {number}", number=n)) for n, m in enumerate(marks.best, 1)]
    named += [(move, Phrase("has a line")) for move in marks.tried]
    named += [(marks.mistake, Phrase("the mistake"))]
    named += [(overlay.hint.move, Phrase("the hint"))] if overlay.hint else []
    for move, words in named if table.look.is_aimed else ():
        if cell := squares(table.session.game.size).get(move):
            by_cell.setdefault(cell, []).append(words)
    for number, _, home in overlay.deliveries:
        by_cell.setdefault(home, []).append(Phrase("{tile} goes here", tile=number))
    return by_cell


def board_of(table: Table) -> Board:
    """Describe the table's board for a screen reader: each cell's name, contents and marks."""
    game, overlay, spoken = table.session.game, table.overlay(), SPOKEN[table.session.spec.name]
    contents = {} if overlay.is_veiled else spoken.contents(game)
    nothing = text.letters(Phrase("hidden") if overlay.is_veiled else Phrase("empty"))
    marks, rows = _marks(table, overlay), [list[str]() for _ in range(game.size)]
    for name, cell in squares(game.size).items():
        there = text.letters(contents[cell]) if cell in contents else nothing
        rows[cell[1]].append(
            ", ".join([name.upper(), there, *map(text.letters, marks.get(cell, ()))])
        )
    title = Phrase("{game} board", game=table.session.spec.title)
    controls = [spoken.SURVEY, *(WAY_NAMES[way] for way in ways_of(table))]
    keys = Phrase("Shift and an arrow key: read cell by cell. The I key: {survey}.")
    keys = keys.given(survey=spoken.SURVEY)
    return Board(text.letters(title), rows, [*map(text.letters, controls)], text.letters(keys))


def marks_in_words(table: Table) -> list[Phrase]:
    """Return sentences for a screen reader on the board's hint, mistake, marked cells and line."""
    overlay, name, size = table.overlay(), table.look.move_name, table.session.game.size
    marks, parts = overlay.marks, [overlay.banner]
    if overlay.hint:
        parts.append(Phrase("The coach would play {move}", move=name(overlay.hint.move)))
    if len(marks.cells) > MOST_NAMED:
        parts.append(Phrase("{count} cells are marked", count=len(marks.cells)))
    elif marks.cells:
        cells = with_commas_between(name_of(cell, size) for cell in marks.cells)
        parts.append(Phrase("Marked: {cells}", cells=cells))
    if places := with_commas_between(name_of(cell, size) for cell in marks.aims):
        parts.append(Phrase("Outlined: {places}", places=places))
    for number, cell, home in overlay.deliveries:
        way = Phrase("{tile} goes from {square} to {home}") if cell != home else NOTHING
        parts.append(way.given(tile=number, square=name_of(cell, size), home=name_of(home, size)))
    if marks.mistake:
        parts.append(Phrase("Crossed out: {move}", move=name(marks.mistake)))
    line = with_commas_between(map(name, marks.line[:MOST_NAMED]))
    parts.append(Phrase("The line: {moves}", moves=line) if marks.line[1:] else NOTHING)
    return [words for words in parts if words]
