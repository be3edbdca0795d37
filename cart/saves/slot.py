"""One saved game, and the game that it replaced."""

import json
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from cart.rules.document import BadRecord, NewerFormat
from cart.rules.history import History
from cart.rules.record import BadMove, Record
from cart.saves.notes import checked_play, leads_to, worth
from cart.saves.shelf import Shelf

T = TypeVar("T")

Loading = Generator[float, None, History[Any] | None]
"""Yields the share done, and returns the game, if there is one."""

SWAP = "swapping_with"


def replay(record: Record) -> Generator[float, None, History[Any]]:
    game = record.deal()
    yield from record.replay(game)
    return History(game, record)


class Slot:
    """A window has one of these for each name, since it holds what could not be written yet."""

    def __init__(self, shelf: Shelf, game: str, name: str) -> None:
        self._shelf = shelf
        self.game, self.name = game, name
        self._file, self._previous_file = f"{name}.json", f"{name}-previous.json"
        self._unsaved: dict[str, str] = {}  # The text for each file.
        self._swapping = False  # Whether those two are an exchange.
        self._known: str | None = None  # The stored game that this window may write over.
        # Parsing a long game takes most of a frame, and the previous one is often looked at twice.
        self._weigh = lru_cache(maxsize=1)(lambda text: worth(self._parse(text)))

    # Reading.

    def load(self) -> Loading:
        """The game, from the last good copy or else up to its last legal move."""
        if not self._unsaved and SWAP in (self._text(self._previous_file) or ""):
            self._finish_swap()
        return self._load(self._file)

    def load_previous(self) -> Loading:
        return self._load(self._previous_file)

    def peek(self) -> Record | None:
        """The record, without the cost of replaying it."""
        return self._peek(self._file, self._parse)

    def peek_previous(self) -> Record | None:
        return self._peek(self._previous_file, self._parse)

    def has_game(self) -> bool:
        return self._text(self._file) is not None

    def has_previous(self) -> bool:
        return self._text(self._previous_file) is not None

    def would_keep(self, record: Record) -> bool:
        """Whether `record`, if it were replaced, would become the previous game."""
        if not worth(record):
            return False
        return worth(record) >= (self._peek(self._previous_file, self._weigh) or 0)

    def _copies(self, name: str) -> Iterator[tuple[str, str]]:
        if name in self._unsaved:
            return iter([(name, self._unsaved[name])])
        return self._shelf.copies(name)

    def _text(self, name: str) -> str | None:
        return next((text for _, text in self._copies(name)), None)

    def _peek(self, name: str, parse: Callable[[str], T]) -> T | None:
        if name in self._unsaved:
            return parse(self._unsaved[name])
        return self._shelf.load(name, parse)

    def _parse(self, text: str) -> Record:
        record = Record.parse(text)
        if record.game != self.game:
            raise BadRecord(f"it holds a game of {record.game}")
        record.unknown.pop(SWAP, None)
        return record

    def _load(self, name: str) -> Loading:
        salvage, stored = None, name not in self._unsaved
        for file, text in self._copies(name):
            try:
                record = self._parse(text)
                play, record.play = record.play, checked_play(record.play)
                history = yield from replay(record)
                if play != record.play:
                    salvage = salvage or record
                    raise BadRecord("a value in play has the wrong type")
            except BadRecord as error:
                self._shelf.reject(file, error)
                if isinstance(error, BadMove):
                    salvage = salvage or record.cut(error.legal)
                continue
            if stored and name == self._file:
                self._known = text
            if file != name:
                self._shelf.tell("The game goes on from its last good copy.")
                self._put({name: text})
            return history
        if name == self._file:
            self._known = None
        if not salvage:
            return None
        self._shelf.tell("The game goes on from its last legal move.")
        self._put({name: salvage.text()})
        return (yield from replay(salvage))

    # Changing.

    def save(self, record: Record, now: bool = True) -> None:
        self._put({self._file: record.text()}, now)

    def replace(self, record: Record) -> Record | None:
        """Save another game here. Returns the one that has become previous, if any."""
        outgoing = self._take()
        kept = outgoing if outgoing and self._keep(outgoing) else None
        self.save(record)
        return kept

    def swap(self, previous: Record) -> None:
        """Exchange the two games."""
        if outgoing := self._take():
            self._swapping = True
            self._unsaved[self._previous_file] = outgoing.text()
        self.save(previous)

    def _take(self) -> Record | None:
        """The game that is here, for a caller that will find it another place."""

        def claim(text: str) -> Record:
            record, self._known = self._parse(text), text
            return record

        if self._file in self._unsaved:
            return self.peek()
        self._known = None
        return self._shelf.load(self._file, claim)

    def _keep(self, record: Record) -> bool:
        if kept := self.would_keep(record):
            self._unsaved[self._previous_file] = record.text()
        return kept

    def _put(self, texts: dict[str, str], now: bool = True) -> None:
        self._unsaved |= texts
        self._shelf.attempt(self._file, self._store, now)

    # Writing.

    def _store(self) -> None:
        """The shelf's job. Wherever it is stopped, by an error or a kill, no game is lost."""
        if self._file in self._unsaved:
            self._make_way()
        if self._previous_file in self._unsaved:
            with suppress(NewerFormat):  # That is no reason not to save the game in hand.
                self._store_previous()
        if self._file in self._unsaved:
            self._known = self._write(self._file)
        if self._previous_file in self._unsaved:
            self._write(self._previous_file)
        self._swapping = False

    def _store_previous(self) -> None:
        shelf, name = self._shelf, self._previous_file
        shelf.load(name, self._weigh)  # What is damaged or newer must not be overwritten.
        try:
            shelf.check(name)
        except OSError as error:
            shelf.reject(name, BadRecord(error.strerror or error))
        if self._swapping and self._file in self._unsaved:  # For the moment, one file holds both.
            both = json.dumps(json.loads(self._unsaved[name]) | {SWAP: self._unsaved[self._file]})
            if (name, both) not in shelf.copies(name):
                shelf.write(name, both)
        else:
            self._write(name)

    def _write(self, name: str) -> str:
        self._shelf.write(name, self._unsaved[name])
        return self._unsaved.pop(name)

    def _make_way(self) -> None:
        """Look for a game that this window has not seen: another's, or one out of reach."""
        for file, text in self._shelf.copies(self._file):
            if text == self._known or (file != self._file and self._known):  # A spare of our own.
                break
            try:
                self._meet(self._parse(text), text)
                break
            except BadRecord as error:
                self._shelf.reject(file, error)
        self._shelf.check(self._file)

    def _meet(self, theirs: Record, text: str) -> None:
        """Their game stays if ours adds nothing. Else it becomes previous, unless ours holds it."""
        ours = self._parse(self._unsaved[self._file])
        if leads_to(theirs, ours):
            if theirs.play.get("assisted") is True:
                ours.play["assisted"] = True
                self._unsaved[self._file] = ours.text()
        elif worth(theirs) and (leads_to(ours, theirs) or not worth(ours)):
            del self._unsaved[self._file]
            return
        elif self._keep(theirs):
            self._shelf.tell("Another game was saved here. It is under Pause, Previous.")
        self._known = text

    def _finish_swap(self) -> None:
        """Complete an exchange that was cut short."""
        both = self._shelf.load(self._previous_file, Record.parse)
        incoming = both.unknown.pop(SWAP, None) if both else None
        if both and isinstance(incoming, str):
            with suppress(BadRecord):
                texts = {self._file: self._parse(incoming).text(), self._previous_file: both.text()}
                self._take()
                self._swapping = True
                self._put(texts)
