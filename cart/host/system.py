"""`system` is this platform's module for the display, the focus and the keyboard's layout."""

import sys

if sys.platform == "win32":
    from cart.host import win32 as system
else:
    from cart.host import sdl as system

__all__ = ["system"]
