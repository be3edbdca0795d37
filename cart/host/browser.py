"""The host in a browser, under Pyodide. tools/build/page/ has the page's half."""

import json
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import create_proxy

from cart.host import Listener, Report, Screen
from cart.host.incoming import (
    HEAD_BYTES,
    PASTED,
    BadFile,
    Incoming,
    check_size,
    picture_format,
    why_undecodable,
)
from cart.host.indexed import IndexedStore
from cart.host.local_storage import PREFIX, LocalStorage, OldLocalStorage
from cart.host.outgoing import COPIED, KEEPING_STEPS, LINK_COPIED, NOT_COPIED, TOO_LONG, Message
from cart.host.quantise import quantise
from cart.host.store import OtherFile
from cart.picture import Picture
from cart.rules.phrase import NOTHING, Phrase

SHARED = {
    "shared": Phrase("The link has been shared."),
    "copied": LINK_COPIED,
    "cancelled": Phrase("Nothing was shared."),
}
TAP_TO_SEND = Phrase("The file is ready. Tap anywhere to send it.")

# What inbox.js calls text that is no file, as phrases that can be translated.
NAMES = {str(name): name for name in (Phrase("The link"), Phrase("The dropped text"), PASTED)}


class Upload:
    """A file that the player has picked, dropped or pasted, read and decoded by inbox.js."""

    def __init__(self, upload: Any) -> None:
        self._upload = upload
        self.name: str = NAMES.get(upload.name, upload.name)

    def read(self, limit: int) -> bytes:
        """Return the file's first `limit` bytes."""
        return bytes(self._upload.bytes.slice(0, limit).to_bytes())

    def database(self) -> Generator[float, None, OtherFile]:
        """Refuse to open the file as a database of games, since a page has no SQLite."""
        raise BadFile("a database opens only on the desktop; save a backup there, and open that")

    def is_picture(self) -> bool:
        """Return whether the browser could decode the file, or it begins as a picture does."""
        return bool(self._upload.width or picture_format(self.read(HEAD_BYTES)))

    def picture(self) -> Generator[float, None, Picture]:
        """Reduce the file to a `Picture` and return that, yielding the share done on the way.

        Raises `BadFile` if it is too large, or the browser could not decode it.
        """
        check_size(self._upload.width, self._upload.height)
        if not self._upload.rgba.length:
            raise why_undecodable(self.read(HEAD_BYTES))
        return (yield from quantise(self._upload.rgba.to_bytes()))


class PageScreen:
    """Full screen in a browser. `page` is `quartetPage`, or None in a page that Pyxel exported."""

    first_scale = 2

    def __init__(self, page: Any) -> None:
        self._page = page
        self.can_fill = bool(page and page.screen.canFill())

    @property
    def is_full(self) -> bool:
        return bool(self.can_fill and self._page.screen.isFull())

    def set_full(self, full: bool) -> None:
        self._page.screen.setFull(full)

    def note_toggled(self) -> None:
        """Do nothing when Pyxel toggles full screen, since `is_full` asks the browser each time."""

    def fit(self, border: int) -> None:
        """Do nothing, since the page's own script scales the picture and colours its border."""


class PageMirror:
    """The page's elements for a screen reader, which mirror.js makes."""

    def __init__(self, page: Any) -> None:
        self._mirror = page.mirror

    def show(self, reflection: Any) -> None:
        """Replace the page's elements for a screen reader by `reflection`, the screen as text."""
        self._mirror.show(json.dumps(reflection))

    def say(self, words: str) -> None:
        """Have the screen reader announce `words`."""
        self._mirror.say(words)


def _what_became_of(name: str, outcome: str) -> Phrase:
    """Return what to tell the player after trying to save the file `name`.

    `outcome` comes from `saveFile` in outbox.js. The words claim only what a page can know.
    """
    return {
        "shared": Phrase("The file has been shared: {file}", file=name),
        "cancelled": SHARED["cancelled"],
        "downloaded": Phrase("Your browser has it as a download: {file}", file=name),
        "offered": Phrase(
            "Look for {file} in your downloads. A chat app's browser may drop it.", file=name
        ),
        "copied": Phrase(
            "This app cannot save a file, so its text is on the clipboard. Open Quartet in your "
            "own browser, and paste it in History."
        ),
        "failed": Phrase("This app cannot save a file. Nothing was saved."),
    }[outcome]


