"""One saved game, and the game that it replaced."""

from collections.abc import Generator
from typing import Any

from cart.rules.history import History
from cart.rules.record import BadMove, BadRecord, Record
from cart.saves.shelf import Shelf

Loading = Generator[float, None, History[Any] | None]
"""Yields the share done, and returns the game, if there is one."""

# The keys of a record's `play` that every game shares.
PLAY_TYPES = {
    "assisted": bool,
    "started": bool,
    "won": bool,
    "ended": bool,
    "unranked": bool,
    "frames": int,
    "date": str,
}
SWAP = "swapping_with"


def sound_play(play: dict[str, Any]) -> dict[str, Any]:
    """`play` without any value of the wrong type."""
    return {
        key: value
        for key, value in play.items()
        if type(value) is PLAY_TYPES.get(key, type(value))
        and (key != "frames" or 0 <= play[key] < 2**40)
    }


def _worth(record: Record | None) -> int:
    """An unfinished game is never displaced by a finished one, nor any by one not begun."""
    if not (record and record.moves and record.play.get("started", True)):
        return 0
    return 1 if record.play.get("ended") else 2


def replay(record: Record) -> Generator[float, None, History[Any]]:
    game = record.deal()
    yield from record.replay(game)
    return History(game, record)


class Slot:
    def __init__(self, shelf: Shelf, game: str, name: str) -> None:
        self._shelf = shelf
        self.game, self.name = game, name
        self._file, self._previous_file = f"{name}.json", f"{name}-previous.json"
        self._known: str | None = None  # What the file held when we last read or wrote it.

    def load(self) -> Loading:
        """The game, from the last good copy or else up to its last legal move."""
        previous = (
            self.peek_previous() if SWAP in (self._stored(self._previous_file) or "") else None
        )
        if previous and isinstance(previous.unknown.get(SWAP), str):
            self._finish_swap(previous)
        history = yield from self._load(self._file)
        self._known = self._stored(self._file)
        return history

    def load_previous(self) -> Loading:
        return self._load(self._previous_file)

    def peek(self) -> Record | None:
        """The record, without the cost of replaying it."""
        return self._shelf.load(self._file, self._parse)

    def peek_previous(self) -> Record | None:
        return self._shelf.load(self._previous_file, self._parse)

    def has_game(self) -> bool:
        return self._stored(self._file) is not None

    def has_previous(self) -> bool:
        return self._stored(self._previous_file) is not None

    def save(self, record: Record, now: bool = True) -> None:
        """Save `record`. A game there that is not the one we have been playing becomes previous.

        That is the game which `replace` gave up, or one that another window saved meanwhile.
        """
        if self._stored(self._file) != self._known:
            other = self.peek()
            if (
                other
                and other.text() != self._known
                and _worth(other) >= max(_worth(self.peek_previous()), 1)
            ):
                self._shelf.save(self._previous_file, other.text())
        self._known = record.text()
        self._shelf.save(self._file, self._known, after=self._previous_file, now=now)

    def replace(self, record: Record) -> None:
        """Save another game here."""
        self._known = None
        self.save(record)

    def swap(self, previous: Record) -> None:
        """Exchange the two games. Until both are written, one file holds both."""
        if current := self.peek():
            current.unknown[SWAP] = previous.text()
            self._shelf.save(self._previous_file, current.text())
            self._finish_swap(current)
        else:
            self.replace(previous)

    def _finish_swap(self, outgoing: Record) -> None:
        self._known = str(outgoing.unknown.pop(SWAP))
        self._shelf.save(self._file, self._known, after=self._previous_file)
        self._shelf.save(self._previous_file, outgoing.text())

    def _stored(self, name: str) -> str | None:
        return next((text for _, text in self._shelf.copies(name)), None)

    def _parse(self, text: str) -> Record:
        record = Record.parse(text)
        if record.game != self.game:
            raise BadRecord(f"it holds a game of {record.game}")
        return record

    def _load(self, name: str) -> Loading:
        salvage = None
        for file, text in self._shelf.copies(name):
            try:
                record = self._parse(text)
                play, record.play = record.play, sound_play(record.play)
                history = yield from replay(record)
                if play != record.play:
                    salvage = salvage or record
                    raise BadRecord("a value in play has the wrong type")
            except BadRecord as error:
                self._shelf.reject(file, error)
                if isinstance(error, BadMove):
                    salvage = salvage or record.cut(error.legal)
                continue
            if file != name:
                self._shelf.tell("The game goes on from its last good copy.")
                self._shelf.save(name, text)
            return history
        if not salvage:
            return None
        self._shelf.tell("The game goes on from its last legal move.")
        self._shelf.save(name, salvage.text())
        return (yield from replay(salvage))
