"""The only package that knows which platform this is."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from cart.host.incoming import Incoming
from cart.host.outgoing import Message
from cart.host.store import OldFiles, Store
from cart.rules.phrase import Phrase

Report = Callable[[Phrase], None]
"""Takes words for the player. It is called once what they say has happened, which may be later."""


class Screen(Protocol):
    can_fill: bool

    @property
    def first_scale(self) -> int:
        """That of the window that Pyxel is to open."""

    @property
    def is_full(self) -> bool: ...

    def set_full(self, full: bool) -> None: ...

    def note_toggled(self) -> None:
        """Pyxel has toggled full screen by itself."""

    def fit(self, border: int) -> None:
        """Keep the game's pixels even, and the `border` around it that RGB. Call it as you draw."""


class ScreenReader(Protocol):
    """Where the screen is mirrored as elements that a screen reader can read."""

    def show(self, reflection: Any) -> None:
        """`reflection` is a `Reflection` of `cart.mirror`: named tuples, lists and text."""

    def say(self, words: str) -> None: ...


class Listener(Protocol):
    """What a host may tell the cartridge between two frames."""

    def key(self, name: str, modifiers: Sequence[str], is_repeat: bool) -> bool:
        """The names are Pyxel's, less the KEY_. True if the key is the game's."""

    def touch(self, phase: str, finger: int, x: int, y: int, is_mouse: bool) -> None:
        """`phase` is "down", "move", "up" or "cancel"."""

    def scroll(self, way: str) -> None: ...

    def go_back(self) -> None:
        """The browser's or the phone's own Back has been pressed."""

    def use_screen_reader(self, reader: ScreenReader | None) -> None:
        """Mirror each screen to `reader` from now on; or with None, stop."""

    def act_in_mirror(self, deed: str, first: int, second: int) -> None:
        """The player has pressed or moved to something in the mirror: see `Mirror.act`."""

    def look_for_fonts(self) -> None:
        """More of the cartridge has arrived, which may have characters that were missing."""

    def has_worked(self) -> bool:
        """Whether there has been work that wants every frame, since this was last asked."""

    def run_unseen(self, frames: int) -> None:
        """Let frames pass while Pyxel's loop is stopped. Its screen gets the last of them."""

    def lose_focus(self) -> None: ...

    def come_back(self) -> None:
        """The player is looking again, perhaps after playing in another window."""

    def is_unattended(self) -> bool:
        """Whether the player has long been away and all is saved, so a restart loses nothing."""

    def leave(self) -> None:
        """The program may be about to end."""


class Host(Protocol):
    can_quit: bool
    has_files: bool  # Whether files and links can come in and go out.
    has_folder: bool  # Whether files go out to a folder of Quartet's own.
    has_picker: bool  # Else files come in by being dropped.
    has_mouse: bool
    languages: Sequence[str]  # The system's or the browser's, the favourite first.
    forced_language: str  # One that no setting may change, if there is one.
    keeping_steps: Phrase  # If this browser deletes games after a time, how to keep them.

    @property
    def can_paste(self) -> bool: ...

    @property
    def store(self) -> Store: ...

    @property
    def old_files(self) -> OldFiles: ...

    @property
    def screen(self) -> Screen: ...

    def cannot_start(self) -> str | None:
        """Why no game can be shown here, if that is so."""

    def connect(self, listener: Listener) -> None: ...

    def note_language(self, code: str) -> None:
        """The player has chosen it, so what shows before the cartridge starts should use it."""

    def note_frame(self, depth: int, is_watched: bool) -> None:
        """`depth` screens lie behind this one, for the platform's own Back.

        While the player only watches, the screen should stay awake.
        """

    def note_unsaved(self, is_unsaved: bool) -> None:
        """Whether something cannot be saved, so that closing should ask first where it can."""

    def note_ending(self) -> None:
        """A game has been finished, so there is now something that is worth keeping."""

    def place_of_key(self, code: int) -> str:
        """The letter that a US keyboard has where Pyxel's key of that code is, if that is known."""

    def arrivals(self, dropped: list[str]) -> list[Incoming]:
        """What has been handed over since the last frame, given paths that Pyxel saw dropped."""

    def ask_for_file(self, pictures_only: bool) -> Phrase | None:
        """Open a picker, whose choice will arrive later; or say how to bring a picture."""

    def paste(self, request: str) -> None:
        """What is on the clipboard will arrive. If it must be asked for, `request` does that."""

    def is_own_file(self, path: Path) -> bool:
        """Whether that is the place of the database or a snapshot, which nothing may replace."""

    def save_file(self, name: str, text: str, report: Report) -> None: ...

    def save_report(self, name: str, text: str) -> str:
        """Keep the report of an error, and return where it is. Raises `OSError`."""

    def share(self, message: Message, report: Report) -> None:
        """Give the player its line and a link where one will work, or else its file."""

    def copy(self, message: Message, report: Report) -> None:
        """Put its line and its link on the clipboard, if `can_paste`."""

    def share_text(self, name: str, text: str, report: Report) -> None:
        """Put a little text on the clipboard where there is one, or else in a file."""

    def show_saved(self, report: Report) -> None:
        """Open the folder of the saved files, if `has_folder`."""


def errors_go_unseen(from_a_drop: bool) -> bool:
    """Whether this is the standalone app, with no terminal in which to read an error."""
    if sys.stderr is None:
        return True
    return from_a_drop and hasattr(sys, "frozen") and not sys.stderr.isatty()
