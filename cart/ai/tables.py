"""Reading the coaches' tables, a little at a time, on first use."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from cart.ai.advice import Work

DATA = Path(__file__).resolve().parent / "data"
CHUNK_BYTES = 16_384

T = TypeVar("T")
_loaded: dict[str, Any] = {}


class CoachUnavailable(RuntimeError):
    """A table that this thinker needs is missing or damaged."""


def load(name: str, size: int, make: Callable[[bytearray], T]) -> Work[T]:
    """What `make` makes of the `size` bytes deflated in `name`. zlib's checksum guards them."""
    if name not in _loaded:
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
        _loaded[name] = make(table)
    return cast(T, _loaded[name])
