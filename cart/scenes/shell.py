"""The stack of scenes, and what all of them share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from cart.console import language, sound, text
from cart.console.budget import Budget
from cart.console.events import SEEING_FRAMES, Device, Event
from cart.console.layout import TITLE_BOX, Box
from cart.console.notices import Notices
from cart.console.transition import Transition
from cart.console.world import make_plain
from cart.host import Host
from cart.library.library import Library
from cart.play.options import ON_OFF, Option
from cart.play.result import percent
from cart.play.session import Session
from cart.rules.phrase import NOTHING, Phrase
from cart.table.services import Narrator
from cart.views.view import CALM

_VOLUMES = {n: percent(n * 20) if n else ON_OFF[False] for n in range(sound.MAX_VOLUME + 1)}
SOUND = Option("sound", Phrase("Sound"), ON_OFF, True)
MUSIC = Option("music", Phrase("Music"), _VOLUMES, 3)
EFFECTS = Option("effects", Phrase("Effects"), _VOLUMES, 4)
PLAIN = Option("plain", Phrase("Plain").meaning("easier on the eyes"), ON_OFF, False)
LANGUAGE = "language"  # The key of the chosen language in the settings.


class Scene(ABC):
    """One screen. Only the top of the stack gets events, updates and draws."""

    shell: "Shell"
    session: Session[Any] | None = None  # The game that is being played on this screen, if any.
    name = NOTHING  # A title for a screen reader, if the screen draws none.

    @abstractmethod
    def handle(self, event: Event) -> None:
        """Act on one input event. A frame's events all come before its `update`."""

    @abstractmethod
    def update(self) -> None:
        """Advance the screen by one frame."""

    @abstractmethod
    def draw(self) -> None:
        """Draw the whole screen, and change nothing."""

    @property
    def is_watched(self) -> bool:
        """Whether the player is only watching the coach play, so the device should stay awake."""
        return False

    def resume(self) -> None:
        """Refresh the screen. It is called whenever this scene comes to the top of the stack."""

    def back(self) -> None:
        """Leave this screen for the one behind. A browser's or a phone's own Back also calls it."""
        self.shell.pop()

    def notice_box(self) -> Box | None:
        """Return where a passing notice would hide nothing in use, or None to make it wait."""
        return TITLE_BOX

    def pass_time(self, milliseconds: int) -> None:
        """Take note of the real time since the last frame. A timed game adds it to its clock."""

    def interrupt(self) -> None:
        """React to the window being hidden or losing the focus. A running game pauses."""


class Shell:
    """The stack of screens, and what they all share: the library, settings, notices and host."""

    def __init__(self, host: Host, clock: Callable[[], float]) -> None:
        self.host = host
        self.notices = Notices()
        self.library = Library(host.store, host.old_files, self.tell, clock)
        self.settings = self.library.settings
        self.library.loader.on_restored = self.apply_settings
        self.budget = Budget()
        self.device = Device.KEYS
        self.narrator: Narrator | None = None  # While a screen reader is in use.
        self.transition = Transition()
        self.scenes: list[Scene] = []
        self.frames_shown = SEEING_FRAMES  # For how long the top scene has been on top.
        self._tune = ""
        self.apply_settings()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def calm(self) -> bool:
        """Whether to leave animations out: with Less motion, or while a screen reader is in use."""
        return bool(self.narrator or CALM.read(self.settings.values))

    def push(self, scene: Scene) -> None:
        self.show(*self.scenes, scene)

    def pop(self) -> None:
        self.show(*self.scenes[:-1])

    def home(self, *scenes: Scene) -> None:
        """Close every screen but the menu, and then put `scenes`, if any, on top of it."""
        self.show(self.scenes[0], *scenes)

    def show(self, *scenes: Scene) -> None:
        """Replace the whole stack with `scenes`, and wipe to the last of them, which is the top."""
        if not self.calm:
            self.transition.start()
        self.frames_shown = 0 if self.scenes else SEEING_FRAMES
        self.scenes = list(scenes)
        self.top.resume()

    def play_tune(self, name: str) -> None:
        """Start the tune `name`, unless it is already playing."""
        if name != self._tune:
            self._tune = name
            sound.start_tune(name)

    def tell(self, message: Phrase) -> None:
        """Show `message` to the player as a passing notice, with a sound."""
        self.notices.post(message)
        sound.play("notice")

    def ask_for_file(self, pictures_only: bool = False) -> None:
        """Open the host's file picker. If it has none, show a notice of what to do instead."""
        if instead := self.host.ask_for_file(pictures_only):
            self.notices.post(instead)

    def paste(self) -> None:
        """Ask the host for pasted text, which arrives later in the same way as a dropped file."""
        self.host.paste(text.letters(Phrase("Paste a link, moves or a position here")))

    def step_setting(self, option: Option, by: int = 1) -> None:
        """Move a shared setting on by `by` of its values, and put it into effect."""
        option.step(self.settings.values, by)
        self.apply_settings()

    def apply_settings(self) -> None:
        """Put the stored volumes, Plain setting and language into effect."""
        values = self.settings.values
        on = SOUND.read(values)
        sound.set_volumes(on * MUSIC.read(values), on * EFFECTS.read(values))
        make_plain(PLAIN.read(values))
        wishes = (self.host.forced_language, values.get(LANGUAGE), *self.host.languages)
        language.speak(language.named(language.first_known(wishes) or language.ENGLISH.code))
        if LANGUAGE in values:
            self.host.note_language(language.current.code)

    def step_language(self, by: int) -> None:
        """Switch to the language that is `by` places on in the list, and store the choice."""
        codes = language.codes()
        self.settings.values[LANGUAGE] = codes[
            (codes.index(language.current.code) + by) % len(codes)
        ]
        self.apply_settings()

    def toggle_fullscreen(self) -> None:
        if (screen := self.host.screen).can_fill:
            screen.set_full(not screen.is_full)
