"""Each game's words for a screen reader, and what the review's small boards show in them."""

from typing import Any, cast

from cart.rules.game import WAYS
from cart.rules.phrase import NOTHING, Phrase, verbatim
from cart.rules.squares import Cell
from cart.views.fifteen import spoken as fifteen
from cart.views.gomoku import spoken as gomoku
from cart.views.snake import spoken as snake
from cart.views.spoken import Spoken, name_of, sentences, with_commas_between
from cart.views.twenty48 import spoken as twenty48

SPOKEN = cast(
    dict[str, Spoken], {"2048": twenty48, "snake": snake, "fifteen": fifteen, "gomoku": gomoku}
)
MOST_NAMED, MOST_STEPS = 8, 24  # Of more cells, only the number is said.


def in_words(
    game: Any, cells: tuple[Cell, ...], aims: tuple[Cell, ...], route: tuple[str, ...] = ()
) -> Phrase:
    """Describe a small picture of `game` for a screen reader.

    It says what is on the marked `cells`, the outlined places `aims` to reach or to guard, and the
    moves of the `route` that is drawn.
    """
    contents = SPOKEN[game.name].contents(game)

    def named(cell: Cell) -> Phrase:
        """The name of `cell`, with what is on it, if anything."""
        place = name_of(cell, game.size)
        if cell not in contents:
            return place
        return Phrase("{tile} at {square}", tile=contents[cell], square=place)

    marked = Phrase("Marked: {cells}", cells=with_commas_between(map(named, cells[:MOST_NAMED])))
    if cells[MOST_NAMED:]:
        marked = Phrase("{count} cells are marked", count=len(cells))
    places = with_commas_between(name_of(cell, game.size) for cell in aims)
    moves = with_commas_between(WAYS.get(move) or verbatim(move) for move in route[:MOST_STEPS])
    return sentences(
        marked if cells else NOTHING,
        places and Phrase("Outlined: {places}", places=places),
        moves and Phrase("The line: {moves}", moves=moves),
    )
