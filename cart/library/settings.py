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
    """Keep only the settings that an option could have: text, whole numbers and flags."""
    return {key: value for key, value in values.items() if isinstance(value, str | int)}


def _values(document: Document | None) -> dict[str, Any]:
    """The JSON object in a stored document; empty if the document is missing or damaged."""
    with suppress(BadRecord):
        return Fields(parse_json(document.body if document else "{}")).data
    return {}


class Settings:
    """The player's options, by key, and their own picture for the 15-puzzle.

    Change `values` freely. Whoever reads a value checks it, and unknown keys are kept.
    """

    def __init__(self, writes: WriteQueue) -> None:
        self.values: dict[str, Any] = {}
        self._writes = writes
        self._saved: dict[str, Any] = {}
        self._assumed: dict[str, Any] = {}

    def load(self) -> None:
        """Read the stored settings into `values`, keeping any unsaved changes made here."""
        changed, self._saved = self._changed(), _values(self._writes.get(SETTINGS))
        self._assumed = {k: v for k, v in self._assumed.items() if k not in self._saved}
        self.values.update(self._saved | changed)

    def _changed(self) -> dict[str, Any]:
        """The settings that have been changed in this window and not saved."""
        known = self._assumed | self._saved
        return {key: value for key, value in self.values.items() if known.get(key) != value}

    def assume(self, key: str, value: Any) -> None:
        """Give the setting `key` a value for now, if it has none, without saving that.

        A stored value that turns up later replaces it.
        """
        if key not in self.values:
            self.values[key] = self._assumed[key] = value

    def keep_assumed(self) -> None:
        """Make the defaults that were set for now, with `assume`, into the player's own choices.

        Call it when a game is played with them. The next save then stores them like any setting.
        Nothing changes while the store cannot be reached, since it may hold other choices.
        """
        if not self._writes.is_out_of_reach:
            self._assumed = {}

    def save(self) -> None:
        """Queue a write of the settings that have changed, if any have."""
        if changed := self._changed():
            self._saved |= changed
            self._writes.put(_change_adding(changed, self._writes.get(SETTINGS)))

    def reconcile(self, change: Change, stored: Document | None) -> None:
        """Queue `change` again on top of `stored`, the settings that another window has written.

        Only what was changed here is written, so that the other window's changes stay.
        """
        old, new = _values(change.old), _values(change.new)
        self._writes.put(_change_adding({k: v for k, v in new.items() if old.get(k) != v}, stored))

    def picture(self) -> Picture | None:
        """The player's own picture; None if they have none, or it cannot be read."""
        with suppress(BadRecord):
            return Picture.read(Fields(_values(self._writes.get(PICTURE))))
        return None

    def keep_picture(self, picture: Picture) -> None:
        """Queue a write of `picture` as the player's own, in place of any earlier one."""
        self._writes.put(self._picture_change(picture))

    def _picture_change(self, picture: Picture) -> Change:
        return Change(PICTURE, self._writes.get(PICTURE), Document("", picture.text()))

    def filled_from(self, values: Mapping[str, Any], picture: Picture | None) -> list[Change]:
        """The changes that take a backup's settings and picture, where none is chosen here."""
        stored = self._writes.get(SETTINGS)
        lacking = {k: v for k, v in values.items() if k not in _values(stored) | self._changed()}
        changes = [_change_adding(lacking, stored)] if lacking else []
        return changes + ([self._picture_change(picture)] if picture and not self.picture() else [])

    def take(self, document: Document, is_later: bool) -> None:
        """Merge the settings in `document`, from a snapshot or a conflict copy.

        Where both have a value, the document's is kept only if it `is_later`.
        """
        stored = self._writes.get(SETTINGS)
        values = _values(document) | ({} if is_later else _values(stored))
        self._writes.put(_change_adding(values, stored))


def _change_adding(values: Mapping[str, Any], stored: Document | None) -> Change:
    """The change that adds `values` to the `stored` settings."""
    return Change(SETTINGS, stored, Document("", compact({**_values(stored), **values})))
