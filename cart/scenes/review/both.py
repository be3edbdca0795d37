"""The two boards that a mistake and the better move lead to, side by side."""

from cart.ai.findings import Line
from cart.console import colours, paint, text
from cart.console.layout import BOARD_Y, ROW_Y, Box
from cart.rules.game import Game
from cart.rules.phrase import Phrase
from cart.views.look import Look

LEFTS, SIDE, FRAME = (2, 126), 112, 3
PANEL_Y, CAPTION_HEIGHT, WORDS_Y, WORDS_HEIGHT = BOARD_Y + 10, 19, BOARD_Y + 146, 80


def draw_both(look: Look, game: Game, mistake: Line, better: Line) -> None:
    """Each board has a frame of its own colour, and the scenery shows between the two."""
    assert look.draw_outcome
    look.world.draw_backdrop(BOARD_Y - 1, ROW_Y - 1)
    sides = (
        (mistake, Phrase("Played: {move}"), colours.LOSS, "foul", colours.SALMON),
        (better, Phrase("Better: {move}"), colours.MEADOW, "tick", colours.MINT),
    )
    for x, ((moves, reason), caption, ramp, sprite, ink) in zip(LEFTS, sides):
        paint.slab(x, PANEL_Y, SIDE, CAPTION_HEIGHT + SIDE + 2, ramp)
        paint.sprite(sprite, x + 11, PANEL_Y + 11)
        words = caption.given(move=look.move_name(moves[0]))
        text.write(x + 21, PANEL_Y + 8, words, ramp.text, room=SIDE - 24)
        board = Box(x + FRAME, PANEL_Y + CAPTION_HEIGHT + FRAME, SIDE - 2 * FRAME, SIDE - 2 * FRAME)
        look.draw_outcome(game, moves[0], reason.after, board)
        look.world.draw_plate(card := Box(x, WORDS_Y, SIDE, WORDS_HEIGHT))
        text.block(card._replace(x=x - 4, w=SIDE + 8), reason.words, ink)
