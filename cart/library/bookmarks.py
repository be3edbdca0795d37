"""For each of the four games, the one that Continue leads to."""

import json
from functools import partial

from cart.library import FORMAT
from cart.library.gamefile import GameFile
from cart.library.shelf import Shelf
from cart.library.summary import read_id
from cart.rules.document import parse

Bookmark = str | GameFile
"""A game's id. A game that has had no move yet has none, so the bookmark holds all of it."""

NO_ID = "a" * 12  # What stands for the id in such a bookmark.


def _name(game: str) -> str:
    return f"continue-{game}.json"


def _parse(text: str) -> Bookmark:
    fields = parse(text, FORMAT)
    return GameFile.read(fields) if "game" in fields else read_id(fields)


def _text(bookmark: Bookmark) -> str:
    if isinstance(bookmark, GameFile):
        return bookmark.text()
    return json.dumps({"format": FORMAT, "id": bookmark})


class Bookmarks:
    """Of two windows, the one that moved a bookmark last has its way."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._unwritten: dict[str, Bookmark] = {}

    @property
    def is_written(self) -> bool:
        return not self._unwritten

    def find(self, game: str) -> Bookmark | None:
        return self._unwritten.get(game) or self._shelf.load(_name(game), _parse)

    def move(self, game: str, bookmark: Bookmark) -> None:
        self._unwritten[game] = bookmark
        self._shelf.plan(_name(game), partial(self._store, game))

    def _store(self, game: str) -> None:
        bookmark = self._unwritten[game]
        # Reading also sets aside what is damaged, and forbids writing over what is newer.
        if self._shelf.load(_name(game), _parse) != bookmark:
            self._shelf.write(_name(game), _text(bookmark))
        del self._unwritten[game]
