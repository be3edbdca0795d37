"""The host on a desktop: Linux, macOS or Windows."""

import atexit
import os
import signal
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from cart.host import Listener, Report, Screen
from cart.host.clipboard import Clipboard, find_clipboard
from cart.host.database import Database
from cart.host.file import File, Typed
from cart.host.folder import OldFolder, data_folder, write_file
from cart.host.incoming import PASTED, Incoming
from cart.host.languages import system_languages
from cart.host.outgoing import COPIED, LINK_COPIED, NOT_COPIED, TOO_LONG, Message
from cart.host.renewal import Renewal
from cart.host.store import cause_of
from cart.host.system import system
from cart.rules.phrase import NOTHING, Phrase, listed

FOLDER_OPENERS = {"win32": "explorer", "darwin": "open"}


def _systems_environment() -> dict[str, str]:
    """The environment variables with which to start another program.

    PyInstaller puts the app's own libraries first on the path, and they would break that program.
    """
    environment = dict(os.environ)
    if hasattr(sys, "frozen"):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


class Desktop:
    """The `Host` in a desktop's window. It keeps its files in `folder`, or in the usual place."""

    can_quit = has_files = has_folder = has_mouse = True
    has_picker = False
    keeping_steps = NOTHING

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or data_folder()
        self._saved = self._folder / "shared"
        self.languages: Sequence[str] = system_languages()
        self.forced_language = os.environ.get("QUARTET_LANGUAGE", "").strip()
        self.clipboard: Clipboard | None = None  # There is none without a window.
        self._pasted: list[Incoming] = []
        self._listener: Listener | None = None
        self._renewal: Renewal | None = None
        self._had_focus = False
        self.store, self.old_files = Database(self._folder), OldFolder(self._folder)

    @cached_property
    def screen(self) -> Screen:
        from cart.host.window import Window  # Only now, since the command line may need no Pyxel.

        return Window()

    def cannot_start(self) -> str | None:
        """Why there is no display, or None if there is. Pyxel would start, unseen, without one."""
        reason = system.open_display()
        return reason and f"no display: {reason}"

    def connect(self, listener: Listener) -> None:
        """Attach the running game, `listener`, to the open window, and have it save at exit.

        Pyxel quits properly on SIGTERM, so a terminal that closes is made to send that.
        """
        self._listener = listener
        self.clipboard, self._renewal = find_clipboard(), Renewal()
        if self._renewal.was_full_screen:
            self.screen.set_full(True)
        atexit.register(listener.leave)
        self.store.commits_in_background = True  # From now on there are frames to keep coming.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))

    def note_language(self, code: str) -> None:
        """Do nothing: the desktop has no loading screen to translate."""

    def note_frame(self, depth: int, is_watched: bool) -> None:
        """Tell the game of any change of focus, and restart a program that has run for days.

        The arguments are unused: a desktop has no Back button, and SDL keeps the display awake.
        """
        if not (listener := self._listener):
            return
        had_focus, self._had_focus = self._had_focus, system.has_focus()
        if had_focus and not self._had_focus:
            listener.lose_focus()
        elif self._had_focus and not had_focus:
            listener.come_back()
        if self._renewal and self._renewal.is_due and listener.is_unattended():
            self._renewal.restart(self.screen.is_full)

    def note_unsaved(self, is_unsaved: bool) -> None:
        """Do nothing: Pyxel does not let a window refuse to close."""

    def note_ending(self) -> None:
        """Do nothing: a desktop keeps its files without being asked to."""

    def place_of_key(self, code: int) -> str:
        return system.place_of_key(code)

    def arrivals(self, dropped: list[str]) -> list[Incoming]:
        pasted, self._pasted = self._pasted, []
        return [*map(File, dropped), *pasted]

    @property
    def can_paste(self) -> bool:
        return self.clipboard is not None

    def paste(self, request: str) -> None:
        if self.clipboard:
            self._pasted.append(Typed(self.clipboard.paste(), PASTED))

    def _copy(self, text: str) -> bool:
        """Put `text` on the clipboard, if there is one, and return whether that worked."""
        return self.clipboard is not None and self.clipboard.copy(text)

    def ask_for_file(self, pictures_only: bool) -> Phrase | None:
        return Phrase("Drop a PNG, JPEG, GIF, BMP or WebP file on this window.")

    def _save(self, files: dict[str, str], report: Report, note: Phrase = NOTHING) -> bool:
        """Write `files`, texts by name, to the `shared` folder, and return whether that worked.

        It reports the first file's path, followed by `note`; or else the failure.
        """
        try:
            self._saved.mkdir(parents=True, exist_ok=True)
            earlier, *_ = [write_file(self._saved / name, text) for name, text in files.items()]
        except OSError as error:
            report(Phrase("It could not be saved: {cause}.", cause=cause_of(error)))
            return False
        saved = Phrase("Saved as\n{path}", path=str(self._saved / next(iter(files))))
        if earlier:
            note = Phrase("The earlier file of that name is now {file}", file=earlier.name)
        report(listed(saved, note, between="\n"))
        return True

    def save_report(self, name: str, text: str) -> str:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_file(self._folder / name, text)
        return str(self._folder / name)

    def is_own_file(self, path: Path) -> bool:
        path, database = path.resolve(), self.store.path.resolve()
        is_database = path.parent == database.parent and path.name.startswith(database.name)
        return is_database or path.parent == (self._folder / "snapshots").resolve()

    def save_file(self, name: str, text: str, report: Report) -> None:
        self._save({name: text}, report)

    def share_text(self, name: str, text: str, report: Report) -> None:
        if self._copy(text):
            report(COPIED)
        else:
            self.save_file(name, text, report)

    def share(self, message: Message, report: Report) -> None:
        """Save `message` as a game's file and a text file, and copy its link if possible."""
        link = message.link() or message.bare_link()
        text = "".join(f"{part}\n" for part in (message.line, link) if part)
        note = Phrase("The text file beside it has a message to send with it.")
        if is_copied := bool(link and self._copy(text)):
            note = LINK_COPIED
        elif link:
            note = Phrase("The text file beside it has a message and a link to send.")
        files = {f"{message.name}.json": message.record, f"{message.name}.txt": text}
        if self._save(files, report, note) or is_copied:
            message.gone()

    def copy(self, message: Message, report: Report) -> None:
        if not (link := message.link() or message.bare_link()):
            report(TOO_LONG)
        elif self._copy(f"{message.line}\n{link}\n"):
            report(LINK_COPIED)
            message.gone()
        else:
            report(NOT_COPIED)

    def show_saved(self, report: Report) -> None:
        """Open the folder of saved files in the system's file manager, without waiting for it."""
        import subprocess  # The start does without it.

        opener = FOLDER_OPENERS.get(sys.platform, "xdg-open")
        try:
            folder, environment = self._saved.absolute(), _systems_environment()
            subprocess.Popen([opener, folder], stderr=subprocess.DEVNULL, env=environment)
        except OSError as error:
            words = Phrase("{program} could not be started: {cause}. The folder is\n{path}")
            report(words.given(program=opener, cause=cause_of(error), path=str(self._saved)))
