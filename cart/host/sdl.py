"""What Pyxel does not tell, asked of its SDL. Only on Linux can that be reached."""

import ctypes
import sys
from functools import cache

INIT_VIDEO = 0x20


@cache
def _library() -> ctypes.CDLL | None:
    """On Linux, importing Pyxel loads it for all to use. Elsewhere it is inside Pyxel."""
    import pyxel  # noqa: F401

    sdl = ctypes.CDLL(None) if sys.platform == "linux" else None
    return sdl if hasattr(sdl, "SDL_WasInit") else None


def _with_video() -> ctypes.CDLL | None:
    return sdl if (sdl := _library()) and sdl.SDL_WasInit(INIT_VIDEO) else None


def has_clipboard() -> bool:
    return _with_video() is not None


def copy(text: str) -> bool:
    """False if it could not be done."""
    sdl = _with_video()
    return sdl is not None and sdl.SDL_SetClipboardText(text.encode()) == 0


def paste() -> bytes:
    if not (sdl := _with_video()):
        return b""
    sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
    address = ctypes.c_void_p(sdl.SDL_GetClipboardText())
    text = ctypes.string_at(address) if address else b""
    sdl.SDL_free(address)
    return text
