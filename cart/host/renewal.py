"""Starting the program afresh before Pyxel's clock wears out.

On the desktop, Pyxel counts milliseconds in a 32-bit float. So 75 hours after its start it runs at
half speed, and after 149 it hangs.
"""

import faulthandler
import os
import sys
import time

DUE_SECONDS = 48 * 3600
HANG_SECONDS = 148 * 3600
MARK = "QUARTET_RENEWED"  # Set for the new program: to "full" for a full screen, else "window".


def _seconds() -> float:
    """Read a clock, in seconds, to tell how far Pyxel's own clock has run since the start.

    Like Pyxel's, it goes on while the machine sleeps on Windows and macOS, and not on Linux.
    """
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


class Renewal:
    """Restarts the program before Pyxel's clock fails. Make one as the window opens."""

    def __init__(self) -> None:
        self._began = _seconds()
        self.was_full_screen = os.environ.pop(MARK, "") == "full"
        # No Python runs while the window is minimised, so nothing could renew it then. This timer
        # needs none, and ends the program rather than let it hang with a processor at full load.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=nowhere)

    @property
    def is_due(self) -> bool:
        """Whether the program has run for so long that it should restart when it safely can."""
        return _seconds() - self._began > DUE_SECONDS

    def restart(self, is_full_screen: bool) -> None:
        """Open a new window in this one's place, and end this program."""
        import pyxel

        os.environ[MARK] = "full" if is_full_screen else "window"
        pyxel.reset()


def is_renewed() -> bool:
    """Whether the program has restarted itself, and so must not obey its arguments again."""
    return MARK in os.environ
