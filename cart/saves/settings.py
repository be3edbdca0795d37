"""The player's choices, and the player's own picture."""

import json
from typing import Any

from cart.picture import Picture
from cart.rules.record import FORMAT, parse_versioned
from cart.saves.shelf import Shelf

SETTINGS, PICTURE = "settings.json", "picture.json"


class Settings:
    """Change `values` freely; whoever reads one checks it, and unknown keys are kept."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.values: dict[str, Any] = shelf.load(SETTINGS, parse_versioned) or {"format": FORMAT}
        self._saved = dict(self.values)

    def save(self) -> None:
        """Write only what was changed here, so that the changes of another window stay."""
        if self.values != self._saved:
            changed = {k: v for k, v in self.values.items() if self._saved.get(k) != v}
            stored = self._shelf.load(SETTINGS, parse_versioned) or self.values
            self._shelf.save(SETTINGS, json.dumps(stored | changed))
            self._saved = dict(self.values)

    def picture(self) -> Picture | None:
        return self._shelf.load(PICTURE, Picture.parse)

    def keep_picture(self, picture: Picture) -> None:
        self._shelf.save(PICTURE, picture.text())
