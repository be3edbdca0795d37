"""The host in a window."""

import atexit
import ctypes
import os
import signal
import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from cart.host import Listener, Report, Screen
from cart.host.file import File
from cart.host.folder import Folder, data_folder
from cart.host.incoming import Incoming
from cart.host.storage import Storage


class Desktop:
    can_quit = has_files = has_mouse = True

    def __init__(self, storage: Storage | None = None) -> None:
        self.storage = storage or Folder(data_folder())

    @cached_property
    def screen(self) -> Screen:
        from cart.host.window import Window  # Only now, since the command line may need no Pyxel.

        return Window()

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

    def connect(self, listener: Listener) -> None:
        """Pyxel quits properly on SIGTERM, so a terminal that closes is made to send that."""
        atexit.register(listener.leave)
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))

    def arrivals(self, dropped: list[str]) -> list[Incoming]:
        return [File(path) for path in dropped]

    def ask_for_file(self, pictures_only: bool) -> str | None:
        if pictures_only:
            return "Drop a PNG, JPEG, GIF, BMP or WebP file on this window."
        return (
            "Drop a game, a backup or a picture on this window, or start Quartet with: quartet FILE"
        )

    def save_file(self, name: str, text: str, report: Report) -> None:
        folder = Folder(Path(self.storage.place("shared")))
        try:
            folder.write(name, text)
        except OSError as error:
            report(f"It could not be saved: {error.strerror or error}.")
        else:
            report(f"Saved as\n{folder.place(name)}")

    def share(self, name: str, text: str, fragment: Callable[[], str], report: Report) -> None:
        self.save_file(name, text, report)

    share_text = save_file  # Pyxel has no clipboard.
