"""A strip of the screen that is drawn again only when what it shows has changed."""

from collections.abc import Callable

import pyxel

from cart.console import language, transcript
from cart.console.layout import WIDTH
from cart.console.lines import PAGES
from cart.console.world import World


class CachedStrip:
    """A full-width strip of the screen that is copied from its last drawing while unchanged.

    Copying opaque pixels costs Pyxel a tenth of what text and transparent sprites do.
    """

    def __init__(self, top: int, bottom: int) -> None:
        self._top, self._height = top, bottom - top
        self._image = pyxel.Image(WIDTH, self._height)
        self._shown: tuple[object, ...] | None = None

    def draw(self, paint: Callable[..., None], *inputs: object) -> None:
        """Draw the strip with `paint(*inputs)`, or copy the last drawing if `inputs` are the same.

        `paint` must cover the whole strip, and depend on nothing but `inputs`.
        """
        state = inputs, language.current, World.is_plain
        if state == self._shown and not transcript.current:
            pyxel.blt(0, self._top, self._image, 0, 0, WIDTH, self._height)
        else:
            turned = PAGES.turned
            paint(*inputs)
            self._image.blt(0, 0, pyxel.screen, 0, self._top, WIDTH, self._height)
            self._shown = state if PAGES.turned == turned else None
