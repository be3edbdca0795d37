"""The player's choices, and the player's own picture."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cart.host.store import Change, Document
from cart.library.summary import compact
from cart.library.writes import WriteQueue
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

    def __init__(self, writes: WriteQueue) -> None:
        self.values: dict[str, Any] = {}
        self._writes = writes
        self._saved: dict[str, Any] = {}
        self._assumed: dict[str, Any] = {}

    def load(self) -> None:
        """Take the stored values, but for those that have been changed here and not saved."""
        changed, self._saved = self._changed(), _values(self._writes.get(SETTINGS))
        self._assumed = {k: v for k, v in self._assumed.items() if k not in self._saved}
        self.values.update(self._saved | changed)

    def _changed(self) -> dict[str, Any]:
        known = self._assumed | self._saved
        return {key: value for key, value in self.values.items() if known.get(key) != value}

    def assume(self, key: str, value: Any) -> None:
        """Use a value that the player has not chosen. It gives way to one that turns up later."""
        if key not in self.values:
            self.values[key] = self._assumed[key] = value

    def keep_assumed(self) -> None:
        """The player is playing with the assumed values, so they are now saved as choices."""
        if not self._writes.is_out_of_reach:
            self._assumed = {}

    def save(self) -> None:
        if changed := self._changed():
            self._saved |= changed
            self._writes.put(_with(changed, self._writes.get(SETTINGS)))

    def reconcile(self, change: Change, stored: Document | None) -> None:
        """Only what was changed here is written, so that the changes of another window stay."""
        old, new = _values(change.old), _values(change.new)
        self._writes.put(_with({k: v for k, v in new.items() if old.get(k) != v}, stored))

    def picture(self) -> Picture | None:
        with suppress(BadRecord):
            return Picture.read(Fields(_values(self._writes.get(PICTURE))))
        return None

    def keep_picture(self, picture: Picture) -> None:
        self._writes.put(self._picture_change(picture))

    def _picture_change(self, picture: Picture) -> Change:
        return Change(PICTURE, self._writes.get(PICTURE), Document("", picture.text()))

    def filled_from(self, values: Mapping[str, Any], picture: Picture | None) -> list[Change]:
        """The changes that take another device's settings and picture, where none is chosen."""
        stored = self._writes.get(SETTINGS)
        lacking = {k: v for k, v in values.items() if k not in _values(stored) | self._changed()}
        changes = [_with(lacking, stored)] if lacking else []
        return changes + ([self._picture_change(picture)] if picture and not self.picture() else [])

    def take(self, document: Document, is_later: bool) -> None:
        """Take the settings of a snapshot or a conflict copy. Of two values, the later stands."""
        stored = self._writes.get(SETTINGS)
        values = _values(document) | ({} if is_later else _values(stored))
        self._writes.put(_with(values, stored))


def _with(values: Mapping[str, Any], stored: Document | None) -> Change:
    return Change(SETTINGS, stored, Document("", compact({**_values(stored), **values})))
