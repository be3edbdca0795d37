"""What the cartridge asks of a place to keep things."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Protocol


class Busy(OSError):
    """Another program is using the lock or the file. It is worth trying again soon."""


class Storage(Protocol):
    """Named texts. A name may have one folder before it, as in `games/abc.json`.

    Every method but `place` may raise `OSError`, whose `errno` is `ENOSPC` if there is no room.
    """

    is_small: bool  # Whether room is so scarce that old things may have to give way.

    def names(self, folder: str = "") -> Iterator[str]:
        """What is directly in `folder`, without the folder's name, in any order."""

    def read(self, name: str) -> str | None:
        """None if there is nothing of that name."""

    def write(self, name: str, text: str) -> None:
        """All or nothing, whenever the process may die."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None:
        """It is no error if there is nothing of that name."""

    def lock(self) -> AbstractContextManager[object]:
        """Keep other windows out between a read and the write that depends on it.

        Raises `Busy` if one of them is doing so.
        """

    def place(self, name: str) -> str:
        """Where the player can find `name`."""