def _depth_in_history() -> int:
    """Return how many screens above the menu the browser's current history entry stands for."""
    return state if isinstance(state := js.history.state, int) else 0


class Browser:
    """The `Host` in a web page: its storage, input, files, clipboard and Back button."""

    can_quit = False  # Quitting would only freeze the page.
    has_folder = False
    forced_language = ""

    def __init__(self) -> None:
        self._page: Any = getattr(js, "quartetPage", None)  # Absent in Pyxel's own pages.
        self.languages: Sequence[str] = list(js.navigator.languages)
        self.store = IndexedStore()
        self.old_files = OldLocalStorage(self.store)
        self.screen: Screen = PageScreen(self._page)
        self.has_files = self.has_picker = self.can_paste = self._page is not None
        self._depth: int | None = _depth_in_history()  # None while the browser is going back.
        self._is_watched = False
        self.has_mouse = bool(js.matchMedia("(hover: hover)").matches)
        forgetful_device = self._page.forgetfulDevice() if self._page else ""
        self.keeping_steps = KEEPING_STEPS.get(forgetful_device, NOTHING)

    def cannot_start(self) -> str | None:
        """Return None, for no reason not to start: the page has already checked the browser."""
        return None

    def connect(self, listener: Listener) -> None:
        """Pass the page's keys, touches, focus, Back button and screen reader on to `listener`.

        Presses are passed on from inside the browser's own event, since only there may a picker,
        the clipboard, a share sheet or full screen be used.
        """

        def hidden(_event: object) -> None:
            """Pause and save when the tab is hidden, since a phone may then unload it unasked."""
            listener.lose_focus()
            listener.leave()
            listener.come_back()  # The same event tells of a page that is shown again.

        def key(name: str, modifiers: str, is_repeat: bool) -> bool:
            return listener.key(name, modifiers.split(), is_repeat)

        def switched(is_on: bool) -> None:
            """Start or stop the text for a screen reader, as the page's button for it says."""
            listener.use_screen_reader(PageMirror(self._page) if is_on else None)

        def popped(_event: object) -> None:
            """Go back one screen for each entry that the browser's Back has left."""
            was, self._depth = self._depth, _depth_in_history()
            if was is not None and not js.location.hash:  # Else we asked for it, or it is a link.
                for _ in range(was - self._depth):
                    listener.go_back()

        js.window.addEventListener("popstate", create_proxy(popped))
        js.document.addEventListener("visibilitychange", create_proxy(hidden))
        js.window.addEventListener("pagehide", create_proxy(hidden))
        js.window.addEventListener("blur", create_proxy(lambda _event: listener.lose_focus()))
        js.window.addEventListener("focus", create_proxy(lambda _event: listener.come_back()))
        if self._page:
            self._page.connect(*map(create_proxy, (key, listener.touch, listener.scroll)))
            self._page.mirror.connect(*map(create_proxy, (switched, listener.act_in_mirror)))
            self._page.onPart = create_proxy(listener.look_for_fonts)
            self._page.restWhenStill(*map(create_proxy, (listener.run_unseen, listener.has_worked)))

    def note_language(self, code: str) -> None:
        """Remember the language `code`, so that the next visit's loading screen is in it too."""
        if self._page:
            self._page.noteLanguage(code)

    def note_frame(self, depth: int, is_watched: bool) -> None:
        """Keep the browser in step with the game. Call it on every frame.

        Its history gets an entry for each of the `depth` screens above the menu, and the display
        stays awake while `is_watched`, which means that the game is playing itself.
        """
        self._note_depth(depth)
        if self._page and is_watched != self._is_watched:
            self._is_watched = is_watched
            self._page.screen.keepAwake(is_watched)

    def note_unsaved(self, is_unsaved: bool) -> None:
        """Have the browser ask before it closes the tab, for as long as `is_unsaved`."""
        if self._page:
            self._page.isUnsaved = is_unsaved

    def note_ending(self) -> None:
        """Ask the browser to keep this site's storage for good, now that a game has ended."""
        if self._page:
            self._page.askToKeepGames()

    def place_of_key(self, code: int) -> str:
        """Return "" for any key, since the page itself names keys by their place on the board."""
        return ""  # The page names each key itself.

    def _note_depth(self, depth: int) -> None:
        """Move the browser's history towards one entry for each of `depth` screens over the menu.

        That makes the browser's Back leave a screen, and not the page.
        """
        if self._depth is None or self._depth == depth or js.location.hash:
            return
        if depth > self._depth:
            self._depth += 1
            js.history.pushState(self._depth, "")
        else:
            js.history.go(depth - self._depth)
            self._depth = None

    def arrivals(self, dropped: list[str]) -> list[Incoming]:
        """Return the next file or link that the player has handed to the page, in a list, if any.

        `dropped` is ignored: the page catches drops itself, since only it can decode a picture.
        """
        return [Upload(self._page.take())] if self._page and self._page.inbox.length else []

    def ask_for_file(self, pictures_only: bool) -> Phrase | None:
        """Open the browser's file picker and return None, or return why it cannot open now.

        The chosen file comes later, through `arrivals`.
        """
        if not self._page.pick("image/*" if pictures_only else ""):
            return Phrase("A browser opens its picker only for a tap, a click or a key.")
        return None

    def paste(self, request: str) -> None:
        """Read the clipboard, whose text comes later through `arrivals`.

        If the browser refuses, the player gets a field to paste into, with the words `request`.
        """
        self._page.paste(request)

    def is_own_file(self, path: Path) -> bool:
        """Return False: in a browser, no `path` holds Quartet's database."""
        return False

    def save_file(self, name: str, text: str, report: Report) -> None:
        """Give the player `text` as the file `name`, and later pass `report` words on how it went.

        It goes to a phone's share sheet, to the downloads, or in a chat app to the clipboard.
        """

        def done(outcome: str) -> None:
            ask_for_tap.destroy()
            report(_what_became_of(name, outcome))

        ask_for_tap = create_proxy(lambda: report(TAP_TO_SEND))
        self._page.saveFile(name, text, ask_for_tap).then(done)

    def save_report(self, name: str, text: str) -> str:
        """Keep an error report in localStorage under `name`, and return words for where it is."""
        LocalStorage().write(name, text)
        return Phrase("this browser's storage, as {key}", key=PREFIX + name)

    def share(self, message: Message, report: Report) -> None:
        """Send `message` as a link, by the share sheet or the clipboard, or else as a file.

        `report` later gets words on how it went.
        """

        def done(outcome: str) -> None:
            if outcome in SHARED:
                report(SHARED[outcome])
            else:
                self.save_file(f"{message.name}.json", message.record, report)
            if outcome != "cancelled":
                message.gone()

        if link := self._link(message):
            self._page.share(f"{message.line}\n{link}").then(done)
        else:
            done("no link")

    def copy(self, message: Message, report: Report) -> None:
        """Put the sentence and link of `message` on the clipboard, and tell `report` the result."""

        def done(outcome: str) -> None:
            report(LINK_COPIED if outcome == "copied" else NOT_COPIED)
            if outcome == "copied":
                message.gone()

        if link := self._link(message) or message.bare_link():
            self._page.copy(f"{message.line}\n{link}").then(done)
        else:
            report(TOO_LONG)

    def _link(self, message: Message) -> str:
        """Return a link to the game in `message`, or "" if no link would work.

        A page opened from a file has no address to link to, unless the build was given one.
        """
        return message.link(self._page.address() if self._page.hasAddress() else "")

    def share_text(self, name: str, text: str, report: Report) -> None:
        """Copy `text` to the clipboard, or else save it as the file `name`. Tell `report` which."""

        def done(outcome: str) -> None:
            if outcome == "copied":
                report(COPIED)
            else:
                self.save_file(name, text, report)

        self._page.copy(text).then(done)

    def show_saved(self, report: Report) -> None:
        """Do nothing: a page cannot open the folder of its downloads."""
