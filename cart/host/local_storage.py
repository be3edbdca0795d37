"""A browser's localStorage: for unsaved changes, and for the first two releases' files."""

import errno
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from cart.host.store import Change, Document, Store
from cart.rules.phrase import Phrase

PREFIX = "quartet:"
FULL, DENIED = Phrase("the browser's storage is full"), Phrase("the browser's storage is denied")


@contextmanager
def _local_storage() -> Iterator[Any]:
    """Give the page's `localStorage`, and turn JavaScript's errors in the block into `OSError`.

    Even naming it throws where it is denied.
    """
    try:
        storage = js.localStorage
        if not hasattr(storage, "getItem"):
            raise OSError(errno.EACCES, DENIED)
        yield storage
    except JsException as error:
        if "quota" in str(error).lower():
            raise OSError(errno.ENOSPC, FULL) from None
        raise OSError(errno.EACCES, DENIED) from None


class LocalStorage:
    """The texts in localStorage whose keys begin with `prefix`. Any method may raise `OSError`."""

    def __init__(self, prefix: str = PREFIX) -> None:
        self._prefix = prefix

    def names(self) -> list[str]:
        with _local_storage() as storage:
            keys: str = js.Object.keys(storage).join("\0")  # One call, however many there are.
        own = (key for key in keys.split("\0") if key.startswith(self._prefix))
        return [key.removeprefix(self._prefix) for key in own]

    def read(self, name: str) -> str:
        with _local_storage() as storage:
            text = storage.getItem(self._prefix + name)
        if not isinstance(text, str):  # A missing key gives `jsnull`.
            raise FileNotFoundError(errno.ENOENT, name)
        return text

    def write(self, name: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(self._prefix + name, text)

    def remove(self, name: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(self._prefix + name)


class OldLocalStorage(LocalStorage):
    """A browser's `OldFiles`: the JSON texts that the first two releases kept in localStorage."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store

    def names(self) -> list[str]:
        try:
            return [name for name in super().names() if ".json" in name]
        except OSError:  # Where it is denied, no earlier release can have used it.
            return []

    def put_away(self, names: Sequence[str]) -> Iterator[None]:
        """Move the old files `names` into one document of the store, pausing while it saves.

        They cannot stay in localStorage, where they may fill the room that unsaved changes need.
        """
        originals = Document("", json.dumps({name: self.read(name) for name in names}))
        yield from self._store.put([Change(f"originals {os.urandom(4).hex()}", None, originals)])
        for name in names:
            self.remove(name)
