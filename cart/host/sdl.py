"""What Pyxel does not tell, asked of its SDL. Only on Linux can that be reached."""

import ctypes
import os
import sys
from functools import cache

from cart.rules.document import decode

INIT_VIDEO = 0x20
WINDOW_SYSTEMS = ("x11", "wayland")
UNSEEN = ("offscreen", "dummy", "evdev")  # SDL falls back on these drivers, which show nothing.
SCANCODE_A = 4  # The other letters of a US keyboard follow it.


@cache
def _library() -> ctypes.CDLL | None:
    """On Linux, importing Pyxel loads it for all to use. Elsewhere it is inside Pyxel."""
    import pyxel  # noqa: F401

    sdl = ctypes.CDLL(None) if sys.platform == "linux" else None
    return sdl if hasattr(sdl, "SDL_WasInit") else None


def _with_video() -> ctypes.CDLL | None:
    return sdl if (sdl := _library()) and sdl.SDL_WasInit(INIT_VIDEO) else None


def _driver(sdl: ctypes.CDLL) -> str:
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    return decode(sdl.SDL_GetCurrentVideoDriver() or b"")


def open_display() -> str | None:
    """Start SDL's video as Pyxel is about to, which keeps it. Returns why nothing can be seen.

    It stops text input, or an input method for Chinese or Japanese would take the letters.
    """
    if not (sdl := _library()):
        return None
    if not (reason := _start_video(sdl)):
        sdl.SDL_StopTextInput()
    return reason


def _start_video(sdl: ctypes.CDLL) -> str | None:
    """Returns why nothing can be seen, if that is so."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if not chosen and os.environ.get("XDG_SESSION_TYPE") == "wayland":
        os.environ["SDL_VIDEODRIVER"] = "wayland"
        if sdl.SDL_InitSubSystem(INIT_VIDEO) == 0:
            return None
        del os.environ["SDL_VIDEODRIVER"]
    if sdl.SDL_InitSubSystem(INIT_VIDEO) != 0:
        sdl.SDL_GetError.restype = ctypes.c_char_p
        return decode(sdl.SDL_GetError())
    if chosen or _driver(sdl) not in UNSEEN:
        return None
    sdl.SDL_QuitSubSystem(INIT_VIDEO)
    if display := os.environ.get("DISPLAY"):
        return f"nothing answers at DISPLAY={display}"
    return "SDL finds neither X, Wayland nor a screen of its own"


def has_whole_screen() -> bool:
    """Whether there are no windows here, as on a handheld."""
    sdl = _with_video()
    return sdl is not None and _driver(sdl) not in WINDOW_SYSTEMS


def display_height() -> int | None:
    sdl, bounds = _with_video(), (ctypes.c_int * 4)()
    return bounds[3] if sdl and sdl.SDL_GetDisplayUsableBounds(0, bounds) == 0 else None


def has_focus() -> bool:
    """True where that cannot be known."""
    if not (sdl := _with_video()):
        return True
    sdl.SDL_GetKeyboardFocus.restype = ctypes.c_void_p
    return bool(sdl.SDL_GetKeyboardFocus())


def place_of_key(code: int) -> str:
    """The letter that a US keyboard has there, if it has one and that can be known."""
    sdl = _with_video()
    number = sdl.SDL_GetScancodeFromKey(code) - SCANCODE_A if sdl else -1
    return chr(ord("A") + number) if 0 <= number < 26 else ""


def has_clipboard() -> bool:
    return _with_video() is not None


def copy(text: str) -> bool:
    """False if it could not be done."""
    sdl = _with_video()
    return sdl is not None and sdl.SDL_SetClipboardText(text.encode()) == 0


def paste() -> str:
    if not (sdl := _with_video()):
        return ""
    sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
    address = ctypes.c_void_p(sdl.SDL_GetClipboardText())
    text = ctypes.string_at(address) if address else b""
    sdl.SDL_free(address)
    return decode(text)
