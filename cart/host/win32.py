"""The display, focus and keyboard layout, asked of Windows. `sdl.py` does this for Linux."""

import ctypes
import os
import sys
from string import ascii_uppercase

assert sys.platform == "win32"  # This also keeps a type checker on another system from reading on.

# The scan codes of each row of letters count up from that of its first key.
LETTER_ROWS = {0x10: "QWERTYUIOP", 0x1E: "ASDFGHJKL", 0x2C: "ZXCVBNM"}
SCAN_CODE_TO_VIRTUAL_KEY, VIRTUAL_KEY_TO_CHARACTER = 1, 2
GET_WORK_AREA = 0x30
ALL_THREADS = -1

_user32 = ctypes.WinDLL("user32")
_user32.GetForegroundWindow.restype = ctypes.c_void_p


def open_display() -> str | None:
    """Prepare for Pyxel to open its window. Returns None, since Windows always has a display.

    It turns input methods off for this program: one for Chinese or Japanese would take the letters.
    """
    ctypes.WinDLL("imm32").ImmDisableIME(ALL_THREADS)
    return None


def has_whole_screen() -> bool:
    """Whether the game has the display to itself, with no window system: never on Windows."""
    return False


def display_height() -> int | None:
    """The height of the main display, less the taskbar."""
    area = (ctypes.c_long * 4)()
    return area[3] - area[1] if _user32.SystemParametersInfoW(GET_WORK_AREA, 0, area, 0) else None


def has_focus() -> bool:
    """Whether the window in the foreground belongs to this program."""
    window, process = ctypes.c_void_p(_user32.GetForegroundWindow()), ctypes.c_ulong()
    _user32.GetWindowThreadProcessId(window, ctypes.byref(process))
    return process.value == os.getpid()


def place_of_key(code: int) -> str:
    """The letter that a US keyboard has in the place of Pyxel's key `code`; "" if it has none."""
    for first, letters in LETTER_ROWS.items():
        for scan_code, letter in enumerate(letters, first):
            if _code_at(scan_code) == code:
                return letter
    return ""


def _code_at(scan_code: int) -> int:
    """Pyxel's code for the key with `scan_code`: its character in the layout now in use."""
    virtual_key = _user32.MapVirtualKeyW(scan_code, SCAN_CODE_TO_VIRTUAL_KEY)
    character = chr(_user32.MapVirtualKeyW(virtual_key, VIRTUAL_KEY_TO_CHARACTER) & 0x7FFF)
    return ord(character.lower() if character in ascii_uppercase else character)
