"""The player's choices, and the player's own picture."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cart.host.store import Change, Document
from cart.library.documents import Documents
from cart.library.gamefile import compact
from cart.picture import Picture
from cart.rules.document import BadRecord, Fields, parse_json

SETTINGS, PICTURE = "settings", "picture"  # Their documents' keys.


def plain(values: Mapping[str, Any]) -> dict[str, Any]:
    """No option has a list or an object as its value."""
    return {key: value for key, value in values.items() if isinstance(value, str | int)}


def _values(document: Document | None) -> dict[str, Any]:
    with suppress(BadRecord):
        return Fields(parse_json(document.body if document else "{}")).data
    return {}


class Settings:
    """Change `values` freely; whoever reads one checks it, and unknown keys are kept."""

    def __init__(self, documents: Documents) -> None:
        self.values: dict[str, Any] = {}
        self._documents = documents
        self._saved: dict[str, Any] = {}

    def load(self) -> None:
        """Take the stored values, but for those that have been changed here and not saved."""
        changed, self._saved = self._changed(), _values(self._documents.get(SETTINGS))
        self.values.update(self._saved | changed)

    def _changed(self) -> dict[str, Any]:
        return {key: value for key, value in self.values.items() if self._saved.get(key) != value}

    def save(self) -> None:
        if changed := self._changed():
            self._saved |= changed
            self._documents.put(_with(changed, self._documents.get(SETTINGS)))

    def reconcile(self, change: Change, stored: Document | None) -> None:
        """Only what was changed here is written, so that the changes of another window stay."""
        old, new = _values(change.old), _values(change.new)
        self._documents.put(_with({k: v for k, v in new.items() if old.get(k) != v}, stored))

    def picture(self) -> Picture | None:
        with suppress(BadRecord):
            return Picture.read(Fields(_values(self._documents.get(PICTURE))))
        return None

    def keep_picture(self, picture: Picture) -> None:
        self._documents.put(self._picture_change(picture))

    def _picture_change(self, picture: Picture) -> Change:
        return Change(PICTURE, self._documents.get(PICTURE), Document("", picture.text()))

    def filled_from(self, values: Mapping[str, Any], picture: Picture | None) -> list[Change]:
        """The changes that take another device's settings and picture, where there are none."""
        lacking = {key: value for key, value in values.items() if key not in self.values}
        changes = [_with(lacking, self._documents.get(SETTINGS))] if lacking else []
        return changes + ([self._picture_change(picture)] if picture and not self.picture() else [])


def _with(values: Mapping[str, Any], stored: Document | None) -> Change:
    return Change(SETTINGS, stored, Document("", compact({**_values(stored), **values})))
