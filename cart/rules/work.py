"""Long work is a generator, which pauses so that frames can be drawn."""

from collections.abc import Generator
from typing import Any, TypeVar, cast

T = TypeVar("T")


def finish(work: Generator[Any, None, T]) -> T:
    """Do all of `work` at once, where there is no frame to draw, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        return cast(T, done.value)
