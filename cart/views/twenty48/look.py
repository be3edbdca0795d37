"""How 2048 looks."""

from cart.console import colours, text
from cart.play.options import Option
from cart.play.session import Session
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell, square
from cart.rules.twenty48 import Twenty48
from cart.views.look import DIRECTION_NAMES, Look, Plate, Tool
from cart.views.twenty48.paint import RAMPS, card
from cart.views.twenty48.small import draw_evidence, draw_still
from cart.views.twenty48.view import Twenty48View
from cart.views.twenty48.world import FORGE


def _plates(session: Session[Twenty48], best: Plate) -> tuple[Plate, Plate]:
    """Return the header's two boxes: the score with the moves, and `best` with the highest tile."""
    game = session.game
    tile = text.fit_number(1 << max(game.ranks), 36, text.Font.TEXT)[0]
    score = Plate(Phrase("Score"), game.score, Phrase("Moves {count:,}", count=len(game.moves)))
    return score, best._replace(aside=Phrase("Highest {tile}", tile=tile))


def _thumbnail(game: Twenty48) -> tuple[int, dict[Cell, int]]:
    """Return a thumbnail of `game`: its background colour, and the colour of each cell."""
    faces = [colours.SOOT, *(ramp.face for ramp in RAMPS), colours.MINT]
    cells = enumerate(faces[min(rank, len(faces) - 1)] for rank in game.ranks)
    return colours.INK, {(cell % game.size, cell // game.size): face for cell, face in cells}


def _smallest_tile(game: Twenty48) -> Cell:
    """Return the cell of the smallest tile, where the cursor starts for Remove tile."""
    cell = game.ranks.index(min(filter(None, game.ranks), default=0))
    return cell % game.size, cell // game.size


COACH = Option(
    "coach",
    Phrase("Coach"),
    {"method": Phrase("Corner method"), "strongest": Phrase("Strongest")},
    "method",
    about=Phrase(
        "For Hint and Watch. The corner method is what the stages teach. The strongest coach "
        "scores more, but in a way that is hard to follow."
    ),
)
HOW_TO_PLAY = Phrase("Swipe or use the arrows to merge tiles")
REMOVE = Phrase("Remove tile")
TWENTY48 = Look(
    FORGE,
    Twenty48View,
    card,
    _thumbnail,
    _plates,
    Phrase("Slide with the arrows, WASD, the pad or a swipe. You can also remove one tile."),
    Tool(
        REMOVE, "smash", Phrase("Choose a tile to remove"), None, _smallest_tile, works_at_end=True
    ),
    motto=Phrase("Merge tiles"),
    settings=(COACH,),
    prompt=lambda session, _: NOTHING if session.moves else HOW_TO_PLAY,
    draw_still=draw_still,
    draw_evidence=draw_evidence,
    method_hints=COACH,
    move_name=lambda move: DIRECTION_NAMES.get(move, REMOVE),
    move_at=lambda game, cell: "x" + square(*cell, game.size),
)
