"""The display, focus, keyboard layout and clipboard, asked of Pyxel's SDL. Only Linux can."""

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
    """The SDL library that Pyxel has loaded; None except on Linux, where it can be reached."""
    import pyxel  # noqa: F401

    sdl = ctypes.CDLL(None) if sys.platform == "linux" else None
    return sdl if hasattr(sdl, "SDL_WasInit") else None


def _with_video() -> ctypes.CDLL | None:
    """The SDL library, if it can be reached and its video has been started; else None."""
    return sdl if (sdl := _library()) and sdl.SDL_WasInit(INIT_VIDEO) else None


def _driver(sdl: ctypes.CDLL) -> str:
    """The name of the video driver that SDL is using, such as "x11"."""
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    return decode(sdl.SDL_GetCurrentVideoDriver() or b"")


def open_display() -> str | None:
    """Start SDL's video before Pyxel does. Return why there is no display, or None if there is.

    It stops text input, or an input method for Chinese or Japanese would take the letters.
    """
    if not (sdl := _library()):
        return None
    if not (reason := _start_video(sdl)):
        sdl.SDL_StopTextInput()
    return reason


def _start_video(sdl: ctypes.CDLL) -> str | None:
    """Start SDL's video, on Wayland if that is in use. Return why there is no display, or None."""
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
    """Whether the game has the display to itself, with no window system, as on a handheld."""
    sdl = _with_video()
    return sdl is not None and _driver(sdl) not in WINDOW_SYSTEMS


def display_height() -> int | None:
    """The usable height of the main display in pixels; None if SDL cannot tell."""
    sdl, bounds = _with_video(), (ctypes.c_int * 4)()
    return bounds[3] if sdl and sdl.SDL_GetDisplayUsableBounds(0, bounds) == 0 else None


def has_focus() -> bool:
    """Whether the game's window has the keyboard's focus. True if SDL cannot tell."""
    if not (sdl := _with_video()):
        return True
    sdl.SDL_GetKeyboardFocus.restype = ctypes.c_void_p
    return bool(sdl.SDL_GetKeyboardFocus())


def place_of_key(code: int) -> str:
    """The letter that a US keyboard has in the place of Pyxel's key `code`; "" if unknown."""
    sdl = _with_video()
    number = sdl.SDL_GetScancodeFromKey(code) - SCANCODE_A if sdl else -1
    return chr(ord("A") + number) if 0 <= number < 26 else ""


def has_clipboard() -> bool:
    return _with_video() is not None


def copy(text: str) -> bool:
    """Put `text` on the clipboard, and return whether that worked."""
    sdl = _with_video()
    return sdl is not None and sdl.SDL_SetClipboardText(text.encode()) == 0


def paste() -> str:
    """The text on the clipboard, or "" if it has none or cannot be read."""
    if not (sdl := _with_video()):
        return ""
    sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
    address = ctypes.c_void_p(sdl.SDL_GetClipboardText())
    text = ctypes.string_at(address) if address else b""
    sdl.SDL_free(address)
    return decode(text)
