"""2048 in words, for a screen reader."""

from cart.rules.game import WAY_NAMES
from cart.rules.phrase import NOTHING, Phrase, verbatim
from cart.rules.squares import Cell
from cart.rules.twenty48 import Shift, Twenty48
from cart.views.spoken import name_of, sentences, with_commas_between

SURVEY = Phrase("Read the board")
MOST_MERGES = 3  # Only so many of a move's merges are spoken, the largest first.


def contents(game: Twenty48) -> dict[Cell, Phrase]:
    """Return the number on each cell that has a tile, for a screen reader."""
    cells = ((x, y, face) for y, row in enumerate(game.rows) for x, face in enumerate(row))
    return {(x, y): verbatim(face) for x, y, face in cells if face}


def change(game: Twenty48, shift: Shift) -> Phrase:
    """Describe the move just played, `shift`: its direction, its merges and the new tile."""

    def tile(cell: int, rank: int) -> Phrase:
        """Name the tile of value 2 ** `rank` and its place, such as "8 at B3"."""
        place = name_of((cell % game.size, cell // game.size), game.size)
        return Phrase("{tile} at {square}", tile=1 << rank, square=place)

    if shift.deleted:
        return sentences(Phrase("Removed {tiles}", tiles=tile(*shift.deleted)))
    largest = sorted(shift.merged, key=lambda cell: -game.ranks[cell])[:MOST_MERGES]
    merged = with_commas_between(tile(cell, game.ranks[cell]) for cell in largest)
    born = NOTHING if shift.born is None else tile(shift.born, game.ranks[shift.born])
    return sentences(
        WAY_NAMES[game.moves[-1]],
        merged and Phrase("Merged {tiles}", tiles=merged),
        born and Phrase("New {tiles}", tiles=born),
    )


def survey(game: Twenty48, cell: Cell) -> Phrase:
    """Return the whole board in words, row by row from the top."""
    rows = ((verbatim(face) if face else Phrase("empty") for face in row) for row in game.rows)
    return sentences(*map(with_commas_between, rows))
