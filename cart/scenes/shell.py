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
LANGUAGE = "language"  # Its key in the settings.


class Scene(ABC):
    """One screen. Only the top of the stack gets events, updates and draws."""

    shell: "Shell"
    session: Session[Any] | None = None  # Of the game that is being played on it, if one is.
    name = NOTHING  # For a screen reader, if the screen draws no title.

    @abstractmethod
    def handle(self, event: Event) -> None: ...

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def draw(self) -> None:
        """Draw the whole screen, and change nothing."""

    @property
    def is_coach_playing(self) -> bool:
        """Whether the coach is playing, so that the player has nothing to press."""
        return False

    def resume(self) -> None:
        """It has come to the top of the stack."""

    def back(self) -> None:
        """Leave it for the screen behind, as a browser's or a phone's own Back asks."""
        self.shell.pop()

    def notice_box(self) -> Box | None:
        """Where a notice covers nothing in use. None makes it wait."""
        return TITLE_BOX

    def pass_time(self, milliseconds: int) -> None:
        """This much real time has gone by since the last frame."""

    def interrupt(self) -> None:
        """The player has looked away: the window was hidden, or lost the focus."""


class Shell:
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
        self.frames_shown = SEEING_FRAMES  # Of the top scene.
        self._tune = ""
        self.apply_settings()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def calm(self) -> bool:
        return bool(self.narrator or CALM.read(self.settings.values))

    def push(self, scene: Scene) -> None:
        self.show(*self.scenes, scene)

    def pop(self) -> None:
        self.show(*self.scenes[:-1])

    def home(self, *scenes: Scene) -> None:
        """Back to the menu, or to `scenes` on top of it."""
        self.show(self.scenes[0], *scenes)

    def show(self, *scenes: Scene) -> None:
        """Make `scenes` the stack."""
        if not self.calm:
            self.transition.start()
        self.frames_shown = 0 if self.scenes else SEEING_FRAMES
        self.scenes = list(scenes)
        self.top.resume()

    def play_tune(self, name: str) -> None:
        if name != self._tune:
            self._tune = name
            sound.start_tune(name)

    def tell(self, message: Phrase) -> None:
        self.notices.post(message)
        sound.play("notice")

    def ask_for_file(self, pictures_only: bool = False) -> None:
        if instead := self.host.ask_for_file(pictures_only):
            self.notices.post(instead)

    def paste(self) -> None:
        self.host.paste(text.letters(Phrase("Paste a link, moves or a position here")))

    def step_setting(self, option: Option, by: int = 1) -> None:
        option.step(self.settings.values, by)
        self.apply_settings()

    def apply_settings(self) -> None:
        values = self.settings.values
        on = SOUND.read(values)
        sound.set_volumes(on * MUSIC.read(values), on * EFFECTS.read(values))
        make_plain(PLAIN.read(values))
        wishes = (self.host.forced_language, values.get(LANGUAGE), *self.host.languages)
        language.speak(language.named(language.first_known(wishes) or language.ENGLISH.code))
        if LANGUAGE in values:
            self.host.note_language(language.current.code)

    def step_language(self, by: int) -> None:
        codes = language.codes()
        self.settings.values[LANGUAGE] = codes[
            (codes.index(language.current.code) + by) % len(codes)
        ]
        self.apply_settings()

    def toggle_fullscreen(self) -> None:
        if (screen := self.host.screen).can_fill:
            screen.set_full(not screen.is_full)
