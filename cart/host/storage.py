"""What the cartridge asks of a place to keep things."""

from contextlib import AbstractContextManager
from typing import Protocol


class Busy(Exception):
    """Another window holds the lock."""


class Storage(Protocol):
    """Named texts. Every method but `place` may raise `OSError`."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> str | None:
        """None if there is nothing of that name."""

    def write(self, name: str, text: str) -> None:
        """All or nothing, whenever the process may die."""

    def rename(self, name: str, new_name: str) -> None: ...

    def lock(self) -> AbstractContextManager[object]:
        """Keep other windows out between a read and the write that depends on it.

        Raises `Busy` if one of them is doing so.
        """

    def place(self, name: str) -> str:
        """Where the player can find `name`."""
