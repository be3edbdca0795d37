"""Storage in a browser."""

import errno
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import js
from pyodide.ffi import JsException

PREFIX = "quartet:"


@contextmanager
def _local_storage() -> Iterator[Any]:
    """Even naming `localStorage` throws where it is denied."""
    try:
        store = js.localStorage
        if not hasattr(store, "getItem"):
            raise OSError("this browser has no storage")
        yield store
    except JsException as error:
        if "quota" in str(error).lower():
            raise OSError(errno.ENOSPC, "the browser's storage is full") from None
        raise OSError(errno.EACCES, "the browser's storage is denied") from None


class LocalStorage:
    is_small = True

    def names(self, folder: str = "") -> Iterator[str]:
        start = f"{PREFIX}{folder}/" if folder else PREFIX
        with _local_storage() as store:
            keys: str = js.Object.keys(store).join("\0")  # One call, however many there are.
        names = (key.removeprefix(start) for key in keys.split("\0") if key.startswith(start))
        return (name for name in names if "/" not in name)

    def read(self, name: str) -> str | None:
        with _local_storage() as store:
            text = store.getItem(PREFIX + name)
        return text if isinstance(text, str) else None  # A missing key gives `jsnull`.

    def write(self, name: str, text: str) -> None:
        with _local_storage() as store:
            store.setItem(PREFIX + name, text)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name) or "")
        self.remove(name)

    def remove(self, name: str) -> None:
        with _local_storage() as store:
            store.removeItem(PREFIX + name)

    def lock(self) -> AbstractContextManager[object]:
        """Browsers offer no lock that can be taken within a frame, and only one tab has input."""
        return nullcontext()

    def place(self, name: str) -> str:
        return f"this browser's storage, as {PREFIX}{name}"
