"""The host in a browser, under Pyodide."""

import errno
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from cart.host.incoming import HEAD_BYTES, Incoming, check_size, why_undecodable
from cart.host.quantise import quantise
from cart.host.storage import Storage
from cart.picture import Picture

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


class Upload:
    """An incoming file as tools/build/inbox.js prepared it."""

    def __init__(self, upload: Any) -> None:
        self._upload = upload
        self.name: str = upload.name

    def read(self, limit: int) -> bytes:
        return bytes(self._upload.bytes.slice(0, limit).to_bytes())

    def picture(self) -> Generator[float, None, Picture]:
        check_size(self._upload.width, self._upload.height)
        if not self._upload.rgba.length:
            raise why_undecodable(self.read(HEAD_BYTES))
        return (yield from quantise(self._upload.rgba.to_bytes()))


class Browser:
    can_quit = False  # Quitting would only freeze the page.

    def __init__(self) -> None:
        self.storage: Storage = LocalStorage()
        self._page = getattr(js, "quartetPage", None)  # Absent in Pyxel's own launcher.

    def cannot_start(self) -> str | None:
        return None

    def before_leaving(self, save: Callable[[], None]) -> None:
        """A phone may unload a hidden page without a word, so being hidden counts as leaving."""
        listener = create_proxy(lambda _event: save())
        js.document.addEventListener("visibilitychange", listener)
        js.window.addEventListener("pagehide", listener)

    def arrivals(self, dropped: list[str]) -> list[Incoming]:
        """The page catches drops itself, since only it can decode a picture."""
        return [Upload(self._page.take())] if self._page and self._page.inbox.length else []

    def ask_for_file(self, pictures_only: bool) -> str | None:
        if not self._page:
            return "Files can be picked only on Quartet's own page."
        self._page.pick("image/*" if pictures_only else "")
        return None

    def hand_over(self, name: str, text: str, fragment: Callable[[], str] | None) -> str:
        if not self._page:
            raise OSError("files can be handed over only by Quartet's own page")
        if fragment:
            self._page.copyLink(fragment())
            return "The link is on the clipboard, or in a box to copy it from."
        self._page.download(name, text)
        return f"It is in your downloads, as {name}"
