"""The desktop's clipboard: SDL's where that can be reached, and else through pyperclip."""

import os
import sys
from importlib.util import find_spec
from typing import Protocol

from cart.host import sdl


class Clipboard(Protocol):
    def copy(self, text: str) -> bool:
        """Put `text` on the clipboard, and return whether that worked."""

    def paste(self) -> str:
        """The text on the clipboard, or "" if it has none or cannot be read."""


class Pyperclip:
    """A `Clipboard` that uses pyperclip. It imports that only when needed, since that is slow."""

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
    """The desktop's clipboard, or None if it cannot be reached. Pyxel's window must be open."""
    if sdl.has_clipboard():
        return sdl
    return Pyperclip() if find_spec("pyperclip") else None
