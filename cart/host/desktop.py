"""The host in a window."""

import atexit
import ctypes
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from cart.host.file import File
from cart.host.folder import Folder, data_folder
from cart.host.incoming import Incoming
from cart.host.storage import Storage


class Desktop:
    can_quit = True

    def __init__(self, storage: Storage | None = None) -> None:
        self.storage = storage or Folder(data_folder())

    def cannot_start(self) -> str | None:
        """Pyxel starts happily with no display, and then nothing can be seen."""
        if sys.platform in ("win32", "darwin"):
            return None
        if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("SDL_VIDEODRIVER"):
            return None
        if not (display := os.environ.get("DISPLAY")):
            return "no display: neither DISPLAY nor WAYLAND_DISPLAY is set"
        try:
            connect = ctypes.CDLL("libX11.so.6").XOpenDisplay
        except OSError:
            return "no display: the X11 library is not installed"
        # The connection stays open, since some servers reset when their last client leaves.
        connect.restype = ctypes.c_void_p
        return None if connect(None) else f"no display: nothing answers at DISPLAY={display}"

    def before_leaving(self, save: Callable[[], None]) -> None:
        """Pyxel quits properly on SIGTERM, so a terminal that closes is made to send that."""
        atexit.register(save)
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))

    def arrivals(self, dropped: list[str]) -> list[Incoming]:
        return [File(path) for path in dropped]

    def ask_for_file(self, pictures_only: bool) -> str | None:
        what = "a PNG, JPEG, GIF, BMP or WebP file" if pictures_only else "the file"
        return f"Drop {what} on this window."

    def hand_over(self, name: str, text: str, fragment: Callable[[], str] | None) -> str:
        folder = Folder(Path(self.storage.place("shared")))
        folder.write(name, text)
        return f"Saved as\n{folder.place(name)}"
