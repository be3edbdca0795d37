"""Gomoku in words, for a screen reader."""

from cart.ai.gomoku.reasons import SHAPE_NAMES
from cart.ai.gomoku.shapes import threat
from cart.rules.gomoku import COLOUR_NAMES, Gomoku, Placement
from cart.rules.phrase import NOTHING, Phrase, Squares
from cart.rules.squares import Cell, square, squares
from cart.views.spoken import name_of, sentences, with_commas_between

SURVEY = Phrase("Read the lines through the point")
STONES = {"black": Phrase("black"), "white": Phrase("white")}
LINES = {
    (1, 0): Phrase("Across: {stones}"),
    (0, 1): Phrase("Up and down: {stones}"),
    (1, -1): Phrase("Rising diagonal: {stones}"),
    (1, 1): Phrase("Falling diagonal: {stones}"),
}
REACH = 4  # A stone that is farther off can be in no five with the point.


def contents(game: Gomoku) -> dict[Cell, Phrase]:
    """Return words for each point that has a stone or is forbidden, for a screen reader."""
    found = {name: STONES[colour] for name, colour in game.stones.items()}
    found |= {} if game.outcome else dict.fromkeys(game.forbidden(), Phrase("forbidden"))
    for name in game.winning_line:
        found[name] = Phrase("{stone}, in the five", stone=found[name])
    for name in game.moves[-1:]:
        found[name] = Phrase("{stone}, last move", stone=found[name])
    return {squares(game.size)[name]: words for name, words in found.items()}


def change(game: Gomoku, placed: Placement) -> Phrase:
    """Describe the stone just `placed`: its side, its point, and any threat that it makes."""
    (before := game.fork()).pop()
    made = SHAPE_NAMES[threat(before, placed.square, placed.colour).shape]
    words = Phrase("{side} {square} makes {shape}") if made else Phrase("{side} {square}")
    side, name = COLOUR_NAMES[placed.colour], Squares(placed.square)
    return sentences(words.given(side=side, square=name, shape=made))


def survey(game: Gomoku, cell: Cell) -> Phrase:
    """Name the point `cell`, and the stones near it on each of the four lines through it."""
    stones, (x, y), told = game.stones, cell, []
    for (dx, dy), words in LINES.items():
        near = ((x + dx * n, y + dy * n) for n in range(-REACH, REACH + 1) if n)
        names = (square(*each, game.size) for each in near if min(each) >= 0)
        found = with_commas_between(
            Phrase("{square} {stone}", square=Squares(name), stone=STONES[stones[name]])
            for name in names
            if name in stones
        )
        told.append(words.given(stones=found) if found else NOTHING)
    alone = NOTHING if any(told) else Phrase("No stone is in line with it")
    return sentences(name_of(cell, game.size), *told, alone)
