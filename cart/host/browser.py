"""The host in a browser, under Pyodide."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from cart.host.storage import Storage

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
        full = "quota" in str(error).lower()
        raise OSError(f"the browser's storage is {'full' if full else 'denied'}") from None


class LocalStorage:
    def names(self) -> list[str]:
        with _local_storage() as store:
            keys = [store.key(index) for index in range(store.length)]
        return sorted(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX))

    def read(self, name: str) -> str | None:
        with _local_storage() as store:
            text = store.getItem(PREFIX + name)
        return text if isinstance(text, str) else None  # A missing key gives `jsnull`.

    def write(self, name: str, text: str) -> None:
        with _local_storage() as store:
            store.setItem(PREFIX + name, text)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name) or "")
        with _local_storage() as store:
            store.removeItem(PREFIX + name)

    def lock(self) -> AbstractContextManager[object]:
        """Browsers offer no lock that can be taken within a frame, and only one tab has input."""
        return nullcontext()

    def place(self, name: str) -> str:
        return f"this browser's storage, as {PREFIX}{name}"


class Browser:
    can_quit = False  # Quitting would only freeze the page.

    def __init__(self) -> None:
        self.storage: Storage = LocalStorage()

    def cannot_start(self) -> str | None:
        return None

    def before_leaving(self, save: Callable[[], None]) -> None:
        """A phone may unload a hidden page without a word, so being hidden counts as leaving."""
        listener = create_proxy(lambda _event: save())
        js.document.addEventListener("visibilitychange", listener)
        js.window.addEventListener("pagehide", listener)
