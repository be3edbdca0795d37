"""Easing, and the confetti that every game celebrates with."""

import pyxel

from cart.console import colours
from cart.console.layout import BOARD_SIDE, BOARD_Y, WIDTH
from cart.rules.dice import Dice

CONFETTI_FRAMES = 150
_COLOURS = (colours.GOLD, colours.SKY, colours.ROSE, colours.LIME, colours.WHITE, colours.ORANGE)
_dice = Dice(0)
_SCRAPS = [(_dice.below(WIDTH), _dice.below(90), 2.3 + _dice.below(16) / 10) for _ in range(54)]


def ease(frames: float, duration: float) -> float:
    """From 0 to 1 over `duration`, fast at first and settling gently."""
    return 1.0 if frames >= duration else 1 - (1 - max(frames, 0) / duration) ** 2


def confetti(frames: int) -> None:
    """Draw a shower over the board as it is `frames` after it began."""
    if frames >= CONFETTI_FRAMES:
        return
    for count, (x, above, speed) in enumerate(_SCRAPS):
        y = speed * frames - above
        if 0 <= y < BOARD_SIDE - 3:
            wide = (frames // 5 + count) % 3 + 1
            sway = 5 * pyxel.sin(frames * 7 + count * 40)
            pyxel.rect(x + sway, BOARD_Y + y, wide, 4 - wide, _COLOURS[count % len(_COLOURS)])
