"""The only package that knows which platform this is."""

import os
import sys
from collections.abc import Callable
from typing import Protocol

from cart.host.incoming import Incoming
from cart.host.storage import Storage


class Host(Protocol):
    can_quit: bool
    storage: Storage

    def cannot_start(self) -> str | None:
        """Why no game can be shown here, if that is so."""

    def before_leaving(self, save: Callable[[], None]) -> None:
        """Call `save` whenever the program may be about to end."""

    def arrivals(self, dropped: list[str]) -> list[Incoming]:
        """What has been handed over since the last frame, given paths that Pyxel saw dropped."""

    def ask_for_file(self, pictures_only: bool) -> str | None:
        """Open a picker, whose choice will arrive later; or return what to do instead."""

    def hand_over(self, name: str, text: str, fragment: Callable[[], str] | None) -> str:
        """Give the player `text` as a file, or as a link if that suits; return where it is.

        Raises `OSError`.
        """


def this_host() -> Host:
    if sys.platform == "emscripten":
        # The runtime asks the web server for any name that is looked up in its first folder, and
        # importing `js` looks one up: that is an error in the console on every start.
        os.chdir("/")
        from cart.host.browser import Browser

        return Browser()
    from cart.host.desktop import Desktop

    return Desktop()
