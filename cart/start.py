"""The silent, unseen half of starting up. A page runs it before it asks for the first tap."""

import gc

import pyxel

from cart.console import resources
from cart.console.layout import FPS, HEIGHT, WIDTH


def prepare(scale: int) -> None:
    """Start Pyxel with a window at `scale`, load the resources, and import the menu.

    Call it once, and then `app.run`.
    """
    gc.disable()  # Starting makes much and drops little. `app.run` enables it again.
    pyxel.init(WIDTH, HEIGHT, "Quartet", FPS, pyxel.KEY_NONE, display_scale=scale, capture_sec=0)
    resources.load()
    resources.set_icon()
    from cart.scenes import menu  # Only now, since `init` looks at every module that is imported.

    menu.paint_ahead()
