"""The desktop's window: even pixels, a border in the game's colour, and full screen.

Pyxel neither tells the window's size nor lets its grey border be changed. Its OpenGL context is
current while the cartridge draws, so a few calls of OpenGL 1.1 do both. Without that library, the
window is as Pyxel makes it.
"""

import ctypes
import sys
from contextlib import suppress
from functools import cached_property

import pyxel

from cart.host.system import system

LEAST_SHARE = 0.8  # Even pixels are worth a border, if they leave the game this much of the room.
DOUBLE_HEIGHT = 640
LIBRARIES = {"win32": "opengl32", "darwin": "/System/Library/Frameworks/OpenGL.framework/OpenGL"}
GL_VIEWPORT, GL_SCISSOR_TEST, GL_COLOR_BUFFER_BIT = 0x0BA2, 0x0C11, 0x4000


def scale_for(width: int, height: int) -> float:
    """The scale at which to draw the game in a window of this size: whole, if little is lost."""
    most = max(min(width / pyxel.width, height / pyxel.height), 1)
    return int(most) if int(most) >= LEAST_SHARE * most else most


class Window:
    """The desktop's `Screen`: Pyxel's window, with its scale, its border and full screen."""

    def __init__(self) -> None:
        self.is_full = False
        self._is_alone = system.has_whole_screen()
        self.can_fill = not self._is_alone  # With no window system, it is always full.

    @property
    def first_scale(self) -> int:
        return 1 if (system.display_height() or DOUBLE_HEIGHT) < DOUBLE_HEIGHT else 2

    def set_full(self, full: bool) -> None:
        self.is_full = full
        pyxel.fullscreen(full)

    def note_toggled(self) -> None:
        self.is_full = not self.is_full

    @cached_property
    def _gl(self) -> ctypes.CDLL | None:
        """The system's OpenGL library, or None if it cannot be loaded."""
        with suppress(OSError):
            return ctypes.CDLL(LIBRARIES.get(sys.platform, "libGL.so.1"))
        return None

    def fit(self, border: int) -> None:
        if self._is_alone and not self.is_full:
            self.set_full(True)
        if self._is_alone or not (gl := self._gl):  # A handheld may draw with another OpenGL.
            return
        viewport = (ctypes.c_int * 4)()
        gl.glGetIntegerv(GL_VIEWPORT, viewport)
        _, _, width, height = viewport
        if not (width and height):
            return
        scale = scale_for(width, height)
        pyxel.integer_scale(scale == int(scale))
        # Paint the whole window, and then let Pyxel paint only where the game is.
        gl.glDisable(GL_SCISSOR_TEST)
        gl.glClearColor(*(ctypes.c_float(channel / 255) for channel in (*border.to_bytes(3), 255)))
        gl.glClear(GL_COLOR_BUFFER_BIT)
        w, h = int(pyxel.width * scale), int(pyxel.height * scale)
        gl.glScissor((width - w) // 2, height - h - (height - h) // 2, w, h)
        gl.glEnable(GL_SCISSOR_TEST)
