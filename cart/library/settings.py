"""The player's choices, and the player's own picture."""

import json
from typing import Any

from cart.library.shelf import Shelf
from cart.picture import Picture
from cart.rules.document import parse

SETTINGS, PICTURE = "settings.json", "picture.json"
FORMAT = 1  # This document has not changed since the folder's first format.


def _parse(text: str) -> dict[str, Any]:
    return parse(text, FORMAT).data


class Settings:
    """Change `values` freely; whoever reads one checks it, and unknown keys are kept."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.values: dict[str, Any] = shelf.load(SETTINGS, _parse) or {"format": FORMAT}
        self._saved = dict(self.values)
        self._unsaved_picture: Picture | None = None

    def save(self) -> None:
        if self.values != self._saved:
            self._shelf.plan(SETTINGS, self._store)

    def picture(self) -> Picture | None:
        return self._unsaved_picture or self._shelf.load(PICTURE, Picture.parse)

    def keep_picture(self, picture: Picture) -> None:
        def store() -> None:
            self._shelf.load(PICTURE, Picture.parse)  # What is damaged or newer must be kept.
            self._shelf.write(PICTURE, picture.text())
            self._unsaved_picture = None

        self._unsaved_picture = picture
        self._shelf.plan(PICTURE, store)

    def _store(self) -> None:
        """Write only what was changed here, so that the changes of another window stay."""
        changed = {k: v for k, v in self.values.items() if self._saved.get(k) != v}
        stored = self._shelf.load(SETTINGS, _parse) or self.values
        self._shelf.write(SETTINGS, json.dumps(stored | changed))
        self._saved = dict(self.values)
