"""The 15-puzzle in words, for a screen reader."""

from cart.rules.fifteen import Fifteen, Slide
from cart.rules.game import WAYS
from cart.rules.phrase import NOTHING, Phrase, verbatim
from cart.rules.squares import Cell
from cart.views.spoken import name_of, sentences, with_commas_between

SURVEY = Phrase("Read the board")
GAP = Phrase("gap")


def contents(game: Fifteen) -> dict[Cell, Phrase]:
    """Return words for each cell, for a screen reader: its tile's number, or "gap"."""

    def named(cell: int, tile: int) -> Phrase:
        """Name the `tile` on `cell`, adding "home" if it belongs there. Tile 0 is the gap."""
        if tile == cell + 1:
            return Phrase("{tile}, home", tile=tile)
        return verbatim(tile) if tile else GAP

    return {(c % game.size, c // game.size): named(c, tile) for c, tile in enumerate(game.tiles)}


def change(game: Fifteen, slide: Slide) -> Phrase:
    """Describe the move just played, `slide`: the tiles, any that came home, and the gap."""
    way = {1: "R", -1: "L", game.size: "D", -game.size: "U"}[slide.step]
    tiles = with_commas_between(map(verbatim, slide.tiles))
    home = with_commas_between(verbatim(t) for t in slide.tiles if game.tiles[t - 1] == t)
    gap = name_of((game.gap % game.size, game.gap // game.size), game.size)
    return sentences(
        Phrase("{tiles} {way}", tiles=tiles, way=WAYS[way]),
        Phrase("Home: {tiles}", tiles=home) if home else NOTHING,
        Phrase("Gap at {square}", square=gap),
    )


def survey(game: Fifteen, cell: Cell) -> Phrase:
    """Return the whole board in words, row by row from the top."""
    names = [verbatim(tile) if tile else GAP for tile in game.tiles]
    rows = (names[start : start + game.size] for start in range(0, len(names), game.size))
    return sentences(*map(with_commas_between, rows))
