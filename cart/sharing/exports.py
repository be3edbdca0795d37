"""The files for other programs that a game can be saved as."""

from collections.abc import Callable

from cart.rules.record import Record
from cart.sharing import sgf_writer

EXPORTS: dict[str, dict[str, Callable[[Record], str]]] = {"gomoku": {"sgf": sgf_writer.write}}
"""The function that writes each kind of file, by the name of the game and then by suffix."""
