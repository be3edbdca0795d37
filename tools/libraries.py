"""Storage in memory, and libraries of many games, for tests and benchmarks."""

import errno
import random
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from cart.host.storage import Storage
from cart.library.library import Library
from cart.play.session import By, Session
from cart.play.specs import SPECS
from cart.rules import Snake
from tools.positions import greedy_move

BROWSER_CHARACTERS = 5 * 1024 * 1024


class Memory:
    """Like a browser's storage: it counts the characters of names and texts against a limit."""

    def __init__(self, room: int = BROWSER_CHARACTERS, is_small: bool = True) -> None:
        self.room, self.is_small = room, is_small
        self.texts: dict[str, str] = {}
        self.used = 0

    def _size(self, name: str, text: str | None) -> int:
        return 0 if text is None else len("quartet:" + name) + len(text)

    def names(self, folder: str = "") -> Iterator[str]:
        parts = [name.rpartition("/") for name in self.texts]
        return (name for before, _, name in parts if before == folder)

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str) -> None:
        growth = self._size(name, text) - self._size(name, self.read(name))
        if growth > 0 and self.used + growth > self.room:
            raise OSError(errno.ENOSPC, "the storage is full")
        self.texts[name] = text
        self.used += growth

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.texts[name])
        self.remove(name)

    def remove(self, name: str) -> None:
        self.used -= self._size(name, self.texts.pop(name, None))

    def lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    def place(self, name: str) -> str:
        return name


def read_library(storage: Storage, told: list[str] | None = None) -> Library:
    """A library with no screen, read to its end. What it tells the player goes into `told`."""
    library = Library(storage, ([] if told is None else told).append)
    for _ in library.read():
        pass
    return library


def play_carelessly(
    library: Library, name: str, seed: int, most: int, **options: Any
) -> Session[Any]:
    """A game of up to `most` moves, put in play and left as a person's would be."""
    spec, chance = SPECS[name], random.Random(seed)
    session = library.deal(spec.deal(spec.variant(options), seed))
    library.put_in_play(session)
    while len(session.moves) < most and not (game := session.game).outcome:
        move = greedy_move(game) if isinstance(game, Snake) else chance.choice(game.legal_moves())
        session.play(move, By.OPPONENT if session.opponent else By.PLAYER)
        session.tick(chance.randrange(900))
    library.close()
    return session
