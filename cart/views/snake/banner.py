"""The banner on Snake's field, with a prompt or a countdown, and where it covers nothing."""

from cart.console import colours, paint, text
from cart.console.layout import BOARD_SIDE, BOARD_Y, WIDTH
from cart.rules.phrase import Phrase
from cart.rules.snake import Snake
from cart.views.snake.paint import FIELD_SIDE, OVERHANG
from cart.views.snake.world import GARDEN

HEIGHT = text.Font.TEXT.value + 16
HIGH, LOW = BOARD_Y + 34, BOARD_Y + BOARD_SIDE - 66  # The best places for its top.


def _best_top(game: Snake) -> int:
    """Return the preferred y of a banner's top: in the half of the field without the head."""
    return LOW if game.segments[0][1] < game.size * 0.45 else HIGH


def clear_top(game: Snake) -> int | None:
    """Return a y for a banner's top at which it covers only bare grass; None if there is none."""
    pitch = FIELD_SIDE // game.size
    first = BOARD_Y + (BOARD_SIDE - pitch * game.size) // 2
    animals = (*game.mice, *game.hedgehogs, *game.warnings)
    used = {y for _, y in (*game.segments, *game.obstacles, *game.twins, *animals)}
    rows, best = -(-(HEIGHT + 2 * OVERHANG) // pitch), _best_top(game)
    tops = (
        first + y * pitch + (rows * pitch - HEIGHT) // 2
        for y in range(game.size - rows + 1)
        if used.isdisjoint(range(y, y + rows))
    )
    return min(tops, key=lambda top: abs(top - best), default=None)


def draw_banner(game: Snake, words: Phrase) -> None:
    """Draw `words` on a sign across the field, clear of the snake if that is possible.

    A single digit, as in the countdown, is drawn large.
    """
    font = text.Font.LARGE if text.width(words) < 12 else text.Font.TEXT
    width, height = min(text.width(words, font) + 20, WIDTH), font.value + 16
    top = (clear_top(game) or _best_top(game)) - (height - HEIGHT) // 2
    paint.slab((WIDTH - width) // 2, top, width, height, GARDEN.accent)
    text.write(WIDTH // 2, top + 7, words, colours.INK, font, text.CENTRE, room=width - 10)
