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


def with_share(work: Generator[Any, None, T], share: float) -> Generator[float, None, T]:
    """Do `work`, which cannot tell how far it has come, and report `share` at each pause."""
    try:
        while True:
            next(work)
            yield share
    except StopIteration as done:
        return cast(T, done.value)


def part_of(work: Generator[float, None, T], start: float, end: float) -> Generator[float, None, T]:
    """Do `work` as the part of a longer job from the share `start` to the share `end`."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as done:
        return cast(T, done.value)
