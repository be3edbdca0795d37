"""The wipe between two screens. It is only drawn: the new screen takes input from the start."""

import pyxel

from cart.console import motion, paint
from cart.console.colours import CLEAR
from cart.console.layout import HEIGHT, WIDTH

WIPE_FRAMES = 15
DIAMOND = 20


class Transition:
    """The wipe to a new screen: a wave of growing diamonds eats away a picture of the old one."""

    def __init__(self) -> None:
        self._old = paint.blank(WIDTH, HEIGHT)
        self._frames = WIPE_FRAMES

    def start(self) -> None:
        """Begin a wipe from whatever is on the screen now. Call it before the new screen draws."""
        self._old.blt(0, 0, pyxel.screen, 0, 0, WIDTH, HEIGHT)
        self._frames = 0

    def update(self) -> None:
        """Advance the wipe by a frame, cutting larger holes in the picture of the old screen."""
        if self._frames >= WIPE_FRAMES:
            return
        self._frames += 1
        for y in range(DIAMOND // 2, HEIGHT, DIAMOND):
            grown = motion.ease(self._frames - 6 * y / HEIGHT, WIPE_FRAMES - 6)
            reach = DIAMOND * grown
            for x in range(DIAMOND // 2, WIDTH, DIAMOND) if grown else ():
                self._old.tri(x - reach, y, x + reach, y, x, y - reach, CLEAR)
                self._old.tri(x - reach, y, x + reach, y, x, y + reach, CLEAR)

    def draw(self) -> None:
        """Draw what is left of the old screen over the new one."""
        if self._frames < WIPE_FRAMES:
            paint.stamp(self._old, 0, 0)
