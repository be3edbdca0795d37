"""A store in memory, and libraries of many games, for tests and benchmarks."""

import errno
import random
import time
from collections.abc import Callable, Generator, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from cart import sessions
from cart.host.database import Database
from cart.host.folder import OldFolder
from cart.host.store import SUMMARIES_AT_A_TIME, Change, Document, OtherFile, Stale
from cart.library.gamefile import GameFile
from cart.library.library import Library
from cart.library.summary import fresh_id
from cart.play import stopwatch
from cart.play.seats import By
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules import Snake
from cart.rules.phrase import Phrase
from cart.rules.work import finish
from tools.positions import greedy_move

FIRST_GAME_MILLISECONDS = 1_300_000_000_000


class Memory:
    """A store that needs no disk, beside no old files. As in a browser, a `put` takes a while."""

    is_ready = True

    def __init__(self, room: int | None = None, pauses: int = 1) -> None:
        self.room, self.pauses = room, pauses  # The room is in characters.
        self.on_replaced: Callable[[Phrase], None] = lambda words: None
        self.documents: dict[str, Document] = {}
        self._written: list[str] = []

    @property
    def used(self) -> int:
        return sum(map(_size, self.documents.values()))

    def get(self, key: str) -> Document | None:
        return self.documents.get(key)

    def summaries(self, after: Any) -> tuple[list[tuple[str, str]], Any]:
        keys = self._written[after or 0 :][:SUMMARIES_AT_A_TIME]
        found = [(key, self.documents.get(key, Document("", "")).summary) for key in keys]
        return found, (after or 0) + len(keys)

    def put(self, changes: Sequence[Change]) -> Generator[None, None, None]:
        if any(self.get(key) != old for key, old, _ in changes):
            raise Stale
        growth = sum(_size(new) - _size(old) for _, old, new in changes)
        if growth > 0 and self.room is not None and self.used + growth > self.room:
            raise OSError(errno.ENOSPC, "the store is full")
        for key, _, new in changes:
            self._written.append(key)
            self.documents.pop(key, None)
            self.documents |= {key: new} if new else {}
        yield from [None] * self.pauses

    def wait(self) -> bool:
        return True

    def journal(self, key: str, change: Change | None) -> None: ...

    def take_journal(self) -> list[Change]:
        return []

    def has_other_files(self) -> bool:
        return False

    def read_other_files(self) -> Generator[float, None, list[OtherFile]]:
        yield 1
        return []

    def note_other_files_merged(self) -> None: ...

    def snapshot(self) -> None: ...


def _size(document: Document | None) -> int:
    return len("".join(document or ()))


def read_library(
    place: Path | Memory, told: list[str] | None = None, clock: Callable[[], float] = time.time
) -> Library:
    """A library with no screen, read to its end. What it tells the player goes into `told`."""
    store = Database(place) if isinstance(place, Path) else place
    old_files = OldFolder(place if isinstance(place, Path) else Path(__file__, "nowhere"))
    library = Library(store, old_files, ([] if told is None else told).append, clock)
    finish(library.read())
    return library


def play_carelessly(
    library: Library, name: str, seed: int, most: int, **options: Any
) -> Session[Any]:
    """A game of up to `most` moves, put in play and left as a person's would be."""
    spec, chance = SPECS[name], random.Random(seed)
    session = sessions.deal(library, spec.deal(spec.variant(options), seed))
    library.put_in_play(session)
    while len(session.moves) < most and not (game := session.game).outcome:
        move = greedy_move(game) if isinstance(game, Snake) else chance.choice(game.legal_moves())
        session.play(move, By.OPPONENT if session.seating.opponent else By.PLAYER)
        stopwatch.tick(session, chance.randrange(900))
    finish(library.settle())
    return session


def many_games(count: int, kinds: Sequence[tuple[str, int, dict[str, int]]]) -> list[Change]:
    """The documents of ten games a day, of each kind in turn: a name, a length and options.

    Only a few hundred are really played. The rest are those again, under other ids and dates,
    and on other seeds: so they have a real game's size, but cannot be replayed.
    """
    library, changes = read_library(Memory()), []
    played = [
        GameFile.of("", play_carelessly(library, name, seed, most, **options))
        for seed, (name, most, options) in enumerate([*kinds] * (200 // len(kinds)))
    ]
    for number, file in enumerate(islice(cycle(played), count)):
        when = FIRST_GAME_MILLISECONDS + number * 8_640_000
        date = time.strftime("%Y-%m-%d", time.gmtime(when // 1000))
        file = file.with_notes(begun=when, order=when, date=date)
        if number < count - len(played):  # The last ones stay playable.
            file = file._replace(summary=file.summary._replace(seed=10**6 + number))
        changes.append(Change(fresh_id(), None, file.document()))
    return changes
