"""Reading the coaches' tables, a little at a time, on first use."""

import zlib
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TypeVar, cast

from cart.ai.advice import Work
from cart.ai.shelf import shelf

DATA = Path(__file__).resolve().parent / "data"
CHUNK_BYTES = 2048  # Small, since parts of a table inflate a thousandfold.

T = TypeVar("T")


class CoachUnavailable(RuntimeError):
    """A data file that the coach needs is missing or damaged."""


def are_coming() -> bool:
    """Whether the coaches' data files are still downloading. A web page fetches them last."""
    return (DATA / "coming.txt").exists()


def load(owner: Hashable, name: str, size: int, make: Callable[[bytearray], T]) -> Work[T]:
    """Inflate the data file `name` to `size` bytes, with pauses, and return `make` of those bytes.

    The result is cached for the coach `owner`. If the file is still downloading, this waits for it.
    Raises `CoachUnavailable` if it is missing, of the wrong size, or fails zlib's checksum.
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
