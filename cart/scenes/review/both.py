"""The two boards that a mistake and the better move lead to, side by side."""

from cart.ai.findings import Line
from cart.console import colours, paint, text
from cart.console.layout import BOARD_Y, ROW_Y, Box
from cart.rules.game import Game
from cart.rules.phrase import Phrase
from cart.views.look import Look

LEFTS, SIDE = (2, 121), 117
CAPTION_Y, BOARDS_Y, WORDS_Y, WORDS_HEIGHT = BOARD_Y + 8, BOARD_Y + 32, BOARD_Y + 152, 80


def draw_both(look: Look, game: Game, mistake: Line, better: Line) -> None:
    assert look.draw_outcome
    look.world.draw_backdrop(BOARD_Y - 1, ROW_Y - 1)
    sides = (
        (mistake, Phrase("Played: {move}"), colours.LOSS, "foul", colours.SALMON),
        (better, Phrase("Better: {move}"), colours.MEADOW, "tick", colours.MINT),
    )
    for x, ((moves, reason), caption, ramp, sprite, ink) in zip(LEFTS, sides):
        paint.slab(x, CAPTION_Y, SIDE, 22, ramp)
        paint.sprite(sprite, x + 11, CAPTION_Y + 10)
        words = caption.given(move=look.move_name(moves[0]))
        text.write(x + 21, CAPTION_Y + 7, words, ramp.text, room=SIDE - 26)
        look.draw_outcome(game, moves[0], reason.after, Box(x, BOARDS_Y, SIDE, SIDE))
        look.world.draw_plate(card := Box(x, WORDS_Y, SIDE, WORDS_HEIGHT))
        text.block(card._replace(x=x - 4, w=SIDE + 8), reason.words, ink)
