"""How Snake looks."""

from cart.console import colours
from cart.play import snake as spec
from cart.rules.phrase import Phrase
from cart.rules.snake import Snake
from cart.rules.squares import Cell
from cart.views.look import Gallery, Look, Plate, Tool
from cart.views.snake.driver import STEERING, SnakeDriver
from cart.views.snake.evidence import draw_evidence, draw_still
from cart.views.snake.paint import card
from cart.views.snake.pictures import draw_picture
from cart.views.snake.view import SnakeView
from cart.views.snake.world import GARDEN


def _thumbnail(game: Snake) -> tuple[int, dict[Cell, int]]:
    """Return a thumbnail of `game`: its background colour, and the colour of each used cell."""
    layers = (
        (game.rocks, colours.MOSS),
        (game.molehills, colours.OAK),
        (list(game.twins), colours.AMBER),
        (game.hedgehogs, colours.UMBER),
        (game.mice, colours.WHITE),
        (game.body, colours.BLUE),
        (game.body[:1], colours.INK),
    )
    return colours.GRASS, {cell: colour for cells, colour in layers for cell in cells}


SNAKE = Look(
    GARDEN,
    SnakeView,
    card,
    _thumbnail,
    lambda session, best: (Plate(Phrase("Score"), session.game.score), best),
    Phrase(
        "Four ways: press or swipe the way to go. Left / right: turn with those two arrows, or tap "
        "that half of the screen. Controls changes which. Undo goes back a second."
    ),
    Tool(Phrase("Controls"), "steer", steps=STEERING),
    motto=Phrase("Eat and grow"),
    settings=(STEERING,),
    driver=SnakeDriver,
    beats=0.4,
    marks_stay=True,
    draw_still=draw_still,
    draw_evidence=draw_evidence,
    gallery=Gallery(Phrase("Gardens"), (spec.TWIST, spec.GARDEN), draw_picture, spec.ABOUT_TWISTS),
)
