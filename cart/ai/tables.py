"""Reading the coaches' tables, a little at a time, on first use."""

import zlib
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TypeVar, cast

from cart.ai.advice import Work
from cart.ai.shelf import shelf

DATA = Path(__file__).resolve().parent / "data"
CHUNK_BYTES = 2048  # Some of a table deflates a thousandfold.

T = TypeVar("T")


class CoachUnavailable(RuntimeError):
    """A table that this thinker needs is missing or damaged."""


def are_coming() -> bool:
    """Whether some tables are still on their way. In a page, they arrive after the rest."""
    return (DATA / "coming.txt").exists()


def load(owner: Hashable, name: str, size: int, make: Callable[[bytearray], T]) -> Work[T]:
    """What `make` makes of the `size` bytes deflated in `name`. zlib's checksum guards them.

    It is kept on the shelf of `owner`. If the file is still on its way, this waits for it.
    """
    while name not in shelf(owner) and are_coming() and not (DATA / name).exists():
        yield None
    if name not in (loaded := shelf(owner)):
        table, inflater, filled = bytearray(size), zlib.decompressobj(), 0
        try:
            with open(DATA / name, "rb") as file:
                while filled <= size and (chunk := file.read(CHUNK_BYTES)):
                    part = inflater.decompress(chunk)
                    table[filled : filled + len(part)] = part
                    filled += len(part)
                    yield None
        except OSError:
            raise CoachUnavailable(f"its table {name} is missing") from None
        except zlib.error:
            filled = 0
        if filled != size or not inflater.eof:
            raise CoachUnavailable(f"its table {name} is damaged")
        loaded[name] = make(table)
    return cast(T, loaded[name])
