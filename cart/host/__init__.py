"""The platform under the game: a desktop or a browser. No other package knows which it is."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from cart.host.incoming import Incoming
from cart.host.outgoing import Message
from cart.host.store import OldFiles, Store
from cart.rules.phrase import Phrase

Report = Callable[[Phrase], None]
"""A callback that tells the player how saving or sharing went. The host may call it later."""


class Screen(Protocol):
    """The window or the page's canvas in which the game is shown."""

    can_fill: bool  # Whether the player can switch full screen on and off.

    @property
    def first_scale(self) -> int:
        """How many display pixels wide each of the game's pixels is when the window opens."""

    @property
    def is_full(self) -> bool: ...

    def set_full(self, full: bool) -> None: ...

    def note_toggled(self) -> None:
        """Update `is_full`, after Pyxel's own shortcut has switched full screen on or off."""

    def fit(self, border: int) -> None:
        """Scale the game to the window, and paint the space around it in the RGB `border`.

        Call it in every frame, while drawing.
        """


class ScreenReader(Protocol):
    """The part of a page that presents the game's screen as elements for a screen reader."""

    def show(self, reflection: Any) -> None:
        """Present the screen that `reflection`, a `Reflection` of `cart.mirror`, describes."""

    def say(self, words: str) -> None:
        """Have the screen reader announce `words`."""


class Listener(Protocol):
    """The running game, as its host sees it. The host calls these methods between two frames."""

    def key(self, name: str, modifiers: Sequence[str], is_repeat: bool) -> bool:
        """Handle a key press, and return whether the game uses that key.

        `name` and `modifiers` are Pyxel's names without the `KEY_`.
        """

    def touch(self, phase: str, finger: int, x: int, y: int, is_mouse: bool) -> None:
        """Handle a finger or the mouse at a pixel. `phase` is "down", "move", "up" or "cancel"."""

    def scroll(self, way: str) -> None:
        """Handle one notch of the mouse wheel. `way` is "U" for up or "D" for down."""

    def go_back(self) -> None:
        """Handle a press of the browser's or the phone's own Back button."""

    def use_screen_reader(self, reader: ScreenReader | None) -> None:
        """Describe each screen to `reader` from now on; or with None, stop."""

    def act_in_mirror(self, deed: str, first: int, second: int) -> None:
        """Do what the player asked through a screen reader. `Mirror.act` has the arguments."""

    def look_for_fonts(self) -> None:
        """Look again for missing characters, since more of the game's files have downloaded."""

    def has_worked(self) -> bool:
        """Whether the game has needed every frame since the last call, and so must not rest."""

    def run_unseen(self, frames: int) -> None:
        """Run `frames` updates and draw the last, while a page has stopped Pyxel's loop."""

    def lose_focus(self) -> None:
        """Pause the game, since the player has turned to another window or tab."""

    def come_back(self) -> None:
        """Look for games that another window has saved, now that the player is back at this one."""

    def is_unattended(self) -> bool:
        """Whether the player has long been away and all is saved, so a restart loses nothing."""

    def leave(self) -> None:
        """Save everything now, since the program may be about to end."""


class Host(Protocol):
    """All that the game asks of its platform: storage, the window, files and the clipboard."""

    can_quit: bool
    has_files: bool  # Whether files and links can come in and go out.
    has_folder: bool  # Whether files go out to a folder of Quartet's own.
    has_picker: bool  # Whether there is a file picker. Without one, files must be dropped.
    has_mouse: bool
    languages: Sequence[str]  # The system's or the browser's, the favourite first.
    forced_language: str  # A language that overrides the player's setting, or "".
    keeping_steps: Phrase  # If this browser deletes games after a time, how to keep them.

    @property
    def can_paste(self) -> bool:
        """Whether the clipboard can be used, both to paste and to copy."""

    @property
    def store(self) -> Store:
        """The database in which the player's games and settings are kept."""

    @property
    def old_files(self) -> OldFiles:
        """The files in which the first two releases kept games, for upgrading them."""

    @property
    def screen(self) -> Screen: ...

    def cannot_start(self) -> str | None:
        """Why the game cannot be shown here, such as a missing display; None if it can."""

    def connect(self, listener: Listener) -> None:
        """Begin to pass the platform's events to `listener`. Call it once the window is open."""

    def note_language(self, code: str) -> None:
        """Remember the player's language `code`, for whatever shows while the game loads."""

    def note_frame(self, depth: int, is_watched: bool) -> None:
        """Tell the host the game's state. Call it in every frame.

        `depth` is how many screens lie behind the top one, for the platform's own Back button.
        `is_watched` means that the player is only watching, so the display should stay awake.
        """

    def note_unsaved(self, is_unsaved: bool) -> None:
        """Tell the host whether saving has failed, so that it can warn before it is closed."""

    def note_ending(self) -> None:
        """Tell the host that a game has ended, so that it may ask for lasting storage."""

    def place_of_key(self, code: int) -> str:
        """The letter that a US keyboard has in the place of Pyxel's key `code`; "" if unknown."""

    def arrivals(self, dropped: list[str]) -> list[Incoming]:
        """Take the files and text that the player has handed over since the last call.

        `dropped` has the paths of the files that Pyxel saw dropped on the window.
        """

    def ask_for_file(self, pictures_only: bool) -> Phrase | None:
        """Open a file picker, whose choice will come through `arrivals`, and return None.

        A host with no picker returns words that tell the player how to bring a picture instead.
        """

    def paste(self, request: str) -> None:
        """Read the clipboard, whose text will come through `arrivals`.

        If the player must be asked to paste by hand, `request` has the words to ask with.
        """

    def is_own_file(self, path: Path) -> bool:
        """Whether `path` is that of Quartet's database or a snapshot, which nothing may replace."""

    def save_file(self, name: str, text: str, report: Report) -> None:
        """Give the player `text` as a file called `name`, and `report` how that went."""

    def save_report(self, name: str, text: str) -> str:
        """Save `text`, the report of an error, as `name`, and say where. Raises `OSError`."""

    def share(self, message: Message, report: Report) -> None:
        """Give the player `message` to send: as a link where one will work, or else as a file."""

    def copy(self, message: Message, report: Report) -> None:
        """Put the sentence and the link of `message` on the clipboard. It needs `can_paste`."""

    def share_text(self, name: str, text: str, report: Report) -> None:
        """Put a short `text` on the clipboard if there is one, or else in a file called `name`."""

    def show_saved(self, report: Report) -> None:
        """Show the folder of saved files in the system's file manager. It needs `has_folder`."""


def errors_go_unseen(from_a_drop: bool) -> bool:
    """Whether this is the standalone app, with no terminal in which to read an error.

    `from_a_drop` says that the arguments look like those of a file dropped on the app's icon.
    """
    if sys.stderr is None:
        return True
    return from_a_drop and hasattr(sys, "frozen") and not sys.stderr.isatty()
