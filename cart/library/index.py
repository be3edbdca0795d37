"""The summaries of all games, on 32 pages, so that lists need not read the games.

A game's summary here is either right or absent: it is taken out before the game is written, and
put back when the game is left. Whatever is absent or unreadable is read from the games again.
"""

import json
from collections.abc import Generator, Iterable
from contextlib import suppress
from typing import Any

from cart.host.storage import Storage
from cart.library import FORMAT
from cart.library.packing import pack, unpack
from cart.library.summary import Summary
from cart.rules.document import BadRecord, Fields, NewerFormat, parse, parse_json

ROWS_PER_PAUSE = 32


def page_of(game_id: str) -> str:
    return game_id[0]


def _name(page: str) -> str:
    return f"index/{page}.json"


class Index:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[str, tuple[int, list[Summary]]] = {}  # With the hash of the page's text.

    def summaries(self, page: str, share: float) -> Generator[float, None, list[Summary]]:
        """What is on a page, or nothing if it cannot be read. It pauses with `share`."""
        try:
            text = self._storage.read(_name(page))
            if page not in self._read or self._read[page][0] != hash(text):
                found = []
                for count, row in enumerate(_rows(text).values()):
                    with suppress(BadRecord):
                        found.append(Summary.read(Fields(row)))
                    if count % ROWS_PER_PAUSE == 0:
                        yield share
                self._read[page] = (hash(text), found)
        except (OSError, BadRecord):
            return []
        return self._read[page][1]

    def put(self, page: str, summaries: Iterable[Summary]) -> None:
        """Raises `OSError`."""
        try:
            rows = _rows(self._storage.read(_name(page)))
        except NewerFormat:
            return
        except BadRecord:
            rows = {}
        self._write(page, rows | {summary.id: summary.data() for summary in summaries})

    def take_out(self, game_id: str) -> None:
        """This needs no room: a page that cannot be written is removed. Raises `OSError`."""
        page = page_of(game_id)
        with suppress(BadRecord):  # Nobody will believe such a page.
            try:
                text = self._storage.read(_name(page))
                # Most saves find it gone already, and this look is quicker than parsing.
                if game_id in _unpacked(text):
                    rows = _rows(text)
                    rows.pop(game_id, None)
                    self._write(page, rows)
            except OSError:
                self._storage.remove(_name(page))

    def _write(self, page: str, rows: dict[str, Any]) -> None:
        packed = pack(json.dumps(rows, separators=(",", ":")))
        self._storage.write(_name(page), json.dumps({"format": FORMAT, "summaries": packed}))


def _unpacked(text: str | None) -> str:
    return "{}" if text is None else unpack(parse(text, FORMAT).get("summaries", str))


def _rows(text: str | None) -> dict[str, Any]:
    """Each summary's data, by id."""
    return Fields(parse_json(_unpacked(text))).data
