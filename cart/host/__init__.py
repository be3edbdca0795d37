"""The only package that knows which platform this is."""

from collections.abc import Callable
from typing import Protocol

from cart.host.storage import Storage


class Host(Protocol):
    can_quit: bool
    storage: Storage

    def cannot_start(self) -> str | None:
        """Why no game can be shown here, if that is so."""

    def before_leaving(self, save: Callable[[], None]) -> None:
        """Call `save` whenever the program may be about to end."""


def this_host() -> Host:
    from cart.host.desktop import Desktop

    return Desktop()
