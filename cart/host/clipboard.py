"""The desktop's clipboard: SDL's where that can be reached, and else through pyperclip."""

import os
import sys
from importlib.util import find_spec
from typing import Protocol

from cart.host import sdl


class Clipboard(Protocol):
    def copy(self, text: str) -> bool:
        """False if it could not be done."""

    def paste(self) -> str:
        """The text on the clipboard, or "" if it has none or cannot be read."""


class Pyperclip:
    """It imports the library only when it is used, since that is slow."""

    def __init__(self) -> None:
        if sys.platform == "darwin":  # From the Finder, pbcopy and pbpaste would use Mac Roman.
            os.environ.setdefault("LC_CTYPE", "UTF-8")

    def copy(self, text: str) -> bool:
        import pyperclip

        try:
            pyperclip.copy(text)
        except (pyperclip.PyperclipException, OSError):
            return False
        return True

    def paste(self) -> str:
        import pyperclip

        try:
            return str(pyperclip.paste())
        except (pyperclip.PyperclipException, OSError, UnicodeError):
            return ""


def find_clipboard() -> Clipboard | None:
    """Call it once Pyxel's window is open. None if there is no way to the clipboard."""
    if sdl.has_clipboard():
        return sdl
    return Pyperclip() if find_spec("pyperclip") else None
