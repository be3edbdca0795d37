"""The words or the count that stand on the field, and a place for them that covers nothing."""

from cart.console import colours, paint, text
from cart.console.layout import BOARD_SIDE, BOARD_Y, WIDTH
from cart.rules.phrase import Phrase
from cart.rules.snake import Snake
from cart.views.snake.paint import FIELD_SIDE, OVERHANG
from cart.views.snake.world import GARDEN

HEIGHT = text.Font.TEXT.value + 16
HIGH, LOW = BOARD_Y + 34, BOARD_Y + BOARD_SIDE - 66  # The best places for its top.


def _best_top(game: Snake) -> int:
    """In the half of the field that the head is not in."""
    return LOW if game.segments[0][1] < game.size * 0.45 else HIGH


def clear_top(game: Snake) -> int | None:
    """The top of a strip of bare grass across the field that a banner fits on, if there is one."""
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
    """A count is large."""
    font = text.Font.LARGE if text.width(words) < 12 else text.Font.TEXT
    width, height = min(text.width(words, font) + 20, WIDTH), font.value + 16
    top = (clear_top(game) or _best_top(game)) - (height - HEIGHT) // 2
    paint.slab((WIDTH - width) // 2, top, width, height, GARDEN.accent)
    text.write(WIDTH // 2, top + 7, words, colours.INK, font, text.CENTRE, room=width - 10)
