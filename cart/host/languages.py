"""The languages that the desktop's user prefers."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path


def system_languages() -> list[str]:
    """The codes of the languages that the user prefers, the favourite first.

    Environment variables decide if any is set. A program started from an icon may have none, so
    Windows and macOS are then asked.
    """
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    chosen = next(filter(None, map(os.environ.get, names)), "")
    if found := [*filter(None, [*os.environ.get("LANGUAGE", "").split(":"), chosen])]:
        return found
    if sys.platform == "win32":
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            file = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(plistlib.loads(file.read_bytes()).get("AppleLanguages", []))
    return []
