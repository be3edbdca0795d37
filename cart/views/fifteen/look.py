"""How the 15-puzzle looks."""

from typing import Any

from cart.console import colours
from cart.play.result import clock_face, solve_time
from cart.play.session import Session
from cart.rules.fifteen import Fifteen
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell
from cart.views.fifteen.evidence import draw_evidence, draw_still
from cart.views.fifteen.options import ARROWS, COLOURS, FACES, HIDING, HINTS, PICTURE, SLIDING
from cart.views.fifteen.paint import BANDS, card
from cart.views.fifteen.view import FifteenView
from cart.views.fifteen.world import SEASIDE
from cart.views.look import Look, Plate, Tool, Values

PREFIX = f"{Fifteen.name}."  # How the keys of this game's settings begin.


def _plates(session: Session[Fifteen], best: Plate) -> tuple[Plate, Plate]:
    """Return the header's two boxes: the number of moves, and the time. `best` is not shown."""
    game, milliseconds = session.game, session.notes.milliseconds
    show = solve_time if game.outcome else clock_face
    time = Phrase("Off") if milliseconds is None else show(milliseconds)
    return Plate(Phrase("Moves"), game.steps), Plate(Phrase("Time"), time)


def _thumbnail(game: Fifteen) -> tuple[int, dict[Cell, int]]:
    """Return a thumbnail of `game`: its background colour, and the colour of each tile's cell.

    A tile has the colour of the row where it belongs. Solved boards are all alike, so a solved game
    shows its start.
    """
    shown = Fifteen(seed=game.seed, **game.options) if game.outcome else game
    size, tiles = game.size, enumerate(shown.tiles)
    return colours.NAVY, {
        (cell % size, cell // size): BANDS[(tile - 1) // size].face for cell, tile in tiles if tile
    }


def _prompt(session: Session[Fifteen], values: Values) -> Phrase:
    """Return the status line's tip before the first move, if tiles slide by hovering."""
    if SLIDING.read(values, PREFIX) == "hover" and not session.moves:
        return Phrase("Point at the gap, and it will follow")
    return NOTHING


def _use_picture(values: dict[str, Any]) -> None:
    """Change the settings `values` so that the tiles show the player's own picture."""
    values[PREFIX + PICTURE.key] = "own"
    if FACES.read(values, PREFIX) == "numbers":
        values[PREFIX + FACES.key] = FACES.default


FIFTEEN = Look(
    SEASIDE,
    FifteenView,
    card,
    _thumbnail,
    _plates,
    Phrase(
        "Arrows, WASD, the pad or a swipe slide a tile into the gap. Tap a tile in line with the "
        "gap to slide it and those between. Peek shows it solved."
    ),
    Tool(Phrase("Peek"), "peek", Phrase("This is the goal")),
    motto=Phrase("Sort the tiles"),
    settings=(FACES, PICTURE, HINTS, SLIDING, ARROWS, COLOURS, HIDING),
    move_name=lambda move: Phrase("tile {number}", number=move),
    prompt=_prompt,
    lesson_values={PREFIX + FACES.key: "numbers"},
    draw_still=draw_still,
    draw_evidence=draw_evidence,
    hides=HIDING,
    method_hints=HINTS,
    use_picture=_use_picture,
)
