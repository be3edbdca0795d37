"""Checking the position that a game of Snake is set up with."""

from collections.abc import Container

from cart.rules import burrows
from cart.rules.game import fields, listing, quote, whole_number
from cart.rules.squares import Cell

StartCells = dict[str, list[Cell]]

KEYS = ("body", "mice", "hedgehogs")
TWIST_KEYS = ("burrows", "molehills")  # Each goes only with the twist of that name.


def read_start(start: object, size: int, obstacles: Container[Cell], twist: str) -> StartCells:
    """Check the constructor's `start`, and return the cells of the body, the mice and so on.

    Raises `ValueError`. Whether the body is in one piece is not checked here.
    """
    own = ["warnings", twist] if twist in TWIST_KEYS else ["warnings"]  # Kept only if given.
    given = fields("start", start, *KEYS, *own)
    keys = (*KEYS, *(key for key in own if key in given))
    cells = {k: [_read_cell(k, c, size) for c in listing(k, given.get(k, []))] for k in keys}
    everything = [cell for key in keys for cell in cells[key]]
    if not cells["body"]:
        raise ValueError("start needs a body")
    if len(cells.get("warnings", [])) > 1:
        raise ValueError("start can have only one of warnings")
    if len(set(everything)) < len(everything):
        raise ValueError("start has two things on one cell")
    if blocked := [cell for cell in everything if cell in obstacles]:
        raise ValueError(f"start has something on {blocked[0]}, where the garden has no grass")
    _check_holes(cells.get("burrows", []), size, obstacles)
    return cells


def _read_cell(name: str, cell: object, size: int) -> Cell:
    """Check that `cell`, from the list `name`, is an (x, y) on the field, and return it."""
    pair = listing(f"a cell of {name}", cell)
    if len(pair) != 2:
        raise ValueError(f"a cell of {name} must be (x, y), not {quote(cell)}")
    x, y = (whole_number(f"a coordinate in {name}", v, 0, size - 1) for v in pair)
    return x, y


def _check_holes(holes: list[Cell], size: int, obstacles: Container[Cell]) -> None:
    """Raise `ValueError` unless `holes`, taken in pairs, can be a field's burrows."""
    if len(holes) % 2 or len(holes) > 2 * burrows.MOST_BURROWS:
        raise ValueError(f"burrows must be up to {burrows.MOST_BURROWS} pairs of holes")
    for place, hole in enumerate(holes):
        if not burrows.runway(hole, size, obstacles):
            raise ValueError(f"the hole on {hole} needs grass on all four sides")
        if not burrows.is_apart(hole, holes[:place], size):
            steps = burrows.LEAST_STEPS_APART
            raise ValueError(f"the hole on {hole} must be {steps} steps or more from every other")
