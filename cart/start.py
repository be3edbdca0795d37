"""The half of the start that shows and sounds nothing. The page runs it before the splash's tap."""

import gc

import pyxel

from cart.console import resources
from cart.console.layout import FPS, HEIGHT, WIDTH


def prepare(scale: int) -> None:
    """Start Pyxel, and make ready what the first frame needs. `app.run` is the other half."""
    gc.disable()  # Starting makes much and drops little. `run` turns the collector on again.
    pyxel.init(WIDTH, HEIGHT, "Quartet", FPS, pyxel.KEY_NONE, display_scale=scale, capture_sec=0)
    resources.load()
    resources.set_icon()
    from cart.scenes import menu  # Only now, since `init` looks at every module that is imported.

    menu.paint_ahead()
